package org.copra2d.replay;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.copra2d.input.InputEvent;
import org.copra2d.scene.Director;
import org.copra2d.scene.FrameTool;
import org.jspecify.annotations.Nullable;

/**
 * Writes a game's deltas, input and checksums to a file as it goes, until it is closed or the Director ends.
 *
 * <pre>{@code
 * Recorder.start(director, Path.of("last.replay"));
 * director.runWithScene(new TitleScene());
 * }</pre>
 *
 * <p>A frame is taken down before the game runs it, and is in the file a quarter of a second later, even if it throws
 * or never ends. The recorder is the last of the Director's tools, so it sees what the game sees. It belongs to the
 * Director's thread, and a steady frame allocates nothing.
 */
public final class Recorder implements AutoCloseable {
    private static final int NODES_A_FRAME = 10_000;

    private final Director director;
    private final Path file;
    private final BlockWriter blocks;
    private final FrameWriter frames;
    private final FrameTool tool = new Tool();
    private final SceneSum sum = new SceneSum();
    private final List<InputEvent> events = new ArrayList<>();

    private Consumer<? super RecordingException> failureHandler = Recorder::log;
    private @Nullable RecordingException failure;
    private int period;
    private int unchecked;
    private double droppedAtStart;
    private boolean inFrame;

    private Recorder(Director director, Path file, BlockWriter blocks) {
        this.director = director;
        this.file = file;
        this.blocks = blocks;
        frames = new FrameWriter(blocks);
    }

    /** Starts to record, with no notes. See {@link #start(Director, Path, Map)}. */
    public static Recorder start(Director director, Path file) {
        return start(director, file, Map.of());
    }

    /**
     * Starts to record. Call it before making the first scene: it starts {@link Director#getRandom()} afresh from its
     * seed. A recording that is there already is replaced once the new one has a frame.
     *
     * @param notes what a replay needs to set the game up alike, such as a level's name: up to 100 pairs of texts of up
     *     to 100,000 characters
     * @throws RecordingException if the file cannot be written, or is there and is not a recording
     * @throws IllegalArgumentException if the notes are over their limits
     * @throws IllegalStateException if the Director has already run a frame or has ended
     */
    public static Recorder start(Director director, Path file, Map<String, String> notes) {
        return start(director, file, notes, RecordingFile::create, Format.MAX_FILE_BYTES);
    }

    static Recorder start(
            Director director, Path file, Map<String, String> notes, Function<Path, OutputStream> open, int maxBytes) {
        requireNonNull(file, "file is null");
        requireNonNull(notes, "notes is null");
        Start.checkFresh(director, "a recording");
        Encoder header = new Encoder();
        try {
            new Header(
                            director.getSeed(),
                            Start.visibleSize(director),
                            notes,
                            director.getScreen().getLayout())
                    .write(header);
        } catch (BadDataException bad) {
            throw new IllegalArgumentException("cannot record to " + file + ": " + bad.problem(), bad);
        }
        BlockWriter blocks = new BlockWriter(open.apply(file), maxBytes, header, RecordingFile.hasContent(file));
        IOException failed = blocks.failure();
        if (failed != null) {
            blocks.close();
            throw new RecordingException(file, "it cannot be written", failed);
        }
        blocks.start(director.getBackground());
        Recorder recorder = new Recorder(director, file, blocks);
        Start.attach(director, recorder.tool, director.getSeed());
        return recorder;
    }

    /**
     * Has a checksum written every so many frames, and for the last. Until this is called, every frame gets one if the
     * scene has up to 10,000 nodes, every second frame up to 20,000, and so on.
     *
     * @throws IllegalArgumentException if {@code frameCount} is below 1
     */
    public void setChecksumPeriod(int frameCount) {
        if (frameCount < 1) {
            throw new IllegalArgumentException("frameCount must be at least 1, but is " + frameCount);
        }
        period = frameCount;
    }

    /**
     * Sets who hears, once and on the Director's thread, that the recording has had to stop, as on a full disk. The game
     * goes on, and what was written still replays. At first, the failure is logged as a warning.
     */
    public void setFailureHandler(Consumer<? super RecordingException> handler) {
        failureHandler = requireNonNull(handler, "handler is null");
    }

    /** Returns why the recording had to stop, or null. */
    public @Nullable RecordingException getFailure() {
        return failure;
    }

    /** Finishes the file, and lets the game go on unrecorded. The Director's end does this too, and twice is harmless. */
    @Override
    public void close() {
        director.removeTool(tool);
    }

    private static void log(RecordingException failure) {
        System.getLogger(Recorder.class.getName()).log(System.Logger.Level.WARNING, failure.getMessage());
    }

    private void writeChecksum() {
        unchecked = 0;
        frames.checksum(sum.of(director));
    }

    private void finishFile() {
        blocks.close();
        IOException failed = blocks.failure();
        if (failure == null && failed != null) {
            failure = new RecordingException(file, "the recording has stopped", failed);
        }
        if (failure != null) {
            failureHandler.accept(failure);
        }
    }

    private final class Tool implements FrameTool {
        @Override
        public boolean intercept(InputEvent event) {
            events.add(event);
            return false;
        }

        @Override
        public double adjustDelta(double seconds) {
            inFrame = true;
            droppedAtStart = director.getDroppedTime();
            try {
                frames.begin(events, seconds);
                blocks.release();
            } catch (BadDataException bad) {
                failure = new RecordingException(file, "the recording has stopped: " + bad.problem());
                Recorder.this.close();
            }
            events.clear();
            return seconds;
        }

        @Override
        public void frameEnded(boolean played) {
            if (inFrame) {
                inFrame = false;
                if (director.getDroppedTime() != droppedAtStart) {
                    // The news that the window was minimised cuts the delta short after the tools have seen it.
                    frames.correct(director.getDeltaTime());
                }
                if (++unchecked >= (period > 0 ? period : (sum.nodes() - 1) / NODES_A_FRAME + 1)) {
                    writeChecksum();
                }
            }
            if (blocks.failure() != null) {
                Recorder.this.close();
            }
        }

        @Override
        public void close() {
            try {
                if (failure == null) {
                    if (unchecked > 0 && !inFrame) {
                        writeChecksum();
                    }
                    frames.end();
                }
            } finally {
                finishFile();
            }
        }

        @Override
        public String toString() {
            return "the recorder of " + file;
        }
    }
}
