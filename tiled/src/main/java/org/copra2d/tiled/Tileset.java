package org.copra2d.tiled;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.copra2d.math.Vec2;
import org.copra2d.render.Texture;
import org.jspecify.annotations.Nullable;

/** Tiles that are cut from one picture, or a collection of pictures. It never changes, and maps may share it. */
public final class Tileset {
    /**
     * How its tiles are drawn.
     *
     * @param offset in pixels, with y down
     * @param alignment the point of a tile object that is at its position, as an anchor; null leaves it to the map
     * @param longestSide of any of its tiles, in pixels
     */
    record Style(Vec2 offset, @Nullable Vec2 alignment, boolean sizedToGrid, boolean keepsAspect, float longestSide) {}

    final Style style;

    /** By id, with gaps in a collection. Only its reader adds to it. */
    final List<@Nullable Tile> tiles = new ArrayList<>();

    private final String name;
    private final String type;
    private final MapProperties properties;
    private final @Nullable Texture texture;

    Tileset(String name, String type, MapProperties properties, @Nullable Texture texture, Style style) {
        this.name = name;
        this.type = type;
        this.properties = properties;
        this.texture = texture;
        this.style = style;
    }

    /** Returns its name. */
    public String getName() {
        return name;
    }

    /** Returns what Tiled calls its class, or an empty string. */
    public String getType() {
        return type;
    }

    /** Returns its custom properties. */
    public MapProperties getProperties() {
        return properties;
    }

    /** Returns the picture that its tiles are cut from, or null for a collection. */
    public @Nullable Texture getTexture() {
        return texture;
    }

    /** Returns a new list of its tiles, by rising id. */
    public List<Tile> getTiles() {
        return tiles.stream().filter(Objects::nonNull).toList();
    }

    /**
     * Returns the tile with the id that Tiled shows.
     *
     * @throws IllegalArgumentException if there is none
     */
    public Tile getTile(int id) {
        Tile tile = find(id);
        if (tile == null) {
            throw new IllegalArgumentException(this + " has no tile with the id " + id);
        }
        return tile;
    }

    /**
     * Returns the first tile of a class.
     *
     * @throws IllegalArgumentException if there is none
     */
    public Tile getTile(String tileType) {
        List<Tile> all = getTiles();
        return all.stream()
                .filter(tile -> tile.getType().equals(tileType))
                .findFirst()
                .orElseThrow(() -> Names.unknown(
                        toString(),
                        "class of tile",
                        tileType,
                        all.stream().map(Tile::getType).toList()));
    }

    @Nullable
    Tile find(int id) {
        return id >= 0 && id < tiles.size() ? tiles.get(id) : null;
    }

    @Override
    public String toString() {
        return "Tileset[" + name + "]";
    }
}
