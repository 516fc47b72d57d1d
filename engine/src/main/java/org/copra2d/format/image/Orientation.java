package org.copra2d.format.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.copra2d.render.Image;

/** How stored pixels become the picture: they are mirrored first, and then rows may become columns. */
record Orientation(boolean mirrorX, boolean mirrorY, boolean transposed) {
    static final Orientation UPRIGHT = new Orientation(false, false, false);

    private static final int TAG = 0x112;
    private static final int ENTRY_BYTES = 12;

    /** Reads what a camera noted. Editors often damage such notes, and viewers then show the picture as it is stored. */
    static Orientation ofExif(ByteBuffer exif) {
        try {
            exif.order(exif.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
            int table = exif.getInt(4);
            for (int i = 0; i < exif.getChar(table); i++) {
                int entry = table + 2 + ENTRY_BYTES * i;
                if (exif.getChar(entry) == TAG) {
                    return numbered(exif.getChar(entry + 8));
                }
            }
            return UPRIGHT;
        } catch (IndexOutOfBoundsException damaged) {
            return UPRIGHT;
        }
    }

    private static Orientation numbered(int n) {
        return new Orientation(
                n == 2 || n == 3 || n == 7 || n == 8, n == 3 || n == 4 || n == 6 || n == 7, n >= 5 && n <= 8);
    }

    Image applyTo(Image stored) {
        if (equals(UPRIGHT)) {
            return stored;
        }
        int across = stored.getWidth();
        int down = stored.getHeight();
        Image turned = new Image(transposed ? down : across, transposed ? across : down);
        for (int y = 0; y < down; y++) {
            for (int x = 0; x < across; x++) {
                int pixel = stored.getPixel(mirrorX ? across - 1 - x : x, mirrorY ? down - 1 - y : y);
                turned.getPixels()[transposed ? x * down + y : y * across + x] = pixel;
            }
        }
        return turned;
    }
}
