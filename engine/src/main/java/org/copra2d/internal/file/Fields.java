package org.copra2d.internal.file;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.regex.Pattern;
import org.copra2d.math.Size;
import org.jspecify.annotations.Nullable;

/**
 * A dictionary of a property list or of JSON, whose getters say what is wrong and where. Values are maps, lists,
 * strings, numbers and booleans. A number or a flag may be written as a string.
 *
 * @param place what to call it in an error
 */
public record Fields(String place, Map<?, ?> values) {
    private static final int MAX_NUMBER = 1_000_000;
    private static final int MAX_SHOWN = 60;
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

    public static Fields of(String place, @Nullable Object value) throws IOException {
        if (value instanceof Map<?, ?> map) {
            return new Fields(place, map);
        }
        throw new IOException(place + " must be a dictionary, but is " + show(value));
    }

    /** Returns the key of a dictionary's entry, as the name of what it holds. */
    public static String nameOf(Map.Entry<?, ?> entry) throws IOException {
        return TextDecoder.checked("a name", String.valueOf(entry.getKey()));
    }

    /** Writes a number as the files do, with no needless fraction. */
    public static String print(float number) {
        return new BigDecimal(Float.toString(number)).stripTrailingZeros().toPlainString();
    }

    public boolean has(String key) {
        return values.get(key) != null;
    }

    /** Returns a dictionary, which is empty if it is not there. */
    public Fields child(String key) throws IOException {
        return of("'" + key + "' of " + place, has(key) ? values.get(key) : Map.of());
    }

    /** Returns a list, which is empty if it is not there. */
    public List<?> list(String key) throws IOException {
        if (values.get(key) instanceof List<?> list) {
            return list;
        }
        if (has(key)) {
            throw wrong(key, "a list");
        }
        return List.of();
    }

    public List<String> names(String key) throws IOException {
        List<String> names = new ArrayList<>();
        for (Object item : list(key)) {
            if (!(item instanceof String name)) {
                throw wrong(key, "a list of names");
            }
            names.add(TextDecoder.checked("'" + key + "' of " + place, name));
        }
        return List.copyOf(names);
    }

    /** Returns a string, which is empty if it is not there. */
    public String text(String key) throws IOException {
        if (values.get(key) instanceof String text) {
            return TextDecoder.checked("'" + key + "' of " + place, text);
        }
        if (has(key)) {
            throw wrong(key, "text");
        }
        return "";
    }

    /** Returns a flag, which is false if it is not there. */
    public boolean flag(String key) throws IOException {
        Object value = values.get(key);
        if (value instanceof Map || value instanceof List) {
            throw wrong(key, "true or false");
        }
        return switch (String.valueOf(value).strip()) {
            case "true", "True", "TRUE", "YES", "1", "1.0" -> true;
            case "false", "False", "FALSE", "NO", "0", "0.0", "null" -> false;
            default -> throw wrong(key, "true or false");
        };
    }

    public float number(String key) throws IOException {
        Object value = values.get(key);
        return parse(value instanceof Number || value instanceof String ? value.toString() : "", key, "a number");
    }

    public float number(String key, float otherwise) throws IOException {
        return has(key) ? number(key) : otherwise;
    }

    /** Returns a number that is not negative, without its fraction. */
    public int count(String key, int otherwise) throws IOException {
        float number = number(key, otherwise);
        if (number < 0) {
            throw wrong(key, "0 or more");
        }
        return (int) number;
    }

    /** Reads a string such as <code>{{1, 2}, {3, 4}}</code>. */
    public float[] numbers(String key, int count) throws IOException {
        String expected = count + " numbers in braces";
        String text = values.get(key) instanceof String string ? string : "";
        String[] parts = text.replace('{', ' ').replace('}', ' ').split(",", count + 1);
        if (parts.length != count) {
            throw wrong(key, expected);
        }
        float[] numbers = new float[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = parse(parts[i], key, expected);
        }
        return numbers;
    }

    /** Reads a polygon's numbers, as a string with spaces or as a list of lists. There are none if it is not there. */
    public float[] groups(String key, int size) throws IOException {
        String expected = "numbers in groups of " + size;
        StringTokenizer parts = new StringTokenizer(has(key) ? String.valueOf(values.get(key)) : "", " \t\r\n,[]");
        float[] numbers = new float[parts.countTokens()];
        if (numbers.length % size != 0) {
            throw wrong(key, expected);
        }
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = parse(parts.nextToken(), key, expected);
        }
        return numbers;
    }

    public Size size(float width, float height) throws IOException {
        if (width < 0 || height < 0) {
            throw new IOException(place + " has a negative size: " + print(width) + " x " + print(height));
        }
        return new Size(width, height);
    }

    private float parse(String text, String key, String expected) throws IOException {
        if (!DECIMAL.matcher(text.strip()).matches()) {
            throw wrong(key, expected);
        }
        float number = Float.parseFloat(text.strip());
        if (Math.abs(number) > MAX_NUMBER) {
            throw wrong(key, "within the limit of " + MAX_NUMBER);
        }
        // Adding zero turns -0 into 0.
        return number + 0f;
    }

    public IOException wrong(String key, String expected) {
        return new IOException(
                has(key)
                        ? "'" + key + "' of " + place + " must be " + expected + ", but is " + show(values.get(key))
                        : place + " has no '" + key + "'");
    }

    private static String show(@Nullable Object value) {
        String text = String.valueOf(value);
        return "'" + (text.length() > MAX_SHOWN ? text.substring(0, MAX_SHOWN) + "..." : text) + "'";
    }
}
