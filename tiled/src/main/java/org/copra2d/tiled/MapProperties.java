package org.copra2d.tiled;

import static java.util.Objects.requireNonNull;
import static org.copra2d.tiled.internal.syntax.Element.quote;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.copra2d.file.Location;
import org.copra2d.math.Color;
import org.copra2d.tiled.internal.syntax.Element;
import org.jspecify.annotations.Nullable;

/**
 * The custom properties of a map, a layer, a tileset, a tile or an object. They never change.
 *
 * <p>A getter takes any value that spells its type, such as the string "3" for an int. It throws
 * {@link IllegalArgumentException} for another value, and for a missing one unless it is given a default.
 */
public final class MapProperties {
    /** The number is NaN if the text spells none, and the file is the one that gives the value. */
    private record Value(Object typed, String text, double number, Location file) {}

    private final String owner;
    private final Map<String, Value> values;

    private MapProperties(String owner, Map<String, Value> values) {
        this.owner = owner;
        this.values = values;
    }

    static MapProperties none(String owner) {
        return new MapProperties(owner, Map.of());
    }

    static MapProperties read(Element owner, Location file) throws IOException {
        Element list = owner.child("properties");
        Map<String, Value> values = list == null ? Map.of() : new LinkedHashMap<>();
        for (Element property : list == null ? List.<Element>of() : list.children("property")) {
            values.put(property.string("name", ""), valueOf(property, file));
        }
        return new MapProperties(owner.describe(), values);
    }

    /** Returns these with those that they inherit and do not replace. */
    MapProperties over(MapProperties inherited) {
        if (inherited.values.isEmpty()) {
            return this;
        }
        if (values.isEmpty()) {
            return new MapProperties(owner, inherited.values);
        }
        Map<String, Value> all = new LinkedHashMap<>(inherited.values);
        all.putAll(values);
        return new MapProperties(owner, all);
    }

    /** Returns the names, in the file's order. */
    public Set<String> getNames() {
        return Collections.unmodifiableSet(values.keySet());
    }

    /** Tells whether there is a property of this name. */
    public boolean has(String name) {
        return values.containsKey(requireNonNull(name, "name is null"));
    }

    /**
     * Returns a value in the type that it was saved with, or null if there is none: a {@code String}, which a file's name
     * is too; an {@code Integer}, which an object's id is too; a {@code Double}, a {@code Boolean} or a {@link Color};
     * {@code MapProperties} for a class; or a {@code List} of any of these.
     */
    public @Nullable Object get(String name) {
        return has(name) ? find(name).typed : null;
    }

    /** Returns a value as it is written in the file. An enum's is its name. */
    public String getString(String name) {
        Value value = find(name);
        if (value.typed instanceof MapProperties || value.typed instanceof List) {
            throw isNot(name, "a string");
        }
        return value.text;
    }

    /** Does the same with a default. */
    public String getString(String name, String otherwise) {
        return has(name) ? getString(name) : otherwise;
    }

    /** Returns a whole number, or the id of the object that a property points to. */
    public int getInt(String name) {
        double number = find(name).number;
        if ((int) number != number) {
            throw isNot(name, "a whole number");
        }
        return (int) number;
    }

    /** Does the same with a default. */
    public int getInt(String name, int otherwise) {
        return has(name) ? getInt(name) : otherwise;
    }

    /** Returns a number. */
    public float getFloat(String name) {
        float number = (float) find(name).number;
        if (!Float.isFinite(number)) {
            throw isNot(name, "a number");
        }
        return number;
    }

    /** Does the same with a default. */
    public float getFloat(String name, float otherwise) {
        return has(name) ? getFloat(name) : otherwise;
    }

    /** Returns true or false, which may be written in any case or as 1 and 0. */
    public boolean getBoolean(String name) {
        String text = find(name).text;
        if (!isTrue(text) && !isFalse(text)) {
            throw isNot(name, "true or false");
        }
        return isTrue(text);
    }

    /** Does the same with a default. */
    public boolean getBoolean(String name, boolean otherwise) {
        return has(name) ? getBoolean(name) : otherwise;
    }

    /** Returns a colour. One that is unset in Tiled is transparent. */
    public Color getColor(String name) {
        Value value = find(name);
        Color color = value.typed instanceof Color typed ? typed : Element.parseColor(value.text);
        if (color == null) {
            throw isNot(name, "a colour");
        }
        return color;
    }

    /** Does the same with a default. */
    public Color getColor(String name, Color otherwise) {
        return has(name) ? getColor(name) : otherwise;
    }

    /** Returns a file, found from the map, tileset or template that names it. {@code assets.nameOf} makes it loadable. */
    public Location getFile(String name) {
        return find(name).file.parent().resolve(getString(name));
    }

    /** Returns the members of a class. Tiled saves only those that were set, and leaves the class's defaults out. */
    public MapProperties getMembers(String name) {
        if (find(name).typed instanceof MapProperties members) {
            return members;
        }
        throw isNot(name, "a class");
    }

    /** Returns a list, whose items have the types that {@link #get} gives. */
    public List<?> getList(String name) {
        if (find(name).typed instanceof List<?> items) {
            return items;
        }
        throw isNot(name, "a list");
    }

    @Override
    public String toString() {
        return values.keySet().stream()
                .map(name -> name + "=" + get(name))
                .toList()
                .toString();
    }

    private Value find(String name) {
        Value value = values.get(requireNonNull(name, "name is null"));
        if (value == null) {
            throw Names.unknown(owner, "property", name, values.keySet());
        }
        return value;
    }

    private IllegalArgumentException isNot(String name, String wanted) {
        return new IllegalArgumentException("the property " + quote(name) + " of " + owner + " is not " + wanted + ": "
                + quote(find(name).typed.toString()));
    }

    private static Value valueOf(Element property, Location file) throws IOException {
        // Text of several lines is saved as the element's content.
        String text = property.string("value", property.text().toString());
        double number = Element.parseNumber(text);
        Object typed = switch (property.string("type", "string")) {
            case "int", "object" -> property.integer("value", Integer.MIN_VALUE, Integer.MAX_VALUE, 0);
            case "float" -> {
                if (Double.isNaN(number) && !text.isEmpty()) {
                    throw property.mustBe("value", "a number");
                }
                yield text.isEmpty() ? 0.0 : number;
            }
            case "bool" -> property.flag("value", false);
            case "color" -> Objects.requireNonNullElse(property.color("value"), Color.argb(0));
            case "class" -> read(property, file);
            case "list" -> itemsOf(property, file);
            default -> text;
        };
        boolean unset = text.isEmpty() && (typed instanceof Number || typed instanceof Boolean);
        return unset ? new Value(typed, typed.toString(), 0, file) : new Value(typed, text, number, file);
    }

    private static List<Object> itemsOf(Element list, Location file) throws IOException {
        List<Object> items = new ArrayList<>();
        for (Element item : list.children("item")) {
            items.add(valueOf(item, file).typed);
        }
        return List.copyOf(items);
    }

    private static boolean isTrue(String text) {
        return text.equalsIgnoreCase("true") || text.equals("1");
    }

    private static boolean isFalse(String text) {
        return text.equalsIgnoreCase("false") || text.equals("0");
    }
}
