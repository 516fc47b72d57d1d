package org.copra2d.lua.replay;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites a script so that keys.lua sees each object that it stores as a key: {@code set[enemy] = true} becomes
 * {@code set[COPRA_KEYS[enemy]] = true}, which means the same. Lines keep their numbers.
 */
final class KeyMarker {
    private static final String KEYS = "COPRA_KEYS";

    /** A chunk may have any globals, so it gets the table from an operator that strings otherwise lack. */
    private static final String PREFACE = "local " + KEYS + " = ~''; ";

    /** A bracket, or else a comment or a string, whose brackets do not count. */
    private static final Pattern TOKEN = Pattern.compile("""
            (?sx) (?=[-"'\\[\\]])
            (?: (?:--)? \\[(=*)\\[ .*? \\]\\1\\] | --[^\\r\\n]*+
            | " (?:[^"\\\\]|\\\\.)*+ " | ' (?:[^'\\\\]|\\\\.)*+ ' | \\[ | \\] )""");

    /** What follows a key that may be stored: {@code =}, the comma of a multiple assignment, or a comment. */
    private static final Pattern STORE = Pattern.compile("\\s*+(?:=(?!=)|,|--)");

    /** A key that is plainly no object: a literal, or arithmetic such as {@code #list + 1}. */
    private static final Pattern PLAIN = Pattern.compile("""
            (?x) \\s*+ (?: \\d++ | "[^"]*+" | '[^']*+' ) \\s*+
            | [\\w.\\s]*+ (?: [-+*/%\\#] [\\w.\\s]*+ )++""");

    /** What lets an object through arithmetic, or hides what is there. */
    private static final Pattern DOUBT = Pattern.compile("\\band\\b|\\bor\\b|--");

    private KeyMarker() {}

    /** Takes a script that compiles, and returns it rewritten, or null if it needs no change. */
    static byte @Nullable [] mark(byte[] script) {
        // A char for each byte, so that any encoding comes back as it was.
        String source = new String(script, ISO_8859_1);
        BitSet marked = bracketsToMark(source);
        if (marked.isEmpty()) {
            return null;
        }
        StringBuilder rewritten = new StringBuilder(PREFACE);
        int copied = 0;
        for (int at = marked.nextSetBit(0); at >= 0; at = marked.nextSetBit(at + 1)) {
            rewritten.append(source, copied, at).append(source.charAt(at) == '[' ? "[" + KEYS : "]");
            copied = at;
        }
        return rewritten.append(source, copied, source.length()).toString().getBytes(ISO_8859_1);
    }

    private static BitSet bracketsToMark(String source) {
        BitSet marked = new BitSet();
        Deque<Integer> opened = new ArrayDeque<>();
        Matcher store = STORE.matcher(source);
        for (Matcher token = TOKEN.matcher(source); token.find(); ) {
            int at = token.start();
            if (token.end() > at + 1) {
                continue;
            }
            if (source.charAt(at) == '[') {
                opened.push(at);
                continue;
            }
            int open = opened.pop();
            if (store.region(at + 1, source.length()).lookingAt() && !isPlain(source.substring(open + 1, at))) {
                marked.set(open);
                marked.set(at);
            }
        }
        return marked;
    }

    private static boolean isPlain(String key) {
        return PLAIN.matcher(key).matches() && !DOUBT.matcher(key).find();
    }
}
