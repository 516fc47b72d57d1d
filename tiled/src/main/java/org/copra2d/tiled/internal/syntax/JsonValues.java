package org.copra2d.tiled.internal.syntax;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.EOFException;
import java.io.IOException;
import java.io.StringReader;

/** Reads JSON within limits. A layer's array of cells becomes one string of CSV, and not millions of objects. */
final class JsonValues {
    private final JsonReader json;
    private int count;

    private JsonValues(String text) {
        json = new JsonReader(new StringReader(text));
        json.setNestingLimit(Element.MAX_DEPTH);
    }

    static JsonObject parse(String text) throws IOException {
        JsonValues values = new JsonValues(text);
        try {
            JsonObject root = values.object(false);
            if (values.json.peek() != JsonToken.END_DOCUMENT) {
                throw new IOException("more follows its end");
            }
            return root;
        } catch (EOFException cut) {
            throw new IOException("the JSON is truncated", cut);
        } catch (IOException | IllegalStateException broken) {
            String cause = String.valueOf(broken.getMessage())
                    .replaceFirst("^Use JsonReader.*? to accept ", "")
                    .replaceFirst("(?s) path \\$.*", "");
            throw new IOException("the JSON cannot be read: " + cause, broken);
        }
    }

    private JsonElement value(boolean inProperties) throws IOException {
        if (++count > Element.MAX_COUNT) {
            throw new IOException("it has more than " + Element.MAX_COUNT + " values, which is the limit");
        }
        return switch (json.peek()) {
            case BEGIN_OBJECT -> object(inProperties);
            case BEGIN_ARRAY -> array(inProperties);
            case BOOLEAN -> new JsonPrimitive(json.nextBoolean());
            case NUMBER -> number(json.nextString());
            case NULL -> {
                json.nextNull();
                yield JsonNull.INSTANCE;
            }
            default -> new JsonPrimitive(json.nextString());
        };
    }

    private static JsonPrimitive number(String text) {
        double value = Double.parseDouble(text);
        return value == (double) (long) value ? new JsonPrimitive((long) value) : new JsonPrimitive(value);
    }

    private JsonObject object(boolean inProperties) throws IOException {
        JsonObject object = new JsonObject();
        json.beginObject();
        while (json.hasNext()) {
            String name = json.nextName();
            if (!inProperties && name.equals("data") && json.peek() == JsonToken.BEGIN_ARRAY) {
                object.addProperty(name, cells());
            } else {
                object.add(name, value(inProperties || name.endsWith("properties")));
            }
        }
        json.endObject();
        return object;
    }

    private JsonArray array(boolean inProperties) throws IOException {
        JsonArray array = new JsonArray();
        json.beginArray();
        while (json.hasNext()) {
            array.add(value(inProperties));
        }
        json.endArray();
        return array;
    }

    private String cells() throws IOException {
        StringBuilder csv = new StringBuilder();
        json.beginArray();
        while (json.hasNext()) {
            // Some writers of JSON give every number a fraction.
            String gid = json.nextString();
            csv.append(gid, 0, gid.length() - (gid.endsWith(".0") ? 2 : 0)).append(',');
        }
        json.endArray();
        return csv.toString();
    }
}
