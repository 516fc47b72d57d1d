package org.copra2d.format.image;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Set;

/** Checks that a TGA file has all of its pixels, which a decoder does not. */
final class TgaCheck {
    private static final int HEADER_BYTES = 18;
    private static final int RUN_LENGTH_CODED = 8;
    private static final int RIGHT_TO_LEFT = 0x10;

    /** With a palette, in colour and in grey. */
    private static final Set<Integer> TYPES = Set.of(1, 2, 3);

    private static final Set<Integer> DEPTHS = Set.of(8, 15, 16, 24, 32);

    private TgaCheck() {}

    /** TGA has no signature, so it is known by a header that makes sense. */
    static boolean begins(byte[] file) {
        return file.length >= HEADER_BYTES
                && (file[1] == 0 || file[1] == 1)
                && TYPES.contains(file[2] & ~RUN_LENGTH_CODED)
                && DEPTHS.contains((int) file[16]);
    }

    static ImageFile run(byte[] file) throws IOException {
        ByteBuffer header = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        int width = header.getChar(12);
        int height = header.getChar(14);
        ImageFile.checkSize(width, height);
        int pixelBytes = (file[16] + 7) / 8;
        int end = HEADER_BYTES + (file[0] & 255) + file[1] * header.getChar(5) * (((file[7] & 255) + 7) / 8);
        int left = width * height;
        if ((file[2] & RUN_LENGTH_CODED) == 0) {
            end += left * pixelBytes;
            left = 0;
        }
        while (left > 0 && end < file.length) {
            int count = (file[end] & 127) + 1;
            left -= count;
            end += 1 + (file[end] < 0 ? 1 : count) * pixelBytes;
        }
        if (left > 0 || end > file.length) {
            throw ImageFile.truncated(ImageFile.Kind.TGA, file);
        }
        // Decoders put the rows in order themselves.
        Orientation orientation = new Orientation((file[17] & RIGHT_TO_LEFT) != 0, false, false);
        return new ImageFile(ImageFile.Kind.TGA, width, height, orientation, List.of(ByteBuffer.wrap(file, 0, end)));
    }
}
