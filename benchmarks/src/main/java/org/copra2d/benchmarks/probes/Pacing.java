package org.copra2d.benchmarks.probes;

import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;
import org.copra2d.benchmarks.work.Expect;
import org.copra2d.scheduler.FramePacer;
import org.copra2d.scheduler.TimeSource;

/** One frame limiter in an empty loop: how far each interval is from the period, and the thread's CPU time. */
public final class Pacing {
    /** The rates that a run measures, in frames per second. */
    public static final List<Integer> RATES = List.of(60, 144);

    /** A limiter has fallen behind while its rival had the thread, so each turn starts with frames that don't count. */
    private static final int SETTLING_FRAMES = 10;

    private final Runnable limiter;
    private final int rate;
    private final LongSupplier clock;
    private final LongSupplier cpuClock;
    private final LongStream.Builder intervals = LongStream.builder();
    private long cpuNanos;

    Pacing(Runnable limiter, int rate, LongSupplier clock, LongSupplier cpuClock) {
        this.limiter = limiter;
        this.rate = rate;
        this.clock = clock;
        this.cpuClock = cpuClock;
    }

    /** Has Copra's pacer and libGDX's limiter take turns of a second each, and returns the figures of each by name. */
    public static Map<String, Map<String, Double>> compare(int rate, int turns) {
        LongSupplier cpuClock = ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime;
        FramePacer pacer = new FramePacer(TimeSource.system(), rate);
        Pacing copra = new Pacing(pacer::awaitNextFrame, rate, System::nanoTime, cpuClock);
        Pacing gdx = new Pacing(new GdxLimiter(rate), rate, System::nanoTime, cpuClock);
        // Both learn how long a sleep takes, and get compiled.
        copra.skip(rate);
        gdx.skip(rate);
        for (int turn = 0; turn < turns; turn++) {
            copra.takeTurn();
            gdx.takeTurn();
        }
        return new TreeMap<>(Map.of("copra", copra.figures(), "libgdx", gdx.figures()));
    }

    void takeTurn() {
        long[] times = new long[rate + 1];
        skip(SETTLING_FRAMES);
        long cpuBefore = cpuClock.getAsLong();
        for (int frame = 0; frame <= rate; frame++) {
            limiter.run();
            times[frame] = clock.getAsLong();
        }
        cpuNanos += (cpuClock.getAsLong() - cpuBefore) * rate / (rate + 1);
        for (int frame = 0; frame < rate; frame++) {
            intervals.add(times[frame + 1] - times[frame]);
        }
    }

    /**
     * Ends the measurement, and returns the errors and the CPU time of a frame in nanoseconds.
     *
     * @throws IllegalStateException if the limiter did not hold the rate
     */
    Map<String, Double> figures() {
        double period = 1e9 / rate;
        long[] sorted = intervals.build().sorted().toArray();
        Expect.near("the median interval", (double) sorted[sorted.length / 2], period, period / 10);
        double[] errors = Arrays.stream(sorted)
                .mapToDouble(interval -> Math.abs(interval - period))
                .sorted()
                .toArray();
        return new TreeMap<>(Map.of(
                "median",
                errors[errors.length / 2],
                "p99",
                errors[(errors.length * 99 + 99) / 100 - 1],
                "cpu",
                cpuNanos / (double) errors.length,
                "samples",
                (double) errors.length));
    }

    private void skip(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            limiter.run();
        }
    }
}
