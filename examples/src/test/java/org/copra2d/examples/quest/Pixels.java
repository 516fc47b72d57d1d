package org.copra2d.examples.quest;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;

/** A small picture that is drawn pixel by pixel, with y down. Colours are ARGB, and 0 is clear. */
final class Pixels {
    static final int INK = 0xFF2A1F33;
    static final int SHADOW = 0x48142030;

    final int width;
    final int height;
    private final BufferedImage image;

    Pixels(int width, int height) {
        this.width = width;
        this.height = height;
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
    }

    /** Makes a picture from the colour at each x and y. */
    static Pixels of(int width, int height, IntBinaryOperator color) {
        Pixels pixels = new Pixels(width, height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                pixels.image.setRGB(x, y, color.applyAsInt(x, y));
            }
        }
        return pixels;
    }

    static Pixels oval(int width, int height, int color) {
        return of(width, height, (x, y) -> {
            double out = StrictMath.hypot((2 * x + 1.0) / width - 1, (2 * y + 1.0) / height - 1);
            return out <= 1 ? color : 0;
        });
    }

    /** Returns a number from 0 to 1 that looks random, and is always the same for these three. */
    static double chance(int x, int y, int seed) {
        return new SplittableRandom(x * 7_919L + y * 104_729L + seed * 15_485_863L).nextDouble();
    }

    int at(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? 0 : image.getRGB(x, y);
    }

    Pixels draw(Pixels other, int x, int y) {
        Graphics2D graphics = image.createGraphics();
        graphics.drawImage(other.image, x, y, null);
        graphics.dispose();
        return this;
    }

    /** Returns a copy with a line around it, which makes it a pixel larger on each side. */
    Pixels outlined(int color) {
        return of(width + 2, height + 2, (x, y) -> {
                    int beside = at(x - 2, y - 1) | at(x, y - 1) | at(x - 1, y - 2) | at(x - 1, y);
                    return beside == 0 ? 0 : color;
                })
                .draw(this, 1, 1);
    }

    void save(Path file) throws IOException {
        ImageIO.write(image, "png", file.toFile());
    }
}
