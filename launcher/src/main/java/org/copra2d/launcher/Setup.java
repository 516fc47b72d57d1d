package org.copra2d.launcher;

import static java.util.Objects.requireNonNullElse;
import static org.copra2d.launcher.cli.UsageException.refuseIf;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.copra2d.desktop.FixedRun;
import org.copra2d.desktop.WindowConfig;
import org.copra2d.launcher.cli.Flags;
import org.jspecify.annotations.Nullable;

/**
 * The flags that change how a game starts. Null leaves a setting to the game.
 *
 * @param entry a project's first script
 * @param with scripts to run before the game's first, in order
 * @param watch whether a script starts again when a file is saved, as long as a person plays it
 * @param startTime where a {@link FrameClock} starts, in seconds since 1970; null leaves a project the system's clock
 */
record Setup(
        @Nullable WindowSize size,
        @Nullable String entry,
        List<Path> with,
        boolean watch,
        @Nullable Long startTime) {
    static final Setup NONE = new Setup(null, null, List.of(), false, null);

    private static final String SIZE = "size";
    private static final String ENTRY = "entry";
    private static final String WITH = "with";
    private static final String TIME = "time";

    /** No file's name holds it, on any system. */
    private static final String BETWEEN_FILES = "\0";

    record WindowSize(int width, int height) {
        private static final Pattern FORM = Pattern.compile("(\\d+)[xX×](\\d+)");

        static WindowSize parse(String text) {
            Matcher sides = FORM.matcher(text);
            refuseIf(!sides.matches(), "--size must be a width and a height, such as 960x640, but is '" + text + "'");
            return new WindowSize((int) Flags.number("--size's width", sides.group(1), 1, WindowConfig.MAX_SIZE), (int)
                    Flags.number("--size's height", sides.group(2), 1, WindowConfig.MAX_SIZE));
        }
    }

    /** A flag that is not given is taken from the notes of a recording. */
    static Setup of(Options options, Map<String, String> notes) {
        String size = options.size != null ? options.size : notes.get(SIZE);
        String noted = notes.get(WITH);
        List<String> with =
                options.with.isEmpty() && noted != null ? List.of(noted.split(BETWEEN_FILES, -1)) : options.with;
        return new Setup(
                size == null ? null : WindowSize.parse(size),
                options.entry != null ? options.entry : notes.get(ENTRY),
                with.stream().map(Setup::script).toList(),
                options.watch,
                startTime(options, notes.get(TIME)));
    }

    Map<String, String> notes() {
        Map<String, String> notes = new HashMap<>();
        if (size != null) {
            notes.put(SIZE, size.width() + "x" + size.height());
        }
        if (entry != null) {
            notes.put(ENTRY, entry);
        }
        if (!with.isEmpty()) {
            notes.put(
                    WITH,
                    String.join(BETWEEN_FILES, with.stream().map(Path::toString).toList()));
        }
        if (startTime != null) {
            notes.put(TIME, startTime.toString());
        }
        return notes;
    }

    private static @Nullable Long startTime(Options options, @Nullable String noted) {
        if (noted != null) {
            return Flags.number("the recording's time", noted, 0, Long.MAX_VALUE);
        }
        // A recording with no such note has the readings of the system's clock.
        if (options.wantsWindow() || options.replay != null) {
            return null;
        }
        return FrameClock.startFor(requireNonNullElse(options.seed, FixedRun.DEFAULT_SEED));
    }

    private static Path script(String name) {
        Path file = Flags.resolved(Flags.path("--with", name));
        refuseIf(!Files.isRegularFile(file), "--with needs a script, but there is no file " + file);
        return file;
    }
}
