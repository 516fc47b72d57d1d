package org.copra2d.particle;

import org.copra2d.math.Affine;

/**
 * Where particles are born, in the space in which they stay behind. It remembers where it was a step ago, so that a
 * fast emitter leaves an even trail and not a clump for each frame.
 */
final class Nozzle {
    /** Maps a newborn's offset and speed. It is the identity unless particles are detached. */
    final Affine axes = new Affine();

    /** What those axes do to a length. */
    float scale = 1;

    /** The anticlockwise degrees of their x axis. */
    float degrees;

    /** The anticlockwise degrees by which they tilt what is upright, which a flip from left to right does not. */
    float tilt;

    /** It is -1 if they mirror, and otherwise 1. */
    float handedness = 1;

    private float x;
    private float y;
    private float lastX;
    private float lastY;
    private boolean placed;

    /** Moves on to where a node now is. */
    void moveTo(Affine node, boolean detached) {
        lastX = placed ? x : node.tx();
        lastY = placed ? y : node.ty();
        x = node.tx();
        y = node.ty();
        placed = true;
        if (detached) {
            axes.set(node.a(), node.b(), node.c(), node.d(), 0, 0);
        } else {
            axes.set(1, 0, 0, 1, 0, 0);
        }
        float area = axes.a() * axes.d() - axes.b() * axes.c();
        scale = (float) Math.sqrt(Math.abs(area));
        degrees = degreesOf(axes.a(), axes.b());
        tilt = degreesOf(axes.d(), -axes.c());
        handedness = area < 0 ? -1 : 1;
    }

    /** Has the next move leave no trail. */
    void cut() {
        placed = false;
    }

    /** With the next, returns where it was when a share of its last move was still to come. */
    float xBefore(float share) {
        return x + (lastX - x) * share;
    }

    float yBefore(float share) {
        return y + (lastY - y) * share;
    }

    /** Returns a direction in anticlockwise degrees. */
    static float degreesOf(float x, float y) {
        return y == 0 && x >= 0 ? 0 : (float) (StrictMath.atan2(y, x) * (180 / Math.PI));
    }
}
