package org.copra2d.format.bmfont;

import java.io.IOException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads BMFont's text form: on each line a tag, and then {@code name=value} pairs. It takes O(n). */
final class TextBmFont {
    private static final int MAX_LINE = 100_000;
    private static final Set<String> FIRST_TAGS = Set.of("info", "common");
    private static final Pattern TAG = Pattern.compile("[A-Za-z]*+");

    /** Nothing is escaped, as in {@code letter="""}, so a quote ends a value only before a space or the line's end. */
    private static final Pattern PAIR =
            Pattern.compile("(?<!\\S)(\\w++)\\s*+=\\s*+(?:\"(.*?)(?:\"(?!\\S)|$)|(\\S*+))", Pattern.DOTALL);

    /** A line that ends in its tag, in a name or in a quote, or in the zeros of a file that was never finished. */
    private static final Pattern BROKEN_OFF = Pattern.compile("[ck][a-z]*+|[ck].*\\s[a-z]++(=(-|\"[^\"]*+)?)?|.*\0\0");

    private TextBmFont() {}

    static BitmapFontFile parse(String text) throws IOException {
        BmFontBuilder font = new BmFontBuilder();
        boolean started = false;
        String tagBefore = "";
        int pairsBefore = 0;
        Iterator<String> lines = text.lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next().strip();
            Matcher word = TAG.matcher(line);
            String tag = word.lookingAt() ? word.group().toLowerCase(Locale.ROOT) : "";
            if (line.isEmpty() || line.startsWith("#")) {
                continue;
            }
            if (!started && !FIRST_TAGS.contains(tag)) {
                throw new IOException(
                        isTrueType(line)
                                ? "a TrueType or OpenType font, not a BMFont file; load it with Assets.font"
                                : "not a BMFont file, which would start with 'info', 'common', XML or 'BMF'");
            }
            started = true;
            try {
                Map<String, String> pairs = pairsOf(line);
                // A number that was cut short is still a number, so only the fields after it can tell.
                boolean lacksFields = tag.equals(tagBefore) && pairs.size() < pairsBefore;
                if (!lines.hasNext()
                        && !text.endsWith("\n")
                        && (lacksFields || BROKEN_OFF.matcher(line).matches())) {
                    throw new IOException("it is truncated in the middle of its last line");
                }
                font.add(tag, pairs);
                tagBefore = tag;
                pairsBefore = pairs.size() - (pairs.containsKey("letter") ? 1 : 0);
            } catch (IOException fault) {
                throw BmFontBuilder.onLine(number, fault);
            }
        }
        font.checkCounts();
        return font.build();
    }

    private static boolean isTrueType(String line) {
        return line.startsWith("\0\1\0\0") || line.startsWith("OTTO") || line.startsWith("ttcf");
    }

    private static Map<String, String> pairsOf(String line) throws IOException {
        if (line.length() > MAX_LINE) {
            throw new IOException("it is too long: the limit is " + MAX_LINE + " characters");
        }
        Map<String, String> pairs = new HashMap<>();
        Matcher pair = PAIR.matcher(line);
        while (pair.find()) {
            String quoted = pair.group(2);
            pairs.put(pair.group(1).toLowerCase(Locale.ROOT), quoted == null ? pair.group(3) : quoted);
        }
        return pairs;
    }
}
