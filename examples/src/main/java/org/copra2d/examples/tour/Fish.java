package org.copra2d.examples.tour;

import org.copra2d.math.Color;
import org.copra2d.render.Image;
import org.copra2d.render.Texture;
import org.copra2d.sprite.Sprite;

/** The sprite that the actions work on. It looks different when it is flipped either way. */
final class Fish extends Sprite {
    private static final int WIDTH = 56;
    private static final int HEIGHT = 40;

    /** Pixels to a point, so that it stays sharp when it is scaled up. */
    private static final int DENSITY = 2;

    Fish(Texture texture, Color color) {
        super(texture);
        setContentSize(WIDTH, HEIGHT);
        setColor(color);
    }

    /** Paints the picture in white, to be tinted. */
    static Image paint() {
        Image image = new Image(WIDTH * DENSITY, HEIGHT * DENSITY);
        for (int row = 0; row < image.getHeight(); row++) {
            for (int column = 0; column < image.getWidth(); column++) {
                double depth = depth((column + 0.5) / DENSITY, (row + 0.5) / DENSITY);
                int alpha = (int) (255 * Math.max(0, Math.min(1, 0.5 + depth * DENSITY)));
                image.setPixel(column, row, Color.WHITE.withAlpha(alpha).toArgb());
            }
        }
        return image;
    }

    /** Returns roughly how far inside the outline a point is, with y counted from the top. */
    private static double depth(double x, double y) {
        double body = 14 * (1 - Math.hypot((x - 34) / 21, (y - 24) / 14));
        double tail = Math.min(x - 1, 0.6 * (20 - x) - 0.9 * Math.abs(y - 24));
        double fin = Math.min(Math.min(x - 24, 16 - y), 0.85 * (y - 1) - 0.5 * (x - 24));
        double eye = 3 - Math.hypot(x - 44, y - 20);
        return Math.min(Math.max(body, Math.max(tail, fin)), -eye);
    }
}
