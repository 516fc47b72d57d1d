package org.copra2d.tiled;

import static java.util.Objects.requireNonNull;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.copra2d.math.Rect;
import org.copra2d.render.Canvas;
import org.copra2d.scene.Node;
import org.copra2d.scheduler.Timers;
import org.copra2d.sprite.Sprite;
import org.copra2d.tiled.internal.grid.Area;
import org.copra2d.tiled.internal.grid.Cells;
import org.copra2d.tiled.internal.grid.Sparse;
import org.jspecify.annotations.Nullable;

/**
 * A grid of tiles, which can be read and changed at any time. Columns count from the left and rows from the top, as in
 * Tiled. A frame costs only as much as is in sight. Animated tiles follow this node's clock, so they pause and slow with it.
 */
public final class TileLayer extends MapLayer {
    private final Cells cells;
    private final LayerData.Tiles saved;
    private final Area allowed;
    private final Snap snap;
    private final TilePainter painter;
    private final Timers clock = timers();
    private final Sparse<TileSprite> sprites = new Sparse<>();
    private final IdentityHashMap<Node, Cell> cellsOfSprites = new IdentityHashMap<>();

    TileLayer(TileMap map, LayerData data, LayerData.Tiles tiles) {
        super(map, data);
        cells = tiles.cells().copy();
        saved = tiles;
        allowed = tiles.area();
        snap = Snap.of(
                file.layout,
                cells.used(),
                getTilesets().stream().map(tileset -> tileset.style).toList());
        painter = new TilePainter(
                file, snap, (column, row) -> sprites.get(column, row) == null ? cells.get(column, row) : 0);
        for (int gid : tiles.used()) {
            painter.expect(requireNonNull(file.tilesets.find(gid)), gid);
        }
    }

    /** Returns a cell's tile, or null if it is empty or outside the map. */
    public @Nullable Tile getTile(int column, int row) {
        int gid = cells.get(column, row);
        return gid == 0 ? null : file.tilesets.find(gid);
    }

    /** Does the same for a {@link Cell}. */
    public @Nullable Tile getTile(Cell cell) {
        return getTile(cell.column(), cell.row());
    }

    /** Returns the tile of the cell at a point of the map, allowing for this layer's offset, or null. */
    public @Nullable Tile getTileAt(float x, float y) {
        float ownX = x - offsetX();
        float ownY = y - offsetY();
        return getTile(file.layout.columnAt(ownX, ownY), file.layout.rowAt(ownX, ownY));
    }

    /** Returns the global id of a cell's tile, without its flips, or 0 if it has none. */
    public int getGid(int column, int row) {
        return cells.get(column, row) & ~Flips.ALL;
    }

    /** Returns a cell's {@link Flips}. */
    public int getFlips(int column, int row) {
        return cells.get(column, row) & Flips.ALL;
    }

    /** Returns how many cells have a tile. */
    public int getTileCount() {
        return cells.count();
    }

    /** Returns the tilesets whose tiles it was saved with, in the map's order. */
    public List<Tileset> getTilesets() {
        Set<Tileset> used = saved.used().stream()
                .map(gid -> requireNonNull(file.tilesets.find(gid)).getTileset())
                .collect(Collectors.toSet());
        return file.tilesets.all.stream().filter(used::contains).toList();
    }

    /** Returns its top left cell. That and its size are the map's, except in files from early versions of Tiled. */
    public Cell getFirstCell() {
        return new Cell(area().column(), area().row());
    }

    /** Returns the number of columns. */
    public int getColumns() {
        return area().columns();
    }

    /** Returns the number of rows. */
    public int getRows() {
        return area().rows();
    }

    /** Tells whether a cell can take a tile: it is inside the map, or the map is infinite. */
    public boolean contains(int column, int row) {
        return allowed.contains(column, row);
    }

    /**
     * Puts a tile in a cell, or empties it if the tile is null.
     *
     * @throws IllegalArgumentException if the cell is outside the map, or the tile is not from one of its tilesets
     */
    public void setTile(int column, int row, @Nullable Tile tile) {
        setTile(column, row, tile, Flips.NONE);
    }

