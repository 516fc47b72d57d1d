package org.copra2d.benchmarks.maps;

import java.util.Map;
import java.util.SplittableRandom;
import org.copra2d.benchmarks.screen.Screen;
import org.copra2d.benchmarks.work.Expect;
import org.copra2d.benchmarks.work.Work;

/**
 * A square map of three layers, which are full, half full and a quarter full, and the way of a view over it. The view
 * never rests, and keeps coming to tiles that it has not shown.
 */
abstract class Terrain implements Work {
    static final int WIDTH = 1280;
    static final int HEIGHT = 720;
    static final int TILE = 16;
    static final int LAYERS = 3;

    /** The tiles along each side of the one tileset. */
    static final int SHEET = 16;

    /** Points in a frame. The view crosses a screen in three seconds. */
    private static final float SPEED_X = 7.3f;

    private static final float SPEED_Y = 3.1f;

    final int side;

    /** For each layer, the tiles from 1 up or 0, row by row from the top. */
    final int[][] gids = new int[LAYERS][];

    private int frames;

    Terrain(int side) {
        this.side = side;
        SplittableRandom random = new SplittableRandom(1);
        for (int layer = 0; layer < LAYERS; layer++) {
            int oneIn = 1 << layer;
            gids[layer] = random.ints((long) side * side, 0, oneIn * SHEET * SHEET)
                    .map(drawn -> drawn < SHEET * SHEET ? drawn + 1 : 0)
                    .toArray();
        }
    }

    /** Draws a frame whose lower left corner is at a point of the map. */
    abstract void draw(float x, float y);

    abstract Screen screen();

    /** Tells whether the screen gets corners that have not yet been moved by the view. */
    abstract boolean scrollsInShader();

    @Override
    public final void step() {
        frames++;
        draw(viewX(frames), viewY(frames));
    }

    /** Checks that each cell in sight is covered by as many quads as it has tiles. */
    @Override
    public final Map<String, Double> check(long steps) {
        long drawCalls = screen().tally().drawCalls;
        float[] corners = screen().cornersOf(this::step, 100_000);
        float x = viewX(steps + 1);
        float y = viewY(steps + 1);
        int[] covered = new int[side * side];
        for (int at = 0; at < corners.length; at += 8) {
            float left = corners[at] + (scrollsInShader() ? 0 : x);
            float bottom = corners[at + 1] + (scrollsInShader() ? 0 : y);
            int column = Math.round(left / TILE);
            int fromBottom = Math.round(bottom / TILE);
            Expect.near("a tile's left edge", left, column * TILE, 0.25);
            Expect.near("a tile's lower edge", bottom, fromBottom * TILE, 0.25);
            covered[(side - 1 - fromBottom) * side + column]++;
        }
        for (int fromBottom = (int) (y / TILE); fromBottom < Math.min(side, (y + HEIGHT) / TILE); fromBottom++) {
            for (int column = (int) (x / TILE); column < Math.min(side, (x + WIDTH) / TILE); column++) {
                int cell = (side - 1 - fromBottom) * side + column;
                Expect.count("quads on a cell", covered[cell], tilesOn(cell));
            }
        }
        return Map.of("draws", (double) (screen().tally().drawCalls - drawCalls), "quads", corners.length / 8.0);
    }

    private int tilesOn(int cell) {
        int tiles = 0;
        for (int[] layer : gids) {
            tiles += layer[cell] == 0 ? 0 : 1;
        }
        return tiles;
    }

    private float viewX(long frame) {
        return toAndFro(frame * (double) SPEED_X, side * TILE - WIDTH);
    }

    private float viewY(long frame) {
        return toAndFro(frame * (double) SPEED_Y, side * TILE - HEIGHT);
    }

    private static float toAndFro(double way, int length) {
        return length <= 0 ? 0 : (float) (length - Math.abs(way % (2.0 * length) - length));
    }
}
