package org.copra2d.desktop;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import org.copra2d.debug.Inspector;
import org.copra2d.replay.Recording;
import org.copra2d.replay.RecordingException;
import org.copra2d.replay.Timeline;
import org.copra2d.scene.Director;
import org.copra2d.scene.Scene;
import org.jspecify.annotations.Nullable;

/**
 * Runs a game as {@link Desktop} does, so that a fault can be looked at afterwards.
 *
 * <pre>{@code
 * public static void main(String[] args) {
 *     RecordedGame.run(new WindowConfig("Hello", 640, 480), args, director -> new HelloScene(director.getAssets()));
 * }
 * }</pre>
 *
 * <p>If the game throws, its {@linkplain FaultRecorder recording} is saved, the exception is thrown on, and the command that
 * opens the recording is printed as the JVM exits. That command has {@code --replay FILE --seek FRAME} among its
 * arguments, which show the recording in a {@link Timeline} instead. Other arguments are left to the game.
 */
public final class RecordedGame {
    private RecordedGame() {}

    /**
     * Is {@link Desktop#run}, with a recording of any fault. In a replay, {@code firstScene} is called again for each going
     * back.
     *
     * @param arguments those that {@code main} was given
     * @throws IllegalArgumentException if {@code --replay} or {@code --seek} has a bad value
     * @throws RecordingException if the file of {@code --replay} cannot be played
     */
    public static void run(
            WindowConfig config, String[] arguments, Function<? super Director, ? extends Scene> firstScene) {
        requireNonNull(firstScene, "firstScene is null");
        launch(config, arguments, director -> director.runWithScene(firstScene.apply(director)));
    }

    /** Is {@link Desktop#launch} likewise, for a game that gives the Director its first scene itself. */
    public static void launch(WindowConfig config, String[] arguments, Consumer<? super Director> start) {
        requireNonNull(start, "start is null");
        List<String> others = new ArrayList<>(List.of(arguments));
        String file = take("--replay", others);
        String frame = take("--seek", others);
        if (file != null) {
            replay(config, Recording.open(Path.of(file)), frame, start);
        } else if (frame != null) {
            throw new IllegalArgumentException("--seek is for --replay");
        } else {
            play(config, others, start);
        }
    }

    private static void play(WindowConfig config, List<String> arguments, Consumer<? super Director> start) {
        AtomicReference<@Nullable FaultRecorder> recorder = new AtomicReference<>();
        try {
            Desktop.launch(config, director -> {
                recorder.set(FaultRecorder.start(director, config.title(), Map.of()));
                start.accept(director);
            });
        } catch (RuntimeException | Error fault) {
            FaultRecorder started = recorder.get();
            if (started != null) {
                FaultRecorder.printAtExit(started.save(Long.MAX_VALUE, arguments, arguments));
            }
            throw fault;
        }
    }

    private static void replay(
            WindowConfig config, Recording recording, @Nullable String frame, Consumer<? super Director> start) {
        long last = recording.getFrameCount();
        if (frame != null && !(frame.matches("\\d{1,18}") && Long.parseLong(frame) <= last)) {
            throw new IllegalArgumentException("--seek must be a frame from 0 to " + last + ", but is '" + frame + "'");
        }
        Desktop.launch(config, window -> {
            Timeline timeline = Timeline.open(window, recording, start);
            timeline.setFaultHandler(Throwable::printStackTrace);
            Inspector.install(timeline);
            if (frame != null) {
                timeline.setPaused(true);
                timeline.seek(Long.parseLong(frame));
            }
        });
    }

    /** Takes a flag and its value out of the arguments, and returns the value. */
    private static @Nullable String take(String flag, List<String> arguments) {
        int at = arguments.indexOf(flag);
        if (at < 0) {
            return null;
        }
        if (at == arguments.size() - 1) {
            throw new IllegalArgumentException(flag + " needs a value after it");
        }
        arguments.remove(at);
        return arguments.remove(at);
    }
}
