package org.copra2d.tiled;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.copra2d.asset.AssetException;
import org.copra2d.asset.Assets;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.copra2d.render.Texture;
import org.copra2d.render.TextureFilter;
import org.copra2d.scene.Node;
import org.copra2d.scene.Retained;
import org.jspecify.annotations.Nullable;

/**
 * A map from the Tiled editor. Its layers are its children, with z from 0 up, and a game's own nodes can go among them. Its
 * coordinates are points from its lower left corner, with y up, and its content size is the whole map's.
 *
 * <p>A look-up by name finds the first in the file, also inside groups. If there is none it throws an
 * {@link IllegalArgumentException} that lists the names.
 */
public class TileMap extends Node {
    final MapFile file;
    private final Layout layout;
    private final List<MapLayer> layers;
    private final List<MapObject> objects;
    private @Nullable Color background;

    /** Makes a map as the file has it, whatever has been done to other maps of that file. */
    public TileMap(MapFile file) {
        this.file = requireNonNull(file, "file is null");
        layout = file.layout;
        background = file.settings.background();
        List<MapLayer> all = new ArrayList<>();
        for (int z = 0; z < file.layers.size(); z++) {
            MapLayer layer = MapLayer.of(this, file.layers.get(z));
            super.addChild(layer, z);
            collect(layer, all);
        }
        layers = List.copyOf(all);
        objects = getLayers(ObjectLayer.class).stream()
                .flatMap(layer -> layer.getObjects().stream())
                .toList();
        setContentSize(layout.pixels().width() * layout.scale(), layout.pixels().height() * layout.scale());
        setCascadeColorEnabled(true);
        setCascadeOpacityEnabled(true);
    }

    /**
     * Makes a map from a TMX or JSON file, which is read only the first time.
     *
     * @throws AssetException if it or a file that it names is missing, damaged or too large
     */
    public static TileMap load(Assets assets, String name) {
        return new TileMap(assets.load(MapFile.TYPE, name));
    }

    /** Returns the asset that it was made from, which {@link Assets#release} frees with its pictures. */
    public MapFile getFile() {
        return file;
    }

    /** Returns what Tiled calls its class, or an empty string. */
    public String getType() {
        return file.settings.type();
    }

    /** Returns its custom properties. */
    public MapProperties getProperties() {
        return file.settings.properties();
    }

    // Layers and objects

    /** Returns all the file's layers from the bottom up. A group comes before those that are in it. */
    public List<MapLayer> getLayers() {
        return layers;
    }

    /** Returns those of one kind. */
    public final <T extends MapLayer> List<T> getLayers(Class<T> kind) {
        return layers.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    /** Tells whether there is a layer of this name. */
    public boolean hasLayer(String name) {
        return layers.stream().anyMatch(layer -> layer.getName().equals(name));
    }

    /** Returns a layer of any kind. */
    public MapLayer getLayer(String name) {
        return named("layer", name, layers, Node::getName);
    }

    /** Returns a tile layer. */
    public TileLayer getTileLayer(String name) {
        return named("tile layer", name, getLayers(TileLayer.class), Node::getName);
    }

    /** Returns an object layer. */
    public ObjectLayer getObjectLayer(String name) {
        return named("object layer", name, getLayers(ObjectLayer.class), Node::getName);
    }

    /** Returns the objects of all layers. */
    public List<MapObject> getObjects() {
        return objects;
    }

    /** Returns the objects of one class, in all layers. There may be none. */
    public List<MapObject> getObjects(String type) {
        requireNonNull(type, "type is null");
        return objects.stream().filter(object -> object.getType().equals(type)).toList();
    }

    /** Returns an object of any layer. */
    public MapObject getObject(String name) {
        return named("object", name, objects, MapObject::getName);
    }

    /**
     * Returns the object with an id, such as a property points to.
     *
     * @throws IllegalArgumentException if there is none
     */
    public MapObject getObject(int id) {
        return objects.stream()
                .filter(object -> id != 0 && object.getId() == id)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(file.getName() + " has no object with the id " + id));
    }

    // Tiles

