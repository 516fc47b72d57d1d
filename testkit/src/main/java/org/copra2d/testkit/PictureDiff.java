package org.copra2d.testkit;

import java.awt.image.BufferedImage;

/** Where two pictures of one size differ. Alpha is left out, since a frame is opaque. */
final class PictureDiff {
    private static final int RED = 0xFF0000;

    private final BufferedImage picture;
    private int count;
    private int worst;

    /** A pixel differs if its red, green or blue is more than {@code levels} off. */
    PictureDiff(BufferedImage stored, BufferedImage actual, int levels) {
        picture = new BufferedImage(actual.getWidth(), actual.getHeight(), BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < actual.getHeight(); y++) {
            for (int x = 0; x < actual.getWidth(); x++) {
                int wanted = stored.getRGB(x, y);
                int got = actual.getRGB(x, y);
                int off = 0;
                int sum = 0;
                for (int shift = 0; shift < 24; shift += 8) {
                    int level = (wanted >> shift) & 0xFF;
                    off = Math.max(off, Math.abs(level - ((got >> shift) & 0xFF)));
                    sum += level;
                }
                worst = Math.max(worst, off);
                count += off > levels ? 1 : 0;
                picture.setRGB(x, y, off > levels ? RED : (sum / 6) * 0x010101);
            }
        }
    }

    /** Returns the number of pixels that differ. */
    int count() {
        return count;
    }

    /** Returns the most levels that any pixel is off by. */
    int worst() {
        return worst;
    }

    /** Returns the stored picture in dim grey, with the pixels that differ in red. */
    BufferedImage picture() {
        return picture;
    }
}
