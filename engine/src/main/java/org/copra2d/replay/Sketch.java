package org.copra2d.replay;

import java.util.Arrays;

/**
 * A few bytes that stand for all the changes of one check, and from which a replay can work out where it differs.
 *
 * <p>Each slot belongs to one cell. A change flips two numbers there: the <em>bits</em> by its old and new bits, and the
 * <em>check</em> by a hash of each together with the slot. A replay fills the same cells from its own changes, and what
 * both did alike cancels out, however much that is. If one slot is left in a cell, the bits give its recorded value, and
 * the check tells which slot it is. Cells get ever smaller shares of the slots, so whether two slots differ or thousands,
 * some cell is likely to hold just one.
 *
 * <p>The arithmetic is part of format 2. Filling it takes constant time for each change, and allocates nothing.
 */
final class Sketch {
    static final int MAX_CELLS = 64;

    /** As a number of cells: the entry has one check and no bits, so it shows only whether something differs. */
    static final int ONLY_CHECK = -1;

    /** From this many cells on, the tree's shape has the first to itself and the Director the second. */
    private static final int CELLS_FOR_OWN = 4;

    /** From this many on, the depth is chosen and written. */
    private static final int CELLS_FOR_DEPTH = 6;

    private static final int MAX_DEPTH = 24;

    final long[] bits = new long[MAX_CELLS];
    final int[] checks = new int[MAX_CELLS];

    /** As it is written. 0 says that nothing changed, which is as good as one empty cell. */
    private int size;

    /** How often the share halves, from the first of the shared cells to the last. */
    private int depth;

    /** Makes the sketch of some changes, in {@code cells} cells or as {@link #ONLY_CHECK}. */
    void fill(Changes changes, int cells) {
        shape(cells, Math.min(MAX_DEPTH, Integer.SIZE - Integer.numberOfLeadingZeros(changes.size()) + 1));
        add(changes);
    }

    /** Makes the sketch of some changes in the shape of another, and leaves only the difference between the two. */
    void fillDifference(Changes changes, Sketch other) {
        shape(other.size, other.depth);
        System.arraycopy(other.bits, 0, bits, 0, cells());
        System.arraycopy(other.checks, 0, checks, 0, cells());
        add(changes);
    }

    int cells() {
        return Math.max(1, size);
    }

    boolean hasBits() {
        return size != ONLY_CHECK;
    }

    boolean isEmpty(int cell) {
        return checks[cell] == 0 && (bits[cell] == 0 || !hasBits());
    }

    boolean isEmpty() {
        for (int cell = 0; cell < cells(); cell++) {
            if (!isEmpty(cell)) {
                return false;
            }
        }
        return true;
    }

    int cellOf(NodeState state, int slot) {
        if (size <= 1) {
            return 0;
        }
        int first = size >= CELLS_FOR_OWN ? 2 : 0;
        if (first > 0 && slot == Property.CHILDREN.slot && state.born != state.seen) {
            return 0;
        }
        if (first > 0 && state.parent == null) {
            return 1;
        }
        // Minus the logarithm of a random fraction, in 256ths, along straight lines between the powers of two.
        long lot = keyOf(state, slot);
        int halvings = Long.numberOfLeadingZeros(lot);
        int rarity = (halvings << 8) + (int) (~(lot << halvings) >>> 55 & 0xFF);
        int shared = size - first;
        return first + Math.min(shared - 1, rarity * shared / (depth << 8));
    }

    /** Returns what a slot's going between two values does to a check. */
    static int checkOf(NodeState state, int slot, long one, long other) {
        long key = keyOf(state, slot);
        return (int) ((scramble(key ^ one) ^ scramble(key ^ other)) >>> 32);
    }

    void write(Encoder out) {
        if (!hasBits()) {
            out.u8(Format.ONLY_CHECK).i32(checks[0]);
            return;
        }
        out.u8(Format.SKETCH + size);
        if (size >= CELLS_FOR_DEPTH) {
            out.u8(depth);
        }
        for (int cell = 0; cell < size; cell++) {
            if (isEmpty(cell)) {
                out.u8(0);
            } else {
                out.unsigned((bits[cell] >>> 32) + 1).unsigned(bits[cell] & 0xFFFFFFFFL);
                out.i32(checks[cell]);
            }
        }
    }

    static boolean isCode(int code) {
        return code == Format.ONLY_CHECK || (code >= Format.SKETCH && code <= Format.SKETCH + MAX_CELLS);
    }

    void read(Decoder in) {
        int code = in.u8();
        int cells = code == Format.ONLY_CHECK ? ONLY_CHECK : code - Format.SKETCH;
        shape(cells, cells >= CELLS_FOR_DEPTH ? Math.max(1, in.upTo(MAX_DEPTH, "the depth of a sketch")) : 0);
        if (!hasBits()) {
            checks[0] = in.i32();
        }
        for (int cell = 0; cell < size; cell++) {
            long high = in.unsigned();
            if (high != 0) {
                bits[cell] = Checksum.pair((int) (high - 1), (int) in.unsigned());
                checks[cell] = in.i32();
            }
        }
    }

    private void shape(int cells, int wantedDepth) {
        size = cells;
        // Never less than a cell for each halving: a few slots differ far more often than many.
        int shared = cells >= CELLS_FOR_OWN ? cells - 2 : cells;
        depth = cells >= CELLS_FOR_DEPTH ? Math.min(shared, wantedDepth) : shared;
        Arrays.fill(bits, 0, cells(), 0);
        Arrays.fill(checks, 0, cells(), 0);
    }

    private void add(Changes changes) {
        for (int i = 0; i < changes.size(); i++) {
            NodeState state = changes.state(i);
            int slot = changes.slot(i);
            int cell = cellOf(state, slot);
            bits[cell] ^= changes.before(i) ^ state.slots[slot];
            checks[cell] ^= checkOf(state, slot, changes.before(i), state.slots[slot]);
        }
    }

    private static long keyOf(NodeState state, int slot) {
        return scramble(state.id + slot + 1);
    }

    /** The last step of SplitMix64. */
    private static long scramble(long value) {
        long mixed = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }
}
