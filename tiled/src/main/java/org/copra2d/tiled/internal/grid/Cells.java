package org.copra2d.tiled.internal.grid;

/**
 * A number for each cell of an endless grid, which is 0 at first. They are kept in square blocks, and empty blocks take no
 * memory. A copy shares each block with its original until it changes that block, so many maps of one file cost little.
 */
public final class Cells {
    /** As large as Tiled's own blocks, by which it measures an infinite map. */
    public static final int BLOCK = 16;

    private static final int SHIFT = Integer.numberOfTrailingZeros(BLOCK);

    private final Sparse<int[]> blocks;
    private final Sparse<int[]> shared;
    private Area used;
    private int count;

    public Cells() {
        this(new Sparse<>(), Area.NONE, 0);
    }

    private Cells(Sparse<int[]> shared, Area used, int count) {
        this.count = count;
        this.shared = shared;
        this.blocks = shared.copy();
        this.used = used;
    }

    /** Returns a copy. The original must not change any more. */
    public Cells copy() {
        return new Cells(blocks, used, count);
    }

    /** Returns the rectangle around the blocks that have ever held anything. */
    public Area used() {
        return used;
    }

    /** Returns how many cells are not 0. */
    public int count() {
        return count;
    }

    public int get(int column, int row) {
        int[] block = blocks.get(column >> SHIFT, row >> SHIFT);
        return block == null ? 0 : block[indexOf(column, row)];
    }

    public void set(int column, int row, int value) {
        int x = column >> SHIFT;
        int y = row >> SHIFT;
        int[] block = blocks.get(x, y);
        if (block == null && value == 0) {
            return;
        }
        if (block == null || block == shared.get(x, y)) {
            block = block == null ? new int[BLOCK * BLOCK] : block.clone();
            blocks.put(x, y, block);
            used = used.union(new Area(x * BLOCK, y * BLOCK, BLOCK, BLOCK));
        }
        count += (value != 0 ? 1 : 0) - (block[indexOf(column, row)] != 0 ? 1 : 0);
        block[indexOf(column, row)] = value;
    }

    private static int indexOf(int column, int row) {
        return (row & (BLOCK - 1)) * BLOCK + (column & (BLOCK - 1));
    }
}
