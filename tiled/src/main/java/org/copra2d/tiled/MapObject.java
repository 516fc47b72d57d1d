package org.copra2d.tiled;

import java.util.List;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.text.TextAlignment;
import org.copra2d.text.VerticalAlignment;
import org.jspecify.annotations.Nullable;

/**
 * An object of an object layer, such as a spawn point, a trigger or a path. It never changes. Its points are in the map's
 * coordinates, with y up and its layer's offset added. What its template and its tile give it is filled in.
 */
public final class MapObject {
    /** What an object is. */
    public enum Shape {
        RECTANGLE,
        ELLIPSE,
        CAPSULE,
        POINT,
        POLYGON,
        POLYLINE,
        TILE,
        TEXT
    }

    /**
     * Where an object is in the file's own numbers: pixels, with y down and without its layer's offset.
     *
     * @param points those of a polygon or a polyline, from (x, y)
     */
    public record Saved(float x, float y, float width, float height, List<Vec2> points) {}

    record Identity(int id, String name, String type, MapProperties properties) {}

    /** The anchor is the share of the size that lies to the left of the position and below it. */
    record Place(Vec2 position, Size size, Vec2 anchor, float rotation, List<Vec2> points, Saved saved) {}

    record Look(
            boolean visible,
            float opacity,
            @Nullable Tile tile,
            int flips,
            @Nullable Text text) {}

    record Text(
            String string,
            float size,
            Color color,
            boolean wraps,
            TextAlignment alignment,
            VerticalAlignment verticalAlignment) {}

    final Place place;
    final Look look;
    private final Identity identity;
    private final Shape shape;
    private final Rect bounds;

    MapObject(Identity identity, Shape shape, Place place, Look look, Rect bounds) {
        this.identity = identity;
        this.shape = shape;
        this.place = place;
        this.look = look;
        this.bounds = bounds;
    }

    /** Returns its id, by which a property can point to it. Objects of old maps all have 0. */
    public int getId() {
        return identity.id;
    }

    /** Returns its name, or an empty string. */
    public String getName() {
        return identity.name;
    }

    /** Returns what Tiled calls its class, or an empty string. */
    public String getType() {
        return identity.type;
    }

    /** Returns its custom properties. */
    public MapProperties getProperties() {
        return identity.properties;
    }

    /** Returns what it is. */
    public Shape getShape() {
        return shape;
    }

    /** Returns the point that Tiled places it by and turns it about: a rectangle's top left, or a tile's lower left. */
    public Vec2 getPosition() {
        return place.position;
    }

    /** Returns the middle of its bounds, which is the place for a sprite that stands in for it. */
    public Vec2 getCenter() {
        return bounds.center();
    }

    /** Returns the smallest upright rectangle around its {@linkplain #getPoints points}. */
    public Rect getBounds() {
        return bounds;
    }

    /** Returns its size before it is turned. A point, a polygon and a polyline have none. */
    public Size getSize() {
        return place.size;
    }

    /** Returns the degrees by which it is turned clockwise. */
    public float getRotation() {
        return place.rotation;
    }

    /** Returns the points of a polygon, a polyline or a point, and otherwise the corners of its box, all turned. */
    public List<Vec2> getPoints() {
        return place.points;
    }

    /** Returns its place as the file gives it. */
    public Saved getSaved() {
        return place.saved;
    }

    /** Tells whether it is shown in Tiled. */
    public boolean isVisible() {
        return look.visible;
    }

    /** Returns the tile that it shows, or null. */
    public @Nullable Tile getTile() {
        return look.tile;
    }

    /** Returns the {@link Flips} of its tile. */
    public int getFlips() {
        return look.flips;
    }

    /** Returns what a text says, and otherwise an empty string. */
    public String getText() {
        return look.text == null ? "" : look.text.string;
    }

    @Override
    public String toString() {
        return "MapObject[" + getId() + " '" + getName() + "', " + shape + " at " + getPosition() + "]";
    }
}
