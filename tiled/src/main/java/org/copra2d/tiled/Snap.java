package org.copra2d.tiled;

import java.util.List;
import org.copra2d.math.Vec2;
import org.copra2d.tiled.internal.grid.Area;
import org.copra2d.tiled.internal.grid.Grid;

/**
 * How far a layer's pictures are moved from their cells, in pixels with y down, so that they lie on whole pixels. Only
 * diamonds of an odd width or height need it: every other one of them starts in the middle of a pixel.
 *
 * <p>Which way they go is as in Tiled's export, where it depends on the cell at the top left corner of what a layer may cover.
 *
 * @param even for the cells whose column and row add up to an even number
 */
record Snap(Vec2 even, Vec2 odd) {
    static final Snap NONE = new Snap(Vec2.ZERO, Vec2.ZERO);

    /** Finds it for a layer that was saved with tiles of these styles in this area. */
    static Snap of(Layout layout, Area used, List<Tileset.Style> styles) {
        Grid grid = layout.grid();
        if (layout.orientation() != Orientation.ISOMETRIC || (grid.width % 2 == 0 && grid.height % 2 == 0)) {
            return NONE;
        }
        double longest = 0;
        double right = 0;
        double down = 0;
        for (Tileset.Style style : styles) {
            longest = Math.max(longest, style.longestSide());
            right = Math.max(right, style.offset().x());
            down = Math.max(down, style.offset().y());
        }
        double cornerX = grid.left(grid.lane(used.column(), used.lastRow())) + grid.width - longest - right;
        double cornerY = grid.top(grid.line(used.column(), used.row())) - down;
        int column = (int) Math.floor(cornerY / grid.height + cornerX / grid.width);
        int row = (int) Math.floor(cornerY / grid.height - cornerX / grid.width);
        int lane = grid.lane(column, row);

        // The cell's neighbour on the corner's side is half a width from it, rounded down.
        float spare = grid.width % 2 / 2f;
        float left = grid.left(lane) - layout.editorLeft();
        float own = (int) (left + spare) - left;
        float beside = own + (cornerX < grid.left(lane) + grid.laneWidth ? spare : -spare);

        float spareY = grid.height % 2 / 2f;
        boolean above = cornerY - grid.top(grid.line(column, row)) < grid.lineHeight + spareY;
        boolean even = lane % 2 == 0;
        return new Snap(new Vec2(even ? own : beside, above ? 2 * spareY : 0), new Vec2(even ? beside : own, spareY));
    }

    /** Returns the step for the cells on a lane of the grid. */
    Vec2 on(int lane) {
        return lane % 2 == 0 ? even : odd;
    }
}
