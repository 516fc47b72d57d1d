package org.copra2d.debug;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;

/** The latest slices of measured time. Their number and the length of their names are bounded. */
final class Trace {
    static final int MAX_SLICES = 200_000;

    private static final int MAX_NAME = 120;

    /** Each level lies inside the one before it. */
    enum Level {
        FRAME,
        PHASE,
        CALLBACK
    }

    /** The start is in nanoseconds from the first slice that was ever added, and may be below 0. */
    record Slice(Level level, String name, String owner, long frame, long start, long nanos) {}

    private final Queue<Slice> slices = new ArrayDeque<>();
    private long origin;

    void add(Level level, String name, String owner, long frame, long start, long end) {
        if (slices.isEmpty()) {
            origin = start;
        } else if (slices.size() == MAX_SLICES) {
            slices.remove();
        }
        slices.add(new Slice(level, cut(name), cut(owner), frame, start - origin, end - start));
    }

    /** Slices are added as they end, but a viewer wants each before those inside it. */
    List<Slice> inOrder() {
        return slices.stream()
                .sorted(Comparator.comparingLong(Slice::start)
                        .thenComparingLong(Slice::frame)
                        .thenComparing(Slice::level))
                .toList();
    }

    private static String cut(String name) {
        return name.length() > MAX_NAME ? Words.oneLine(name, MAX_NAME) : name;
    }
}
