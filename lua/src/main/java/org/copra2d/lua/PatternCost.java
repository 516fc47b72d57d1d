package org.copra2d.lua;

import java.nio.ByteBuffer;

/**
 * Counts the steps that Lua's pattern matcher is about to take, by matching the same way first. Lua's own is C code
 * that no hook can interrupt, and a pattern of a few characters can keep it busy for years.
 *
 * <p>Counting stops at the limit, or where the pattern is malformed or too complex, since Lua stops there as well.
 */
final class PatternCost {
    private static final int FAILED = -1;
    private static final int STOPPED = -2;
    private static final int MAX_CAPTURES = 32;

    /** Above Lua's own limit of 200. */
    private static final int MAX_DEPTH = 250;

    private static final int OPEN = -1;
    private static final int POSITION = -2;

    private final ByteBuffer text;
    private final ByteBuffer pattern;
    private final int textEnd;
    private final int patternEnd;
    private final long limit;
    private final int[] captureStart = new int[MAX_CAPTURES];
    private final int[] captureLength = new int[MAX_CAPTURES];
    private int captures;
    private long steps;

    PatternCost(ByteBuffer text, ByteBuffer pattern, long limit) {
        this.text = text;
        this.pattern = pattern;
        this.limit = limit;
        textEnd = text.limit();
        patternEnd = pattern.limit();
    }

    long steps() {
        return steps;
    }

    /** Looks for the pattern as plain text. */
    void findPlain(int from) {
        for (int start = from; start <= textEnd - patternEnd && steps <= limit; start++) {
            int same = 0;
            while (same < patternEnd && text.get(start + same) == pattern.get(same)) {
                same++;
            }
            steps += 1 + same;
            if (same == patternEnd) {
                return;
            }
        }
    }

    /** Tells whether {@code string.find} takes the pattern for plain text. */
    boolean isPlain() {
        for (int p = 0; p < patternEnd; p++) {
            steps++;
            if ("^$*+?.([%-".indexOf(symbol(p)) >= 0) {
                return false;
            }
        }
        return true;
    }

    /** Finds up to {@code most} matches, and returns how many there are. */
    long findAll(int from, long most, boolean mayAnchor) {
        boolean anchored = mayAnchor && symbol(0) == '^';
        long found = 0;
        int lastEnd = FAILED;
        int start = from;
        while (found < most && start <= textEnd) {
            captures = 0;
            int end = match(start, anchored ? 1 : 0, 0);
            if (end == STOPPED) {
                break;
            }
            if (end == FAILED || end == lastEnd) {
                start++;
            } else {
                found++;
                start = end;
                lastEnd = end;
            }
            if (anchored) {
                break;
            }
        }
        return found;
    }

    /** Returns where a match of the rest of the pattern ends. */
    private int match(int from, int patternFrom, int depth) {
        int at = from;
        int p = patternFrom;
        while (at >= 0) {
            if (++steps > limit || depth > MAX_DEPTH) {
                return STOPPED;
            }
            int symbol = symbol(p);
            int escaped = symbol == '%' ? symbol(p + 1) : 0;
            if (p == patternEnd) {
                return at;
            } else if (symbol == '(') {
                return openCapture(at, p, depth);
            } else if (symbol == ')') {
                return closeCapture(at, p, depth);
            } else if (symbol == '$' && p + 1 == patternEnd) {
                return at == textEnd ? at : FAILED;
            } else if (escaped == 'b') {
                at = p + 3 < patternEnd ? balanced(at, symbol(p + 2), symbol(p + 3)) : STOPPED;
                p += 4;
            } else if (escaped == 'f') {
                int end = symbol(p + 2) == '[' ? itemEnd(p + 2) : STOPPED;
                if (end == STOPPED) {
                    return STOPPED;
                }
                at = !inSet(character(at - 1), p + 2, end) && inSet(character(at), p + 2, end) ? at : FAILED;
                p = end;
            } else if (escaped >= '0' && escaped <= '9') {
                at = repeated(at, escaped - '1');
                p += 2;
            } else {
                int end = itemEnd(p);
                if (end == STOPPED) {
                    return STOPPED;
                }
                int suffix = symbol(end);
                boolean fits = fits(at, p, end);
                if (fits && (suffix == '*' || suffix == '+' || suffix == '-')) {
                    return suffix == '-'
                            ? shortest(at, p, end, depth)
                            : longest(suffix == '+' ? at + 1 : at, p, end, depth);
                }
                if (suffix == '?' || suffix == '*' || suffix == '-') {
                    int with = fits ? match(at + 1, end + 1, depth + 1) : FAILED;
                    if (with != FAILED) {
                        return with;
                    }
                    p = end + 1;
                } else {
                    at = fits ? at + 1 : FAILED;
                    p = end;
                }
            }
        }
        return at;
    }

