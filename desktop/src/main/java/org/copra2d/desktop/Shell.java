package org.copra2d.desktop;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;

/** Writes words as a command line that gives the same words when it is pasted. */
enum Shell {
    POSIX("[\\w@%+=:,./-]+") {
        @Override
        String quote(String word) {
            return "'" + word.replace("'", "'\\''") + "'";
        }
    },

    /** Windows' command prompt. */
    CMD("[\\w+:./\\\\-]+") {
        @Override
        String quote(String word) {
            // A percent sign names a variable even between quotes, and backslashes escape a quote that follows them.
            return '"'
                    + word.replaceAll("(\\\\+)(?=[\"%]|$)", "$1$1")
                            .replace("\"", "\"\"")
                            .replace("%", "\"^%\"")
                    + '"';
        }
    };

    @SuppressWarnings("ImmutableEnumChecker") // A pattern never changes.
    private final Pattern plain;

    Shell(String plain) {
        this.plain = Pattern.compile(plain);
    }

    String line(List<String> words) {
        return words.stream()
                .map(word -> plain.matcher(word).matches() ? word : quote(word))
                .collect(joining(" "));
    }

    abstract String quote(String word);
}
