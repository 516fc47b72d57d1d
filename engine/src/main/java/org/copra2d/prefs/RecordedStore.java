package org.copra2d.prefs;

import java.util.List;
import java.util.Objects;
import org.copra2d.file.SharedFile;
import org.copra2d.internal.outside.Gate;
import org.copra2d.internal.outside.Link;
import org.copra2d.internal.outside.Source;
import org.copra2d.internal.outside.Tape;
import org.copra2d.platform.BackgroundWork;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Store} as a game that may be recorded or replayed sees it. Every answer passes through the tape under its key
 * alone, so a replay may be given any preferences. It changes a copy in memory of those that last.
 */
final class RecordedStore {
    private static final String KEYS = "keys";
    private static final String PROBLEM = "problem";
    private static final String FLUSH = "flush";

    private final Store store;
    private final Link link;

    /** What the copies go by, or null if the values do not outlast the program. */
    private final @Nullable String copyKey;

    RecordedStore(@Nullable SharedFile file, boolean lasting, Link link, BackgroundWork background) {
        Gate gate = link.gate();
        store = new Store(file, background, gate == null || !gate.isReplaying());
        this.link = link;
        copyKey = lasting ? "preferences " + file : null;
    }

    @Nullable
    Object get(String key) {
        Gate gate = link.gate();
        Store used = usedBy(gate);
        Object live = used.get(key);
        Object value = pass(gate, Source.PREFERENCE, key, live);
        if (!Objects.deepEquals(value, live)) {
            // So that the game still finds it if it goes on after the replay.
            used.put(key, value);
        }
        return value;
    }

    boolean contains(String key) {
        Gate gate = link.gate();
        return Boolean.TRUE.equals(
                pass(gate, Source.HAS_PREFERENCE, key, usedBy(gate).get(key) != null));
    }

    List<String> keys() {
        Gate gate = link.gate();
        return pass(gate, Source.PREFERENCES, KEYS, usedBy(gate).keys()) instanceof List<?> keys
                ? keys.stream().map(String::valueOf).toList()
                : List.of();
    }

    /** Null takes the key away. */
    void put(String key, @Nullable Object value) {
        Gate gate = link.gate();
        usedBy(gate).put(key, value);
        if (gate != null) {
            gate.wrote(Source.PREFERENCE, key, value);
            gate.wrote(Source.HAS_PREFERENCE, key, value != null);
        }
    }

    void flush() {
        Gate gate = link.gate();
        try {
            usedBy(gate).flush();
        } catch (PreferencesException failed) {
            pass(gate, Source.PREFERENCES, FLUSH, failed.getMessage());
            throw failed;
        }
        if (pass(gate, Source.PREFERENCES, FLUSH, null) instanceof String recordedFailure) {
            throw new PreferencesException(recordedFailure, null);
        }
    }

    @Nullable
    String problem() {
        return pass(link.gate(), Source.PREFERENCES, PROBLEM, store.problem()) instanceof String text ? text : null;
    }

    @Nullable
    String damagedFile() {
        return store.damagedFile();
    }

    private Store usedBy(@Nullable Gate gate) {
        return gate != null && gate.isReplaying() && copyKey != null
                ? gate.standIn(copyKey, Store.class, store::copyInMemory)
                : store;
    }

    private static @Nullable Object pass(@Nullable Gate gate, Source source, String name, @Nullable Object live) {
        if (gate == null) {
            Link.readUnrecorded(source, name, live);
            return live;
        }
        Object recorded = gate.play(source, name);
        if (recorded != Tape.LIVE) {
            return recorded;
        }
        gate.record(source, name, live);
        return live;
    }
}
