package org.copra2d.replay;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import org.copra2d.internal.outside.Source;
import org.copra2d.internal.outside.Tape;
import org.copra2d.platform.Outside;
import org.copra2d.replay.ValueReader.Entry;
import org.jspecify.annotations.Nullable;

/**
 * Answers a replayed game's reads of outside values. A name keeps its value until an entry or the game's own save
 * changes it. One that is read earlier than it was in the recording has the first value that it had there.
 */
final class ValuePlayer implements Tape {
    /** What is known of one name. */
    private static final class Track {
        final Queue<Entry> waiting = new ArrayDeque<>(1);
        int reads;

        @Nullable
        Object value;

        /** Takes the entries of this frame up to that of a read. */
        void moveTo(int read) {
            while (!waiting.isEmpty() && waiting.element().read() <= read) {
                value = waiting.remove().value();
            }
        }
    }

    private final ByName<Track> tracks = new ByName<>();
    private final List<Track> inFrame = new ArrayList<>();
    private final Outside outside;
    private boolean over;

    ValuePlayer(List<Entry> firsts, Outside outside) {
        this.outside = outside;
        firsts.forEach(first -> track(first.source(), first.name()).value = first.value());
    }

    /** Starts a frame, or the setting up before the first, with its entries. */
    synchronized void begin(List<Entry> entries) {
        for (int i = 0; i < inFrame.size(); i++) {
            inFrame.get(i).moveTo(Integer.MAX_VALUE);
        }
        inFrame.clear();
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            Track track = track(entry.source(), entry.name());
            if (track.waiting.isEmpty()) {
                track.reads = 0;
                inFrame.add(track);
            }
            track.waiting.add(entry);
        }
    }

    /** Answers from now on only what the recorded game still read after its last frame. */
    synchronized void end() {
        over = true;
    }

    @Override
    public synchronized @Nullable Object play(Source source, String name) {
        Track track = tracks.get(source, name);
        if (track == null && !over) {
            Track early = tracks.get(source, EARLY + name);
            if (early != null) {
                return copyOf(early.value);
            }
            outside.suspect("the game asked for " + source.describe(name) + ", and the recorded one did not");
        }
        if (track == null || (over && track.waiting.isEmpty())) {
            return LIVE;
        }
        track.moveTo(track.reads++);
        return copyOf(track.value);
    }

    @Override
    public synchronized @Nullable Object first(Source source, String name) {
        Track early = tracks.get(source, EARLY + name);
        Track track = early != null ? early : tracks.get(source, name);
        return track == null ? LIVE : track.value;
    }

    @Override
    public synchronized void wrote(Source source, String name, @Nullable Object value) {
        if (!over) {
            track(source, name).value = copyOf(value);
        }
    }

    private Track track(Source source, String name) {
        Track track = tracks.get(source, name);
        return track != null ? track : tracks.add(source, name, new Track());
    }

    private static @Nullable Object copyOf(@Nullable Object value) {
        return value instanceof byte[] bytes ? bytes.clone() : value;
    }
}
