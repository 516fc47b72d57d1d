package org.copra2d.scene;

import org.copra2d.scheduler.Ticks;

/** Works out each frame's delta, and keeps recent frames' times. It is told the time, in nanoseconds. */
final class FrameClock {
    private static final int REMEMBERED = 120;

    private final double[] realSeconds = new double[REMEMBERED];
    private final double[] workSeconds = new double[REMEMBERED];
    private long frames;
    private long startNanos;
    private double maxDelta = 0.25;
    private double real;
    private double delta;
    private boolean measured;
    private boolean afterBreak;
    private boolean minimized;

    /** Starts a frame whose delta is the time since the last one started, within limits. */
    void startMeasured(long nanos, double frameInterval) {
        double seconds = frames == 0 ? 0 : Math.max(0, nanos - startNanos) / 1e9;
        double limit = afterBreak || minimized ? Math.min(frameInterval, maxDelta) : maxDelta;
        start(nanos, seconds, Math.min(seconds, limit));
        measured = true;
    }

    /** Starts a frame whose delta is given. */
    void startGiven(long nanos, double seconds) {
        start(nanos, seconds, seconds);
        measured = false;
    }

    private void start(long nanos, double newReal, double newDelta) {
        startNanos = nanos;
        real = newReal;
        delta = newDelta;
        afterBreak = false;
    }

    void finish(long nanos) {
        int slot = (int) (frames++ % REMEMBERED);
        realSeconds[slot] = real;
        workSeconds[slot] = (nanos - startNanos) / 1e9;
    }

    /** Keeps the next measured frame to one frame interval, because the time until then is not play. */
    void markBreak() {
        afterBreak = true;
    }

    /** The news arrives after this frame's delta was measured, and the break may already be in it. */
    void setMinimized(boolean nowMinimized, double frameInterval) {
        minimized = nowMinimized;
        afterBreak = true;
        if (measured) {
            delta = Math.min(delta, frameInterval);
        }
    }

    void setMaxDelta(double seconds) {
        if (Ticks.of(seconds, "seconds") == 0) {
            throw new IllegalArgumentException("seconds must be above 0, but is " + seconds);
        }
        maxDelta = seconds;
    }

    double maxDelta() {
        return maxDelta;
    }

    double delta() {
        return delta;
    }

    double real() {
        return real;
    }

    double framesPerSecond() {
        int timed = 0;
        for (double seconds : realSeconds) {
            timed += seconds > 0 ? 1 : 0;
        }
        return timed == 0 ? 0 : timed / sum(realSeconds);
    }

    double millisPerFrame() {
        return frames == 0 ? 0 : 1000 * sum(workSeconds) / Math.min(frames, REMEMBERED);
    }

    double worstFrameMillis() {
        double worst = 0;
        for (double seconds : realSeconds) {
            worst = Math.max(worst, seconds);
        }
        return 1000 * worst;
    }

    private static double sum(double[] values) {
        double sum = 0;
        for (double value : values) {
            sum += value;
        }
        return sum;
    }
}
