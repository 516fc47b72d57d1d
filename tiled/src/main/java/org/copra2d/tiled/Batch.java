package org.copra2d.tiled;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.copra2d.render.Canvas;
import org.copra2d.render.Mesh;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Texture;
import org.copra2d.tiled.internal.grid.Grid;
import org.jspecify.annotations.Nullable;

/** Tiles of one chunk that are one draw call. Their mesh is filled again only when an animation among them moves on. */
final class Batch {
    private static final int WHITE = 0xFFFFFFFF;

    /** The ints for each tile: its lane, its line, and its global id with its flips. */
    private static final int INTS = 3;

    /** What {@link Tile#batch} gives for its tiles. */
    @Nullable
    Object key;

    private final MapFile map;
    private final Snap snap;
    private final Mesh mesh = Mesh.kept();
    private final Placement at = new Placement();
    private int[] tiles = new int[16 * INTS];
    private int used;
    private @Nullable Texture texture;

    /** The milliseconds between which the mesh is up to date. A clock goes back when its timers are restored. */
    private long filled;

    private long expiry;

    Batch(MapFile map, Snap snap) {
        this.map = map;
        this.snap = snap;
    }

    void start(Object newKey) {
        key = newKey;
        used = 0;
        expiry = Long.MIN_VALUE;
    }

    void add(int lane, int line, int gid) {
        if (used == tiles.length) {
            tiles = Arrays.copyOf(tiles, 2 * used);
        }
        tiles[used++] = lane;
        tiles[used++] = line;
        tiles[used++] = gid;
    }

    void draw(Canvas canvas, double seconds) {
        long now = Tile.millisecondsOf(seconds);
        if (now >= expiry || now < filled) {
            filled = now;
            mesh.clear();
            expiry = Long.MAX_VALUE;
            for (int i = 0; i < used; i += INTS) {
                Tile tile = requireNonNull(map.tilesets.find(tiles[i + 2]));
                at.set(tile, tiles[i + 2], map.layout, snap.on(tiles[i]));
                addQuad(tile.getFrameAt(seconds), tiles[i], tiles[i + 1]);
                expiry = Math.min(expiry, tile.nextChange(now));
            }
        }
        canvas.drawMesh(mesh, texture);
    }

    /** Corners are exact until the last step, so neighbours get the same numbers for theirs, and no seam can open. */
    private void addQuad(SpriteFrame frame, int lane, int line) {
        Layout layout = map.layout;
        Grid grid = layout.grid();
        float left = grid.left(lane);
        float bottom = grid.top(line) + grid.height;
        texture = frame.getTexture();
        mesh.addPicture(
                frame.getRect(),
                layout.x(left + at.x(-1, -1)),
                layout.y(bottom - at.y(-1, -1)),
                layout.x(left + at.x(1, -1)),
                layout.y(bottom - at.y(1, -1)),
                layout.x(left + at.x(1, 1)),
                layout.y(bottom - at.y(1, 1)),
                layout.x(left + at.x(-1, 1)),
                layout.y(bottom - at.y(-1, 1)),
                WHITE);
    }
}
