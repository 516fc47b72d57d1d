package org.copra2d.tiled.internal.grid;

/** A rectangle of cells, from its top left one. */
public record Area(int column, int row, int columns, int rows) {
    public static final Area NONE = new Area(0, 0, 0, 0);

    public int lastColumn() {
        return column + columns - 1;
    }

    public int lastRow() {
        return row + rows - 1;
    }

    public boolean isEmpty() {
        return columns == 0 || rows == 0;
    }

    public boolean contains(int x, int y) {
        return x >= column && y >= row && x <= lastColumn() && y <= lastRow();
    }

    public Area union(Area other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        int left = Math.min(column, other.column);
        int top = Math.min(row, other.row);
        return new Area(
                left,
                top,
                Math.max(lastColumn(), other.lastColumn()) - left + 1,
                Math.max(lastRow(), other.lastRow()) - top + 1);
    }
}
