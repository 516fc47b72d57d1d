package org.copra2d.scheduler;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringTokenizer;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Writes and reads the text in which timers and actions are saved. It is for building an engine on the scheduler; a
 * game only stores the strings.
 *
 * <pre>copra-timers 1 timer method=Tower::fire interval=423360000 due=11760000 end ...</pre>
 *
 * <p>After the kind and the format come the items, each a word and its fields, and then a CRC-32 of the words. The text
 * is one line of ASCII with no quote, backslash or comma, so it can be put into any other file as it is. Any white space
 * separates words, so line ends, trimming and a byte order mark change nothing.
 */
public final class SavedText {
    /** The most characters that a text may have. */
    public static final int MAX_LENGTH = 64_000_000;

    private static final String PREFIX = "copra-";
    private static final String END = " end ";
    private static final String BLANKS = " \t\r\n\f\u00A0\uFEFF";
    private static final String PLAIN_MARKS = "_.:-";
    private static final int MAX_QUOTED = 40;

    private final String kind;
    private final int format;
    private final List<Item> items = new ArrayList<>();

    /** Makes an empty text of a kind, such as {@code "timers"}, in a format that counts from 1. */
    public SavedText(String kind, int format) {
        this.kind = kind;
        this.format = format;
    }

    /**
     * Reads a text of this kind, in this format or an older one.
     *
     * @throws IllegalArgumentException if it is empty, too long, of another kind, newer, cut short or changed
     */
    public static SavedText read(String saved, String kind, int newestFormat) {
        if (requireNonNull(saved, "saved is null").length() > MAX_LENGTH) {
            throw refusal(kind, "the text has " + saved.length() + " characters, and the limit is " + MAX_LENGTH);
        }
        StringTokenizer words = new StringTokenizer(saved, BLANKS);
        SavedText text = new SavedText(kind, readFormat(words, kind, newestFormat));
        StringBuilder whole = new StringBuilder(PREFIX + kind + " " + text.format);
        while (words.hasMoreTokens()) {
            whole.append(' ').append(words.nextToken());
        }
        int end = whole.lastIndexOf(END);
        if (end < 0) {
            throw text.damaged("it has been cut short");
        }
        String body = whole.substring(0, end);
        if (!sealed(body).contentEquals(whole)) {
            throw text.damaged("it does not match its checksum");
        }
        text.readItems(body);
        return text;
    }

    /** Adds an item, whose type is one plain word. */
    public Item add(String type) {
        Item item = new Item(type);
        items.add(item);
        return item;
    }

    /** Returns the items of a type, in the order in which they were added. */
    public List<Item> all(String type) {
        return items.stream().filter(item -> item.type.equals(type)).toList();
    }

    /**
     * Returns the only item of a type.
     *
     * @throws IllegalArgumentException if there is none, or there are several
     */
    public Item only(String type) {
        List<Item> found = all(type);
        if (found.size() != 1) {
            throw damaged("it has " + found.size() + " items of the type " + type + ", and must have one");
        }
        return found.get(0);
    }

    /** Like {@link #only}, for an item that may be missing. */
    public Optional<Item> optional(String type) {
        return all(type).isEmpty() ? Optional.empty() : Optional.of(only(type));
    }

    /**
     * Returns the text.
     *
     * @throws IllegalStateException if it would be longer than {@link #MAX_LENGTH}
     */
    public String write() {
        StringBuilder body = new StringBuilder(PREFIX + kind + " " + format);
        for (int i = 0; i < items.size() && body.length() <= MAX_LENGTH; i++) {
            Item item = items.get(i);
            body.append(' ').append(item.type);
            item.fields.forEach(
                    (name, value) -> body.append(' ').append(name).append('=').append(value));
        }
        String text = sealed(body.toString());
        if (text.length() > MAX_LENGTH) {
            throw new IllegalStateException(
                    "cannot save the " + kind + ": the text would have more than " + MAX_LENGTH + " characters");
        }
        return text;
    }

    /** Returns the exception to throw for a text whose values make no sense. */
    public IllegalArgumentException damaged(String why) {
        return refusal(kind, "the text is damaged: " + why);
    }

    private static int readFormat(StringTokenizer words, String kind, int newest) {
        if (!words.hasMoreTokens()) {
            throw refusal(kind, "the text is empty");
        }
        String first = words.nextToken();
        if (!first.equals(PREFIX + kind)) {
            throw refusal(kind, "the text must begin with " + PREFIX + kind + ", but begins with " + quoted(first));
        }
        String format = words.hasMoreTokens() ? words.nextToken() : "";
        if (!format.matches("[1-9][0-9]{0,8}")) {
            throw refusal(kind, "the text is damaged: its format is " + quoted(format));
        }
        if (Integer.parseInt(format) > newest) {
            throw refusal(
                    kind,
                    "the text has format " + format + ", which needs a newer Copra; this one reads up to " + newest);
        }
        return Integer.parseInt(format);
    }