    private int longest(int least, int p, int end, int depth) {
        int at = least;
        while (steps <= limit && fits(at, p, end)) {
            at++;
        }
        int result = FAILED;
        for (; at >= least && result == FAILED; at--) {
            result = match(at, end + 1, depth + 1);
        }
        return result;
    }

    private int shortest(int from, int p, int end, int depth) {
        int at = from;
        int result = match(at, end + 1, depth + 1);
        while (result == FAILED && fits(at, p, end)) {
            result = match(++at, end + 1, depth + 1);
        }
        return result;
    }

    private int openCapture(int at, int p, int depth) {
        if (captures == MAX_CAPTURES) {
            return STOPPED;
        }
        boolean position = symbol(p + 1) == ')';
        captureStart[captures] = at;
        captureLength[captures++] = position ? POSITION : OPEN;
        int result = match(at, p + (position ? 2 : 1), depth + 1);
        if (result == FAILED) {
            captures--;
        }
        return result;
    }

    private int closeCapture(int at, int p, int depth) {
        int open = captures - 1;
        while (open >= 0 && captureLength[open] != OPEN) {
            open--;
        }
        if (open < 0) {
            return STOPPED;
        }
        captureLength[open] = at - captureStart[open];
        int result = match(at, p + 1, depth + 1);
        if (result == FAILED) {
            captureLength[open] = OPEN;
        }
        return result;
    }

    private int repeated(int at, int capture) {
        if (capture < 0 || capture >= captures || captureLength[capture] == OPEN) {
            return STOPPED;
        }
        int length = captureLength[capture];
        if (length == POSITION || length > textEnd - at) {
            return FAILED;
        }
        for (int i = 0; i < length; i++, steps++) {
            if (text.get(captureStart[capture] + i) != text.get(at + i)) {
                return FAILED;
            }
        }
        return at + length;
    }

    private int balanced(int from, int opener, int closer) {
        int open = from < textEnd && character(from) == opener ? 1 : 0;
        for (int at = from + 1; open > 0 && at < textEnd; at++, steps++) {
            open += character(at) == closer ? -1 : character(at) == opener ? 1 : 0;
            if (open == 0) {
                return at + 1;
            }
        }
        return FAILED;
    }

    /** Returns the end of the single character, class or set that starts at {@code p}. */
    private int itemEnd(int p) {
        int end = p + (symbol(p) == '%' ? 2 : 1);
        if (symbol(p) == '[') {
            end += symbol(end) == '^' ? 1 : 0;
            do {
                end += symbol(end) == '%' ? 2 : 1;
                steps++;
            } while (end < patternEnd && symbol(end) != ']');
            end++;
        }
        return end <= patternEnd ? end : STOPPED;
    }

    private boolean fits(int at, int p, int end) {
        steps++;
        return at < textEnd
                && switch (symbol(p)) {
                    case '.' -> true;
                    case '%' -> inClass(character(at), symbol(p + 1));
                    case '[' -> inSet(character(at), p, end);
                    default -> character(at) == symbol(p);
                };
    }

    private boolean inSet(int character, int start, int end) {
        boolean negated = symbol(start + 1) == '^';
        for (int p = start + (negated ? 2 : 1); p < end - 1; p++, steps++) {
            boolean found;
            if (symbol(p) == '%') {
                found = inClass(character, symbol(++p));
            } else if (symbol(p + 1) == '-' && p + 2 < end - 1) {
                found = symbol(p) <= character && character <= symbol(p + 2);
                p += 2;
            } else {
                found = symbol(p) == character;
            }
            if (found) {
                return !negated;
            }
        }
        return negated;
    }

    private static boolean inClass(int c, int name) {
        boolean upper = name >= 'A' && name <= 'Z';
        boolean letter = c < 128 && Character.isLetter(c);
        boolean digit = c >= '0' && c <= '9';
        boolean graphic = c > ' ' && c < 127;
        return switch (upper ? name - 'A' + 'a' : name) {
            case 'a' -> upper != letter;
            case 'c' -> upper != (c < ' ' || c == 127);
            case 'd' -> upper != digit;
            case 'g' -> upper != graphic;
            case 'l' -> upper != (letter && c >= 'a');
            case 'p' -> upper != (graphic && !letter && !digit);
            case 's' -> upper != (c == ' ' || (c >= '\t' && c <= '\r'));
            case 'u' -> upper != (letter && c < 'a');
            case 'w' -> upper != (letter || digit);
            case 'x' -> upper != (c < 128 && Character.digit(c, 16) >= 0);
            case 'z' -> upper != (c == 0);
            default -> c == name;
        };
    }

    /** Beyond either end there is a NUL, as a frontier expects. */
    private int character(int at) {
        return at >= 0 && at < textEnd ? text.get(at) & 0xFF : 0;
    }

    private int symbol(int p) {
        return p < patternEnd ? pattern.get(p) & 0xFF : 0;
    }
}
