package org.copra2d.format.bmfont;

import java.util.Arrays;

/**
 * What each channel of a font's pages holds, by BMFont's numbers: 0 for the glyph, 1 for its outline, 2 for both, 3
 * for nothing but zeros and 4 for nothing but ones. Other exporters write 0 for any picture, so the pixels have a say.
 *
 * @param outlined whether the glyphs have an outline. Without one, 0 to 2 mean the same
 */
public record Channels(int alpha, int red, int green, int blue, boolean outlined) {
    private static final int GLYPH = 0;
    private static final int OUTLINE = 1;
    private static final int BOTH = 2;

    /** Makes a page's pixels ordinary colours whose alpha has the letters' shape, and tells whether any changed. */
    public boolean toColors(int[] pixels) {
        int first = pixels[0] >>> 24;
        boolean shaped = Arrays.stream(pixels).anyMatch(pixel -> pixel >>> 24 != first);
        int[] held = {blue, green, red, alpha};
        int shape;
        if (shaped && alpha == BOTH && outlined && !isPaintedOver(pixels)) {
            shape = 3;
        } else if (!shaped && alpha > BOTH) {
            shape = Math.max(indexOf(held, BOTH), indexOf(held, OUTLINE));
            shape = shape >= 0 ? shape : indexOf(held, GLYPH);
        } else if (!shaped && first == 255 && isGreyOnBlack(pixels)) {
            // A page of 8 bits is the alpha channel alone.
            Arrays.fill(held, alpha);
            shape = 0;
        } else {
            shape = -1;
        }
        boolean changed = false;
        for (int i = 0; shape >= 0 && i < pixels.length; i++) {
            int color = toColor(pixels[i], held, shape);
            changed |= color != pixels[i];
            pixels[i] = color;
        }
        return changed;
    }

    private int toColor(int pixel, int[] held, int shape) {
        int cover = (pixel >>> (8 * shape)) & 255;
        int light = 255;
        if (outlined && held[shape] == BOTH) {
            // The lower half of the range fades the outline in, and the upper half the glyph over it.
            light = Math.max(0, 2 * cover - 255);
            cover = Math.min(255, 2 * cover);
        } else if (outlined && held[shape] == OUTLINE && indexOf(held, GLYPH) >= 0) {
            light = (pixel >>> (8 * indexOf(held, GLYPH))) & 255;
        }
        return cover == 0 ? 0 : (cover << 24) | (light * 0x010101);
    }

    /** BMFont leaves an outline half transparent, so one that is solid has been through a paint program. */
    private boolean isPaintedOver(int[] pixels) {
        return red == GLYPH && Arrays.stream(pixels).anyMatch(pixel -> pixel >>> 24 > 144 && (pixel & 0xFFFFFF) == 0);
    }

    private static boolean isGreyOnBlack(int[] pixels) {
        return Arrays.stream(pixels).allMatch(pixel -> (pixel & 0xFFFFFF) == (pixel & 255) * 0x010101)
                && Arrays.stream(pixels).anyMatch(pixel -> (pixel & 255) == 0);
    }

    private static int indexOf(int[] held, int content) {
        for (int i = 0; i < held.length; i++) {
            if (held[i] == content) {
                return i;
            }
        }
        return -1;
    }
}
