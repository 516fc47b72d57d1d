package org.copra2d.desktop;

import org.copra2d.scheduler.FramePacer;
import org.copra2d.scheduler.TimeSource;

/**
 * Decides whether the loop waits for the next frame itself, or leaves that to vsync.
 *
 * <p>A driver can agree to vsync and still not wait: on a virtual display, for a minimised or covered window, or
 * because the player has overridden it. So vsync is trusted only until {@link #SAMPLE_FRAMES} frames have come clearly
 * faster than the display shows them. The sample is long enough that a driver's queue of three frames cannot explain
 * that. From then on the loop paces itself, until the next {@link #restart}.
 */
final class Pacing {
    static final int SAMPLE_FRAMES = 30;

    private static final double TOO_FAST = 0.85;

    private final TimeSource time;
    private FramePacer pacer;
    private double rate;
    private boolean vsyncTrusted;
    private long sampleStart;
    private int sampled;

    /** Starts out pacing at {@code rate}, in frames per second. */
    Pacing(TimeSource time, double rate) {
        this.time = time;
        this.rate = rate;
        pacer = new FramePacer(time, rate);
    }

    /** Goes on at {@code newRate}, and gives vsync another chance if it is on. */
    void restart(double newRate, boolean vsync) {
        if (newRate != rate) {
            rate = newRate;
            pacer = new FramePacer(time, newRate);
        }
        // A stream of restarts, as while a window is dragged, must not keep a sample from ever ending.
        if (vsync && !vsyncTrusted) {
            startSample();
        }
        vsyncTrusted = vsync;
    }

    /** Returns the seconds that a frame is meant to take. */
    double interval() {
        return 1 / rate;
    }

    /** Waits, if need be, after a frame that swapped buffers. */
    void afterFrame() {
        if (!vsyncTrusted) {
            pacer.awaitNextFrame();
        } else if (++sampled == SAMPLE_FRAMES) {
            vsyncTrusted = (time.nanoTime() - sampleStart) / 1e9 >= TOO_FAST * SAMPLE_FRAMES / rate;
            startSample();
        }
    }

    /** Waits after a turn of the loop that swapped nothing, and so had no vsync to wait for. */
    void afterIdleTurn() {
        pacer.awaitNextFrame();
    }

    private void startSample() {
        sampleStart = time.nanoTime();
        sampled = 0;
    }
}
