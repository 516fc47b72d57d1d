package org.copra2d.particle;

import static org.copra2d.particle.Particles.FLOATS;

import org.copra2d.internal.math.Turn;
import org.copra2d.math.Affine;
import org.copra2d.render.Canvas;
import org.copra2d.render.Image;
import org.copra2d.render.SpriteFrame;

/** Draws particles, oldest first, with the colour, size and spin that each has at its age. */
final class ParticlePainter {
    private static final int DOT_SIZE = 64;
    private static final int ALTERNATE_BYTES = 0x00FF00FF;

    private final Affine placement = new Affine();

    /** Returns the built-in picture: a white dot that is solid in the middle, and fades smoothly to nothing at its rim. */
    static Image dot() {
        Image dot = new Image(DOT_SIZE, DOT_SIZE);
        double radius = DOT_SIZE / 2.0;
        for (int y = 0; y < DOT_SIZE; y++) {
            for (int x = 0; x < DOT_SIZE; x++) {
                double across = (x + 0.5 - radius) / radius;
                double down = (y + 0.5 - radius) / radius;
                double inside = Math.max(0, 1 - Math.sqrt(across * across + down * down));
                dot.setPixel(x, y, (int) (255 * inside * inside * (3 - 2 * inside) + 0.5) << 24 | 0xFFFFFF);
            }
        }
        return dot;
    }

    /** Draws each at its offset from where {@code origins} maps its origin. */
    void draw(Canvas canvas, Particles particles, Settings settings, SpriteFrame frame, Affine origins) {
        float[] all = particles.numbers;
        boolean facesTravel = settings.facesTravel();
        // A straight colour is recovered by dividing by its alpha, and some blends show it even at an alpha of 0.
        int leastAlpha = settings.alphaMode == AlphaMode.PREMULTIPLIED ? 0 : 1 << 24;
        for (int i = 0, at = 0; i < particles.count; i++, at += FLOATS) {
            float share = all[at + Particles.SHARE_LIVED];
            float degrees = Turn.reduce(all[at + Particles.SPIN] + all[at + Particles.SPIN_CHANGE] * share);
            float cos = Turn.cos(degrees);
            float sin = -Turn.sin(degrees);
            if (facesTravel) {
                float speedX = all[at + Particles.SPEED_X];
                float speedY = all[at + Particles.SPEED_Y];
                float speed = (float) Math.sqrt(speedX * speedX + speedY * speedY);
                if (speed > 0) {
                    float turnedCos = (cos * speedX - sin * speedY) / speed;
                    sin = (sin * speedX + cos * speedY) / speed;
                    cos = turnedCos;
                }
            }
            float height = all[at + Particles.SIZE] + all[at + Particles.SIZE_CHANGE] * share;
            float width = height * settings.aspect;
            float originX = all[at + Particles.ORIGIN_X];
            float originY = all[at + Particles.ORIGIN_Y];
            placement.set(
                    cos * width,
                    sin * width,
                    -sin * height,
                    cos * height,
                    origins.mapX(originX, originY) + all[at + Particles.X],
                    origins.mapY(originX, originY) + all[at + Particles.Y]);
            int argb = mix(particles.colors[i], share);
            canvas.drawFrame(frame, placement, argb >>> 24 == 0 ? argb | leastAlpha : argb);
        }
    }

    /** Returns the colour that is a share of the way from a pair's first to its last, mixing two bytes at a time. */
    private static int mix(long pair, float share) {
        int first = (int) (pair >>> 32);
        int last = (int) pair;
        int late = (int) (share * 256 + 0.5f);
        int early = 256 - late;
        int redBlue = (first & ALTERNATE_BYTES) * early + (last & ALTERNATE_BYTES) * late;
        int alphaGreen = (first >>> 8 & ALTERNATE_BYTES) * early + (last >>> 8 & ALTERNATE_BYTES) * late;
        return (redBlue >>> 8 & ALTERNATE_BYTES) | (alphaGreen & ~ALTERNATE_BYTES);
    }
}
