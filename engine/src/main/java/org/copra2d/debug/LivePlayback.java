package org.copra2d.debug;

import org.copra2d.scene.FrameTool;

/** Freezes, steps and slows a game by changing only the deltas that it is given, so a recording of it stays valid. */
final class LivePlayback implements Playback {
    private static final double STEP_SECONDS = 1 / 60.0;

    private double speed = 1;
    private long steps;
    private boolean frozen;

    @Override
    public boolean isFrozen() {
        return frozen;
    }

    @Override
    public void setFrozen(boolean freeze) {
        frozen = freeze;
        steps = 0;
    }

    @Override
    public void step() {
        frozen = true;
        steps++;
    }

    @Override
    public double speed() {
        return speed;
    }

    @Override
    public void setSpeed(double newSpeed) {
        if (!(newSpeed > 0 && newSpeed <= 1)) {
            throw new IllegalArgumentException("speed must be above 0 and at most 1, but is " + newSpeed);
        }
        speed = newSpeed;
    }

    @Override
    public double adjust(double seconds) {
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
