package org.copra2d.text;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.copra2d.internal.font.TextLayout;
import org.copra2d.internal.render.Renderer;
import org.copra2d.render.Canvas;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/** The characters of a label that are drawn by children of their own. */
final class Letters {
    private final Label label;
    private final Map<Integer, Letter> byIndex = new HashMap<>();

    /** Where their glyphs are in the label's layout. */
    private final Set<Integer> taken = new HashSet<>();

    Letters(Label label) {
        this.label = label;
    }

    /** Returns the node for a character, made if need be, or null if the character has no glyph. */
    @Nullable
    Node get(int index, TextLayout layout) {
        Letter letter = byIndex.get(index);
        if (letter == null || letter.getParent() != label) {
            letter = new Letter();
            if (!letter.takeGlyphs(index, layout)) {
                return null;
            }
            byIndex.put(index, letter);
            label.addChild(letter);
        }
        return letter.glyphs != null ? letter : null;
    }

    /** Gives each letter its character of a new layout, and removes those that are past the text's end. */
    void follow(TextLayout layout) {
        taken.clear();
        int length = label.getStringLength();
        Map.copyOf(byIndex).forEach((index, letter) -> {
            if (index < length && letter.getParent() == label) {
                letter.takeGlyphs(index, layout);
            } else {
                byIndex.remove(index);
                if (letter.getParent() == label) {
                    letter.removeFromParent();
                }
            }
        });
    }

    /** Returns what is left for the label itself to draw. */
    TextLayout rest(TextLayout layout) {
        return layout.select(glyph -> !taken.contains(glyph.at()), 0, 0);
    }

    private final class Letter extends Node {
        private @Nullable TextLayout glyphs;

        /** Takes over a character's glyphs and its place, and tells whether it has any. */
        boolean takeGlyphs(int index, TextLayout layout) {
            String text = label.getString();
            int at = TextLayout.indexAfter(text.substring(0, text.offsetByCodePoints(0, index)));
            TextLayout own = layout.select(glyph -> glyph.at() == at, 0, 0);
            glyphs = null;
            if (own.count() == 0) {
                return false;
            }
            TextLayout.Glyph first = own.get(0);
            float height = (float) layout.style().heightOfLine();
            setAnchorPoint(0.5f, 0.5f);
            setContentSize(Math.max(0, first.advance()), height);
            setPosition(first.middleX(), first.middleY());
            glyphs = own.select(glyph -> true, -first.x(), height / 2 - first.middleY());
            taken.add(at);
            return true;
        }

        @Override
        protected void draw(Canvas canvas) {
            if (glyphs != null) {
                Renderer.of(canvas).drawText(glyphs, label.paint);
            }
        }
    }
}
