package org.copra2d.tiled;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.copra2d.render.Canvas;
import org.copra2d.render.VisibleBounds;
import org.copra2d.tiled.internal.grid.Area;
import org.copra2d.tiled.internal.grid.Grid;
import org.copra2d.tiled.internal.grid.Sparse;

/**
 * Draws the part of a tile layer that is in sight, from meshes that stay on the graphics card. A chunk is built when it
 * comes into sight, and used for another place soon after it has left, so scrolling allocates nothing.
 *
 * <p>Tiled draws line by line, and where tiles overlap that order shows. Square chunks would break it along their sides.
 * So within a <em>band</em> of lines, each line of a chunk starts further back than the one before, by as many lanes as
 * tiles overlap. All that a tile may cover is then in its own chunk or in an earlier one.
 *
 * <p>In here, u and v are the lane and the line, negated if the map is drawn leftwards or upwards.
 */
final class Chunks {
    /** The cells along a chunk's side. Larger chunks take fewer draw calls, but more of them lies out of sight. */
    private static final int SIDE = 16;

    /** For how many frames a chunk is kept out of sight, so that a shaking view builds nothing. */
    private static final int GRACE = 8;

    private static final int MIN_SPARES = 32;

    private static final class Chunk {
        final List<Batch> batches = new ArrayList<>();
        int batchCount;
        int index;
        int band;
        boolean dirty;
        long lastTurn;
    }

    /** The frame in which this was last drawn. */
    long lastFrame = -1;

    private final MapFile map;
    private final Snap snap;
    private final Grid grid;
    private final Reach reach;
    private final IntBinaryOperator gids;
    private final int laneSign;
    private final int lineSign;

    /** How many lanes apart tiles can be and still overlap, or -1 if none ever overlap. */
    private final int overlap;

    private final int slant;
    private final int lanes;
    private final int lines;
    private final Sparse<Chunk> byPlace = new Sparse<>();
    private final List<Chunk> live = new ArrayList<>();
    private final List<Chunk> spares = new ArrayList<>();

    /** While a chunk is built: for each of its lanes, the last batch with a tile there. */
    private final int[] topBatches;

    /** Counts the frames in which this was drawn. */
    private long turn;

    /** The function gives what to draw at a column and a row. The reach must not change. */
    Chunks(MapFile map, Snap snap, Reach reach, IntBinaryOperator gids) {
        this.map = map;
        this.snap = snap;
        this.reach = reach;
        this.gids = gids;
        grid = map.layout.grid();
        laneSign = map.settings.leftwards() ? -1 : 1;
        lineSign = map.settings.upwards() ? -1 : 1;
        int across = (int) Math.min(MapFile.MAX_SIDE, Math.ceil(reach.width() / grid.laneWidth) - 1);
        boolean tall = reach.height() > grid.lineHeight;
        overlap = across > 0 || tall ? Math.max(0, across) : -1;
        slant = tall ? overlap : 0;
        lanes = grid.isInterleaved() ? 2 * SIDE : SIDE;
        lines = slant == 0 ? SIDE : Math.max(1, Math.min(SIDE, lanes / slant));
        topBatches = new int[lanes + slant * (lines - 1)];
    }

    void invalidate(int column, int row) {
        int u = laneSign * grid.lane(column, row);
        int v = lineSign * grid.line(column, row);
        Chunk chunk = byPlace.get(Math.floorDiv(u + slant * Math.floorMod(v, lines), lanes), Math.floorDiv(v, lines));
        if (chunk != null) {
            chunk.dirty = true;
        }
    }

