package org.copra2d.debug;

import org.copra2d.replay.Timeline;

/** Leaves freezing, stepping and speed to a timeline. The window's own frames go on as they are. */
record TimelinePlayback(Timeline timeline) implements Playback {
    @Override
    public boolean isFrozen() {
        return timeline.isPaused();
    }

    @Override
    public void setFrozen(boolean freeze) {
        timeline.setPaused(freeze);
    }

    @Override
    public void step() {
        timeline.step();
    }

    @Override
    public double speed() {
        return timeline.getSpeed();
    }

    @Override
    public void setSpeed(double speed) {
        timeline.setSpeed(speed);
    }

    @Override
    public double adjust(double seconds) {
        return seconds;
    }
}
