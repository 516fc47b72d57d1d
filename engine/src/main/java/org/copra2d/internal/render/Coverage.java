package org.copra2d.internal.render;

import java.util.Arrays;
import java.util.BitSet;
import org.copra2d.internal.math.Argb;
import org.copra2d.internal.shape.Path;

/**
 * Fills a polygon by working out how much of each pixel it covers. That is right for any shape, however thin, but takes
 * a quad for each run of like pixels, so its cost follows the length of the edge on the screen. Like rows share their
 * quads. It allocates only to grow.
 */
final class Coverage {
    private static final int NONE = -1;

    private final PixelGrid grid;

    // The corners in pixels.
    private double[] xs = {};
    private double[] ys = {};

    // Lists of edges: for each row those that start in it, and those that the current row cuts.
    private int[] firstInRow = {};
    private int[] nextInRow = {};
    private int[] cut = {};

    /** How much more of each pixel in the current row is covered than of the one to its left. */
    private double[] steps = {};

    private final BitSet stepped = new BitSet();

    /** Each run is the x at which it starts times 256, plus its alpha. The last one is transparent. */
    private int[] runs = {};

    private int[] heldRuns = {};

    Coverage(PixelGrid grid) {
        this.grid = grid;
    }

    void fill(Path corners, int argb, QuadWriter out) {
        int count = corners.size();
        makeRoom(count);
        double low = Double.MAX_VALUE;
        double high = -Double.MAX_VALUE;
        for (int i = 0; i < count; i++) {
            xs[i] = grid.columnOf(out.toWorld.mapX(corners.x(i), corners.y(i)));
            ys[i] = grid.rowOf(out.toWorld.mapY(corners.x(i), corners.y(i)));
            if (!Double.isFinite(xs[i] + ys[i])) {
                return;
            }
            low = Math.min(low, ys[i]);
            high = Math.max(high, ys[i]);
        }
        xs[count] = xs[0];
        ys[count] = ys[0];
        int bottom = (int) Math.max(0, low);
        int top = (int) Math.min(grid.height, Math.ceil(high));
        if (bottom < top) {
            sortEdges(count, bottom, top);
            fillRows(bottom, top, argb, out);
        }
    }

    private void makeRoom(int count) {
        if (cut.length < count) {
            xs = new double[count + 1];
            ys = new double[count + 1];
            nextInRow = new int[count];
            cut = new int[count];
        }
        if (firstInRow.length < grid.height || steps.length <= grid.width) {
            firstInRow = new int[grid.height];
            steps = new double[grid.width + 1];
            runs = new int[grid.width + 1];
            heldRuns = new int[grid.width + 1];
        }
    }

    private void sortEdges(int count, int bottom, int top) {
        Arrays.fill(firstInRow, bottom, top, NONE);
        for (int edge = 0; edge < count; edge++) {
            int row = (int) Math.max(bottom, Math.min(ys[edge], ys[edge + 1]));
            if (row < top && ys[edge] != ys[edge + 1] && Math.max(ys[edge], ys[edge + 1]) > bottom) {
                nextInRow[edge] = firstInRow[row];
                firstInRow[row] = edge;
            }
        }
    }

    private void fillRows(int bottom, int top, int argb, QuadWriter out) {
        int cutCount = 0;
        int heldCount = 0;
        int heldFrom = bottom;
        for (int row = bottom; row < top; row++) {
            for (int edge = firstInRow[row]; edge != NONE; edge = nextInRow[edge]) {
                cut[cutCount++] = edge;
            }
            for (int i = cutCount - 1; i >= 0; i--) {
                int edge = cut[i];
                addEdge(edge, row);
                if (Math.max(ys[edge], ys[edge + 1]) <= row + 1) {
                    cut[i] = cut[--cutCount];
                }
            }
            int count = takeRuns(argb >>> 24);
            if (!Arrays.equals(runs, 0, count, heldRuns, 0, heldCount)) {
                drawHeld(heldCount, heldFrom, row, argb, out);
                System.arraycopy(runs, 0, heldRuns, 0, count);
                heldCount = count;
                heldFrom = row;
            }
        }
        drawHeld(heldCount, heldFrom, top, argb, out);
    }

    /** An edge covers, or uncovers, all that is to its right. */
    private void addEdge(int edge, int row) {
        double fromY = Math.max(row, Math.min(row + 1, ys[edge]));
        double toY = Math.max(row, Math.min(row + 1, ys[edge + 1]));
        double slope = (xs[edge + 1] - xs[edge]) / (ys[edge + 1] - ys[edge]);
        double fromX = xs[edge] + (fromY - ys[edge]) * slope;
        double toX = xs[edge] + (toY - ys[edge]) * slope;
        double left = Math.min(fromX, toX);
        double right = Math.max(fromX, toX);
        if (left == right) {
            addStep(left, toY - fromY);
            return;
        }
        double rise = (toY - fromY) / (right - left);
        double x = left;
        while (x < Math.min(right, grid.width)) {
            double end = Math.min(right, x < 0 ? 0 : Math.floor(x) + 1);
            addStep((x + end) / 2, (end - x) * rise);
            x = end;
        }
    }

    private void addStep(double x, double height) {
        if (x < grid.width) {
            int column = (int) Math.max(0, x);
            double missed = Math.max(0, x) - column;
            steps[column] += height * (1 - missed);
            steps[column + 1] += height * missed;
            stepped.set(column, column + 2);
        }
    }

    /** Turns the row's steps into runs, and returns their number. */
    private int takeRuns(int fullAlpha) {
        int count = 0;
        int alpha = 0;
        double covered = 0;
        stepped.set(grid.width);
        for (int x = stepped.nextSetBit(0); x >= 0; x = stepped.nextSetBit(x + 1)) {
            covered += steps[x];
            steps[x] = 0;
            int own = x == grid.width ? 0 : (int) Math.round(fullAlpha * Math.min(1, Math.abs(covered)));
            if (own != alpha) {
                alpha = own;
                runs[count++] = (x << 8) | alpha;
            }
        }
        stepped.clear();
        return count;
    }

    private void drawHeld(int count, int fromRow, int toRow, int argb, QuadWriter out) {
        for (int i = 0; i < count - 1; i++) {
            if ((heldRuns[i] & 255) != 0) {
                out.setWorldBox(
                        grid.xOf(heldRuns[i] >> 8), grid.yOf(fromRow), grid.xOf(heldRuns[i + 1] >> 8), grid.yOf(toRow));
                out.fill((heldRuns[i] << 24) | (argb & Argb.RGB));
            }
        }
    }
}
