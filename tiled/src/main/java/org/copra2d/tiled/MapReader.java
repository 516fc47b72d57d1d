package org.copra2d.tiled;

import java.io.IOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.copra2d.asset.AssetFile;
import org.copra2d.math.Color;
import org.copra2d.math.Vec2;
import org.copra2d.render.BlendFactor;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Texture;
import org.copra2d.tiled.internal.grid.Area;
import org.copra2d.tiled.internal.grid.Grid;
import org.copra2d.tiled.internal.syntax.Element;
import org.jspecify.annotations.Nullable;

/** Reads a map. It checks the sizes first, then reads the cells, which decide where an infinite map lies, then the rest. */
final class MapReader {
    private static final System.Logger LOG = System.getLogger(MapReader.class.getName());
    private static final int MAX_MEGABYTES = 64;
    private static final int MAX_LAYERS = 10_000;
    private static final List<String> LAYERS = List.of("layer", "objectgroup", "imagelayer", "group");

    private final AssetFile file;
    private final Element map;
    private final Area declared;
    private final boolean infinite;
    private final IdentityHashMap<Element, LayerData.Tiles> tiles = new IdentityHashMap<>();

    private MapReader(AssetFile file, Element map) throws IOException {
        this.file = file;
        this.map = map;
        infinite = map.flag("infinite", false);
        int least = infinite ? 0 : 1;
        declared = new Area(
                0, 0, map.integer("width", least, MapFile.MAX_SIDE), map.integer("height", least, MapFile.MAX_SIDE));
    }

    static Element parse(AssetFile file, String kind) throws IOException {
        return Element.parse(file.text(MAX_MEGABYTES), kind);
    }

    /** Reads the file, or else a text as if it were that file's. */
    static MapFile read(AssetFile file, @Nullable String text) throws IOException {
        try {
            return new MapReader(file, text == null ? parse(file, "map") : Element.parse(text, "map")).read();
        } catch (OutOfMemoryError full) {
            throw new IOException("the map is too large for the memory that Java has left", full);
        }
    }

    private MapFile read() throws IOException {
        String shape = map.oneOf("orientation", "orthogonal", "isometric", "staggered", "hexagonal");
        Orientation orientation = Orientation.valueOf(shape.toUpperCase(Locale.ROOT));
        Grid grid = grid(orientation);
        List<Element> tileLayers = tileLayers();
        Tilesets tilesets = Tilesets.read(map, file);
        Area area = infinite ? Area.NONE : declared;
        for (Element layer : tileLayers) {
            LayerData.Tiles read = new TileLayerReader(layer, declared, infinite).read(tilesets);
            tiles.put(layer, read);
            area = infinite ? area.union(read.cells().used()) : area;
        }
        area = area.isEmpty() ? new Area(0, 0, 1, 1) : area;

        float editorLeft = orientation == Orientation.ISOMETRIC ? -(declared.rows() * grid.width / 2) : 0;
        Layout layout = new Layout(orientation, grid, grid.boundsOf(area), 1 / file.density(), editorLeft);
        String order = map.oneOf("renderorder", "right-down", "right-up", "left-down", "left-up");
        boolean ordered = orientation == Orientation.ORTHOGONAL;
        return new MapFile(
                file.name(),
                new MapFile.Settings(
                        map.type(),
                        MapProperties.read(map, file.location()),
                        map.color("backgroundcolor"),
                        layout.editorPoint(map.number("parallaxoriginx", 0), map.number("parallaxoriginy", 0)),
                        area,
                        infinite,
                        ordered && order.startsWith("left"),
                        ordered && order.endsWith("up")),
                layout,
                tilesets,
                layersOf(map, layout, new ObjectReader(file, tilesets, layout), Vec2.ZERO));
    }

    private Grid grid(Orientation orientation) throws IOException {
        boolean staggered = orientation == Orientation.STAGGERED || orientation == Orientation.HEXAGONAL;
        int width = map.integer("tilewidth", staggered ? 2 : 1, Texture.MAX_SIZE);
        int height = map.integer("tileheight", staggered ? 2 : 1, Texture.MAX_SIZE);
        if (!staggered) {
            return orientation == Orientation.ORTHOGONAL
                    ? Grid.orthogonal(width, height)
                    : Grid.isometric(width, height);
        }
        boolean columns = map.oneOf("staggeraxis", "y", "x").equals("x");
        boolean even = map.oneOf("staggerindex", "odd", "even").equals("even");
        int side = orientation == Orientation.HEXAGONAL ? map.integer("hexsidelength", 0, Texture.MAX_SIZE, 0) : 0;
        return Grid.staggered(width, height, side, columns, even);
    }

