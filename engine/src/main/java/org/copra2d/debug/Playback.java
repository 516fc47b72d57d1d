package org.copra2d.debug;

import org.copra2d.scene.FrameTool;

/** Freezes, steps and slows a game by changing only the deltas that it is given, so a recording of it stays valid. */
final class Playback {
    private static final double STEP_SECONDS = 1 / 60.0;
    private static final double SLOWEST_ON_THE_KEY = 1 / 8.0;

    private double speed = 1;
    private long steps;
    private boolean frozen;

    boolean isFrozen() {
        return frozen;
    }

    void setFrozen(boolean freeze) {
        frozen = freeze;
        steps = 0;
    }

    void step() {
        frozen = true;
        steps++;
    }

    double speed() {
        return speed;
    }

    void setSpeed(double newSpeed) {
        if (!(newSpeed > 0 && newSpeed <= 1)) {
            throw new IllegalArgumentException("speed must be above 0 and at most 1, but is " + newSpeed);
        }
        speed = newSpeed;
    }

    /** Halves the speed, and after the slowest goes back to the full one. */
    void cycleSpeed() {
        speed = speed <= SLOWEST_ON_THE_KEY ? 1 : speed / 2;
    }

    boolean isNormal() {
        return !frozen && speed == 1;
    }

    double adjust(double seconds) {
        if (!frozen) {
            return seconds * speed;
        }
        if (steps == 0) {
            return FrameTool.SKIP;
        }
        steps--;
        return STEP_SECONDS * speed;
    }
}
