package org.copra2d.examples;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import org.copra2d.examples.api.Example;
import org.copra2d.replay.Replay;
import org.copra2d.scheduler.FramePacer;
import org.jspecify.annotations.Nullable;

/** What the command line asks for. Null stands for what was not given. */
record Options(
        @Nullable Example example,
        @Nullable Path script,
        @Nullable Long frames,
        @Nullable Path screenshot,
        @Nullable Long seed,
        @Nullable Long fps,
        @Nullable Path record,
        @Nullable Path replay,
        @Nullable Double speed,
        @Nullable Path trace,
        boolean headless,
        boolean inspect,
        boolean stats,
        boolean watch) {

    static final long DEFAULT_FRAMES = 300;
    static final long DEFAULT_SEED = 1;

    private static final long MAX_FRAMES = 100_000_000;
    private static final String NO_WINDOW = ", but --frames, --screenshot and --headless open none";

    static Options parse(List<String> arguments, List<Example> examples) throws UsageException {
        String game = null;
        Long frames = null;
        Path screenshot = null;
        Long seed = null;
        Long fps = null;
        Path record = null;
        Path replay = null;
        Double speed = null;
        Path trace = null;
        boolean headless = false;
        boolean inspect = false;
        boolean stats = false;
        boolean watch = false;
        Deque<String> rest = new ArrayDeque<>(arguments);
        while (!rest.isEmpty()) {
            String word = rest.remove();
            switch (word) {
                case "--frames" -> frames = number(word, rest, 1, MAX_FRAMES);
                case "--screenshot" -> screenshot = fileToWrite(word, rest);
                case "--seed" -> seed = number(word, rest, Long.MIN_VALUE, Long.MAX_VALUE);
                case "--fps" -> fps = number(word, rest, (long) FramePacer.MIN_RATE, (long) FramePacer.MAX_RATE);
                case "--record" -> record = fileToWrite(word, rest);
                case "--replay" -> replay = path(word, value(word, rest, "a file"));
                case "--speed" -> speed = speed(word, rest);
                case "--trace" -> trace = fileToWrite(word, rest);
                case "--inspect" -> inspect = true;
                case "--headless" -> headless = true;
                case "--stats" -> stats = true;
                case "--watch" -> watch = true;
                default -> {
                    if (word.startsWith("-")) {
                        throw new UsageException("there is no flag '" + word + "'");
                    }
                    if (game != null) {
                        throw new UsageException("one example at a time, but '" + word + "' follows '" + game + "'");
                    }
                    game = word;
                }
            }
        }
        Path script = game != null && game.toLowerCase(Locale.ROOT).endsWith(".lua") ? script(game) : null;
        Example example = game != null && script == null ? find(game, examples) : null;
        Options options = new Options(
                example,
                script,
                frames,
                screenshot,
                seed,
                fps,
                record,
                replay,
                speed,
                trace,
                headless,
                inspect,
                stats,
                watch);
        options.checkTogether();
        return options;
    }

    static String help(List<Example> examples) {
        return """
                Usage: ./run [EXAMPLE] [FLAGS]
                       ./run SCRIPT.lua [FLAGS]                      run a game that is written in Lua
                       ./run view FILE [--list | --screenshot PNG]   show or list a sprite sheet or a font

                Examples (the first is the default):
                %s
                Flags:
                  --frames N         play N frames of 1/60 s by itself, with no window, and print the result
                  --screenshot FILE  save the last of those frames as a PNG (frame %s without --frames)
                  --seed N           the seed of all chance (otherwise %s with no window, and random in one)
                  --headless         play by itself, or replay, with no graphics at all
                  --record FILE      save the deltas, the input and the seed as the game goes
                  --replay FILE      play a recording back and check it; --frames stops it early
                  --speed X          replay in the window at X times the recorded speed
                  --inspect          start with the inspector shown; F12 shows and hides it
                  --trace FILE       save the frames' phases and slow callbacks as a Chrome trace
                  --stats            show frames per second, frame times, draw calls and timers
                  --fps N            limit the window to N frames per second, instead of using vsync
                  --watch            start a script again whenever one of its files is saved
                  --help             show this
                """.formatted(
                        examples.stream()
                                .map(example -> "  %-18s %s\n".formatted(example.name(), example.summary()))
                                .collect(joining()),
                        DEFAULT_FRAMES,
                        DEFAULT_SEED);
    }

    boolean wantsWindow() {
        return frames == null && screenshot == null && !headless;
    }

    private static Example find(String name, List<Example> examples) throws UsageException {
        for (Example example : examples) {
            if (example.name().equals(name)) {
                return example;
            }
        }
        throw new UsageException("there is no example '" + name + "'; the examples are: "
                + examples.stream().map(Example::name).collect(joining(", "))
                + ", and a script's name ends in .lua");
    }

    /** Returns the real path of a script, which must be there. */
    static Path script(String name) throws UsageException {
        Path file = resolved(path("the script", name));
        if (!Files.isRegularFile(file)) {
            throw new UsageException("there is no script " + file);
        }
        return file;
    }

    private void checkTogether() throws UsageException {
        refuseIf(fps != null && !wantsWindow(), "--fps is for a window" + NO_WINDOW);
        refuseIf(speed != null && replay == null, "--speed is for --replay");
        refuseIf(speed != null && !wantsWindow(), "--speed is for a window" + NO_WINDOW);
        refuseIf(headless && screenshot != null, "--headless draws nothing, so it cannot go with --screenshot");
        refuseIf(replay != null && seed != null, "--replay takes the seed from its file, so it cannot go with --seed");
        refuseIf(replay != null && record != null, "--replay cannot go with --record: its file is the recording");
        refuseIf(watch && script == null, "--watch is for a script, as in: ./run game/main.lua --watch");
        refuseIf(watch && !wantsWindow(), "--watch is for a window" + NO_WINDOW);
        refuseIf(
                watch && (record != null || replay != null),
                "--watch cannot go with --record or --replay: a recording holds no change to a script");
        checkApart("--screenshot", screenshot, "the script", script);
        checkApart("--trace", trace, "the script", script);
        checkApart("--screenshot", screenshot, "--record", record);
        checkApart("--screenshot", screenshot, "--replay", replay);
        checkApart("--trace", trace, "--record", record);
        checkApart("--trace", trace, "--replay", replay);
        checkApart("--trace", trace, "--screenshot", screenshot);
    }

    private static void refuseIf(boolean wrong, String message) throws UsageException {
        if (wrong) {
            throw new UsageException(message);
        }
    }

    private static void checkApart(String flag, @Nullable Path file, String otherFlag, @Nullable Path other)
            throws UsageException {
        if (file != null && other != null && resolved(file).equals(resolved(other))) {
            throw new UsageException(flag + " would overwrite the file of " + otherFlag + ", " + other);
        }
    }

    /** Follows links as far as the path exists. */
    private static Path resolved(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException absent) {
            Path folder = file.getParent();
            return folder == null ? file : resolved(folder).resolve(file.getFileName());
        }
    }

    private static long number(String flag, Deque<String> rest, long min, long max) throws UsageException {
        String text = value(flag, rest, "a number");
        String refusal = flag + " must be a whole number from " + min + " to " + max + ", but is '" + text + "'";
        long number;
        try {
            number = Long.parseLong(text);
        } catch (NumberFormatException notANumber) {
            throw new UsageException(refusal);
        }
        if (number < min || number > max) {
            throw new UsageException(refusal);
        }
        return number;
    }

    private static double speed(String flag, Deque<String> rest) throws UsageException {
        String text = value(flag, rest, "a number");
        double speed = text.matches("\\d+\\.?\\d*|\\.\\d+") ? Double.parseDouble(text) : 0;
        if (speed < Replay.MIN_SPEED || speed > Replay.MAX_SPEED) {
            throw new UsageException(flag + " must be a number from 0.001 to 1000, such as 0.5, but is '" + text + "'");
        }
        return speed;
    }

    private static Path path(String flag, String text) throws UsageException {
        try {
            return Path.of(text).toAbsolutePath();
        } catch (InvalidPathException invalid) {
            throw new UsageException(flag + " '" + text + "' is no file name: " + invalid.getReason());
        }
    }

    /** Refuses now what would only fail after all the frames have been played. */
    private static Path fileToWrite(String flag, Deque<String> rest) throws UsageException {
        String text = value(flag, rest, "a file");
        Path file = path(flag, text);
        Path folder = file.getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw new UsageException(flag + " must be a file, but '" + text + "' is a folder");
        }
        if (!Files.isDirectory(folder)) {
            throw new UsageException(flag + " '" + text + "' cannot be written: there is no folder " + folder);
        }
        return file;
    }

    private static String value(String flag, Deque<String> rest, String what) throws UsageException {
        String text = rest.poll();
        if (text == null || text.isEmpty() || text.startsWith("--")) {
            throw new UsageException(flag + " needs " + what + " after it");
        }
        return text;
    }
}
