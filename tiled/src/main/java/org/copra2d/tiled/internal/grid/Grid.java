package org.copra2d.tiled.internal.grid;

import org.copra2d.math.Rect;

/**
 * Where cells lie, in Tiled's pixels, with y down. Every orientation is one lattice of upright <em>lanes</em> and level
 * <em>lines</em>, and a cell's box starts where a lane meets a line. Square cells take every crossing. Diamonds and
 * hexagons are interleaved: they take every other crossing, as a chessboard's black squares do.
 */
public final class Grid {
    private enum Kind {
        SQUARE,
        DIAMOND,
        STAGGERED_COLUMNS,
        STAGGERED_ROWS
    }

    /** Far outside any map, where sums of lanes and lines cannot yet overflow. */
    private static final int FAR = 1 << 28;

    /** The size of a cell's box. */
    public final int width;

    public final int height;

    /** The distances between lanes, and between lines. */
    public final float laneWidth;

    public final float lineHeight;

    private final Kind kind;

    /** 1 if it is the even rows or columns that are shifted, and otherwise 0. */
    private final int parity;

    private Grid(Kind kind, int width, int height, float laneWidth, float lineHeight, int parity) {
        this.kind = kind;
        this.width = width;
        this.height = height;
        this.laneWidth = laneWidth;
        this.lineHeight = lineHeight;
        this.parity = parity;
    }

    public static Grid orthogonal(int width, int height) {
        return new Grid(Kind.SQUARE, width, height, width, height, 0);
    }

    public static Grid isometric(int width, int height) {
        return new Grid(Kind.DIAMOND, width, height, width / 2f, height / 2f, 0);
    }

    /** Makes a grid of hexagons, or of diamonds if their side is 0. As in Tiled, every corner is on a whole pixel. */
    public static Grid staggered(int width, int height, int side, boolean columns, boolean even) {
        int sideX = columns ? side : 0;
        int sideY = columns ? 0 : side;
        int slantX = (width - sideX) / 2;
        int slantY = (height - sideY) / 2;
        return new Grid(
                columns ? Kind.STAGGERED_COLUMNS : Kind.STAGGERED_ROWS,
                2 * slantX + sideX,
                2 * slantY + sideY,
                slantX + sideX,
                slantY + sideY,
                even ? 1 : 0);
    }

    public boolean isInterleaved() {
        return kind != Kind.SQUARE;
    }

    public boolean hasCell(int lane, int line) {
        return kind == Kind.SQUARE || ((lane + line) & 1) == parity;
    }

    public int lane(int column, int row) {
        return switch (kind) {
            case SQUARE, STAGGERED_COLUMNS -> column;
            case DIAMOND -> column - row;
            case STAGGERED_ROWS -> 2 * column + ((row & 1) ^ parity);
        };
    }

    public int line(int column, int row) {
        return switch (kind) {
            case SQUARE, STAGGERED_ROWS -> row;
            case DIAMOND -> column + row;
            case STAGGERED_COLUMNS -> 2 * row + ((column & 1) ^ parity);
        };
    }

    public int column(int lane, int line) {
        return switch (kind) {
            case SQUARE, STAGGERED_COLUMNS -> lane;
            case DIAMOND -> (line + lane) >> 1;
            case STAGGERED_ROWS -> lane >> 1;
        };
    }

    public int row(int lane, int line) {
        return switch (kind) {
            case SQUARE, STAGGERED_ROWS -> line;
            case DIAMOND -> (line - lane) >> 1;
            case STAGGERED_COLUMNS -> line >> 1;
        };
    }

    /** Returns the left edge of a lane's cells. An isometric grid has the top corner of its first cell at 0. */
    public float left(int lane) {
        return (kind == Kind.DIAMOND ? lane - 1 : lane) * laneWidth;
    }

    public float top(int line) {
        return line * lineHeight;
    }

    /** Returns the last lane that starts at or before an x. */
    public int laneBefore(double x) {
        return floor((x - left(0)) / laneWidth);
    }

    /** Returns the last line that starts at or above a y. */
    public int lineBefore(double y) {
        return floor(y / lineHeight);
    }

    public int columnAt(double x, double y) {
        int line = lineAt(x, y);
        return column(laneOn(line, x), line);
    }

    public int rowAt(double x, double y) {
        int line = lineAt(x, y);
        return row(laneOn(line, x), line);
    }

    /** Returns the lanes and lines that an area's cells lie on, as an area's columns and rows. */
    public Area latticeOf(Area area) {
        Area lattice = Area.NONE;
        if (!area.isEmpty()) {
            // With staggering, the cells beside the corners may stick out further than the corners.
            for (int x : edges(area.column(), area.lastColumn())) {
                for (int y : edges(area.row(), area.lastRow())) {
                    lattice = lattice.union(new Area(lane(x, y), line(x, y), 1, 1));
                }
            }
        }
        return lattice;
    }

    /** Returns the rectangle around an area's cells. As in Tiled, it leaves out the halves of pixels. */
    public Rect boundsOf(Area area) {
        Area lattice = latticeOf(area);
        return new Rect(
                (int) left(lattice.column()),
                (int) top(lattice.row()),
                (int) ((lattice.columns() - 1) * laneWidth + width),
                (int) ((lattice.rows() - 1) * lineHeight + height));
    }

    private int lineAt(double x, double y) {
        int line = lineBefore(y);
        return isInterleaved() && distance(line - 1, x, y) < distance(line, x, y) ? line - 1 : line;
    }

    private int laneOn(int line, double x) {
        int lane = laneBefore(x);
        return hasCell(lane, line) ? lane : lane - 1;
    }

    /** Measures from the middle of a line's nearest cell, so that two cells are equally far along their slanting edge. */
    private double distance(int line, double x, double y) {
        double across = Math.abs(x - left(laneOn(line, x)) - width / 2.0);
        double down = Math.abs(y - top(line) - height / 2.0);
        return across * (height - lineHeight) + down * (width - laneWidth);
    }

    private static int[] edges(int first, int last) {
        return new int[] {first, Math.min(first + 1, last), Math.max(last - 1, first), last};
    }

    private static int floor(double value) {
        return value > -FAR ? (int) Math.min(FAR, Math.floor(value)) : -FAR;
    }
}
