package org.copra2d.tiled.internal.syntax;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.copra2d.math.Color;
import org.jspecify.annotations.Nullable;

/** An element of a TMX file, which JSON is translated to. A bad attribute is reported with its place and its value. */
public final class Element {
    /** How deep elements, or JSON's objects and arrays, can nest. */
    static final int MAX_DEPTH = 100;

    /** The most elements, or values of JSON, in a file. A layer's cells do not count. */
    static final int MAX_COUNT = 2_000_000;

    /** The largest coordinate, size or factor. */
    public static final float MAX_NUMBER = 1e9f;

    private static final int MAX_QUOTED = 60;
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d+(\\.\\d*)?|\\.\\d+)([eE][-+]?\\d+)?");
    private static final Pattern COLOR = Pattern.compile("#?([0-9a-fA-F]{2})?[0-9a-fA-F]{6}");

    final Map<String, String> attributes = new HashMap<>();
    final List<Element> children = new ArrayList<>();
    final StringBuilder text = new StringBuilder(0);
    private final String tag;
    private final int line;

    /** The line is 0 if it is not known. */
    Element(String tag, int line) {
        this.tag = tag;
        this.line = line;
    }

    /**
     * Returns the root of a file in either format.
     *
     * @param kind the tag that it must have: {@code map}, {@code tileset} or {@code template}
     */
    public static Element parse(String text, String kind) throws IOException {
        // A file has lost its byte order mark by now, but a text from memory may not have.
        String whole = text.startsWith("\uFEFF") ? text.substring(1) : text;
        String content = whole.stripLeading();
        if (!content.startsWith("<") && !content.startsWith("{")) {
            throw new IOException("not a Tiled " + kind + ": it is neither XML nor a JSON object");
        }
        Element root = content.startsWith("<") ? XmlSyntax.parse(whole) : JsonSyntax.parse(whole, kind);
        if (!root.tag.equals(kind)) {
            throw new IOException("not a Tiled " + kind + ": it holds a " + quote(root.tag));
        }
        return root;
    }

    /** Returns the start of a text from a file, in quotes. */
    public static String quote(CharSequence text) {
        return "'" + (text.length() > MAX_QUOTED ? text.subSequence(0, MAX_QUOTED) + "..." : text) + "'";
    }

    /** Returns the colour of {@code #AARRGGBB} or {@code #RRGGBB}, or null if it is neither. */
    public static @Nullable Color parseColor(String text) {
        if (!COLOR.matcher(text).matches()) {
            return null;
        }
        String digits = text.replace("#", "");
        return Color.argb((int) Long.parseLong(digits.length() == 6 ? "ff" + digits : digits, 16));
    }

    /** Returns the value of a decimal number, or NaN if it is none. */
    public static double parseNumber(String text) {
        String digits = text.strip();
        return DECIMAL.matcher(digits).matches() ? Double.parseDouble(digits) : Double.NaN;
    }

    public String tag() {
        return tag;
    }

    public CharSequence text() {
        return text;
    }

    public List<Element> children() {
        return children;
    }

    public List<Element> children(String wanted) {
        return children.stream().filter(child -> child.tag.equals(wanted)).toList();
    }

    public @Nullable Element child(String wanted) {
        for (Element child : children) {
            if (child.tag.equals(wanted)) {
                return child;
            }
        }
        return null;
    }

    /** Returns this element with a template's attributes and children where it has none of its own. */
    public Element over(Element template) {
        Element merged = new Element(tag, line);
        merged.attributes.putAll(template.attributes);
        merged.attributes.putAll(attributes);
        merged.children.addAll(children);
        merged.children.addAll(template.children);
        return merged;
    }

    public boolean has(String name) {
        return attributes.containsKey(name);
    }

    public String string(String name, String otherwise) {
        return attributes.getOrDefault(name, otherwise);
    }

    /** Returns what Tiled calls the class, which its versions save under two names. */
    public String type() {
        return string("class", string("type", ""));
    }

    /** Returns one of the allowed values, of which the first is the default. */
    public String oneOf(String name, String... allowed) throws IOException {
        String value = string(name, "");
        if (value.isEmpty()) {
            return allowed[0];
        }
        if (!List.of(allowed).contains(value)) {
            throw mustBe(name, "one of " + String.join(", ", allowed));
        }
        return value;
    }

    public float number(String name, float otherwise) throws IOException {
        double value = has(name) ? parseNumber(string(name, "")) : otherwise;
        if (!(Math.abs(value) <= MAX_NUMBER)) {
            throw mustBe(name, "a number within " + (long) MAX_NUMBER + " of 0");
        }
        return (float) value;
    }

    /** Returns a whole number that must be there. */
    public int integer(String name, int least, int most) throws IOException {
        double value = parseNumber(string(name, ""));
        if (!(value >= least && value <= most && value == Math.rint(value))) {
            throw mustBe(name, "a whole number from " + least + " to " + most);
        }
        return (int) value;
    }

    public int integer(String name, int least, int most, int otherwise) throws IOException {
        return has(name) ? integer(name, least, most) : otherwise;
    }

    /** Returns a tile's global id with its flips, or 0. */
    public int gid() throws IOException {
        long gid = CellData.parseGid(string("gid", "0").strip());
        if (gid < 0) {
            throw mustBe("gid", "a tile id");
        }
        return (int) gid;
    }

    public boolean flag(String name, boolean otherwise) throws IOException {
        return switch (string(name, "")) {
            case "" -> otherwise;
            case "1", "true" -> true;
            case "0", "false" -> false;
            default -> throw mustBe(name, "0 or 1");
        };
    }

    public @Nullable Color color(String name) throws IOException {
        String value = string(name, "");
        Color color = parseColor(value);
        if (color == null && !value.isEmpty()) {
            throw mustBe(name, "a colour such as #rrggbb");
        }
        return color;
    }

    public IOException mustBe(String name, String wanted) {
        return fault(name + " must be " + wanted + ", but is " + (has(name) ? quote(string(name, "")) : "missing"));
    }

    /** Returns an error that says which element it is about. */
    public IOException fault(String cause) {
        return new IOException(describe() + (line > 0 ? " on line " + line : "") + ": " + cause);
    }

    /** Returns the tag, and the name or else the id. */
    public String describe() {
        String name = string("name", "");
        return tag + (!name.isEmpty() ? " " + quote(name) : has("id") ? " " + quote(string("id", "")) : "");
    }
}
