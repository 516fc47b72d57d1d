package org.copra2d.tiled;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.copra2d.asset.AssetFile;
import org.copra2d.asset.AssetType;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Texture;
import org.copra2d.tiled.internal.syntax.Element;
import org.jspecify.annotations.Nullable;

/** Reads a tileset, from a file of its own or from a map. As in Tiled, the picture's real size decides the tiles. */
final class TilesetReader {
    static final AssetType<Tileset> TYPE =
            AssetType.of("tileset", file -> read(MapReader.parse(file, "tileset"), file));

    /** The most tiles in a map's tilesets, the gaps in a collection included. */
    static final int MAX_TILES = 1_000_000;

    private static final long[] NO_TIMES = {};

    private final Element element;
    private final AssetFile file;
    private final Map<Integer, Element> described = new HashMap<>();
    private final List<@Nullable SpriteFrame> frames = new ArrayList<>();

    private TilesetReader(Element element, AssetFile file) {
        this.element = element;
        this.file = file;
    }

    static Tileset read(Element element, AssetFile file) throws IOException {
        return new TilesetReader(element, file).read();
    }

    private Tileset read() throws IOException {
        Texture texture = Pictures.of(element, file);
        if (texture != null) {
            cut(texture);
        }
        for (Element tile : element.children("tile")) {
            int id = tile.integer("id", 0, MAX_TILES - 1);
            described.put(id, tile);
            if (texture == null) {
                collect(id, tile);
            }
        }
        MapProperties properties = MapProperties.read(element, file.location());
        Tileset tileset = new Tileset(element.string("name", ""), element.type(), properties, texture, style());
        Tile.Notes none = new Tile.Notes("", MapProperties.none("the tile"), List.of());
        for (int id = 0; id < frames.size(); id++) {
            SpriteFrame frame = frames.get(id);
            Element tile = described.get(id);
            if (frame == null) {
                tileset.tiles.add(null);
            } else if (tile == null) {
                tileset.tiles.add(new Tile(tileset, id, frame, none, List.of(), NO_TIMES));
            } else {
                tileset.tiles.add(describedTile(tileset, id, frame, tile));
            }
        }
        return tileset;
    }

    private void cut(Texture texture) throws IOException {
        int width = element.integer("tilewidth", 1, Texture.MAX_SIZE);
        int height = element.integer("tileheight", 1, Texture.MAX_SIZE);
        int margin = element.integer("margin", 0, Texture.MAX_SIZE, 0);
        int spacing = element.integer("spacing", 0, Texture.MAX_SIZE, 0);
        int columns = Math.max(0, (texture.getWidth() - margin + spacing) / (width + spacing));
        int rows = Math.max(0, (texture.getHeight() - margin + spacing) / (height + spacing));
        if (columns * rows > MAX_TILES) {
            throw element.fault("it has " + columns * rows + " tiles, and the limit is " + MAX_TILES);
        }
        for (int id = 0; id < columns * rows; id++) {
            int left = margin + id % columns * (width + spacing);
            int top = margin + id / columns * (height + spacing);
            frames.add(new SpriteFrame(texture, new Rect(left, top, width, height)));
        }
    }

    private void collect(int id, Element tile) throws IOException {
        Texture texture = Pictures.of(tile, file);
        if (texture == null) {
            return;
        }
        int left = tile.integer("x", 0, texture.getWidth() - 1, 0);
        int top = tile.integer("y", 0, texture.getHeight() - 1, 0);
        int width = tile.integer("width", 1, texture.getWidth() - left, texture.getWidth() - left);
        int height = tile.integer("height", 1, texture.getHeight() - top, texture.getHeight() - top);
        while (frames.size() <= id) {
            frames.add(null);
        }
        frames.set(id, new SpriteFrame(texture, new Rect(left, top, width, height)));
    }

    private Tile describedTile(Tileset tileset, int id, SpriteFrame frame, Element tile) throws IOException {
        Element group = tile.child("objectgroup");
        Layout layout = Layout.ofPicture(frame.getRect(), 1 / file.density());
        List<MapObject> shapes =
                group == null ? List.of() : new ObjectReader(file, Tilesets.NONE, layout).readAll(group, Vec2.ZERO);
        Tile.Notes notes = new Tile.Notes(tile.type(), MapProperties.read(tile, file.location()), shapes);

        Element animation = tile.child("animation");
        List<Element> steps = animation == null ? List.of() : animation.children("frame");
        List<SpriteFrame> shown = new ArrayList<>();
        long[] ends = new long[steps.size()];
        long end = 0;
        for (Element step : steps) {
            int shownId = step.integer("tileid", 0, MAX_TILES);
            SpriteFrame picture = shownId < frames.size() ? frames.get(shownId) : null;
            if (picture == null) {
                throw tile.fault("its animation shows the tile id " + shownId + ", which is out of range");
            }
            int duration = step.integer("duration", 0, Integer.MAX_VALUE);
            // Tiled stays on a frame of no duration for good.
            end += duration == 0 ? Long.MAX_VALUE / 2 : duration;
            ends[shown.size()] = end;
            shown.add(picture);
            if (duration == 0) {
                break;
            }
        }
        return new Tile(tileset, id, frame, notes, List.copyOf(shown), Arrays.copyOf(ends, shown.size()));
    }

    private Tileset.Style style() throws IOException {
        Element offset = element.child("tileoffset");
        return new Tileset.Style(
                offset == null ? Vec2.ZERO : new Vec2(offset.number("x", 0), offset.number("y", 0)),
                alignment(),
                element.oneOf("tilerendersize", "tile", "grid").equals("grid"),
                !element.oneOf("fillmode", "stretch", "preserve-aspect-fit").equals("stretch"),
                frames.stream()
                        .filter(Objects::nonNull)
                        .map(frame -> Math.max(
                                frame.getRect().width(), frame.getRect().height()))
                        .reduce(0f, Math::max));
    }

    private @Nullable Vec2 alignment() throws IOException {
        String name = element.oneOf(
                "objectalignment",
                "unspecified topleft top topright left center right bottomleft bottom bottomright".split(" ", -1));
        if (name.equals("unspecified")) {
            return null;
        }
        return new Vec2(
                name.endsWith("left") ? 0 : name.endsWith("right") ? 1 : 0.5f,
                name.startsWith("bottom") ? 0 : name.startsWith("top") ? 1 : 0.5f);
    }
}
