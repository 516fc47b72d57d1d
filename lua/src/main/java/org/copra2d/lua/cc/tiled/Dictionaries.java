package org.copra2d.lua.cc.tiled;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.copra2d.math.Size;
import org.copra2d.tiled.MapObject;
import org.copra2d.tiled.MapProperties;
import org.copra2d.tiled.Tile;
import org.copra2d.tiled.TileMap;
import org.jspecify.annotations.Nullable;

/** Properties and objects as the tables that cocos2d-x makes of them, in which every property is a string. */
final class Dictionaries {
    private Dictionaries() {}

    static Map<String, Object> of(MapProperties properties) {
        Map<String, Object> table = new LinkedHashMap<>();
        properties.getNames().forEach(name -> table.put(name, valueOf(properties, name)));
        return table;
    }

    static @Nullable Object find(MapProperties properties, String name) {
        return properties.has(name) ? valueOf(properties, name) : null;
    }

    /** Its x and y are the lower left corner of a rectangle, in whole pixels. So a tile object's are one height too low. */
    static Map<String, Object> of(MapObject object, TileMap map) {
        MapObject.Saved saved = object.getSaved();
        float scale = 1 / map.getFile().getDensity();
        int height = (int) saved.height();
        Map<String, Object> table = new LinkedHashMap<>();
        putText(table, "name", object.getName());
        putText(table, "type", object.getType());
        putText(table, "id", object.getId() == 0 ? "" : String.valueOf(object.getId()));
        Tile tile = object.getTile();
        putText(table, "gid", tile == null ? "" : Integer.toUnsignedString(map.getGid(tile) | object.getFlips()));
        table.put("x", number(((int) saved.x()) * scale));
        table.put("y", number((map.getRows() * pixelsOfCell(map).height() - (int) saved.y() - height) * scale));
        table.put("width", number(((int) saved.width()) * scale));
        table.put("height", number(height * scale));
        table.put("rotation", number(object.getRotation()));
        table.put("center", object.getCenter());
        if (!saved.points().isEmpty()) {
            table.put(
                    object.getShape() == MapObject.Shape.POLYGON ? "points" : "polylinePoints",
                    saved.points().stream()
                            .map(point -> pair((int) point.x(), (int) point.y()))
                            .toList());
        }
        table.putAll(of(object.getProperties()));
        return table;
    }

    static Size pixelsOfCell(TileMap map) {
        float density = map.getFile().getDensity();
        return new Size(Math.round(map.getCellWidth() * density), Math.round(map.getCellHeight() * density));
    }

    /** Returns a point of integers, which print with no fraction and can count a loop. */
    static Map<String, Integer> pair(int x, int y) {
        return Map.of("x", x, "y", y);
    }

    static Map<String, Integer> size(int width, int height) {
        return Map.of("width", width, "height", height);
    }

    private static Object valueOf(MapProperties properties, String name) {
        Object value = properties.get(name);
        return value instanceof MapProperties || value instanceof List ? nested(value) : properties.getString(name);
    }

    private static Object nested(Object value) {
        if (value instanceof List<?> items) {
            return items.stream().map(Dictionaries::nested).toList();
        }
        return value instanceof MapProperties members ? of(members) : value;
    }

    private static Object number(float value) {
        return value == (int) value ? (Object) (int) value : (Object) value;
    }

    private static void putText(Map<String, Object> table, String key, String text) {
        if (!text.isEmpty()) {
            table.put(key, text);
        }
    }
}