    /** Draws what can be seen of the lanes and lines that hold tiles. */
    void draw(Canvas canvas, Area lattice, double seconds) {
        beginFrame(canvas.getFrameNumber());
        VisibleBounds seen = canvas.getVisibleBounds();
        Layout layout = map.layout;
        int left = Math.max(lattice.column(), grid.laneBefore(layout.pixelX(seen.x()) - reach.right) + 1);
        int right = Math.min(lattice.lastColumn(), grid.laneBefore(layout.pixelX(seen.maxX()) - reach.left));
        int top = Math.max(lattice.row(), grid.lineBefore(layout.pixelY(seen.maxY()) + reach.bottom - grid.height) + 1);
        int bottom = Math.min(lattice.lastRow(), grid.lineBefore(layout.pixelY(seen.y()) + reach.top - grid.height));
        if (left > right || top > bottom) {
            return;
        }
        int firstU = laneSign > 0 ? left : -right;
        int firstV = lineSign > 0 ? top : -bottom;
        int lastU = firstU + right - left;
        int lastV = firstV + bottom - top;
        for (int band = Math.floorDiv(firstV, lines); band * lines <= lastV; band++) {
            int from = firstU + slant * Math.max(0, firstV - band * lines);
            int to = lastU + slant * Math.min(lines - 1, lastV - band * lines);
            for (int index = Math.floorDiv(from, lanes); index * lanes <= to; index++) {
                Chunk chunk = chunkAt(index, band);
                for (int i = 0; i < chunk.batchCount; i++) {
                    chunk.batches.get(i).draw(canvas, seconds);
                }
            }
        }
    }

    private void beginFrame(long frame) {
        if (frame == lastFrame) {
            return;
        }
        lastFrame = frame;
        turn++;
        for (int i = live.size() - 1; i >= 0; i--) {
            Chunk chunk = live.get(i);
            if (chunk.lastTurn < turn - GRACE) {
                live.set(i, live.get(live.size() - 1));
                live.remove(live.size() - 1);
                byPlace.remove(chunk.index, chunk.band);
                spares.add(chunk);
            }
        }
        while (spares.size() > MIN_SPARES + live.size()) {
            spares.remove(spares.size() - 1);
        }
    }

    private Chunk chunkAt(int index, int band) {
        Chunk chunk = byPlace.get(index, band);
        if (chunk == null) {
            chunk = spares.isEmpty() ? new Chunk() : spares.remove(spares.size() - 1);
            chunk.index = index;
            chunk.band = band;
            chunk.dirty = true;
            byPlace.put(index, band, chunk);
            live.add(chunk);
        }
        // Another view may have drawn its meshes in this frame.
        if (chunk.dirty && chunk.lastTurn != turn) {
            build(chunk);
        }
        chunk.lastTurn = turn;
        return chunk;
    }

    private void build(Chunk chunk) {
        chunk.dirty = false;
        chunk.batchCount = 0;
        Arrays.fill(topBatches, 0);
        for (int down = 0; down < lines; down++) {
            int line = lineSign * (chunk.band * lines + down);
            for (int along = 0; along < lanes; along++) {
                int lane = laneSign * (chunk.index * lanes + along - slant * down);
                int gid = grid.hasCell(lane, line) ? gids.applyAsInt(grid.column(lane, line), grid.row(lane, line)) : 0;
                if (gid != 0) {
                    Object key = requireNonNull(map.tilesets.find(gid)).batch();
                    batchFor(chunk, key, along + slant * (lines - 1 - down)).add(lane, line, gid);
                }
            }
        }
    }

    /** Returns the first batch that suits a tile and is not drawn before any tile that it may cover. */
    private Batch batchFor(Chunk chunk, Object key, int lane) {
        int found = 0;
        for (int i = Math.max(0, lane - overlap); i <= Math.min(topBatches.length - 1, lane + overlap); i++) {
            found = Math.max(found, topBatches[i]);
        }
        while (found < chunk.batchCount && chunk.batches.get(found).key != key) {
            found++;
        }
        if (found == chunk.batchCount) {
            if (found == chunk.batches.size()) {
                chunk.batches.add(new Batch(map, snap));
            }
            chunk.batches.get(chunk.batchCount++).start(key);
        }
        topBatches[lane] = found;
        return chunk.batches.get(found);
    }
}