    /** Returns its tilesets. */
    public List<Tileset> getTilesets() {
        return file.tilesets.all;
    }

    /** Returns a tileset. */
    public Tileset getTileset(String name) {
        return named("tileset", name, getTilesets(), Tileset::getName);
    }

    /** Returns the tile of a global id, which counts from 1 through all the map's tilesets, or null if there is none. */
    public @Nullable Tile getTile(int gid) {
        return file.tilesets.find(gid);
    }

    /** Returns a tile's global id, or 0 if its tileset is not one of this map's. */
    public int getGid(Tile tile) {
        return file.tilesets.gidOf(requireNonNull(tile, "tile is null"));
    }

    // The grid

    /** Returns the shape of its cells. */
    public Orientation getOrientation() {
        return layout.orientation();
    }

    /** Tells whether tiles can be put outside its content, on every side. */
    public boolean isInfinite() {
        return file.settings.infinite();
    }

    /** Returns the cell with the lowest column and row. Only an infinite map can have another than (0, 0). */
    public Cell getFirstCell() {
        return new Cell(file.settings.area().column(), file.settings.area().row());
    }

    /** Returns the number of columns. An infinite map has those that its saved tiles need, in steps of 16. */
    public int getColumns() {
        return file.settings.area().columns();
    }

    /** Returns the number of rows. */
    public int getRows() {
        return file.settings.area().rows();
    }

    /** Returns a cell's width in points. */
    public float getCellWidth() {
        return layout.grid().width * layout.scale();
    }

    /** Returns a cell's height in points. */
    public float getCellHeight() {
        return layout.grid().height * layout.scale();
    }

    /** Returns the cell at a point of the map. It may be outside the map. */
    public Cell cellAt(Vec2 point) {
        return new Cell(columnAt(point.x(), point.y()), rowAt(point.x(), point.y()));
    }

    /** Returns that cell's column, and allocates nothing. */
    public int columnAt(float x, float y) {
        return layout.columnAt(x, y);
    }

    /** Returns its row. */
    public int rowAt(float x, float y) {
        return layout.rowAt(x, y);
    }

    /** Returns the middle of a cell. */
    public Vec2 centerOf(int column, int row) {
        return boundsOf(column, row).center();
    }

    /** Does the same for a {@link Cell}. */
    public Vec2 centerOf(Cell cell) {
        return centerOf(cell.column(), cell.row());
    }

    /** Returns the upright rectangle around a cell. */
    public Rect boundsOf(int column, int row) {
        return layout.boundsOf(column, row);
    }

    // Looks

    /** Returns the colour that fills it behind its layers, or null. It starts as the file's. */
    public @Nullable Color getBackgroundColor() {
        return background;
    }

    /** Sets that. */
    public void setBackgroundColor(@Nullable Color color) {
        checkThread();
        background = color;
        invalidateDrawing();
    }

    /** Sets the filter of its pictures, for every map that uses them. It starts as {@link TextureFilter#NEAREST}. */
    public void setFilter(TextureFilter filter) {
        requireNonNull(filter, "filter is null");
        for (Tileset tileset : getTilesets()) {
            tileset.getTiles().forEach(tile -> tile.getFrame().getTexture().setFilter(filter));
        }
        for (ImageLayer layer : getLayers(ImageLayer.class)) {
            Texture texture = layer.getTexture();
            if (texture != null) {
                texture.setFilter(filter);
            }
        }
    }

    @Override
    @Retained
    protected void draw(Canvas canvas) {
        if (background != null) {
            canvas.fillRect(0, 0, getWidth(), getHeight(), background);
        }
    }

    private static void collect(MapLayer layer, List<MapLayer> all) {
        all.add(layer);
        if (layer instanceof GroupLayer group) {
            group.getLayers().forEach(inner -> collect(inner, all));
        }
    }

    private <T> T named(String kind, String name, List<T> things, Function<T, String> nameOf) {
        requireNonNull(name, "name is null");
        for (T thing : things) {
            if (nameOf.apply(thing).equals(name)) {
                return thing;
            }
        }
        throw Names.unknown(
                file.getName(), kind, name, things.stream().map(nameOf).toList());
    }
}