    /** Does the same for a {@link Cell}. */
    public void setTile(Cell cell, @Nullable Tile tile) {
        setTile(cell.column(), cell.row(), tile);
    }

    /** Does the same with {@link Flips}. */
    public void setTile(int column, int row, @Nullable Tile tile, int flips) {
        checkThread();
        if (!contains(column, row)) {
            throw new IllegalArgumentException("column " + column + ", row " + row + " is outside the layer '"
                    + getName() + "', which has columns " + allowed.column() + " to " + allowed.lastColumn()
                    + " and rows " + allowed.row() + " to " + allowed.lastRow());
        }
        if ((flips & ~Flips.ALL) != 0) {
            throw new IllegalArgumentException("flips must be made of the constants of Flips, but is " + flips);
        }
        int gid = tile == null ? 0 : file.tilesets.gidOf(tile);
        if (tile != null && gid == 0) {
            throw new IllegalArgumentException(tile + " is not from a tileset of " + file.getName());
        }
        int value = tile == null ? 0 : gid | flips;
        if (value != cells.get(column, row)) {
            cells.set(column, row, value);
            show(column, row, tile, flips);
        }
    }

    /**
     * Returns a child that shows a cell's tile from now on, so that it can move or fade on its own, or null if the cell is
     * empty. It is the same sprite each time, and starts anchored at its middle. The cell keeps its tile. Changing the tile
     * changes the sprite, and removing either removes both.
     */
    public @Nullable Sprite getSprite(int column, int row) {
        checkThread();
        Tile tile = getTile(column, row);
        TileSprite sprite = sprites.get(column, row);
        if (tile == null || sprite != null) {
            return sprite;
        }
        sprite = new TileSprite(tile, clock);
        Placement placement = dress(sprite, tile, column, row);
        Rect cell = file.layout.boundsOf(column, row);
        float scale = file.layout.scale();
        sprite.setPosition(cell.x() + placement.centerX * scale, cell.y() + placement.centerY * scale);
        sprite.setBlendMode(getBlendMode());
        addChild(sprite);
        sprites.put(column, row, sprite);
        cellsOfSprites.put(sprite, new Cell(column, row));
        painter.invalidate(column, row);
        return sprite;
    }

    @Override
    public void removeChild(Node child, boolean cleanup) {
        super.removeChild(child, cleanup);
        forgetSprite(child);
    }

    @Override
    public void removeAllChildren(boolean cleanup) {
        super.removeAllChildren(cleanup);
        List.copyOf(cellsOfSprites.keySet()).forEach(this::forgetSprite);
    }

    @Override
    protected void draw(Canvas canvas) {
        painter.draw(canvas, cells.used(), clock.getTime());
    }

    /** Returns a rectangle that holds all its tiles. */
    Area usedArea() {
        return cells.used();
    }

    private Area area() {
        return file.settings.infinite() ? file.settings.area() : allowed;
    }

    private void show(int column, int row, @Nullable Tile tile, int flips) {
        TileSprite sprite = sprites.get(column, row);
        if (sprite == null) {
            if (tile != null) {
                painter.expect(tile, flips);
            }
            painter.invalidate(column, row);
        } else if (tile == null) {
            removeChild(sprite, true);
        } else {
            dress(sprite, tile, column, row);
        }
    }

    private Placement dress(TileSprite sprite, Tile tile, int column, int row) {
        Placement placement = new Placement();
        placement.set(
                tile,
                getFlips(column, row),
                file.layout,
                snap.on(file.layout.grid().lane(column, row)));
        sprite.show(tile, placement, file.layout.scale());
        return placement;
    }

    private void forgetSprite(Node child) {
        Cell cell = child.getParent() == this ? null : cellsOfSprites.remove(child);
        if (cell != null) {
            sprites.remove(cell.column(), cell.row());
            cells.set(cell.column(), cell.row(), 0);
        }
    }
}
