package org.copra2d.scene;

import org.copra2d.scheduler.Ticks;
import org.jspecify.annotations.Nullable;

/** Works out each frame's delta, and keeps recent frames' times. It is told the time, in nanoseconds. */
final class FrameClock {
    private static final int REMEMBERED = 120;

    private final double[] realSeconds = new double[REMEMBERED];
    private final double[] workSeconds = new double[REMEMBERED];
    private @Nullable DeltaSnapper snapper;
    private long frames;
    private long startNanos;
    private double maxDelta = 0.25;
    private double real;
    private double delta;
    private double dropped;
    private boolean measured;
    private boolean afterBreak;
    private boolean minimized;

    /** Starts a frame whose delta is the time since the last one started, within limits. */
    void startMeasured(long nanos, double frameInterval) {
        double seconds = frames == 0 ? 0 : Math.max(0, nanos - startNanos) / 1e9;
        double limit = afterBreak || minimized ? Math.min(frameInterval, maxDelta) : maxDelta;
        double capped = Math.min(seconds, limit);
        start(nanos, seconds, snapper == null ? capped : snapper.snap(capped, frameInterval));
        dropped = seconds - capped;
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
        dropped = 0;
        afterBreak = false;
    }

    /** Replaces this frame's delta with one that is to be kept as it is. */
    void override(double seconds) {
        if (seconds != delta) {
            delta = seconds;
            measured = false;
        }
    }

    void setSnapping(boolean snap) {
        snapper = snap ? new DeltaSnapper() : null;
    }

    double dropped() {
        return dropped;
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
        if (measured && delta > frameInterval) {
            dropped += delta - frameInterval;
            delta = frameInterval;
        }
    }

    void setMaxDelta(double seconds) {
        Ticks.ofPositive(seconds, "seconds");
        maxDelta = seconds;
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
