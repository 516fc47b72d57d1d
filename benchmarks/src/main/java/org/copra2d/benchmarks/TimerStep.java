package org.copra2d.benchmarks;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The time of one step of 1/60 s among nodes that have a timer each. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(
        value = 3,
        jvmArgs = {"-Xms1g", "-Xmx1g"})
public class TimerStep {
    /** The number of nodes. */
    @Param("100000")
    public int timers;

    /** How often they are due. */
    @Param
    public Load load = Load.WAITING;

    /** Whose step is timed. */
    @Param({"copra", "scene2d"})
    public String engine = "copra";

    @SuppressWarnings("NullAway.Init") // JMH calls setUp first.
    private Contender contender;

    /** Builds the nodes. */
    @Setup
    public void setUp() {
        int[] intervals = load.intervals(timers);
        contender = switch (engine) {
            case "copra" -> new CopraTimers(intervals);
            case "scene2d" -> new Scene2dTimers(intervals);
            default -> throw new IllegalArgumentException("engine must be copra or scene2d, but is " + engine);
        };
        // A game's long-lived objects have been compacted; without this, their layout would be left to chance.
        System.gc();
    }

    /** Runs one step. */
    @Benchmark
    public void step() {
        contender.step();
    }

    /** Fails the benchmark unless every timer was called as often as it should have been. */
    @TearDown
    public void check() {
        contender.check();
    }
}
