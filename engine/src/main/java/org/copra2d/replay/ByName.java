package org.copra2d.replay;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.copra2d.internal.outside.Source;
import org.jspecify.annotations.Nullable;

/** Holds something for each name of an outside value. Looking one up allocates nothing. */
final class ByName<T> {
    private final Map<Source, Map<String, T>> sources = new EnumMap<>(Source.class);
    private int size;

    @Nullable
    T get(Source source, String name) {
        Map<String, T> names = sources.get(source);
        return names == null ? null : names.get(name);
    }

    /** Takes a name that is new, and returns {@code item}. */
    T add(Source source, String name, T item) {
        sources.computeIfAbsent(source, missing -> new HashMap<>()).put(name, item);
        size++;
        return item;
    }

    int size() {
        return size;
    }
}
