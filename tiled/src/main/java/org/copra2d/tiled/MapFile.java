package org.copra2d.tiled;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.copra2d.asset.AssetException;
import org.copra2d.asset.AssetType;
import org.copra2d.asset.Assets;
import org.copra2d.file.Location;
import org.copra2d.math.Color;
import org.copra2d.math.Vec2;
import org.copra2d.tiled.internal.grid.Area;
import org.jspecify.annotations.Nullable;

/**
 * A map as it was saved, with its tilesets and pictures. It never changes: each {@link TileMap} that is made from it starts
 * afresh. Use it to load a map in the background, or to release one.
 */
public final class MapFile {
    /** A TMX or JSON map. */
    public static final AssetType<MapFile> TYPE = AssetType.of("tile map", file -> MapReader.read(file, null));

    /** The most columns or rows of a map, and the furthest that an infinite map's cells can be from its origin. */
    public static final int MAX_SIDE = 32_768;

    /** The most cells in all of a map's layers together, which four layers of 4,096 by 4,096 have. */
    public static final int MAX_CELLS = 1 << 26;

    /** The last two say in which order overlapping tiles are drawn. */
    record Settings(
            String type,
            MapProperties properties,
            @Nullable Color background,
            Vec2 parallaxOrigin,
            Area area,
            boolean infinite,
            boolean leftwards,
            boolean upwards) {}

    final Settings settings;
    final Layout layout;
    final Tilesets tilesets;
    final List<LayerData> layers;
    private final String name;

    MapFile(String name, Settings settings, Layout layout, Tilesets tilesets, List<LayerData> layers) {
        this.name = name;
        this.settings = settings;
        this.layout = layout;
        this.tilesets = tilesets;
        this.layers = layers;
    }

    /**
     * Reads a map from TMX or JSON in memory, such as a game has generated. It is not cached, and is kept until it is
     * released.
     *
     * @param folder where the files that it names are found from
     * @throws AssetException if it or a file that it names is damaged, missing or too large
     */
    public static MapFile parse(Assets assets, String text, Location folder) {
        requireNonNull(text, "text is null");
        return assets.load(
                AssetType.of("tile map", file -> MapReader.read(file, text)), assets.nameOf(folder.resolve("(text)")));
    }

    /** Returns the pixels to a point, which were the assets' default when it was loaded. */
    public float getDensity() {
        return 1 / layout.scale();
    }

    /** Returns the name that the file was found under. */
    public String getName() {
        return name;
    }

    @Override
    public String toString() {
        return "MapFile[" + name + "]";
    }
}
