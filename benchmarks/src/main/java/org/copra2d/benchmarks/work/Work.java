package org.copra2d.benchmarks.work;

import java.util.Map;
import java.util.function.LongConsumer;

/** One contender, loaded with one job. Building it and checking it are not timed. */
public interface Work {
    /** The rate of the game that every job stands for. */
    int STEPS_PER_SECOND = 60;

    /** The seconds in a step. */
    float DT = 1f / STEPS_PER_SECOND;

    /** Puts together work whose check counts nothing on the way. */
    static Work of(Runnable stepper, LongConsumer checker) {
        return new Work() {
            @Override
            public void step() {
                stepper.run();
            }

            @Override
            public Map<String, Double> check(long steps) {
                checker.accept(steps);
                return Map.of();
            }
        };
    }

    /** Does what is timed. */
    void step();

    /**
     * Checks that the work of so many steps has been done. The job may be of no use afterwards.
     *
     * @return what was counted on the way, by name and for one step
     * @throws IllegalStateException if it has not
     */
    Map<String, Double> check(long steps);
}
