package org.copra2d.tiled;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import org.copra2d.math.Affine;
import org.copra2d.render.Canvas;
import org.copra2d.render.VisibleBounds;
import org.copra2d.tiled.internal.grid.Area;
import org.jspecify.annotations.Nullable;

/**
 * Draws a tile layer in no more detail than a view can show. Where tiles are smaller than a pixel, as in a minimap, level n
 * draws every 2<sup>n</sup>th cell of every 2<sup>n</sup>th row that many times as large. So a view never takes more tiles
 * than about its pixels, however large the map.
 */
final class TilePainter {
    private static final int LEVELS = 17;

    /** After how many frames a level that is not drawn gives its memory back. */
    private static final int IDLE_FRAMES = 600;

    /** A little under 1, so that rounding does not spoil a view with exactly a pixel for each tile. */
    private static final float MIN_PIXELS = 0.99f;

    private final MapFile map;
    private final Snap snap;
    private final IntBinaryOperator gids;
    private final Reach reach = new Reach();
    private final Placement placement = new Placement();
    private final Affine enlarged = new Affine();
    private final @Nullable Chunks[] levels = new Chunks[LEVELS];
    private final @Nullable Area[] lattices = new Area[LEVELS];
    private Area area = Area.NONE;

    /** The function gives what to draw at a column and a row. */
    TilePainter(MapFile map, Snap snap, IntBinaryOperator gids) {
        this.map = map;
        this.snap = snap;
        this.gids = gids;
    }

    /** Makes ready for a tile that the layer may show. */
    void expect(Tile tile, int flips) {
        for (int lane = 0; lane < 2; lane++) {
            placement.set(tile, flips, map.layout, snap.on(lane));
            if (reach.include(placement)) {
                Arrays.fill(levels, null);
            }
        }
    }

    void invalidate(int column, int row) {
        for (int level = 0; level < LEVELS && ((column | row) & ((1 << level) - 1)) == 0; level++) {
            Chunks chunks = levels[level];
            if (chunks != null) {
                chunks.invalidate(column >> level, row >> level);
            }
        }
    }

    /** Draws the tiles, all of which are in an area. */
    void draw(Canvas canvas, Area used, double seconds) {
        VisibleBounds seen = canvas.getVisibleBounds();
        if (reach.isEmpty() || seen.isEmpty()) {
            return;
        }
        Layout layout = map.layout;
        float size = Math.max(Math.max(reach.width(), reach.height()), layout.grid().laneWidth);
        float pixels = size * layout.scale() / seen.pixelSize();
        int level = 0;
        while (level < LEVELS - 1 && pixels * (1 << level) < MIN_PIXELS) {
            level++;
        }
        dropIdleLevels(canvas.getFrameNumber());
        // About the grid's origin, which every level shares.
        int times = 1 << level;
        canvas.beginTransform(enlarged.set(times, 0, 0, times, (1 - times) * layout.x(0), (1 - times) * layout.y(0)));
        chunksOf(level).draw(canvas, latticeOf(used, level), seconds);
        canvas.end();
    }

    private void dropIdleLevels(long frame) {
        for (int level = 0; level < LEVELS; level++) {
            Chunks chunks = levels[level];
            if (chunks != null && chunks.lastFrame < frame - IDLE_FRAMES) {
                levels[level] = null;
            }
        }
    }

    private Chunks chunksOf(int level) {
        Chunks chunks = levels[level];
        if (chunks == null) {
            chunks = new Chunks(map, snap, reach, sampled(level));
            levels[level] = chunks;
        }
        return chunks;
    }

    private IntBinaryOperator sampled(int level) {
        return (column, row) -> gids.applyAsInt(column << level, row << level);
    }

    private Area latticeOf(Area used, int level) {
        if (!used.equals(area)) {
            area = used;
            Arrays.fill(lattices, null);
        }
        Area lattice = lattices[level];
        if (lattice == null) {
            Area first = new Area(used.column() >> level, used.row() >> level, 1, 1);
            Area last = new Area(used.lastColumn() >> level, used.lastRow() >> level, 1, 1);
            lattice = map.layout.grid().latticeOf(first.union(last));
            lattices[level] = lattice;
        }
        return lattice;
    }
}
