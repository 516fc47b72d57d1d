package org.copra2d.benchmarks;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.copra2d.benchmarks.work.Work;

/**
 * A piece of work, and those who do it.
 *
 * @param n the size that is measured unless another is asked for
 * @param otherSizes the further sizes of the whole run
 */
record Job(String name, Timing timing, int n, List<Integer> otherSizes, Map<String, IntFunction<Work>> contenders) {
    /** How a job is timed. */
    enum Timing {
        /** Step after step on one scene. */
        STEADY,
        /** The same with a longer warm-up and more JVMs, since a whole frame has much more code to compile. */
        FRAMES,
        /** One step on each of several new scenes, since the step uses its scene up. */
        ONCE
    }

    Job(String name, Timing timing, int n, Integer... otherSizes) {
        this(name, timing, n, List.of(otherSizes), Map.of());
    }

    /** Returns this job with one more contender. */
    Job by(String contender, IntFunction<Work> builder) {
        Map<String, IntFunction<Work>> more = new LinkedHashMap<>(contenders);
        more.put(contender, builder);
        return new Job(name, timing, n, otherSizes, more);
    }

    Work build(String contender, int size) {
        return Objects.requireNonNull(contenders.get(contender), contender).apply(size);
    }
}
