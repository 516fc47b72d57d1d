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
 * without them by turns, and the cost of a call is its share of the median difference. That is done
 * with 200 calls in a frame, and with a single one, which shows work that the frame's first call sets off.
 */
public final class Cliffs {
    private static final int FEW = 1000;
    private static final int MANY = 10_000;
    private static final int CALLS_IN_FRAME = 200;
    private static final int MIN_FRAMES = 9;
    private static final long WARM_UP_NANOS = 300_000_000;
    private static final long TIMED_NANOS = 100_000_000;
    private static final String LINE = "%-62s %9s %9s %6s  %9s %9s %6s%n";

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
        System.out.printf("%-62s %26s  %26s%n", "", "one of 200 in a frame", "the only one in a frame");
        System.out.printf(LINE, "call, among", "1,000", "10,000", "ratio", "1,000", "10,000", "ratio");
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
            few.batched.clear();
            few.alone.clear();
            repeat(TIMED_NANOS, () -> {
                few.runFrames();
                many.runFrames();
            });
            List<String> cells = new ArrayList<>(List.of(call.name() + (call.wholeCrowd() ? ", for each node" : "")));
            cells.addAll(compare(few.batched, many.batched));
            cells.addAll(compare(few.alone, many.alone));
            System.out.printf(LINE, cells.toArray());
        }
    }

    private static List<String> compare(List<Double> few, List<Double> many) {
        if (few.isEmpty()) {
            return List.of("", "", "");
        }
        double small = median(few);
        double large = median(many);
        String ratio = small > 0 && large > 0 ? "%.1f".formatted(large / small) : Units.NONE;
        return List.of(time(small), time(large), ratio);
    }

    /** A difference that is lost in the noise can be negative. */
    private static String time(double nanos) {
        return nanos > 0 ? Units.time(nanos) : Units.NONE;
    }

    private static double median(List<Double> values) {
        Collections.sort(values);
        return values.get(values.size() / 2);
    }

    private static void repeat(long forNanos, Runnable frames) {
        long start = System.nanoTime();
        for (int i = 0; i < MIN_FRAMES || System.nanoTime() - start < forNanos; i++) {
            frames.run();
        }
    }

    /** One call at one size. */
    private static final class Trial implements AutoCloseable {
        final List<Double> batched = new ArrayList<>();
        final List<Double> alone = new ArrayList<>();

        private final Director director = Director.headless();
        private final IntConsumer calls;
        private final boolean wholeCrowd;
        private final int size;

        Trial(Call call, int size) {
            this.size = size;
            calls = call.builder().build(director, size);
            wholeCrowd = call.wholeCrowd();
        }

        void runFrames() {
            // This frame only brings the scene back into the caches.
            frame(0);
            double idle = frame(0);
            alone.add((frame(1) - idle) / (wholeCrowd ? size : 1));
            if (!wholeCrowd) {
                batched.add((frame(CALLS_IN_FRAME) - idle) / CALLS_IN_FRAME);
            }
        }

        @Override
        public void close() {
            director.end();
            director.mainLoop(0);
        }

        private double frame(int callsToMake) {
            long start = System.nanoTime();
            calls.accept(callsToMake);
            director.mainLoop(Work.DT);
            return (double) (System.nanoTime() - start);
        }
    }
}
