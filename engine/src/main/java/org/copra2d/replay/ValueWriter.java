package org.copra2d.replay;

import java.util.Objects;
import org.copra2d.internal.outside.Source;
import org.copra2d.internal.outside.Tape;
import org.jspecify.annotations.Nullable;

/**
 * Writes the outside values that a game reads. A read gets an entry only if it gives something other than what was last
 * read or saved under its name, which is what a {@link ValuePlayer} would answer. Reads are counted for each name and
 * frame, so a game that has gained or lost one still gets the right values in its other frames.
 */
final class ValueWriter implements Tape {
    /** What is known of one name. */
    private static final class Track {
        int number = -1;
        long frame;
        int reads;
        long base;

        @Nullable
        Object last = LIVE;
    }

    /** Stands for an array, so that no file stays in memory. */
    private record Digest(int length, long hash) {}

    private final Encoder out = new Encoder();
    private final ByName<Track> tracks = new ByName<>();
    private final BlockWriter blocks;
    private long frame;
    private int entriesInFrame;
    private int namesWritten;
    private boolean stopped;
    private volatile @Nullable String problem;

    ValueWriter(BlockWriter blocks) {
        this.blocks = blocks;
    }

    synchronized void nextFrame() {
        frame++;
        entriesInFrame = 0;
    }

    /** Writes nothing more, whichever thread reads a value. */
    synchronized void stop() {
        stopped = true;
    }

    /** Returns the limit at which it has stopped, or null. */
    @Nullable
    String problem() {
        return problem;
    }

    @Override
    public synchronized void record(Source source, String name, @Nullable Object value) {
        Track track = track(source, name);
        if (track == null) {
            return;
        }
        Object seen = comparable(value);
        if (!Objects.equals(seen, track.last)) {
            track.last = seen;
            write(source, name, track, value);
        }
        track.reads++;
    }

    @Override
    public synchronized void recordLong(Source source, String name, long value) {
        Track track = track(source, name);
        if (track != null && track.last instanceof Long last && last == value) {
            track.reads++;
        } else {
            record(source, name, value);
        }
    }

    @Override
    public synchronized void wrote(Source source, String name, @Nullable Object value) {
        Track track = track(source, name);
        if (track != null) {
            track.last = comparable(value);
        }
    }

    private @Nullable Track track(Source source, String name) {
        Track track = tracks.get(source, name);
        if (track == null && tracks.size() == Format.MAX_NAMES) {
            fail("the game has used more than " + Format.MAX_NAMES + " names of saved or outside values");
        }
        if (stopped) {
            return null;
        }
        if (track == null) {
            track = tracks.add(source, name, new Track());
        }
        if (track.frame != frame) {
            track.frame = frame;
            track.reads = 0;
        }
        return track;
    }

    @SuppressWarnings("EnumOrdinal") // The format fixes the order.
    private void write(Source source, String name, Track track, @Nullable Object value) {
        if (++entriesInFrame > Format.MAX_VALUES) {
            fail("a frame has read more than " + Format.MAX_VALUES + " outside values that differ");
            return;
        }
        try {
            out.u8(Format.VALUE);
            if (track.number < 0) {
                track.number = namesWritten++;
                out.unsigned(track.number).u8(source.ordinal()).text(name);
            } else {
                out.unsigned(track.number);
            }
            ValueCodec.write(value, track.base, out.unsigned(Integer.toUnsignedLong(track.reads)));
            if (value instanceof Long number) {
                track.base = number;
            }
            blocks.take(out);
        } catch (BadDataException bad) {
            fail(source.describe(Words.shorten(name)) + " does not fit: " + bad.problem());
        }
    }

    private void fail(String why) {
        if (!stopped) {
            problem = why;
            stopped = true;
        }
    }

    private static @Nullable Object comparable(@Nullable Object value) {
        if (!(value instanceof byte[] bytes)) {
            return value;
        }
        long hash = 0;
        for (byte each : bytes) {
            hash = Checksum.step(hash, each);
        }
        return new Digest(bytes.length, hash);
    }
}
