package org.copra2d.examples.towers;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.lang.System.Logger.Level;
import java.util.Optional;
import org.copra2d.math.Vec2;
import org.copra2d.prefs.Preferences;
import org.copra2d.scene.Director;

/** The one saved game. It is a single value in the preferences, so a crash can never leave half of it. */
final class SaveSlot {
    static final String FOLDER = "Copra Clover Keep";
    static final String KEY = "game";

    /** Goes up when a field changes its meaning, so that an older game does not misread a newer one's save. */
    private static final int FORMAT = 1;

    private final Director director;
    private final Preferences preferences;

    SaveSlot(Director director) {
        this.director = director;
        preferences = Preferences.open(director.getWritableFolder(FOLDER));
    }

    boolean isFilled() {
        return preferences.contains(KEY);
    }

    void save(Playfield field) {
        JsonObject saved = field.save();
        saved.addProperty("format", FORMAT);
        saved.addProperty("random", director.getRandomState());
        preferences.setString(KEY, saved.toString());
    }

    /** Returns nothing if the save is damaged or comes from a newer game. It is then left as it is. */
    Optional<Playfield> load(Art art) {
        try {
            JsonObject saved =
                    JsonParser.parseString(preferences.getString(KEY, "")).getAsJsonObject();
            if (saved.get("format").getAsInt() > FORMAT) {
                throw new IllegalArgumentException("it comes from a newer version of the game");
            }
            Playfield field = new Playfield(art, director.getRandom());
            field.restore(saved);
            director.setRandomState(saved.get("random").getAsLong());
            return Optional.of(field);
        } catch (RuntimeException unreadable) {
            System.getLogger(SaveSlot.class.getName()).log(Level.WARNING, "cannot read the saved game: " + unreadable);
            return Optional.empty();
        }
    }

    void clear() {
        preferences.remove(KEY);
    }

    static JsonArray point(Vec2 point) {
        JsonArray pair = new JsonArray();
        pair.add(point.x());
        pair.add(point.y());
        return pair;
    }

    static Vec2 point(JsonElement saved) {
        JsonArray pair = saved.getAsJsonArray();
        return new Vec2(pair.get(0).getAsFloat(), pair.get(1).getAsFloat());
    }
}
