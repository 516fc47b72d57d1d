package org.copra2d.launcher;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import org.copra2d.desktop.FaultRecorder;
import org.copra2d.scene.Director;
import org.jspecify.annotations.Nullable;

/** Knows where a run's recording is and in which frame its game failed, and so how to open it just before that. */
final class FaultReport {
    /** Stands for the frame that the run ended with. */
    static final long LAST = Long.MAX_VALUE;

    private static final long NONE = -1;

    private final List<String> arguments;
    private @Nullable LongFunction<String> message;
    private long frame = NONE;

    FaultReport(List<String> arguments) {
        this.arguments = arguments;
    }

    /** Records the run in memory, to be saved only if the game fails. */
    void record(Director director, Game game, Map<String, String> notes, Options options) {
        FaultRecorder recorder = FaultRecorder.start(director, game.name(), notes);
        message = faulty -> recorder.save(faulty, arguments, options.keptForReplay());
    }

    /** Hears that the run is in a file, and how to tell the frames that it has begun. */
    void recordedIn(Path file, LongSupplier frames, Options options) {
        message = faulty ->
                FaultRecorder.howToOpen(file, Math.min(faulty, frames.getAsLong()), arguments, options.keptForReplay());
    }

    /** Hears of an error that the game has printed and gone on after. The first counts, unless the game throws later. */
    void wentOnAfterError(long inFrame) {
        frame = frame == NONE ? inFrame : frame;
    }

    void threw() {
        frame = LAST;
    }

    /** Saves the recording if need be, and returns what to tell the user if there has been a fault. */
    Optional<String> finish() {
        return message == null || frame == NONE ? Optional.empty() : Optional.of(message.apply(frame));
    }
}
