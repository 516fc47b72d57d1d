package org.copra2d.internal.font;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Tells whether a piece of text is shaped alike whichever digits it has, by trying them all. In most fonts it is, so that
 * figures line up. A text of only such pieces can change its digits without being laid out again.
 */
final class TabularDigits {
    private final Typeface face;

    /** By the script, followed by the piece with zeros for its digits. */
    private final Map<String, Boolean> known = new HashMap<>();

    TabularDigits(Typeface face) {
        this.face = face;
    }

    /** Takes ten times as long for each digit, the first time. */
    boolean holdFor(char[] text, int start, int end, Run run) {
        if (Characters.countDigits(text, start, end) == 0) {
            return true;
        }
        char[] piece = new char[end - start];
        for (int i = 0; i < piece.length; i++) {
            piece[i] = Characters.isDigit(text[start + i]) ? '0' : text[start + i];
        }
        return known.computeIfAbsent(
                run.script + " " + new String(piece), key -> allMatch(describe(piece, run), piece, 0, run));
    }

    void clear() {
        known.clear();
    }

    /** Tries every digit at each of their places from {@code at} on. */
    private boolean allMatch(List<Object> expected, char[] piece, int at, Run run) {
        if (at == piece.length) {
            return describe(piece, run).equals(expected);
        }
        if (!Characters.isDigit(piece[at])) {
            return allMatch(expected, piece, at + 1, run);
        }
        for (char digit = '0'; digit <= '9'; digit++) {
            piece[at] = digit;
            if (!allMatch(expected, piece, at + 1, run)) {
                return false;
            }
        }
        return true;
    }

    /** Returns all that the cache goes by, except which digit's own glyph a glyph is. */
    private List<Object> describe(char[] piece, Run run) {
        List<Object> facts = new ArrayList<>();
        facts.add(face.findIndependent(piece, 0, piece.length, run));
        face.shape(piece, 0, piece.length, run, (glyph, at, advance, x, y) -> {
            Object which = glyph;
            if (Characters.isDigit(piece[at])) {
                // Any other glyph for a digit equals nothing.
                which = glyph != Typeface.MISSING && glyph == face.glyphOf(piece[at]) ? "digit" : new Object();
            }
            facts.add(List.of(which, at, advance, x, y, face.isPositionedInPairs(glyph)));
        });
        return facts;
    }
}
