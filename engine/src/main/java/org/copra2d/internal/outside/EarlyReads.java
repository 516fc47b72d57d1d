package org.copra2d.internal.outside;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The saved values that a thread has read since its last frame, with no recording or replay under way: in {@code main}, say,
 * or for a static field. A recording that starts now takes them in. A replay that starts now is too late to change them, so
 * it can only say which differ.
 */
final class EarlyReads {
    /** A thread that never runs a frame keeps no more than these. */
    private static final int MAX_READS = 1000;

    /** Gives what was read. A file is read again, so that a game which is never recorded does not keep it in memory. */
    interface Value {
        @Nullable
        Object get();
    }

    private record Read(Source source, String name) {}

    private final Map<Read, Value> reads = new LinkedHashMap<>();

    void add(Source source, String name, Value value) {
        if (reads.size() < MAX_READS) {
            reads.putIfAbsent(new Read(source, name), value);
        }
    }

    void clear() {
        if (!reads.isEmpty()) {
            reads.clear();
        }
    }

    void recordOn(Tape tape) {
        reads.forEach((read, value) -> tape.record(read.source, Tape.EARLY + read.name, value.get()));
    }

    void compareWith(Tape tape, Consumer<String> onDifference) {
        reads.forEach((read, value) -> {
            Object recorded = tape.first(read.source, read.name);
            if (recorded != Tape.LIVE && !alike(recorded, value.get())) {
                onDifference.accept("the game asked for " + read.source.describe(read.name)
                        + " before the replay began, and got another value than the recorded one did;"
                        + " read it when you make the first scene");
            }
        });
    }

    /** A failure's message has the path of its machine. */
    private static boolean alike(@Nullable Object recorded, @Nullable Object own) {
        return Objects.deepEquals(recorded, own) || (recorded instanceof Tape.Failure && own instanceof Tape.Failure);
    }
}
