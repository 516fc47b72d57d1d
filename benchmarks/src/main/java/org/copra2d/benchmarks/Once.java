package org.copra2d.benchmarks;

import java.io.IOException;
import org.copra2d.benchmarks.work.Work;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** Times the one step of a scene that the step uses up. Each iteration has a new scene. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
public class Once extends Fork {
    private static final int WARM_UP_SIZE = 2000;
    private static final int WARM_UP_SCENES = 120;

    @SuppressWarnings("NullAway.Init") // JMH calls setUp first.
    private Work work;

    /** Has the code compiled on small scenes, which are quick to build. */
    @Setup
    public void warmUp() {
        Job small = Catalog.job(job);
        for (int i = 0; i < WARM_UP_SCENES; i++) {
            work = small.build(contender, WARM_UP_SIZE);
            work.step();
        }
    }

    /** Builds a scene, after letting go of the last. */
    @Setup(Level.Iteration)
    public void setUp() {
        work = Catalog.job(job).build(contender, 1);
        work = build();
    }

    /** Runs the step. */
    @Benchmark
    public void step() {
        work.step();
    }

    /** Fails the benchmark unless the work was done. */
    @TearDown(Level.Iteration)
    public void check() throws IOException {
        send(work.check(1));
    }
}
