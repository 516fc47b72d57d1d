package org.copra2d.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.copra2d.internal.font.PlacedGlyphs;
import org.copra2d.render.Canvas;
import org.copra2d.scene.Node;
import org.copra2d.scene.Retained;
import org.jspecify.annotations.Nullable;

/** The characters of a label that are drawn by children of their own. */
@SuppressWarnings("UnnecessaryLambda") // A method reference would be garbage at each change of the text.
final class Letters {
    /** What is left for the label itself to draw. */
    final PlacedGlyphs rest;

    private final Label label;

    /** By the index of their characters. */
    private final List<@Nullable Letter> letters = new ArrayList<>();

    /** Where their characters are in the label's layout. */
    private final BitSet taken = new BitSet();

    private final IntPredicate isLeft = glyph -> !taken.get(all().at(glyph));

    Letters(Label label) {
        this.label = label;
        rest = new PlacedGlyphs(all().style(), all().count());
        rest.select(all(), isLeft);
    }

    /** Returns the node for a character, made if need be, or null if the character has no glyph. */
    @Nullable
    Node get(int index) {
        while (letters.size() <= index) {
            letters.add(null);
        }
        Letter letter = letters.get(index);
        if (letter == null || letter.getParent() != label) {
            letter = new Letter();
            if (!letter.takeGlyphs(index)) {
                return null;
            }
            letters.set(index, letter);
            rest.select(all(), isLeft);
            label.addChild(letter);
        }
        return letter.glyphs.count() > 0 ? letter : null;
    }

    /** Gives each letter its character of a new layout, and removes those that are past the text's end. */
    void follow() {
        taken.clear();
        for (int index = 0, length = label.text.getStringLength(); index < letters.size(); index++) {
            Letter letter = letters.get(index);
            if (letter == null || letter.getParent() != label) {
                letters.set(index, null);
            } else if (index < length) {
                letter.takeGlyphs(index);
            } else {
                letters.set(index, null);
                letter.removeFromParent();
            }
        }
        rest.select(all(), isLeft);
    }

    /** Follows a change of the label's paint. */
    void repaint() {
        for (Letter letter : letters) {
            if (letter != null) {
                letter.repaint();
            }
        }
    }

    private PlacedGlyphs all() {
        return label.text.layout().glyphs();
    }

    private final class Letter extends Node {
        private final PlacedGlyphs glyphs = new PlacedGlyphs(all().style(), 1);
        private int at;
        private final IntPredicate isOwn = glyph -> all().at(glyph) == at;

        /** Takes over a character's glyphs and its place, and tells whether it has any. */
        boolean takeGlyphs(int index) {
            invalidateDrawing();
            at = label.text.indexOf(index);
            glyphs.select(all(), isOwn);
            if (glyphs.count() == 0) {
                return false;
            }
            float height = (float) glyphs.style().heightOfLine();
            setAnchorPoint(0.5f, 0.5f);
            setContentSize(Math.max(0, glyphs.advance(0)), height);
            setPosition(glyphs.middleX(0), glyphs.middleY(0));
            glyphs.moveBy(-glyphs.x(0), height / 2 - glyphs.middleY(0));
            taken.set(at);
            return true;
        }

        void repaint() {
            invalidateDrawing();
        }

        @Override
        @Retained
        protected void draw(Canvas canvas) {
            canvas.drawText(glyphs, 0, 0, label.paint);
        }
    }
}
