package org.copra2d.desktop;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.copra2d.replay.Recorder;
import org.copra2d.scene.Director;
import org.jspecify.annotations.Nullable;

/**
 * Records a game in memory, so that a fault can be saved and opened one frame before it happened. {@link RecordedGame}
 * and the launcher are built on it. Only the 20 newest of all games' recordings are kept, in {@code Copra/faults} among
 * the user's settings.
 */
public final class FaultRecorder {
    /** Once a second costs a game little, and still shows whether its replay can be trusted. */
    private static final int CHECKSUM_PERIOD = 60;

    /** A check of more nodes would make the game stutter. */
    private static final int MAX_CHECKED_NODES = 2000;

    private static final int MAX_BYTES = 32 << 20;

    private final String game;

    /** Null once it has had to stop, so that the game has the memory back. */
    private @Nullable Recorder recorder;

    private String whyStopped = "";

    private FaultRecorder(Recorder recorder, String game) {
        this.recorder = recorder;
        this.game = game;
        // Nobody has asked for this recording, so its end is no news until there is a fault.
        recorder.setFailureHandler(failure -> {
            whyStopped = String.valueOf(failure.getMessage());
            this.recorder = null;
        });
    }

    /**
     * Starts to record, as {@link Recorder#inMemory} does, for up to 32 MiB.
     *
     * @param game the name that the file is to have a part of
     */
    public static FaultRecorder start(Director director, String game, Map<String, String> notes) {
        return start(director, game, notes, MAX_BYTES);
    }

    static FaultRecorder start(Director director, String game, Map<String, String> notes, int maxBytes) {
        Recorder recorder = Recorder.inMemory(director, notes, maxBytes);
        recorder.setChecksumPeriod(CHECKSUM_PERIOD);
        recorder.setChecksumLimit(MAX_CHECKED_NODES);
        return new FaultRecorder(recorder, game);
    }

    /**
     * Saves the recording in a new file, and returns a message with {@linkplain #howToOpen how to open it}, or with why it
     * could not be saved.
     *
     * @param frame the frame of the fault. One past the end, such as {@code Long.MAX_VALUE}, stands for the last
     * @param arguments those that {@code main} was given
     * @param kept the arguments that the command is to have too
     */
    public String save(long frame, List<String> arguments, List<String> kept) {
        Recorder whole = recorder;
        if (whole == null) {
            return "The fault was not recorded: " + whyStopped;
        }
        FaultFolder folder = FaultFolder.ofThisUser();
        try {
            Path file = folder.save(game, LocalDateTime.now(ZoneId.systemDefault()), whole.toBytes());
            return howToOpen(file, Math.min(frame, whole.getFrameCount()), arguments, kept);
        } catch (IOException failure) {
            return "The recording of the fault cannot be saved in " + folder.folder() + ": " + failure;
        }
    }

    /**
     * Returns two lines, of which the second is the command that starts this program again with {@code --replay} and
     * {@code --seek}, quoted for this system's shell.
     *
     * @param frame the frame of the fault, or 0 for the game's start-up
     * @param arguments those that {@code main} was given
     * @param kept the arguments that the command is to have too
     */
    public static String howToOpen(Path recording, long frame, List<String> arguments, List<String> kept) {
        List<String> words = new ArrayList<>(kept);
        words.addAll(List.of("--replay", recording.toString(), "--seek", String.valueOf(Math.max(0, frame - 1))));
        return (frame == 0
                        ? "The fault in start-up is recorded. To open the game just before it:"
                        : "The fault in frame " + frame + " is recorded. To open the game one frame before it:")
                + System.lineSeparator() + "  "
                + Command.ofThisProgram(arguments).with(words);
    }

    /** Prints a message on standard error as the JVM exits, so that it comes after an uncaught exception's trace. */
    public static void printAtExit(String message) {
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> System.err.println(message), "copra-fault"));
        } catch (IllegalStateException alreadyExiting) {
            System.err.println(message);
        }
    }
}
