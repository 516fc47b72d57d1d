package org.copra2d.internal.font;

import java.util.Arrays;
import org.copra2d.platform.TextShaper;

/** What shaping a run gives, from left to right and in the font's units. It is filled again and again. */
final class ShapedRun implements TextShaper.Sink {
    private static final int GLYPH = 0;
    private static final int CLUSTER = 1;
    private static final int ADVANCE = 2;
    private static final int X = 3;
    private static final int Y = 4;
    private static final int STRIDE = 5;

    private int[] values;
    private int end;

    ShapedRun(int capacity) {
        values = new int[capacity * STRIDE];
    }

    void clear() {
        end = 0;
    }

    @Override
    public void add(int glyph, int cluster, int advance, int offsetX, int offsetY) {
        int at = end;
        if (at == values.length) {
            values = Arrays.copyOf(values, 2 * at + STRIDE);
        }
        int[] into = values;
        into[at + GLYPH] = glyph;
        into[at + CLUSTER] = cluster;
        into[at + ADVANCE] = advance;
        into[at + X] = offsetX;
        into[at + Y] = offsetY;
        end = at + STRIDE;
    }

    /** Adds another's glyphs from the {@code first} on, with {@code shift} added to their clusters. */
    void addAll(ShapedRun other, int first, int shift) {
        int[] from = other.values;
        for (int at = first * STRIDE; at < other.end; at += STRIDE) {
            add(from[at + GLYPH], from[at + CLUSTER] + shift, from[at + ADVANCE], from[at + X], from[at + Y]);
        }
    }

    /** Adds to the last glyph's advance and offset. */
    void adjustLast(int advance, int offsetX, int offsetY) {
        int at = end - STRIDE;
        values[at + ADVANCE] += advance;
        values[at + X] += offsetX;
        values[at + Y] += offsetY;
    }

    /** Marks as missing the glyphs that a font of this many cannot have. */
    void limitTo(int glyphCount) {
        for (int at = GLYPH; at < end; at += STRIDE) {
            if (values[at] < 0 || values[at] >= glyphCount) {
                values[at] = Typeface.MISSING;
            }
        }
    }

    boolean isEmpty() {
        return end == 0;
    }

    int count() {
        return end / STRIDE;
    }

    int glyph(int index) {
        return values[index * STRIDE + GLYPH];
    }

    int cluster(int index) {
        return values[index * STRIDE + CLUSTER];
    }

    int advance(int index) {
        return values[index * STRIDE + ADVANCE];
    }

    int offsetX(int index) {
        return values[index * STRIDE + X];
    }

    int offsetY(int index) {
        return values[index * STRIDE + Y];
    }
}
