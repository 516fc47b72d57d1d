package org.copra2d.examples;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.copra2d.examples.api.Example;
import org.copra2d.scheduler.FramePacer;
import org.jspecify.annotations.Nullable;

/** What the command line asks for. Null stands for a flag that was not given. */
record Options(
        Example example,
        @Nullable Long frames,
        @Nullable Path screenshot,
        @Nullable Long seed,
        @Nullable Long fps,
        boolean stats) {

    static final long DEFAULT_FRAMES = 300;
    static final long DEFAULT_SEED = 1;

    private static final long MAX_FRAMES = 100_000_000;

    static Options parse(List<String> arguments, List<Example> examples) throws UsageException {
        Example example = null;
        Long frames = null;
        Path screenshot = null;
        Long seed = null;
        Long fps = null;
        boolean stats = false;
        Deque<String> rest = new ArrayDeque<>(arguments);
        while (!rest.isEmpty()) {
            String word = rest.remove();
            switch (word) {
                case "--frames" -> frames = number(word, rest, 1, MAX_FRAMES);
                case "--screenshot" -> screenshot = file(word, rest);
                case "--seed" -> seed = number(word, rest, Long.MIN_VALUE, Long.MAX_VALUE);
                case "--fps" -> fps = number(word, rest, (long) FramePacer.MIN_RATE, (long) FramePacer.MAX_RATE);
                case "--stats" -> stats = true;
                default -> {
                    if (word.startsWith("-")) {
                        throw new UsageException("there is no flag '" + word + "'");
                    }
                    if (example != null) {
                        throw new UsageException(
                                "one example at a time, but '" + word + "' follows '" + example.name() + "'");
                    }
                    example = find(word, examples);
                }
            }
        }
        Options options =
                new Options(example != null ? example : examples.get(0), frames, screenshot, seed, fps, stats);
        if (fps != null && !options.wantsWindow()) {
            throw new UsageException("--fps is for a window, but --frames and --screenshot play frames of 1/60 s");
        }
        return options;
    }

    static String help(List<Example> examples) {
        return """
                Usage: ./run [EXAMPLE] [FLAGS]

                Examples (the first is the default):
                %s
                Flags:
                  --frames N         play N frames of 1/60 s by itself, with no window, and print the result
                  --screenshot FILE  save the last of those frames as a PNG (frame %s without --frames)
                  --seed N           the seed of all chance (otherwise %s with no window, and random in one)
                  --stats            show frames per second, frame times, draw calls and timers
                  --fps N            limit the window to N frames per second, instead of using vsync
                  --help             show this
                """.formatted(
                        examples.stream()
                                .map(example -> "  %-18s %s\n".formatted(example.name(), example.summary()))
                                .collect(joining()),
                        DEFAULT_FRAMES,
                        DEFAULT_SEED);
    }

    boolean wantsWindow() {
        return frames == null && screenshot == null;
    }

    private static Example find(String name, List<Example> examples) throws UsageException {
        for (Example example : examples) {
            if (example.name().equals(name)) {
                return example;
            }
        }
        throw new UsageException("there is no example '" + name + "'; the examples are: "
                + examples.stream().map(Example::name).collect(joining(", ")));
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

    /** Refuses now what would only fail after all the frames have been played. */
    private static Path file(String flag, Deque<String> rest) throws UsageException {
        String text = value(flag, rest, "a file");
        Path file;
        try {
            file = Path.of(text).toAbsolutePath();
        } catch (InvalidPathException invalid) {
            throw new UsageException(flag + " '" + text + "' is no file name: " + invalid.getReason());
        }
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
