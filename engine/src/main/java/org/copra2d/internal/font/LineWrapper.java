package org.copra2d.internal.font;

import java.util.Arrays;

/**
 * Breaks a paragraph into lines, filling each in turn. No line is wider than the limit unless it is a single character
 * with its marks. The paragraph is shaped whole to find the breaks, and then each line on its own, because kerning,
 * ligatures and joined letters change at a break. It takes O(n).
 */
final class LineWrapper {
    private final Paragraph text;
    private final PlacedGlyphs out;

    /** How far each {@code char} of the whole text moves the pen, in ems. A ligature is charged to its first. */
    private double[] advances = new double[0];

    private float size;
    private float limit;
    private boolean breaksWords;

    /** Takes the paragraph that {@code out} gets the glyphs of. */
    LineWrapper(Paragraph paragraph, PlacedGlyphs out) {
        text = paragraph;
        this.out = out;
    }

    /** Adds the lines of what the paragraph holds now, with {@code emSize} points to an em. */
    void addLines(float emSize, TextBox box) {
        size = emSize;
        limit = box.wrapWidth();
        breaksWords = box.breaksWords();
        if (advances.length < text.text.length) {
            advances = new double[text.text.length];
        }
        Arrays.fill(advances, text.offset, text.offset + text.length(), 0);
        double whole = text.shape(0, text.length(), advances);
        if (fits(whole)) {
            out.endLine(whole);
            return;
        }
        for (int start = 0; start < text.length(); ) {
            int least = text.endOfCluster(start);
            int end = breakAtOrBefore(start, Math.max(least, reach(start)));
            double width = shapeTrimmed(start, end);
            while (!fits(width) && trim(start, end) > least) {
                end = breakAtOrBefore(start, trim(start, end) - 1);
                width = shapeTrimmed(start, end);
            }
            out.endLine(width);
            start = end;
            while (start < text.length() && LineBreaks.isSpace(text.charAt(start))) {
                start++;
            }
        }
    }

    /** Returns the first {@code char} that would cross the limit. Spaces may, since they are dropped there. */
    private int reach(int start) {
        double width = 0;
        for (int at = start; at < text.length(); at++) {
            width += advances[text.offset + at];
            if (!fits(width) && !LineBreaks.isSpace(text.charAt(at))) {
                return at;
            }
        }
        return text.length();
    }

    private int breakAtOrBefore(int start, int most) {
        if (most == text.length()) {
            return most;
        }
        // A break within an indent would leave a line of nothing.
        int first = start;
        while (first < most && LineBreaks.isSpace(text.charAt(first))) {
            first++;
        }
        int tolerable = 0;
        int possible = 0;
        for (int at = most; at > first; at--) {
            if (text.continuesClusterAt(at)) {
                continue;
            }
            if (breaksWords ? !LineBreaks.followsOpening(text, at) : LineBreaks.isAllowed(text, at)) {
                return at;
            }
            if (tolerable == 0 && LineBreaks.isTolerable(text, at)) {
                tolerable = at;
            }
            if (possible == 0) {
                possible = at;
            }
        }
        return tolerable > 0 ? tolerable : possible > 0 ? possible : Math.max(first, text.endOfCluster(start));
    }

    private double shapeTrimmed(int start, int end) {
        out.restartLine();
        return text.shape(start, trim(start, end), null);
    }

    private int trim(int start, int end) {
        int trimmed = end;
        while (trimmed > start && LineBreaks.isSpace(text.charAt(trimmed - 1))) {
            trimmed--;
        }
        return trimmed;
    }

    /** Rounds as the label's width does, so that a label fits in its own width. */
    private boolean fits(double ems) {
        return (float) (ems * size) <= limit;
    }
}
