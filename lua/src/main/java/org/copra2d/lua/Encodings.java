package org.copra2d.lua;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Traces text that is not UTF-8 to the script that it was typed in. Lua takes any bytes, so such a script runs, and they
 * matter only once they are used as text: in a comment or an unused string they do no harm.
 */
final class Encodings {
    private static final char REPLACEMENT = '\uFFFD';
    private static final int MOST_RUNS = 100_000;
    private static final Pattern BEYOND_ASCII = Pattern.compile("[\\x80-\\xFF]+");

    /** By each run of bytes that is not UTF-8, the last script that had it. */
    private final Map<String, String> scripts = new HashMap<>();

    private final Set<String> warnedOf = new HashSet<>();
    private final Session session;

    Encodings(Session session) {
        this.session = session;
    }

    /** Takes note of a script that is about to be loaded. */
    void note(String script, byte[] source) {
        if (isSuspect(new String(source, UTF_8)) && scripts.size() < MOST_RUNS) {
            badRuns(source).forEach(run -> scripts.put(run, script));
        }
    }

    /**
     * Returns the string at an index of the stack, with U+FFFD for bytes that are not UTF-8. If a script has those, it is
     * warned of once, or the string is refused if it is to be {@code exact}.
     */
    String textAt(int index, boolean exact) {
        String text = session.stack.toText(index);
        String script = scripts.isEmpty() || !isSuspect(text) ? null : scriptOf(session.stack.copyBytes(index));
        if (script != null) {
            String message = script + " is not UTF-8, so its text cannot be read: save it as UTF-8";
            if (exact) {
                throw new Refusal(message);
            } else if (warnedOf.add(script)) {
                session.warnings.warn("", message);
            }
        }
        return text;
    }

    private @Nullable String scriptOf(byte[] text) {
        return badRuns(text).stream()
                .map(scripts::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private static boolean isSuspect(String decoded) {
        return decoded.indexOf(REPLACEMENT) >= 0;
    }

    private static List<String> badRuns(byte[] bytes) {
        return BEYOND_ASCII
                .matcher(new String(bytes, ISO_8859_1))
                .results()
                .map(MatchResult::group)
                .filter(run -> !run.equals(
                        new String(new String(run.getBytes(ISO_8859_1), UTF_8).getBytes(UTF_8), ISO_8859_1)))
                .toList();
    }
}
