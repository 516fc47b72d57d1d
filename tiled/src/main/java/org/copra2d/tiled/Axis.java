package org.copra2d.tiled;

import org.copra2d.tiled.internal.grid.Area;

/**
 * A box's way through a layer's columns, or through its rows, one border at a time. Time runs from 0 to 1 over the move, and
 * lengths in here are cells. Only the part of the way that lies over the layer's tiles is walked.
 *
 * <p>A box that rests against a wall may be inside it by a float's rounding. So it counts as in a cell only once it is
 * further in than its <em>skin</em>, which is also why it never catches on the border between two tiles of a floor.
 */
final class Axis {
    /** In points. Far from the origin, where floats are coarser than this, the skin is a few of their steps. */
    private static final double MIN_SKIN = 1e-3;

    private static final double SKIN_STEPS = 2;

    /** Rows count downwards, against y. */
    private final boolean rows;

    private double origin;
    private double cellSize;
    private double half;
    private double center;
    private double skin;
    private double travel;
    private int min;
    private int max;

    /** 1 towards higher cells, -1 towards lower ones, and 0 at rest. */
    private int step;

    /** The furthest cell that the box's front is in. */
    private int front;

    Axis(boolean rows) {
        this.rows = rows;
    }

    /** Starts a move of a box, which is given in the map's points. */
    void start(TileLayer layer, double middle, double size, double distance) {
        Area used = layer.usedArea();
        Layout layout = layer.file.layout;
        origin = rows ? (double) layout.y(0) + layer.offsetY() : (double) layout.x(0) + layer.offsetX();
        cellSize = (double) layout.scale() * (rows ? -layout.grid().height : layout.grid().width);
        min = rows ? used.row() : used.column();
        max = rows ? used.lastRow() : used.lastColumn();
        center = (middle - origin) / cellSize;
        travel = distance / cellSize;
        skin = Math.max(MIN_SKIN, SKIN_STEPS * Math.ulp((float) (Math.abs(middle) + size))) / Math.abs(cellSize);
        // A box that is all skin could pass along the border between two tiles.
        half = Math.max(size / 2 / Math.abs(cellSize), 2 * skin);
        step = (int) Math.signum(travel);
        front = step > 0 ? Math.max(min - 1, highAt(0)) : Math.min(max + 1, lowAt(0));
    }

    /** Tells whether the box moves towards higher columns or rows. */
    boolean isRising() {
        return step > 0;
    }

    /** Returns the cell that the box would enter next. */
    int next() {
        return front + step;
    }

    /** Returns when it reaches that cell, which is after 1 if it does not. */
    double nextTime() {
        if (step == 0 || (step > 0 ? front >= max : front <= min)) {
            return Double.POSITIVE_INFINITY;
        }
        return Math.max(0, (centerAtNext() - center) / travel);
    }

    void enterNext() {
        front += step;
    }

    /** Returns where the box's middle is when it reaches the next cell, in the map's points. */
    double stop() {
        return origin + centerAtNext() * cellSize;
    }

    /** Returns the lowest of the layer's cells that the box is in at a time up to {@link #nextTime}. */
    int first(double time) {
        return Math.max(min, step < 0 ? front : lowAt(time));
    }

    /** Returns the highest. */
    int last(double time) {
        return Math.min(max, step > 0 ? front : highAt(time));
    }

    private double centerAtNext() {
        return step > 0 ? front + 1 - half : front + half;
    }

    private int lowAt(double time) {
        return within(Math.floor(center + travel * time - half + skin));
    }

    private int highAt(double time) {
        return within(Math.ceil(center + travel * time + half - skin) - 1);
    }

    private int within(double cell) {
        return (int) Math.max(min - 1, Math.min(max + 1, cell));
    }
}
