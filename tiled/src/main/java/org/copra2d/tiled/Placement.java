package org.copra2d.tiled;

import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.tiled.internal.grid.Grid;

/**
 * Where a tile's picture goes, in pixels from the lower left corner of its cell or object, with y up. The picture is
 * mirrored, then turned about its middle. One placement is used for tile after tile.
 */
final class Placement {
    private static final float SINE_60 = 0.8660254f;

    float centerX;
    float centerY;

    /** Negative if the picture is mirrored along that axis. */
    float halfWidth;

    float halfHeight;

    /** Clockwise. */
    int degrees;

    private float sine;
    private float cosine;

    /** Places a tile in a cell, and moves it by a step of its layer's {@link Snap}. */
    void set(Tile tile, int flips, Layout layout, Vec2 step) {
        Grid grid = layout.grid();
        Rect picture = tile.getFrame().getRect();
        boolean sized = tile.getTileset().style.sizedToGrid();
        fit(
                tile,
                flips,
                layout.orientation() == Orientation.HEXAGONAL,
                sized ? grid.width : picture.width(),
                sized ? grid.height : picture.height());
        centerX += step.x();
        centerY -= step.y();
    }

    /** Places a tile in a box. */
    void fit(Tile tile, int flips, boolean hexagonal, float width, float height) {
        Tileset.Style style = tile.getTileset().style;
        Rect picture = tile.getFrame().getRect();
        halfWidth = width / 2;
        halfHeight = height / 2;
        if (style.keepsAspect()) {
            halfWidth = Math.min(width, height * picture.width() / picture.height()) / 2;
            halfHeight = Math.min(height, width * picture.height() / picture.width()) / 2;
        }
        centerX = width / 2 + style.offset().x() * 2 * halfWidth / picture.width();
        centerY = height / 2 - style.offset().y() * 2 * halfHeight / picture.height();

        boolean horizontal = (flips & Flips.HORIZONTAL) != 0;
        boolean vertical = (flips & Flips.VERTICAL) != 0;
        boolean diagonal = (flips & Flips.DIAGONAL) != 0;
        if (diagonal && !hexagonal) {
            // A quarter turn, after which the picture again stands in the lower left corner.
            centerX += (height - width) / 2;
            centerY -= (height - width) / 2;
            turn(90, vertical, !horizontal);
        } else {
            turn(
                    (diagonal ? 60 : 0) + (hexagonal && (flips & Flips.HEXAGONAL_120) != 0 ? 120 : 0),
                    horizontal,
                    vertical);
        }
    }

    /** Returns the x of a corner of the picture, which is named by -1 or 1 for each axis. */
    float x(int across, int up) {
        return centerX + across * halfWidth * cosine + up * halfHeight * sine;
    }

    float y(int across, int up) {
        return centerY + up * halfHeight * cosine - across * halfWidth * sine;
    }

    private void turn(int angle, boolean mirrorX, boolean mirrorY) {
        halfWidth *= mirrorX ? -1 : 1;
        halfHeight *= mirrorY ? -1 : 1;
        degrees = angle;
        // Exact where they can be, so that neighbours share their corners.
        sine = angle == 90 ? 1 : angle % 180 == 0 ? 0 : SINE_60;
        cosine = switch (angle) {
            case 0 -> 1;
            case 60 -> 0.5f;
            case 90 -> 0;
            case 120 -> -0.5f;
            default -> -1;
        };
    }
}