    /** Returns the tile layers, in groups too, unless the map is past a limit. */
    private List<Element> tileLayers() throws IOException {
        List<Element> all = new ArrayList<>(layersIn(map));
        for (int i = 0; i < all.size(); i++) {
            all.addAll(all.get(i).tag().equals("group") ? layersIn(all.get(i)) : List.of());
        }
        if (all.size() > MAX_LAYERS) {
            throw new IOException("it has " + all.size() + " layers, and the limit is " + MAX_LAYERS);
        }
        all.removeIf(layer -> !layer.tag().equals("layer"));
        long cells = 0;
        for (Element layer : all) {
            cells += new TileLayerReader(layer, declared, infinite).size();
        }
        if (cells > MapFile.MAX_CELLS) {
            throw new IOException("its layers have " + cells + " cells, and the limit is " + MapFile.MAX_CELLS);
        }
        return all;
    }

    private static List<Element> layersIn(Element parent) {
        return parent.children().stream()
                .filter(child -> LAYERS.contains(child.tag()))
                .toList();
    }

    private List<LayerData> layersOf(Element parent, Layout layout, ObjectReader objects, Vec2 parentOrigin)
            throws IOException {
        List<LayerData> layers = new ArrayList<>();
        for (Element layer : layersIn(parent)) {
            Vec2 offset = offsetOf(layer, layout);
            Vec2 origin = parentOrigin.plus(offset);
            LayerData.Content content = switch (layer.tag()) {
                case "layer" -> Objects.requireNonNull(tiles.get(layer));
                case "objectgroup" ->
                    new LayerData.Objects(
                            objects.readAll(layer, origin),
                            layer.oneOf("draworder", "topdown", "index").equals("topdown"),
                            origin);
                case "imagelayer" ->
                    new LayerData.Picture(
                            Pictures.of(layer, file), layer.flag("repeatx", false), layer.flag("repeaty", false));
                default -> new LayerData.Group(layersOf(layer, layout, objects, origin));
            };
            Color tint = Objects.requireNonNullElse(layer.color("tintcolor"), Color.WHITE);
            // Tiled draws with a whole number of 256ths.
            int opacity = (int) (256 * Math.max(0, Math.min(1, layer.number("opacity", 1))));
            layers.add(new LayerData(
                    layer.string("name", ""),
                    layer.string("class", ""),
                    MapProperties.read(layer, file.location()),
                    layer.flag("visible", true),
                    tint.withAlpha(tint.alpha() * opacity / 256),
                    blendOf(layer),
                    offset,
                    new Vec2(layer.number("parallaxx", 1), layer.number("parallaxy", 1)),
                    content));
        }
        return List.copyOf(layers);
    }

    /** Before there were offsets, x and y moved an image layer. */
    private static Vec2 offsetOf(Element layer, Layout layout) throws IOException {
        float right = layer.number("offsetx", 0);
        float down = layer.number("offsety", 0);
        boolean old = layer.tag().equals("imagelayer") && right == 0 && down == 0;
        return old ? layout.step(layer.number("x", 0), layer.number("y", 0)) : layout.step(right, down);
    }

    private BlendMode blendOf(Element layer) {
        String mode = layer.string("mode", "normal");
        return switch (mode) {
            case "normal" -> BlendMode.NORMAL;
            case "add" -> BlendMode.ADDITIVE;
            case "multiply" -> BlendMode.MULTIPLY;
            case "screen" -> BlendMode.of(BlendFactor.ONE, BlendFactor.ONE_MINUS_SOURCE_COLOR);
            default -> {
                LOG.log(
                        System.Logger.Level.WARNING,
                        file + ": " + layer.describe() + ": the blend mode " + Element.quote(mode)
                                + " is drawn as normal");
                yield BlendMode.NORMAL;
            }
        };
    }
}
