package org.copra2d.tiled.internal.syntax;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Translates Tiled's JSON, also as versions before 1.2 wrote it, to the elements that its TMX would have. */
final class JsonSyntax {
    private JsonSyntax() {}

    /** The kind is what the file is taken for if it does not say. */
    static Element parse(String text, String kind) throws IOException {
        JsonObject root = JsonValues.parse(text);
        String type = root.get("type") instanceof JsonPrimitive stated ? stated.getAsString() : kind;
        root.remove("type");
        return switch (type) {
            case "map" -> map(root);
            case "tileset" -> tileset(root);
            case "template" -> template(root);
            default -> new Element(type, 0);
        };
    }

    private static Element map(JsonObject json) throws IOException {
        Element map = element("map", json);
        for (JsonObject tileset : objects(map, json, "tilesets")) {
            map.children.add(tileset(tileset));
        }
        for (JsonObject layer : objects(map, json, "layers")) {
            map.children.add(layer(layer));
        }
        return map;
    }

    private static Element template(JsonObject json) throws IOException {
        Element template = element("template", json);
        if (json.get("tileset") instanceof JsonObject tileset) {
            template.children.add(tileset(tileset));
        }
        if (json.get("object") instanceof JsonObject object) {
            template.children.add(object(object));
        }
        return template;
    }

    private static Element tileset(JsonObject json) throws IOException {
        Element tileset = element("tileset", json);
        addImage(tileset);
        if (json.get("tileoffset") instanceof JsonObject offset) {
            tileset.children.add(element("tileoffset", offset));
        }
        if (json.get("tiles") instanceof JsonObject || json.has("tileproperties")) {
            json.add("tiles", oldTiles(json));
        }
        for (JsonObject tile : objects(tileset, json, "tiles")) {
            tileset.children.add(tile(tile));
        }
        return tileset;
    }

    /** Tiles, their properties and the types of those were three objects, with the tiles' ids as keys. */
    private static JsonArray oldTiles(JsonObject tileset) {
        JsonObject byId = member(tileset, "tiles");
        for (String part : List.of("properties", "propertytypes")) {
            member(tileset, "tile" + part)
                    .asMap()
                    .forEach((id, values) -> member(byId, id).add(part, values));
        }
        JsonArray tiles = new JsonArray();
        for (String id : List.copyOf(byId.keySet())) {
            JsonObject tile = member(byId, id);
            tile.addProperty("id", id);
            tiles.add(tile);
        }
        return tiles;
    }

    private static Element tile(JsonObject json) throws IOException {
        Element tile = element("tile", json);
        addImage(tile);
        Element animation = add(tile, "animation");
        for (JsonObject frame : objects(tile, json, "animation")) {
            animation.children.add(element("frame", frame));
        }
        Element shapes = add(tile, "objectgroup");
        for (JsonObject shape : objects(tile, member(json, "objectgroup"), "objects")) {
            shapes.children.add(object(shape));
        }
        return tile;
    }

    private static Element layer(JsonObject json) throws IOException {
        String type = element("layer", json).oneOf("type", "tilelayer", "objectgroup", "imagelayer", "group");
        Element layer = element(type.equals("tilelayer") ? "layer" : type, json);
        layer.attributes.remove("type");
        addImage(layer);
        Element data = add(layer, "data");
        data.attributes.put("encoding", layer.string("encoding", ""));
        data.attributes.put("compression", layer.string("compression", ""));
        data.text.append(layer.string("data", ""));
        for (JsonObject part : objects(layer, json, "chunks")) {
            Element chunk = element("chunk", part);
            chunk.text.append(chunk.string("data", ""));
            data.children.add(chunk);
        }
        for (JsonObject object : objects(layer, json, "objects")) {
            layer.children.add(object(object));
        }
        for (JsonObject inner : objects(layer, json, "layers")) {
            layer.children.add(layer(inner));
        }
        return layer;
    }

    private static Element object(JsonObject json) throws IOException {
        Element object = element("object", json);
        for (String shape : List.of("ellipse", "capsule", "point")) {
            if (object.flag(shape, false)) {
                add(object, shape);
            }
        }
        for (String shape : List.of("polygon", "polyline")) {
            if (json.has(shape)) {
                StringBuilder points = new StringBuilder();
                for (JsonObject point : objects(object, json, shape)) {
                    points.append(point.get("x") + "," + point.get("y") + " ");
                }
                add(object, shape).attributes.put("points", points.toString());
            }
        }
        if (json.get("text") instanceof JsonObject style) {
            Element text = element("text", style);
            text.text.append(text.string("text", ""));
            object.children.add(text);
        }
        return object;
    }

    private static void addImage(Element owner) {
        if (owner.has("image")) {
            Element image = add(owner, "image");
            image.attributes.put("source", owner.string("image", ""));
            image.attributes.put("trans", owner.string("transparentcolor", ""));
        }
    }

    /** Returns an element with an object's plain values as attributes, and with its custom properties. */
    private static Element element(String tag, JsonObject json) throws IOException {
        Element element = new Element(tag, 0);
        json.asMap().forEach((name, value) -> {
            if (value.isJsonPrimitive()) {
                element.attributes.put(name, value.getAsString());
            }
        });
        if (json.get("properties") instanceof JsonObject byName) {
            addMembers(element, byName, member(json, "propertytypes"));
        } else if (json.has("properties")) {
            Element properties = add(element, "properties");
            for (JsonObject property : objects(element, json, "properties")) {
                properties.children.add(property("property", property));
            }
        }
        return element;
    }

    /** Adds properties that are given by name, as a class's members are. */
    private static void addMembers(Element owner, JsonObject values, JsonObject types) throws IOException {
        Element properties = add(owner, "properties");
        for (Map.Entry<String, JsonElement> entry : values.entrySet()) {
            JsonObject property = new JsonObject();
            property.addProperty("name", entry.getKey());
            property.add("type", types.get(entry.getKey()));
            property.add("value", entry.getValue());
            properties.children.add(property("property", property));
        }
    }

    private static Element property(String tag, JsonObject json) throws IOException {
        Element property = element(tag, json);
        JsonElement value = json.get("value");
        if (value instanceof JsonObject members) {
            property.attributes.put("type", "class");
            addMembers(property, members, new JsonObject());
        } else if (value instanceof JsonArray) {
            property.attributes.put("type", "list");
            for (JsonObject item : objects(property, json, "value")) {
                property.children.add(property("item", item));
            }
        } else if (value instanceof JsonPrimitive plain && !plain.isString()) {
            String number = plain.getAsString().matches("-?\\d{1,9}") ? "int" : "float";
            property.attributes.putIfAbsent("type", plain.isBoolean() ? "bool" : number);
        }
        return property;
    }

    private static Element add(Element parent, String tag) {
        Element child = new Element(tag, 0);
        parent.children.add(child);
        return child;
    }

    /** Returns the object under a name, which is made if there is none. */
    private static JsonObject member(JsonObject json, String name) {
        if (!(json.get(name) instanceof JsonObject)) {
            json.add(name, new JsonObject());
        }
        return json.getAsJsonObject(name);
    }

    private static List<JsonObject> objects(Element owner, JsonObject json, String name) throws IOException {
        JsonElement list = json.get(name);
        List<JsonObject> objects = new ArrayList<>();
        if (list == null || list.isJsonNull()) {
            return objects;
        }
        if (!(list instanceof JsonArray array) || !array.asList().stream().allMatch(JsonElement::isJsonObject)) {
            throw owner.fault(name + " must be an array of objects");
        }
        array.forEach(item -> objects.add(item.getAsJsonObject()));
        return objects;
    }
}
