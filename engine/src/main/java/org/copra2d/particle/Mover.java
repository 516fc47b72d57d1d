package org.copra2d.particle;

import static org.copra2d.particle.Particles.ANGLE;
import static org.copra2d.particle.Particles.ANGLE_CHANGE;
import static org.copra2d.particle.Particles.RADIAL;
import static org.copra2d.particle.Particles.RADIUS;
import static org.copra2d.particle.Particles.RADIUS_CHANGE;
import static org.copra2d.particle.Particles.SHARE_LIVED;
import static org.copra2d.particle.Particles.SPEED_X;
import static org.copra2d.particle.Particles.SPEED_Y;
import static org.copra2d.particle.Particles.TANGENTIAL;
import static org.copra2d.particle.Particles.X;
import static org.copra2d.particle.Particles.Y;

import org.copra2d.internal.math.Turn;

/**
 * Moves a particle on by a step. Orbits, gravity and drag are solved exactly, so their result does not depend on the
 * steps. An acceleration from or round the emitter is taken where the particle is in the middle of the step, which
 * leaves an error that falls with the square of the step.
 */
final class Mover {
    /** Below this much drag in a step, the exact terms lose their digits and a series takes over. */
    private static final double SLIGHT = 1e-4;

    private boolean orbits;
    private float gravityX;
    private float gravityY;
    private float drag;

    private float halfStep;

    /** The share of its speed that a particle keeps in a step. */
    private float speedKept;

    /** The way that a speed of 1 takes it, which is also the speed that an acceleration of 1 gives it. */
    private float wayPerSpeed;

    private float wayPerAcceleration;

    /** Takes an effect's forces, with gravity multiplied by {@code scale}. */
    void setForces(Settings settings, float scale) {
        float factor = settings.flipped ? -scale : scale;
        orbits = settings.mode == EmitterMode.RADIUS;
        gravityX = settings.gravity.x() * factor;
        gravityY = settings.gravity.y() * factor;
        drag = settings.drag;
    }

    void setStep(float seconds) {
        double loss = (double) drag * seconds;
        double lost = loss < SLIGHT ? loss : -StrictMath.expm1(-loss);
        double way = loss < SLIGHT ? seconds * (1 - loss / 2) : lost / drag;
        halfStep = seconds / 2;
        speedKept = (float) (1 - lost);
        wayPerSpeed = (float) way;
        wayPerAcceleration = (float) (loss < SLIGHT ? way * seconds / 2 : (seconds - way) / drag);
    }

    /** Moves the particle at an offset, whose age already includes the step. */
    void move(float[] all, int at) {
        if (orbits) {
            orbit(all, at);
        } else {
            fly(all, at);
        }
    }

    private void fly(float[] all, int at) {
        float speedX = all[at + SPEED_X];
        float speedY = all[at + SPEED_Y];
        float pullX = gravityX;
        float pullY = gravityY;
        float radial = all[at + RADIAL];
        float tangential = all[at + TANGENTIAL];
        if (radial != 0 || tangential != 0) {
            float x = all[at + X] + speedX * halfStep;
            float y = all[at + Y] + speedY * halfStep;
            float distance = (float) Math.sqrt(x * x + y * y);
            if (distance > 0) {
                pullX += (radial * x - tangential * y) / distance;
                pullY += (radial * y + tangential * x) / distance;
            }
        }
        all[at + X] += speedX * wayPerSpeed + pullX * wayPerAcceleration;
        all[at + Y] += speedY * wayPerSpeed + pullY * wayPerAcceleration;
        all[at + SPEED_X] = speedX * speedKept + pullX * wayPerSpeed;
        all[at + SPEED_Y] = speedY * speedKept + pullY * wayPerSpeed;
    }

    private static void orbit(float[] all, int at) {
        float share = all[at + SHARE_LIVED];
        float degrees = Turn.reduce(all[at + ANGLE] + all[at + ANGLE_CHANGE] * share);
        float radius = all[at + RADIUS] + all[at + RADIUS_CHANGE] * share;
        all[at + X] = -Turn.cos(degrees) * radius;
        all[at + Y] = -Turn.sin(degrees) * radius;
    }
}
