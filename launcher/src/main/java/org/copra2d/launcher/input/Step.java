package org.copra2d.launcher.input;

import static org.copra2d.launcher.cli.UsageException.refuseIf;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.copra2d.input.Key;
import org.copra2d.launcher.cli.Flags;
import org.copra2d.launcher.cli.Screenshots;
import org.copra2d.launcher.cli.UsageException;
import org.copra2d.math.Vec2;

/** What one line of an input file says. */
sealed interface Step {
    long MAX_FRAMES = 1_000_000;
    int MAX_COORDINATE = 1_000_000;

    /** A word and then, before any comment, either a text in quotes or what else there is. */
    Pattern LINE = Pattern.compile("(?Us)(\\S+)(?:\\s+\"(.*?)\"|(.*?))(?:\\s+#.*)?");

    record Wait(long frames) implements Step {}

    record Tap(Vec2 point) implements Step {}

    record Drag(Vec2 from, Vec2 to) implements Step {}

    record Hold(Key key, long frames) implements Step {}

    record Type(String text) implements Step {}

    record Shot(Path file) implements Step {}

    /** Returns nothing for a blank line or a comment, and throws a {@link UsageException} for a bad one. */
    static Optional<Step> parse(String line) {
        Matcher parts = LINE.matcher(trim(line));
        if (!parts.matches() || parts.group(1).startsWith("#")) {
            return Optional.empty();
        }
        String text = parts.group(2) != null ? parts.group(2) : trim(parts.group(3));
        return Optional.of(parse(parts.group(1), text));
    }

    private static Step parse(String command, String text) {
        List<String> words = text.isEmpty() ? List.of() : List.of(text.split("(?U)\\s+", -1));
        return switch (command.toLowerCase(Locale.ROOT)) {
            case "wait" -> {
                expect(words.size() == 1, "wait takes a number of frames, as in 'wait 30'", text);
                yield new Wait(Flags.number("the frames to wait", text, 0, MAX_FRAMES));
            }
            case "tap" -> {
                expect(words.size() == 2, "tap takes x and y, as in 'tap 480 120'", text);
                yield new Tap(point(words, 0));
            }
            case "drag" -> {
                expect(words.size() == 4, "drag takes x and y twice, as in 'drag 160 60 200 200'", text);
                yield new Drag(point(words, 0), point(words, 2));
            }
            case "key" -> {
                expect(
                        words.size() == 1 || words.size() == 2,
                        "key takes a key and its frames, as in 'key A 20'",
                        text);
                yield new Hold(
                        key(words.get(0)),
                        words.size() == 1 ? 1 : Flags.number("the frames to hold a key", words.get(1), 1, MAX_FRAMES));
            }
            case "type" -> {
                expect(!text.isEmpty(), "type takes a text, as in 'type hello' or 'type \"#1\"'", text);
                yield new Type(text);
            }
            case "shot" -> {
                Path file = Flags.fileToWrite("shot", text);
                Screenshots.checkReplaceable("shot", file);
                yield new Shot(file);
            }
            default ->
                throw new UsageException(
                        "there is no command '" + command + "'; a line starts with wait, tap, drag, key, type or shot");
        };
    }

    private static void expect(boolean right, String form, String text) {
        refuseIf(!right, form + ", but has " + (text.isEmpty() ? "nothing" : "'" + text + "'"));
    }

    private static Vec2 point(List<String> words, int first) {
        return new Vec2(coordinate(words.get(first)), coordinate(words.get(first + 1)));
    }

    private static float coordinate(String word) {
        refuseIf(
                !word.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)") || Math.abs(Float.parseFloat(word)) > MAX_COORDINATE,
                "a coordinate must be a number within " + MAX_COORDINATE + " of 0, such as 120 or 0.5, but is '" + word
                        + "'");
        return Float.parseFloat(word);
    }

    private static Key key(String name) {
        try {
            return Key.valueOf(name.toUpperCase(Locale.ROOT));
        } catch (IllegalArgumentException unknown) {
            throw new UsageException("there is no key '" + name + "'; keys have the names of Java's Key, such as A,"
                    + " DIGIT_1, LEFT, SPACE, ENTER, ESCAPE and LEFT_SHIFT");
        }
    }

    private static String trim(String text) {
        return text.replace('\u00A0', ' ').strip();
    }
}
