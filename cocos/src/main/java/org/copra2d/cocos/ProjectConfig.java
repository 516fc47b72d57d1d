package org.copra2d.cocos;

import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.copra2d.file.Folder;
import org.copra2d.file.Location;
import org.copra2d.math.Size;
import org.copra2d.scene.Screen;
import org.jspecify.annotations.Nullable;

/** What a project's {@code config.json} says under {@code init_cfg}. What it leaves out is null. */
record ProjectConfig(
        @Nullable String name,
        @Nullable Size window,
        @Nullable String entry) {
    private static final int MAX_MEGABYTES = 1;
    private static final Pattern PLACE = Pattern.compile(" at line \\d+ column \\d+");

    /** Reads the file, which need not be there. */
    static ProjectConfig read(Location file) {
        if (file.kind() != Folder.Kind.FILE) {
            return new ProjectConfig(null, null, null);
        }
        try {
            JsonElement all = new Gson().fromJson(file.readLenientText(MAX_MEGABYTES), JsonElement.class);
            if (all == null) {
                throw new IOException("the file is empty; delete it to start with the defaults");
            }
            JsonObject settings = all instanceof JsonObject top && top.get("init_cfg") instanceof JsonObject found
                    ? found
                    : new JsonObject();
            return new ProjectConfig(text(settings, "name"), window(settings), text(settings, "entry"));
        } catch (JsonParseException malformed) {
            Throwable cause = malformed.getCause() == null ? malformed : malformed.getCause();
            // The rest of the library's message may tell a programmer how to call it.
            Matcher place = PLACE.matcher(String.valueOf(cause.getMessage()));
            throw new ProjectException(file + ": it is not whole JSON" + (place.find() ? place.group() : ""));
        } catch (IOException | IllegalArgumentException refused) {
            throw new ProjectException(file + ": " + refused.getMessage());
        }
    }

    /** The orientation decides which of the two sides is the width. */
    private static @Nullable Size window(JsonObject settings) {
        if (!settings.has("width") || !settings.has("height")) {
            return null;
        }
        int width = side(settings, "width");
        int height = side(settings, "height");
        JsonPrimitive landscape = field(settings, "isLandscape", JsonPrimitive::isBoolean, "true or false");
        boolean swapped = landscape != null && landscape.getAsBoolean() == (width < height);
        return swapped ? new Size(height, width) : new Size(width, height);
    }

    private static int side(JsonObject settings, String key) {
        Predicate<JsonPrimitive> fits =
                value -> value.isNumber() && value.getAsDouble() >= 1 && value.getAsDouble() <= Screen.MAX_WINDOW_SIZE;
        return requireNonNull(field(settings, key, fits, "a number from 1 to 16,384"))
                .getAsInt();
    }

    private static @Nullable String text(JsonObject settings, String key) {
        JsonPrimitive value = field(settings, key, JsonPrimitive::isString, "a string");
        return value == null || value.getAsString().isBlank() ? null : value.getAsString();
    }

    private static @Nullable JsonPrimitive field(
            JsonObject settings, String key, Predicate<JsonPrimitive> fits, String expected) {
        JsonElement value = settings.get(key);
        if (value != null && !(value instanceof JsonPrimitive plain && fits.test(plain))) {
            throw new IllegalArgumentException("init_cfg." + key + " must be " + expected + ", but is " + value);
        }
        return (JsonPrimitive) value;
    }
}
