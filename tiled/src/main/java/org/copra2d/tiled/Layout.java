package org.copra2d.tiled;

import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.tiled.internal.grid.Grid;

/**
 * Turns a grid's pixels, with y down, into a map's points, with y up from its lower left corner.
 *
 * @param pixels the part of the grid that the map covers
 * @param scale the points to a pixel
 * @param editorLeft the x on the grid from which Tiled measures image layers and parallax
 */
record Layout(Orientation orientation, Grid grid, Rect pixels, float scale, float editorLeft) {
    /** Makes the layout of one tile's picture. */
    static Layout ofPicture(Rect picture, float scale) {
        Rect pixels = new Rect(0, 0, picture.width(), picture.height());
        return new Layout(Orientation.ORTHOGONAL, Grid.orthogonal(1, 1), pixels, scale, 0);
    }

    float x(float pixelX) {
        return (pixelX - pixels.x()) * scale;
    }

    float y(float pixelY) {
        return (pixels.maxY() - pixelY) * scale;
    }

    double pixelX(float x) {
        return (double) x / scale + pixels.x();
    }

    double pixelY(float y) {
        return pixels.maxY() - (double) y / scale;
    }

    int columnAt(float x, float y) {
        return grid.columnAt(pixelX(x), pixelY(y));
    }

    int rowAt(float x, float y) {
        return grid.rowAt(pixelX(x), pixelY(y));
    }

    Rect boundsOf(int column, int row) {
        return new Rect(
                x(grid.left(grid.lane(column, row))),
                y(grid.top(grid.line(column, row)) + grid.height),
                grid.width * scale,
                grid.height * scale);
    }

    /** Returns the point of a place in the editor's picture. */
    Vec2 editorPoint(float x, float y) {
        return new Vec2(x(editorLeft + x), y(y));
    }

    /** Returns the point of an object's position. */
    Vec2 objectPoint(float x, float y) {
        return new Vec2(x(0), y(0)).plus(objectStep(x, y));
    }

    /** Returns a step between objects' positions. On an isometric map they run along its axes, in cells' heights. */
    Vec2 objectStep(float x, float y) {
        return orientation == Orientation.ISOMETRIC
                ? step((x - y) * grid.laneWidth / grid.height, (x + y) / 2)
                : step(x, y);
    }

    /** Returns a step of pixels to the right and down. */
    Vec2 step(float right, float down) {
        return new Vec2(right * scale, 0 - down * scale);
    }
}
