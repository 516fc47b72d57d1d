package org.copra2d.benchmarks.cliffs;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.copra2d.benchmarks.results.Units;
import org.copra2d.benchmarks.work.Work;
import org.copra2d.scene.Director;

/**
 * Times each call among 1,000 nodes and among 10,000. A ratio near 10 shows a cost that grows with the crowd, and one
 * up to about 3 only that the crowd has outgrown the processor's caches.
 *
 * <p>Calls leave work for later, such as putting children in order. So whole frames are timed, with the calls and
 * without them by turns, and the cost of a call is its share of the median difference.
 */
public final class Cliffs {
    private static final int FEW = 1000;
    private static final int MANY = 10_000;
    private static final int CALLS_IN_FRAME = 200;
    private static final int MIN_FRAMES = 9;
    private static final long WARM_UP_NANOS = 300_000_000;
    private static final long TIMED_NANOS = 100_000_000;
    private static final String LINE = "%-66s %10s %10s %6s%n";

    private Cliffs() {}

    /**
     * Measures the calls whose names hold all these words, and prints a line for each.
     *
     * @throws IllegalArgumentException if there is none
     */
    public static void print(List<String> words) {
        List<Call> chosen = all().stream()
                .filter(call -> words.stream().allMatch(call.name()::contains))
                .toList();
        if (chosen.isEmpty()) {
            throw new IllegalArgumentException("no call's name holds all of " + words);
        }
        System.out.printf(LINE, "one call, among", "1,000", "10,000", "ratio");
        chosen.forEach(Cliffs::measure);
    }

    static List<Call> all() {
        return Stream.of(NodeCalls.all(), InputCalls.all(), LuaCalls.all())
                .flatMap(List::stream)
                .toList();
    }

    /** The sizes take turns too, so that both meet the same compiled code and the same machine. */
    private static void measure(Call call) {
        try (Trial few = new Trial(call, FEW);
                Trial many = new Trial(call, MANY)) {
            repeat(WARM_UP_NANOS, few::runFrames);
            few.nanos.clear();
            repeat(TIMED_NANOS, () -> {
                few.runFrames();
                many.runFrames();
            });
            System.out.printf(
                    LINE,
                    call.name() + (call.wholeCrowd() ? ", for each node" : ""),
                    Units.time(few.median()),
                    Units.time(many.median()),
                    "%.1f".formatted(many.median() / few.median()));
        }
    }

    private static void repeat(long forNanos, Runnable frames) {
        long start = System.nanoTime();
        for (int i = 0; i < MIN_FRAMES || System.nanoTime() - start < forNanos; i++) {
            frames.run();
        }
    }

    /** One call at one size. */
    private static final class Trial implements AutoCloseable {
        final List<Double> nanos = new ArrayList<>();

        private final Director director = Director.headless();
        private final IntConsumer calls;
        private final int count;
        private final int shares;

        Trial(Call call, int size) {
            calls = call.builder().build(director, size);
            count = call.wholeCrowd() ? 1 : CALLS_IN_FRAME;
            shares = call.wholeCrowd() ? size : count;
        }

        void runFrames() {
            // This frame only brings the scene back into the caches.
            frame(0);
            nanos.add((double) (frame(count) - frame(0)) / shares);
        }

        /** Returns at least 1 ns, since less is lost in the noise. */
        double median() {
            Collections.sort(nanos);
            return Math.max(1, nanos.get(nanos.size() / 2));
        }

        @Override
        public void close() {
            director.end();
            director.mainLoop(0);
        }

        private long frame(int callsToMake) {
            long start = System.nanoTime();
            calls.accept(callsToMake);
            director.mainLoop(Work.DT);
            return System.nanoTime() - start;
        }
    }
}
