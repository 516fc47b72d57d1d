package org.copra2d.replay;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.internal.outside.Source;
import org.jspecify.annotations.Nullable;

/** Reads the entries that a {@link ValueWriter} has written, and throws {@link BadDataException} at a wrong one. */
final class ValueReader {
    /**
     * A value that a game read.
     *
     * @param read how many reads of the same name came before it in its frame
     */
    record Entry(
            Source source, String name, int read, @Nullable Object value) {}

    private static final List<Source> SOURCES = List.of(Source.values());

    private final List<Entry> firsts = new ArrayList<>();
    private final List<Long> bases = new ArrayList<>();

    /** Reads what follows the entry's code. */
    Entry read(Decoder in) {
        int number = in.upTo(Math.min(firsts.size(), Format.MAX_NAMES - 1), "the number of a value's name");
        Entry first = number < firsts.size() ? firsts.get(number) : null;
        Entry entry = new Entry(
                first == null ? SOURCES.get(in.upTo(SOURCES.size() - 1, "the source of a value")) : first.source,
                first == null ? in.text() : first.name,
                in.upTo(Integer.MAX_VALUE, "the number of a read"),
                ValueCodec.read(in, first == null ? 0 : bases.get(number)));
        if (first == null) {
            firsts.add(entry);
            bases.add(0L);
        }
        if (entry.value instanceof Long base) {
            bases.set(number, base);
        }
        return entry;
    }

    /** Returns the first entry of each name so far. */
    List<Entry> firsts() {
        return List.copyOf(firsts);
    }
}
