package org.copra2d.launcher;

import static org.copra2d.launcher.cli.UsageException.refuseIf;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.copra2d.desktop.FixedRun;
import org.copra2d.launcher.cli.Flags;
import org.copra2d.launcher.cli.Screenshots;
import org.copra2d.launcher.cli.UsageException;
import org.copra2d.replay.Replay;
import org.copra2d.scheduler.FramePacer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What the command line asks for. Null stands for what was not given. Only picocli and this class set the fields. */
final class Options {
    private static final long MAX_FRAMES = 100_000_000;
    private static final String NO_WINDOW = ", but --frames, --screenshot, --headless, --input and --monkey open none";

    @Parameters
    List<String> games = new ArrayList<>();

    @Nullable
    Long frames;

    @Nullable
    Path screenshot;

    @Nullable
    Path input;

    @Nullable
    Long seed;

    @Nullable
    Path record;

    @Nullable
    Path replay;

    @Nullable
    Long seek;

    @Nullable
    Double speed;

    @Nullable
    Path trace;

    @Nullable
    Long fps;

    @Option(names = "--monkey", order = 4, description = "play random taps, drags and keys for those frames")
    boolean monkey;

    @Option(names = "--headless", order = 6, description = "play, or replay, with no graphics at all")
    boolean headless;

    @Option(names = "--unrecorded", order = 8, description = "do not record in memory, so a fault leaves no recording")
    boolean unrecorded;

    @Option(names = "--inspect", order = 12, description = "start with the inspector shown; F12 shows and hides it")
    boolean inspect;

    @Option(names = "--stats", order = 14, description = "show frames per second, frame times, draw calls and timers")
    boolean stats;

    @Option(names = "--size", paramLabel = "WxH", order = 16, description = "the window's size, such as 960x640")
    @Nullable
    String size;

    @Option(names = "--with", paramLabel = "FILE.lua", order = 17, description = "run this script before the game's")
    List<String> with = new ArrayList<>();

    @Option(names = "--watch", order = 18, description = "start a Lua game again whenever one of its scripts is saved")
    boolean watch;

    @Option(names = "--entry", paramLabel = "FILE.lua", order = 19, description = "a project's first script")
    @Nullable
    String entry;

    @Option(names = "--check", order = 20, description = "list what a project uses that Copra lacks, and run nothing")
    boolean check;

    /** Is for the list of flags. The launcher looks for it first, so that it works beside a flag that is wrong. */
    @Option(names = "--help", order = 21, description = "show this")
    boolean help;

    /** Reads the flags. If they ask for a window, the environment may ask for a run with none instead. */
    static Options parse(List<String> arguments, Map<String, String> environment) {
        Options options = Flags.parse(new Options(), arguments);
        options.checkTogether();
        if (options.wantsWindow()) {
            options.heed(environment);
        }
        return options;
    }

    @Option(
            names = "--frames",
            paramLabel = "N",
            order = 1,
            description = "play N frames of 1/60 s with no window, and print the result")
    void frames(String text) {
        frames = Flags.number("--frames", text, 1, MAX_FRAMES);
    }

    @Option(
            names = "--screenshot",
            paramLabel = "FILE",
            order = 2,
            description = "save the last frame as a PNG (frame " + FixedRun.DEFAULT_FRAMES + " without --frames)")
    void screenshot(String text) {
        screenshot = Flags.fileToWrite("--screenshot", text);
    }

    @Option(
            names = "--input",
            paramLabel = "FILE",
            order = 3,
            description = "play the taps and keys in a file with no window, before any --frames")
    void input(String text) {
        input = Flags.path("--input", text);
    }

