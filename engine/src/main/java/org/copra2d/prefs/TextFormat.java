package org.copra2d.prefs;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.copra2d.internal.file.TextDecoder;
import org.jspecify.annotations.Nullable;

/**
 * Format 1: a line with the version, a line {@code type key = value} for each value, and {@code end}, without which a
 * file cut in the middle of a number would pass for whole. Each line stands alone, so damage costs only its own line.
 * Every later format must keep the first line's shape, which is how this one knows to leave such a file alone.
 */
final class TextFormat {
    static final int MAX_WRITTEN = 8 << 20;

    /** Leaves room for the largest file to be saved again as UTF-16 with CRLF. */
    static final int MAX_READ = 3 * MAX_WRITTEN;

    private static final String VERSION = "1";
    private static final String END = "end";
    private static final Pattern HEADER = Pattern.compile("copra-preferences\\s+([1-9][0-9]{0,8})\\b(.*)");
    private static final Pattern BARE_KEY = Pattern.compile("[A-Za-z0-9_./-]+");

    /** The values that could be read, and the first damage that was met, if any. */
    record Contents(Map<String, Object> values, @Nullable String damage) {}

    private TextFormat() {}

    static byte[] write(Map<String, Object> values) throws IOException {
        StringBuilder text = new StringBuilder("copra-preferences " + VERSION + "\n");
        text.append("# The game rewrites this file, and does not keep comments.\n");
        for (Map.Entry<String, Object> entry : new TreeMap<>(values).entrySet()) {
            String key = entry.getKey();
            ValueType type = ValueType.of(entry.getValue());
            text.append(type.word).append(' ').append(BARE_KEY.matcher(key).matches() ? key : Quoting.quote(key));
            text.append(" = ").append(type.format(entry.getValue())).append('\n');
            checkSize(text.length());
        }
        byte[] bytes = text.append(END + "\n").toString().getBytes(UTF_8);
        checkSize(bytes.length);
        return bytes;
    }

    /**
     * Reads a file, or the first bytes of one that is too long.
     *
     * @throws IOException if it has a newer format
     */
    static Contents read(byte[] file) throws IOException {
        Map<String, Object> values = new TreeMap<>();
        String damage = null;
        boolean started = false;
        boolean ended = false;
        Iterator<String> lines = decode(file.length > MAX_READ ? Arrays.copyOf(file, 4096) : file)
                .lines()
                .iterator();
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next().strip();
            if (line.isEmpty() || line.startsWith("#")) {
                continue;
            }
            if (!started && isHeader(line)) {
                started = true;
            } else if (line.equals(END)) {
                ended = true;
            } else if (ended || lines.hasNext() || endsWithNewline(file)) {
                try {
                    readEntry(line, values);
                } catch (IllegalArgumentException bad) {
                    damage = damage != null ? damage : "line " + number + ": " + bad.getMessage();
                }
            }
        }
        if (file.length > MAX_READ) {
            return new Contents(Map.of(), "it is larger than " + (MAX_READ >> 20) + " MB");
        } else if (!started) {
            damage = "it has no line \"copra-preferences " + VERSION + "\"";
        } else if (!ended && damage == null) {
            damage = "it is cut short, with no line \"" + END + "\"";
        }
        return new Contents(values, damage);
    }

    private static void checkSize(int size) throws IOException {
        if (size > MAX_WRITTEN) {
            throw new IOException("it would be larger than " + (MAX_WRITTEN >> 20) + " MB");
        }
    }

    /** Bytes that are neither UTF-8 nor UTF-16 become the replacement character: a guess would change a value unseen. */
    private static String decode(byte[] file) {
        try {
            return TextDecoder.decode(file);
        } catch (IOException unmarked) {
            // Format 1 may be UTF-16 with no byte order mark, and its header starts with a letter.
            return new String(file, file[0] == 0 ? UTF_16BE : UTF_16LE).replace("\r\n", "\n");
        }
    }

    private static boolean endsWithNewline(byte[] file) {
        return file[file.length - 1] == '\n';
    }

    private static boolean isHeader(String line) throws IOException {
        Matcher header = HEADER.matcher(line);
        if (!header.matches()) {
            return false;
        }
        if (!header.group(1).equals(VERSION)) {
            throw new IOException("it has format " + header.group(1)
                    + ", from a newer version of the game, and this one knows format " + VERSION);
        }
        return header.group(2).isEmpty();
    }

    private static void readEntry(String line, Map<String, Object> values) {
        if (line.indexOf(Quoting.REPLACEMENT) >= 0) {
            throw new IllegalArgumentException("it is not in UTF-8 or UTF-16");
        }
        String[] parts = line.split("\\s+", 2);
        ValueType type = ValueType.named(parts[0]);
        String rest = parts[parts.length - 1];
        boolean quoted = rest.startsWith("\"");
        int equals = rest.indexOf('=', quoted ? Quoting.end(rest) : 0);
        if (equals <= 0) {
            throw new IllegalArgumentException("it is not of the form: type key = value");
        }
        String key = rest.substring(0, equals).strip();
        values.put(
                quoted ? Quoting.unquote(key) : key,
                type.parse(rest.substring(equals + 1).strip()));
    }
}
