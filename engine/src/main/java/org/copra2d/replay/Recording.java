package org.copra2d.replay;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.copra2d.file.Location;
import org.copra2d.math.Size;
import org.copra2d.platform.ScreenLayout;
import org.jspecify.annotations.Nullable;

/** A recording that has been read into memory and checked. It is immutable, and any number of replays can play it. */
public final class Recording {
    private final String name;
    private final @Nullable Path file;
    private final int format;
    private final List<ValueReader.Entry> firstValues;
    private final ByteBuffer entries;
    private final Header header;
    private final long frameCount;
    private final double duration;
    private final boolean truncated;

    private Recording(String name, @Nullable Path file, RecordingFile.Blocks blocks) {
        this.name = name;
        this.file = file;
        format = blocks.version();
        entries = blocks.entries();
        FrameReader frames = frames();
        while (frames.next()) {
            // Reading a frame checks it, so that no replay meets a bad one half way.
        }
        if (frames.isComplete() && blocks.cut()) {
            throw new BadDataException("there are bytes after its end");
        }
        header = frames.header();
        firstValues = frames.firstValues();
        frameCount = frames.frames();
        duration = frames.duration();
        truncated = !frames.isComplete();
    }

    /**
     * Reads a file of up to 256 MiB. One that is {@linkplain #isTruncated() truncated} gives the frames that are whole.
     *
     * @throws RecordingException saying whether the file is missing, empty, not a recording, damaged, too large, from a
     *     newer release or truncated before its first frame
     */
    public static Recording open(Path file) {
        return check(requireNonNull(file, "file is null").toString(), file, RecordingFile.read(file));
    }

    /** Like {@link #open(Path)}, for a file in any folder. */
    public static Recording open(Location file) {
        return check(requireNonNull(file, "file is null").toString(), null, RecordingFile.read(file));
    }

    /** Like {@link #open(Path)}, for a file's bytes, which it copies. Messages call it {@code name}. */
    public static Recording of(String name, byte[] bytes) {
        requireNonNull(name, "name is null");
        return check(name, null, RecordingFile.read(name, requireNonNull(bytes, "bytes is null")));
    }

    private static Recording check(String name, @Nullable Path file, RecordingFile.Blocks blocks) {
        try {
            return new Recording(name, file, blocks);
        } catch (BadDataException bad) {
            throw new RecordingException(name, "it is damaged: " + bad.problem());
        }
    }

    /** Returns what messages call it: the file that it was read from, or the name that it was given. */
    public String getName() {
        return name;
    }

    /**
     * Returns the file that it was read from.
     *
     * @throws IllegalStateException if it was not opened by a {@code Path}
     */
    public Path getFile() {
        if (file == null) {
            throw new IllegalStateException(name + " was not opened by a Path; use getName()");
        }
        return file;
    }

    /** Returns the version of its format: 1 or 2. */
    public int getFormat() {
        return format;
    }

    /** Returns the seed of the Director's random generator. */
    public long getSeed() {
        return header.seed();
    }

    /** Returns the size of the visible region, in points. */
    public Size getSize() {
        return header.size();
    }

    /** Returns what the game gave the recorder to keep, in the order of the keys. */
    public Map<String, String> getNotes() {
        return header.notes();
    }

    /** Returns the number of frames that can be played. */
    public long getFrameCount() {
        return frameCount;
    }

    /** Returns the sum of their deltas, in seconds. */
    public double getDuration() {
        return duration;
    }

    /** Tells whether the file lacks its end: the game was killed or is still running, or the file has been cut short. */
    public boolean isTruncated() {
        return truncated;
    }

    @Nullable
    ScreenLayout layout() {
        return header.layout();
    }

    FrameReader frames() {
        return new FrameReader(entries, format);
    }

    List<ValueReader.Entry> firstValues() {
        return firstValues;
    }
}