    @Option(
            names = "--seed",
            paramLabel = "N",
            order = 5,
            description = "the seed of all chance (otherwise " + FixedRun.DEFAULT_SEED
                    + " with no window, and random in one)")
    void seed(String text) {
        seed = Flags.number("--seed", text, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    @Option(
            names = "--record",
            paramLabel = "FILE",
            order = 7,
            description = "save the deltas, the input and the seed as the game goes")
    void record(String text) {
        record = Flags.fileToWrite("--record", text);
    }

    @Option(
            names = "--replay",
            paramLabel = "FILE",
            order = 9,
            description = "play a recording back and check it; --frames stops it early")
    void replay(String text) {
        replay = Flags.path("--replay", text);
    }

    @Option(names = "--seek", paramLabel = "N", order = 10, description = "open the replay at frame N, paused")
    void seek(String text) {
        seek = Flags.number("--seek", text, 0, Long.MAX_VALUE);
    }

    @Option(
            names = "--speed",
            paramLabel = "X",
            order = 11,
            description = "replay in the window at X times the recorded speed")
    void speed(String text) {
        double times = text.matches("\\d+\\.?\\d*|\\.\\d+") ? Double.parseDouble(text) : 0;
        refuseIf(
                times < Replay.MIN_SPEED || times > Replay.MAX_SPEED,
                "--speed must be a number from 0.001 to 1000, such as 0.5, but is '" + text + "'");
        speed = times;
    }

    @Option(
            names = "--trace",
            paramLabel = "FILE",
            order = 13,
            description = "save the frames' phases and slow callbacks as a Chrome trace")
    void trace(String text) {
        trace = Flags.fileToWrite("--trace", text);
    }

    @Option(
            names = "--fps",
            paramLabel = "N",
            order = 15,
            description = "limit the window to N frames per second, instead of using vsync")
    void fps(String text) {
        fps = Flags.number("--fps", text, (long) FramePacer.MIN_RATE, (long) FramePacer.MAX_RATE);
    }

    boolean wantsWindow() {
        return frames == null && screenshot == null && !headless && !makesInput();
    }

    /** Tells whether the launcher stands in for the player. */
    boolean makesInput() {
        return input != null || monkey;
    }

    /** Returns the flags that a replay of this run is to have too. Those that set the game up are in its recording. */
    List<String> keptForReplay() {
        List<String> kept = new ArrayList<>();
        if (replay != null) {
            // They may stand in for what the recording says.
            kept.addAll(games);
            with.forEach(script -> kept.addAll(List.of("--with", script)));
            kept.addAll(size == null ? List.of() : List.of("--size", size));
            kept.addAll(entry == null ? List.of() : List.of("--entry", entry));
        }
        kept.addAll(fps == null ? List.of() : List.of("--fps", fps.toString()));
        kept.addAll(stats ? List.of("--stats") : List.of());
        kept.addAll(inspect ? List.of("--inspect") : List.of());
        return kept;
    }

    /** Refuses an output that would overwrite this file, which the run reads. */
    void checkNotWritten(String what, @Nullable Path file) {
        checkApart("--screenshot", screenshot, what, file);
        checkApart("--trace", trace, what, file);
        checkApart("--record", record, what, file);
    }

    /** Refuses an output that would overwrite a file of another kind. A recorder sees to that itself. */
    void checkKindsOfOutputs() {
        if (screenshot != null) {
            Screenshots.checkReplaceable("--screenshot", screenshot);
        }
        if (trace != null) {
            Traces.checkReplaceable(trace);
        }
    }

    private void heed(Map<String, String> environment) {
        try {
            FixedRun.Request.from(environment).ifPresent(request -> {
                frames = (long) request.frames();
                screenshot = request.screenshot().map(Path::toAbsolutePath).orElse(null);
            });
        } catch (IllegalArgumentException wrong) {
            throw new UsageException(String.valueOf(wrong.getMessage()));
        }
    }

    private void checkTogether() {
        refuseIf(fps != null && !wantsWindow(), "--fps is for a window" + NO_WINDOW);
        refuseIf(seek != null && replay == null, "--seek is for --replay");
        refuseIf(seek != null && frames != null && frames < seek, "--frames would stop the replay before --seek");
        refuseIf(unrecorded && record != null, "--unrecorded cannot go with --record");
        refuseIf(speed != null && replay == null, "--speed is for --replay");
        refuseIf(speed != null && !wantsWindow(), "--speed is for a window" + NO_WINDOW);
        refuseIf(headless && screenshot != null, "--headless draws nothing, so it cannot go with --screenshot");
        refuseIf(replay != null && seed != null, "--replay takes the seed from its file, so it cannot go with --seed");
        refuseIf(replay != null && record != null, "--replay cannot go with --record: its file is the recording");
        refuseIf(
                replay != null && makesInput(),
                "--replay takes the input from its file, so it cannot go with --input or --monkey");
        refuseIf(watch && !wantsWindow(), "--watch is for a window" + NO_WINDOW);
        refuseIf(
                watch && (record != null || replay != null),
                "--watch cannot go with --record or --replay: a recording holds no change to a script");
        refuseIf(
                check && (!wantsWindow() || watch || record != null || replay != null || trace != null),
                "--check runs nothing, so it cannot go with a flag that plays the game or saves a file");
        checkNotWritten("--replay", replay);
        checkNotWritten("--input", input);
        checkApart("--screenshot", screenshot, "--record", record);
        checkApart("--trace", trace, "--record", record);
        checkApart("--trace", trace, "--screenshot", screenshot);
    }

    private static void checkApart(String flag, @Nullable Path file, String otherFlag, @Nullable Path other) {
        if (file != null && other != null && Flags.resolved(file).equals(Flags.resolved(other))) {
            throw new UsageException(flag + " would overwrite the file of " + otherFlag + ", " + other);
        }
    }
}
