package org.copra2d.scene;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.copra2d.internal.math.Bounds;
import org.copra2d.internal.render.CommandQueue;
import org.copra2d.math.Affine;
import org.jspecify.annotations.Nullable;

/**
 * Lets the walk pass over many children without touching them. For each index of the {@link Children} array it has the
 * child's box, its dirty bits and the number of its quads in the last frame, in blocks of 64. A block that is clean, or
 * wholly out of sight, costs one test.
 *
 * <p>A tracked walk is {@link #begin}, and then {@link #next} and {@link #visited} by turns, and {@link #finish}.
 * The others use {@link #nextNear}, which changes nothing.
 */
final class Crowd {
    /** With fewer children it is as quick to look at each. */
    static final int MIN_CHILDREN = 16;

    private static final int SIZE = Long.SIZE;

    private static final class Block {
        /** Whose quads are out of date. */
        long stale;

        /** Whose box is. */
        long unmeasured;

        /** Where the last frame had another child, or the same one with another z. */
        long replaced;

        /** Whose box meets the view of the last tracked walk. */
        long near;

        /** Whose count is not 0. */
        long drawn;

        /** Who is drawn before the parent. */
        long behind;

        /** The left, bottom, right and top of each box. */
        final float[] boxes = new float[4 * SIZE];

        /** Around them all. It only grows, until so many have changed that fitting it again is paid for. */
        final Bounds bounds = new Bounds();

        int changes;

        /** The quads that each drew, and their sum. */
        final int[] counts = new int[SIZE];

        int count;

        /** The quads that each was measured to have. */
        final int[] measured = new int[SIZE];

        Block() {
            for (int slot = 0; slot < SIZE; slot++) {
                setBox(slot, bounds);
            }
        }

        void setBox(int slot, Bounds box) {
            boxes[4 * slot] = box.minX;
            boxes[4 * slot + 1] = box.minY;
            boxes[4 * slot + 2] = box.maxX;
            boxes[4 * slot + 3] = box.maxY;
        }

        void fit() {
            changes = 0;
            bounds.clear();
            for (int at = 0; at < boxes.length; at += 4) {
                bounds.add(boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3]);
            }
        }

