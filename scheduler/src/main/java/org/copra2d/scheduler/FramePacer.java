package org.copra2d.scheduler;

import java.util.Objects;

/**
 * Holds a loop to a frame rate. Call {@link #awaitNextFrame} once a frame.
 *
 * <p>Deadlines lie on a fixed grid, so a late wake-up shortens the next wait and the rate does not drift. A loop that
 * falls a whole frame behind starts a new grid, so a stall is never followed by a burst of frames.
 *
 * <p>It sleeps until just before the deadline and spins for the rest. The spin follows how late recent sleeps woke,
 * and is at most 2 ms and a quarter of a frame. It allocates nothing and is not thread-safe.
 */
public final class FramePacer {
    /** The lowest rate, in frames per second. */
    public static final double MIN_RATE = 1;

    /** The highest rate, in frames per second. */
    public static final double MAX_RATE = 10_000;

    private static final long MAX_SPIN_NANOS = 2_000_000;

    /** The most that is added for the odd sleep which ends later than those before it, and the spin to begin with. */
    private static final long MARGIN_NANOS = 200_000;

    private final TimeSource time;
    private final double periodNanos;
    private final long maxSpinNanos;
    private long spinNanos;
    private long gridStart;
    private long framesOnGrid;

    /**
     * Makes a pacer whose first frame starts now.
     *
     * @throws IllegalArgumentException if the rate is not from {@link #MIN_RATE} to {@link #MAX_RATE}
     */
    public FramePacer(TimeSource time, double framesPerSecond) {
        this.time = Objects.requireNonNull(time, "time");
        periodNanos = 1e9 / checkRate(framesPerSecond);
        maxSpinNanos = Math.min(MAX_SPIN_NANOS, (long) (periodNanos / 4));
        spinNanos = Math.min(MARGIN_NANOS, maxSpinNanos);
        gridStart = time.nanoTime();
    }

    /**
     * Returns {@code framesPerSecond}, if a pacer would take it.
     *
     * @throws IllegalArgumentException if it is not from {@link #MIN_RATE} to {@link #MAX_RATE}
     */
    public static double checkRate(double framesPerSecond) {
        if (!(framesPerSecond >= MIN_RATE && framesPerSecond <= MAX_RATE)) {
            throw new IllegalArgumentException("framesPerSecond must be from 1 to 10,000, but is " + framesPerSecond);
        }
        return framesPerSecond;
    }

    /** Returns when the next frame is due, which is at once if the loop is late. */
    public void awaitNextFrame() {
        long deadline = gridStart + Math.round(++framesOnGrid * periodNanos);
        long now = time.nanoTime();
        long wake = deadline - spinNanos;
        if (wake - now > 0) {
            do {
                time.sleep(wake - now);
                now = time.nanoTime();
            } while (wake - now > 0);
            adaptSpin(now - wake);
        }
        while (deadline - now > 0) {
            time.sleep(0);
            now = time.nanoTime();
        }
        if (now - deadline >= periodNanos) {
            gridStart = now;
            framesOnGrid = 0;
        }
    }

    /** Grows fast and shrinks slowly, so that it covers most sleeps but one outlier is soon forgotten. */
    private void adaptSpin(long oversleep) {
        long gap = Math.min(oversleep + Math.min(3 * oversleep, MARGIN_NANOS), maxSpinNanos) - spinNanos;
        spinNanos += gap > 0 ? gap / 4 : gap / 32;
    }
}
