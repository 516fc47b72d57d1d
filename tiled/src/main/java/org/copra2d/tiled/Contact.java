package org.copra2d.tiled;

/** A cell that stopped a {@link MovingBox}. It holds until that box next moves. */
public final class Contact {
    private Side side;
    private TileLayer layer;
    private Tile tile;
    private int column;
    private int row;

    Contact(Side side, TileLayer layer, Tile tile) {
        this.side = side;
        this.layer = layer;
        this.tile = tile;
    }

    void set(Side newSide, TileLayer newLayer, Tile newTile, int newColumn, int newRow) {
        side = newSide;
        layer = newLayer;
        tile = newTile;
        column = newColumn;
        row = newRow;
    }

    /** Returns the side of the box that met the cell. */
    public Side getSide() {
        return side;
    }

    /** Returns the cell's layer. */
    public TileLayer getLayer() {
        return layer;
    }

    /** Returns the tile that the cell had. */
    public Tile getTile() {
        return tile;
    }

    /** Returns the cell's column. */
    public int getColumn() {
        return column;
    }

    /** Returns its row. */
    public int getRow() {
        return row;
    }

    @Override
    public String toString() {
        return "Contact[" + side + " at column " + column + ", row " + row + " with " + tile + "]";
    }
}