        /** Returns those whose box meets a view. It has no branch for the processor to guess wrong. */
        long meeting(Bounds view) {
            if (!bounds.meets(view)) {
                return 0;
            }
            long apart = 0;
            for (int at = 4 * (SIZE - 1); at >= 0; at -= 4) {
                int signs = Float.floatToRawIntBits(view.maxX - boxes[at])
                        | Float.floatToRawIntBits(view.maxY - boxes[at + 1])
                        | Float.floatToRawIntBits(boxes[at + 2] - view.minX)
                        | Float.floatToRawIntBits(boxes[at + 3] - view.minY);
                apart = (apart << 1) | (signs >>> 31);
            }
            return ~apart;
        }
    }

    private final Bounds nowhere = new Bounds();
    private final Bounds view = new Bounds();
    private Block[] blocks = {};
    private boolean anyUnmeasured;
    private int measuredQuads;

    /** The blocks after these hold no child, and no quads. */
    private int used;

    /** The index after the last child that is drawn before the parent. */
    private int split;

    /** During a tracked walk: the place in the last frame that it has come to, or {@link Visitor#AFRESH}. */
    private int cursor;

    /** Whether the counts describe the last frame. */
    private boolean counted;

    /** Makes a crowd for the indices before {@code end}. */
    Crowd(int end) {
        for (int index = 0; index < end; index++) {
            replace(index);
        }
    }

    static Crowd of(Node parent) {
        return requireNonNull(requireNonNull(parent.children).crowd);
    }

    /** Notes that the child at an index is stale and, perhaps, that its box has changed. */
    void mark(int index, boolean bounds) {
        Block block = blocks[index / SIZE];
        block.stale |= 1L << index;
        if (bounds) {
            block.unmeasured |= 1L << index;
            anyUnmeasured = true;
        }
    }

    /** Notes that another child, or none, has come to an index. */
    void replace(int index) {
        if (index / SIZE >= blocks.length) {
            Block[] old = blocks;
            blocks = new Block[Math.max(index / SIZE + 1, old.length * 5 / 4)];
            Arrays.setAll(blocks, i -> i < old.length ? old[i] : new Block());
        }
        used = Math.max(used, index / SIZE + 1);
        blocks[index / SIZE].replaced |= 1L << index;
        mark(index, true);
    }

    /**
     * Takes in the boxes that have changed.
     *
     * @param measurer null in the middle of a walk, where a child that needs measuring is taken to be in sight
     */
    void update(Children children, @Nullable Measurer measurer) {
        if (!anyUnmeasured) {
            return;
        }
        anyUnmeasured = false;
        split = 0;
        for (int b = 0; b < used; b++) {
            Block block = blocks[b];
            long waiting = block.unmeasured;
            block.unmeasured = 0;
            block.stale |= waiting;
            for (; waiting != 0; waiting &= waiting - 1) {
                int index = b * SIZE + Long.numberOfTrailingZeros(waiting);
                takeIn(block, index, index < children.end() ? children.at(index) : null, measurer);
            }
            if (block.changes >= SIZE) {
                block.fit();
            }
            split = block.behind == 0 ? split : (b + 1) * SIZE - Long.numberOfLeadingZeros(block.behind);
        }
    }

    /** Grows {@code content} to hold all the boxes, and returns the quads that were measured in them. */
    int addTo(Bounds content) {
        for (int b = 0; b < used; b++) {
            content.add(blocks[b].bounds);
        }
        return measuredQuads;
    }

    int split() {
        return split;
    }

    /** Returns the index that a tracked walk must go up to. */
    int end() {
        return used * SIZE;
    }

    /**
     * Starts a tracked walk.
     *
     * @param from the place of the family's first quad in the last frame, if it is seen as it was then
     */
    void begin(int from, Bounds near, Affine toWorld) {
        cursor = counted ? from : Visitor.AFRESH;
        counted = false;
        if (cursor == Visitor.AFRESH) {
            view.setUnmapped(near, toWorld);
            for (int b = 0; b < used; b++) {
                blocks[b].near = blocks[b].meeting(view);
            }
        }
    }

    /** Says that the walk has reached the end. */
    void finish(int childrenEnd) {
        counted = true;
        while (used > 0 && (used - 1) * SIZE >= childrenEnd && blocks[used - 1].unmeasured == 0) {
            used--;
        }
    }

    /** Keeps the quads of the clean children from an index on, and returns the first that needs a visit, or {@code end}. */
    int next(int index, int end, CommandQueue queue) {
        if (cursor != Visitor.AFRESH && !queue.canKeep(cursor)) {
            cursor = Visitor.AFRESH;
        }
        int at = index;
        int kept = 0;
        while (at < end) {
            Block block = blocks[at / SIZE];
            long due = (cursor == Visitor.AFRESH ? -1 : block.stale) & (block.near | block.drawn | block.unmeasured);
            int first = at % SIZE;
            int stop = Math.min(Long.numberOfTrailingZeros(due & (-1L << first)), end - (at - first));
            if (cursor != Visitor.AFRESH && block.drawn != 0) {
                kept += stop - first == SIZE ? block.count : sum(block.counts, first, stop);
            }
            at += stop - first;
            if (stop < SIZE) {
                break;
            }
        }
        if (kept > 0) {
            queue.keep(cursor, kept);
            cursor += kept;
        }
        return at;
    }

    /** Returns the place of the quads that come next in the last frame, or {@link Visitor#AFRESH}, and passes over them. */
    int pass(int quads) {
        int from = cursor;
        cursor = from == Visitor.AFRESH ? from : from + quads;
        return from;
    }

    /** Returns the number of quads that the last frame had at an index. */
    int countAt(int index) {
        return blocks[index / SIZE].counts[index % SIZE];
    }

    /** Makes an index clean, just before its visit, and tells whether the last frame had the same child there. */
    boolean clean(int index) {
        Block block = blocks[index / SIZE];
        boolean same = (block.replaced & 1L << index) == 0;
        block.stale &= ~(1L << index);
        block.replaced &= ~(1L << index);
        return same;
    }

    /** Notes how many quads a child has drawn. */
    void visited(int index, int quads) {
        Block block = blocks[index / SIZE];
        block.count += quads - block.counts[index % SIZE];
        block.counts[index % SIZE] = quads;
        block.drawn = with(block.drawn, index, quads > 0);
    }

    /** Returns the first child from an index on that may meet a view, or {@code end}. */
    int nextNear(int index, int end, Bounds seen) {
        for (int at = index; at < end; at++) {
            Block block = blocks[at / SIZE];
            int box = 4 * (at % SIZE);
            if (block.unmeasured == 0 && !block.bounds.meets(seen)) {
                at |= SIZE - 1;
            } else if ((block.unmeasured & 1L << at) != 0
                    || seen.meets(block.boxes[box], block.boxes[box + 1], block.boxes[box + 2], block.boxes[box + 3])) {
                return at;
            }
        }
        return end;
    }

    private void takeIn(Block block, int index, @Nullable Node child, @Nullable Measurer measurer) {
        Extent extent = child == null ? null : measurer == null ? child.extent : measurer.measure(child);
        if (child != null && (child.flags & Flags.BOX) != 0) {
            mark(index, true);
        }
        Bounds box = extent == null ? nowhere : extent.box;
        int quads = extent == null ? 0 : extent.quads;
        block.setBox(index % SIZE, box);
        block.bounds.add(box);
        block.changes++;
        block.near = with(block.near, index, box.meets(view) && !box.isEmpty());
        block.behind = with(block.behind, index, child != null && child.localZ < 0);
        measuredQuads += quads - block.measured[index % SIZE];
        block.measured[index % SIZE] = quads;
    }

    private static int sum(int[] counts, int from, int to) {
        int sum = 0;
        for (int i = from; i < to; i++) {
            sum += counts[i];
        }
        return sum;
    }

    private static long with(long set, int index, boolean member) {
        return (set & ~(1L << index)) | (member ? 1L : 0) << index;
    }
}
