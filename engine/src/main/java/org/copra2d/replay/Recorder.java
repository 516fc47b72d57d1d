package org.copra2d.replay;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.copra2d.file.WritableFolder;
import org.copra2d.input.InputEvent;
import org.copra2d.internal.outside.RecordedFolder;
import org.copra2d.platform.ScreenLayout;
import org.copra2d.replay.RecordingFile.Output;
import org.copra2d.scene.Director;
import org.copra2d.scene.FrameTool;
import org.jspecify.annotations.Nullable;

/**
 * Writes a game's deltas, input, checks and the saved values that it reads, until it is closed or the Director ends.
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
    private static final String IN_MEMORY = "(in memory)";

    private final Director director;
    private final String name;
    private final @Nullable ByteArrayOutputStream memory;
    private final BlockWriter blocks;
    private final FrameWriter frames;
    private final FrameTool tool = new Tool();
    private final ValueWriter values;
    private final SceneState scene;
    private final List<InputEvent> events = new ArrayList<>();

    private Consumer<? super RecordingException> failureHandler = Recorder::log;
    private @Nullable RecordingException failure;
    private int period;
    private int nodeLimit = Integer.MAX_VALUE;
    private long unchecked;
    private double droppedAtStart;
    private long frameCount;
    private boolean inFrame;
    private boolean closed;

    private Recorder(Director director, String name, BlockWriter blocks, @Nullable ByteArrayOutputStream memory) {
        this.director = director;
        this.name = name;
        this.memory = memory;
        this.blocks = blocks;
        frames = new FrameWriter(blocks);
        values = new ValueWriter(blocks);
        scene = new SceneState(director);
    }

    /** Starts to record, with no notes. See {@link #start(Director, Path, Map)}. */
    public static Recorder start(Director director, Path file) {
        return start(director, file, Map.of());
    }

    /**
     * Starts to record. Call it before making the first scene: it starts {@link Director#getRandom()} afresh from its
     * seed, and has assets load at once. A recording that is there already is replaced once the new one has a frame. In
     * a replay it records nothing and leaves the file alone, so a game that records itself can be replayed.
     *
     * @param notes what a replay needs to set the game up alike, such as a level's name: up to 100 pairs of texts, with
     *     100,000 characters in a key and 64 Mi in a value
     * @throws RecordingException if the file cannot be written, or is there and is not a recording
     * @throws IllegalArgumentException if the notes are over their limits
     * @throws IllegalStateException if the Director has already run a frame or has ended
     */
    public static Recorder start(Director director, Path file, Map<String, String> notes) {
        String name = requireNonNull(file, "file is null").toString();
        return start(director, name, notes, () -> RecordingFile.create(file), Format.MAX_FILE_BYTES);
    }

    /** Like {@link #start(Director, Path, Map)}, for a file in any folder. Nothing keeps a second recorder from it. */
    public static Recorder start(Director director, WritableFolder folder, String name, Map<String, String> notes) {
        WritableFolder real = RecordedFolder.unwrap(requireNonNull(folder, "folder is null"));
        String plain = real.normalize(requireNonNull(name, "name is null"));
        return start(
                director, real.fullName(plain), notes, () -> RecordingFile.create(real, plain), Format.MAX_FILE_BYTES);
    }

    /** Like {@link #inMemory(Director, Map, int)}, up to the 256 MiB that a recording can have. */
    public static Recorder inMemory(Director director, Map<String, String> notes) {
        return inMemory(director, notes, Format.MAX_FILE_BYTES);
    }

    /**
     * Like {@link #start(Director, Path, Map)}, with no file and no background work: see {@link #toBytes}. Assets load
     * as they usually do. Past {@code maxBytes} it stops as on a full disk.
     *
     * @throws IllegalArgumentException unless {@code maxBytes} is from 1 to 256 MiB
     */
    public static Recorder inMemory(Director director, Map<String, String> notes, int maxBytes) {
        if (maxBytes < 1 || maxBytes > Format.MAX_FILE_BYTES) {
            throw new IllegalArgumentException("maxBytes must be from 1 to 256 MiB, but is " + maxBytes);
        }
        return start(director, IN_MEMORY, notes, Recorder::inMemory, maxBytes);
    }

    static Recorder start(
            Director director, String name, Map<String, String> notes, Supplier<Output> open, int maxBytes) {
        requireNonNull(notes, "notes is null");
        Start.checkFresh(director, "a recording");
        Encoder header = new Encoder();
        try {
            ScreenLayout layout = director.getScreen().getLayout();
            new Header(director.getSeed(), Start.visibleSize(director), notes, layout).write(header);
        } catch (BadDataException bad) {
            throw new IllegalArgumentException("cannot record to " + name + ": " + bad.problem(), bad);
        }
        boolean replaying = director.getOutside().isReplaying();
        Output output = replaying ? inMemory() : open.get();
        BlockWriter blocks = new BlockWriter(output.stream(), maxBytes, header, output.replaces());
        IOException failed = blocks.failure();
        if (failed != null) {
            blocks.close();
            throw new RecordingException(name, "it cannot be written", failed);
        }
        ByteArrayOutputStream memory = output.stream() instanceof ByteArrayOutputStream bytes ? bytes : null;
        if (memory == null) {
            blocks.start(director.getBackground());
            director.getAssets().setLoadingAtOnce(true);
        }
        Recorder recorder = new Recorder(director, name, blocks, memory);
        Start.attach(director, recorder.tool, director.getSeed());
        Start.gateOf(director).startRecording(recorder.values, Format.VERSION);
        if (replaying) {
            recorder.close();
        }
        return recorder;
    }

    private static Output inMemory() {
        return new Output(new ByteArrayOutputStream(), false);
    }

    /**
     * Returns all that has been recorded {@linkplain #inMemory in memory}, as a file holds it. It can be called at any
     * time: inside a frame, which is then the last, or after the recorder has stopped.
     *
     * @throws IllegalStateException if the recorder writes to a file
     */
    public byte[] toBytes() {
        if (memory == null) {
            throw new IllegalStateException("the recording is in " + name + ", not in memory");
        }
        blocks.flush();
        byte[] bytes = memory.toByteArray();
        return closed || blocks.failure() != null ? bytes : RecordingFile.withEnd(name, bytes);
    }

    /** Returns the number of frames that have been begun. */
    public long getFrameCount() {
        return frameCount;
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
     * Leaves out the checksum whenever the scene has more nodes than this, except for the last frame. A check visits each
     * node, so in a large scene one that comes now and then is felt as a stutter. At first there is no limit.
     *
     * @throws IllegalArgumentException if {@code nodeCount} is negative
     */
    public void setChecksumLimit(int nodeCount) {
        if (nodeCount < 0) {
            throw new IllegalArgumentException("nodeCount must be at least 0, but is " + nodeCount);
        }
        nodeLimit = nodeCount;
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

    private boolean isCheckDue() {
        return unchecked % (period > 0 ? period : (scene.nodes() - 1) / NODES_A_FRAME + 1) == 0
                && (nodeLimit == Integer.MAX_VALUE || !scene.hasMoreNodesThan(nodeLimit));
    }

    private void writeChecksum() {
        unchecked = 0;
        scene.update();
        frames.check(scene.changes);
    }

    private void failAt(String limit) {
        failure = new RecordingException(name, "the recording has stopped: " + limit);
    }

    private void finishFile() {
        blocks.close();
        IOException failed = blocks.failure();
        if (failure == null && failed != null) {
            failure = new RecordingException(name, "the recording has stopped", failed);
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
                values.nextFrame();
                frameCount++;
                blocks.release();
            } catch (BadDataException bad) {
                failAt(bad.problem());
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
                unchecked++;
                if (isCheckDue()) {
                    writeChecksum();
                }
            }
            if (blocks.failure() != null || values.problem() != null) {
                Recorder.this.close();
            }
        }

        @Override
        public void close() {
            closed = true;
            values.stop();
            Start.gateOf(director).stopRecording(values);
            String problem = values.problem();
            if (problem != null) {
                failAt(problem);
            }
            try {
                if (failure == null) {
                    if (unchecked > 0 && !inFrame) {
                        writeChecksum();
                    }
                    frames.end();
                }
            } finally {
                scene.clear();
                finishFile();
            }
        }

        @Override
        public String toString() {
            return "the recorder of " + name;
        }
    }
}
