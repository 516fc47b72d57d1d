package org.copra2d.benchmarks;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.Map;
import org.copra2d.benchmarks.work.Work;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Times step after step on one scene. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
public class Steady extends Fork {
    private static final int MOST_COUNTED_STEPS = 3600;
    private static final long MOST_COUNTING_NANOS = 100_000_000;

    @SuppressWarnings("NullAway.Init") // JMH calls setUp first.
    private Work work;

    private long steps;

    /** Builds the scene. */
    @Setup
    public void setUp() {
        work = build();
    }

    /** Runs one step. */
    @Benchmark
    public void step() {
        work.step();
        steps++;
    }

    /** Fails the benchmark unless the work was done. */
    @TearDown
    public void check() throws IOException {
        // The JIT compiler allocates on this thread now and then; a step that allocates does so in both rounds.
        send(Map.of("bytes", Math.min(bytesPerStep(), bytesPerStep())));
        send(work.check(steps));
    }

    /** Counts over some further steps, since JMH's own profiler would count what JMH allocates for its samples. */
    private double bytesPerStep() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long start = System.nanoTime();
        long before = threads.getCurrentThreadAllocatedBytes();
        int counted = 0;
        do {
            step();
        } while (++counted < MOST_COUNTED_STEPS && System.nanoTime() - start < MOST_COUNTING_NANOS);
        return (threads.getCurrentThreadAllocatedBytes() - before) / (double) counted;
    }
}
