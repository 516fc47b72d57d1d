package org.copra2d.internal.font;

import java.util.List;

/**
 * Breaks a paragraph into lines, filling each in turn. No line is wider than the limit unless it is a single character
 * with its marks. The paragraph is shaped whole to find the breaks, and then each line on its own, because kerning,
 * ligatures and joined letters change at a break. It takes O(n).
 */
final class LineWrapper {
    private final Paragraph paragraph;
    private final String text;
    private final float size;
    private final float limit;
    private final boolean breaksWords;
    private final GlyphLine whole;

    /** Takes the points to an em. */
    LineWrapper(Paragraph paragraph, float size, TextBox box) {
        this.paragraph = paragraph;
        this.text = paragraph.text;
        this.size = size;
        limit = box.wrapWidth();
        breaksWords = box.breaksWords();
        whole = paragraph.shape(0, text.length());
    }

    void addLinesTo(List<GlyphLine> lines) {
        if (fits(whole.width)) {
            lines.add(whole);
            return;
        }
        for (int start = 0; start < text.length(); ) {
            int least = paragraph.clusters.endOf(start);
            int end = breakAtOrBefore(start, Math.max(least, reach(start)));
            GlyphLine line = shapeTrimmed(start, end);
            while (!fits(line.width) && trim(start, end) > least) {
                end = breakAtOrBefore(start, trim(start, end) - 1);
                line = shapeTrimmed(start, end);
            }
            lines.add(line);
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
            width += whole.advances[at];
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
            if (paragraph.clusters.continuesAt(at)) {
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
        return tolerable > 0 ? tolerable : possible > 0 ? possible : Math.max(first, paragraph.clusters.endOf(start));
    }

    private GlyphLine shapeTrimmed(int start, int end) {
        return paragraph.shape(start, trim(start, end));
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
        return limit == 0 || (float) (ems * size) <= limit;
    }
}
