package org.copra2d.internal.render;

import static org.copra2d.internal.render.SpritePage.ANGLE;
import static org.copra2d.internal.render.SpritePage.SLOTS;
import static org.copra2d.internal.render.SpritePage.Y;

import org.copra2d.internal.math.Turn;
import org.copra2d.platform.Quads;

/**
 * The inner loops that work out the quads of a {@link SpritePage}, whose arrays they are given. Each does one short job
 * for all the slots, since the processor can then overlap several sprites, and a full page has a counted loop of its
 * own, from which the compiler takes the bounds checks out.
 */
final class Corners {
    private Corners() {}

    /** Returns the slots that are within {@code reach} of what can be seen. It has no branch to guess wrong. */
    static long near(float[] poses, float reach, View view) {
        float middleX = view.middleX;
        float middleY = view.middleY;
        float across = view.halfWidth + reach;
        float up = view.halfHeight + reach;
        long far = 0;
        for (int slot = SLOTS - 1; slot >= 0; slot--) {
            int roomX = Float.floatToRawIntBits(across - Math.abs(poses[slot] - middleX));
            int roomY = Float.floatToRawIntBits(up - Math.abs(poses[Y + slot] - middleY));
            far = (far << 1) | ((roomX | roomY) >>> 31);
        }
        return ~far;
    }

    /** Writes the corners of some slots into {@code quads}, and returns those that can be seen. */
    static long place(long slots, float[] poses, float[] boxes, View view, int[] quads) {
        if (slots == -1) {
            turnAll(poses, view.turns);
            return placeAll(poses, boxes, view, quads);
        }
        return placeSome(slots, poses, boxes, view, quads);
    }

    private static void turnAll(float[] poses, float[] turns) {
        for (int slot = 0; slot < SLOTS; slot++) {
            turnOne(slot, poses, turns);
        }
    }

    private static long placeAll(float[] poses, float[] boxes, View view, int[] quads) {
        long seen = -1;
        boolean upright = view.b == 0 && view.c == 0;
        for (int slot = 0; slot < SLOTS; slot++) {
            if (!placeOne(slot, poses, boxes, view, upright, quads)) {
                seen &= ~(1L << slot);
            }
        }
        return seen;
    }

    private static long placeSome(long slots, float[] poses, float[] boxes, View view, int[] quads) {
        for (long waiting = slots; waiting != 0; waiting &= waiting - 1) {
            turnOne(Long.numberOfTrailingZeros(waiting), poses, view.turns);
        }
        long seen = slots;
        boolean upright = view.b == 0 && view.c == 0;
        for (long waiting = slots; waiting != 0; waiting &= waiting - 1) {
            int slot = Long.numberOfTrailingZeros(waiting);
            if (!placeOne(slot, poses, boxes, view, upright, quads)) {
                seen &= ~(1L << slot);
            }
        }
        return seen;
    }

    private static void turnOne(int slot, float[] poses, float[] turns) {
        float degrees = Turn.reduce(poses[ANGLE + slot]);
        float sin = Turn.sin(degrees);
        float cos = Turn.cos(degrees);
        turns[slot] = sin;
        turns[SLOTS + slot] = cos;
    }

    private static boolean placeOne(int slot, float[] poses, float[] boxes, View view, boolean upright, int[] quads) {
        float sin = view.turns[slot];
        float cos = view.turns[SLOTS + slot];
        float x = poses[slot];
        float y = poses[Y + slot];
        float a = view.a * cos;
        float b = -view.d * sin;
        float c = view.a * sin;
        float d = view.d * cos;
        float x0 = view.a * x + view.tx;
        float y0 = view.d * y + view.ty;
        if (!upright) {
            a -= view.c * sin;
            b += view.b * cos;
            c += view.c * cos;
            d += view.b * sin;
            x0 += view.c * y;
            y0 += view.b * x;
        }
        int box = 4 * slot;
        x0 += a * boxes[box] + c * boxes[box + 1];
        y0 += b * boxes[box] + d * boxes[box + 1];
        float width = boxes[box + 2];
        float height = boxes[box + 3];
        return write(quads, Quads.INTS * slot, x0, y0, a * width, b * width, c * height, d * height, view);
    }

    /** Takes the first corner and the two edges from it, and tells whether the quad can be seen. */
    private static boolean write(
            int[] quads, int at, float x0, float y0, float acrossX, float acrossY, float upX, float upY, View view) {
        float x1 = x0 + acrossX;
        float y1 = y0 + acrossY;
        float x2 = x1 + upX;
        float y2 = y1 + upY;
        float x3 = x0 + upX;
        float y3 = y0 + upY;
        QuadWriter.writeCorners(quads, at, x0, y0, x1, y1, x2, y2, x3, y3);
        return QuadWriter.reaches(x0, x1, x2, x3, view.minX, view.maxX)
                && QuadWriter.reaches(y0, y1, y2, y3, view.minY, view.maxY);
    }
}
