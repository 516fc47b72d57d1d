package org.copra2d.tiled;

import java.util.Arrays;
import java.util.List;
import org.copra2d.render.SpriteFrame;

/** One tile of a tileset, which any number of cells and objects can show. It never changes. */
public final class Tile {
    /** What a tileset says about a tile besides its picture. */
    record Notes(String type, MapProperties properties, List<MapObject> shapes) {}

    /** Times this near to a whole millisecond are that millisecond, which a double cannot always say. */
    private static final double TOLERANCE = 1e-6;

    private final Tileset tileset;
    private final int id;
    private final SpriteFrame frame;
    private final Notes notes;
    private final List<SpriteFrame> frames;

    /** The millisecond at which each frame ends. They rise. */
    private final long[] ends;

    Tile(Tileset tileset, int id, SpriteFrame frame, Notes notes, List<SpriteFrame> frames, long[] ends) {
        this.tileset = tileset;
        this.id = id;
        this.frame = frame;
        this.notes = notes;
        this.frames = frames;
        this.ends = ends;
    }

    /** Returns the tileset that it belongs to. */
    public Tileset getTileset() {
        return tileset;
    }

    /** Returns the id that Tiled shows for it, which counts from 0 in its tileset. */
    public int getId() {
        return id;
    }

    /** Returns what Tiled calls its class, or an empty string. */
    public String getType() {
        return notes.type;
    }

    /** Returns its custom properties. */
    public MapProperties getProperties() {
        return notes.properties;
    }

    /** Returns the shapes from Tiled's collision editor, in points from the picture's lower left corner. */
    public List<MapObject> getShapes() {
        return notes.shapes;
    }

    /** Returns its own picture, which a sprite can show too. */
    public SpriteFrame getFrame() {
        return frame;
    }

    /** Tells whether it has an animation. */
    public boolean isAnimated() {
        return !frames.isEmpty();
    }

    /** Returns the picture that it shows some seconds after the start of its animation, which repeats for ever. */
    public SpriteFrame getFrameAt(double seconds) {
        return frames.isEmpty() ? frame : frames.get(indexAt(millisecondsOf(seconds)));
    }

    /** Returns the millisecond at which the frame that shows at another one ends. */
    long nextChange(long now) {
        return frames.isEmpty() ? Long.MAX_VALUE : now - Math.floorMod(now, ends[ends.length - 1]) + ends[indexAt(now)];
    }

    /** Returns what is the same for tiles that can be drawn together: they are on one texture at every moment. */
    Object batch() {
        return !isAnimated() ? frame.getTexture() : tileset.getTexture() != null ? tileset : this;
    }

    static long millisecondsOf(double seconds) {
        return (long) Math.floor(seconds * 1000 + TOLERANCE);
    }

    private int indexAt(long now) {
        int found = Arrays.binarySearch(ends, Math.floorMod(now, ends[ends.length - 1]));
        return found >= 0 ? found + 1 : -found - 1;
    }

    @Override
    public String toString() {
        return "Tile[" + id + " of " + tileset.getName() + "]";
    }
}