    private void readItems(String body) {
        StringTokenizer words = new StringTokenizer(body, " ");
        words.nextToken();
        words.nextToken();
        while (words.hasMoreTokens()) {
            String word = words.nextToken();
            int equals = word.indexOf('=');
            if (equals < 0) {
                add(word);
            } else if (items.isEmpty()) {
                throw damaged(quoted(word) + " belongs to no item");
            } else {
                items.get(items.size() - 1).fields.put(word.substring(0, equals), word.substring(equals + 1));
            }
        }
    }

    private static String sealed(String body) {
        CRC32 sum = new CRC32();
        sum.update(body.getBytes(UTF_8));
        return body + END + hex(sum.getValue(), 8);
    }

    private static String hex(long value, int digits) {
        return Long.toHexString(value | 1L << (4 * digits)).substring(1);
    }

    private static String quoted(String word) {
        return '"' + (word.length() > MAX_QUOTED ? word.substring(0, MAX_QUOTED) + "..." : word) + '"';
    }

    private static IllegalArgumentException refusal(String kind, String why) {
        return new IllegalArgumentException("cannot restore the " + kind + ": " + why);
    }

    /** Named values. One that is 0, false or null is left out of the text, and read as that. */
    public final class Item {
        private final String type;
        private final Map<String, String> fields = new LinkedHashMap<>();

        private Item(String type) {
            this.type = type;
        }

        /** Sets a number, and returns this item. */
        public Item put(String name, long number) {
            return put(name, number, 0);
        }

        /** Sets a number, which is left out if it is the {@code usual} one, and returns this item. */
        public Item put(String name, long number, long usual) {
            if (number != usual) {
                fields.put(name, Long.toString(number));
            }
            return this;
        }

        /** Sets a flag, and returns this item. */
        public Item put(String name, boolean flag) {
            return put(name, flag ? 1 : 0);
        }

        /** Sets any string, and returns this item. Characters are escaped one by one, so half a pair is kept too. */
        public Item put(String name, @Nullable String text) {
            if (text != null) {
                StringBuilder escaped = new StringBuilder();
                for (int i = 0; i < text.length(); i++) {
                    char c = text.charAt(i);
                    if (c < 128 && (Character.isLetterOrDigit(c) || PLAIN_MARKS.indexOf(c) >= 0)) {
                        escaped.append(c);
                    } else {
                        escaped.append('%').append(hex(c, 4));
                    }
                }
                fields.put(name, escaped.toString());
            }
            return this;
        }

        /**
         * Returns a number.
         *
         * @throws IllegalArgumentException unless it is from {@code least} to {@code most}
         */
        public long number(String name, long least, long most) {
            String value = fields.getOrDefault(name, "0");
            try {
                long number = Long.parseLong(value);
                if (number >= least && number <= most) {
                    return number;
                }
            } catch (NumberFormatException notANumber) {
                throw bad(name, "a whole number", value);
            }
            throw bad(name, "from " + least + " to " + most, value);
        }

        /** Like {@link #number(String, long, long)}, for one that is {@code usual} if it was left out. */
        public long number(String name, long least, long most, long usual) {
            return fields.containsKey(name) ? number(name, least, most) : usual;
        }

        /** Like {@link #number(String, long, long)}, for any that fits an int. */
        public int integer(String name) {
            return (int) number(name, Integer.MIN_VALUE, Integer.MAX_VALUE);
        }

        /**
         * Returns a flag.
         *
         * @throws IllegalArgumentException if it is something else
         */
        public boolean flag(String name) {
            return number(name, 0, 1) == 1;
        }

        /**
         * Returns a string, or null.
         *
         * @throws IllegalArgumentException if an escape in it is broken
         */
        public @Nullable String text(String name) {
            String escaped = fields.get(name);
            if (escaped == null) {
                return null;
            }
            String[] pieces = escaped.split("%", -1);
            StringBuilder text = new StringBuilder(pieces[0]);
            for (int i = 1; i < pieces.length; i++) {
                try {
                    text.append((char) Integer.parseInt(pieces[i].substring(0, 4), 16));
                } catch (NumberFormatException | IndexOutOfBoundsException broken) {
                    throw bad(name, "a string with four hex digits after each %", escaped);
                }
                text.append(pieces[i], 4, pieces[i].length());
            }
            return text.toString();
        }

        /**
         * Returns a string.
         *
         * @throws IllegalArgumentException if it is missing, or an escape in it is broken
         */
        public String requiredText(String name) {
            String text = text(name);
            if (text == null) {
                throw damaged("the " + type + " has no " + name);
            }
            return text;
        }

        private IllegalArgumentException bad(String name, String wanted, String value) {
            return damaged("the " + type + "'s " + name + " must be " + wanted + ", but is " + quoted(value));
        }
    }
}
