package org.copra2d.scene;

import static java.util.Objects.requireNonNull;
import static org.copra2d.scene.Block.SIZE;

import java.util.Arrays;
import org.copra2d.internal.math.Bounds;
import org.copra2d.math.Affine;
import org.jspecify.annotations.Nullable;

/**
 * Lets the walk pass over many children without touching them. For each index of the {@link Children} array it has the
 * child's box, its dirty bits and the number of its quads in the last frame, in {@link Block}s. A block that is clean, or
 * wholly out of sight, costs one test.
 *
 * <p>It also knows which children lie around the view, so that while that scrolls only their boxes are tested.
 */
final class Crowd {
    /** With fewer children it is as quick to look at each. */
    static final int MIN_CHILDREN = 16;

    /** How far the area around the view reaches, in lengths of the view's longer side. */
    private static final float MARGIN = 0.2f;

    /** Whether the blocks' counts describe the last frame. */
    boolean counted;

    private final Bounds nowhere = new Bounds();
    private final Bounds view = new Bounds();
    private final Bounds around = new Bounds();
    private Block[] blocks = {};

    /** The blocks as they were before the sort under way. */
    private Block[] unsorted = {};

    private boolean anyUnmeasured;
    private int measuredQuads;

    /** The blocks after these hold no child, and no quads. */
    private int used;

    /** Makes a crowd for the indices before {@code end}. */
    Crowd(int end) {
        for (int index = 0; index < end; index++) {
            replace(index);
        }
    }

    static Crowd of(Node parent) {
        return requireNonNull(requireNonNull(parent.children).crowd);
    }

    Block blockOf(int index) {
        return blocks[index >>> 6];
    }

    /** Returns the index after the last that may have a child, or had quads. */
    int end() {
        return used * SIZE;
    }

    /** Notes that the child at an index is stale, and that its box has changed. */
    void remeasure(int index) {
        Block block = blockOf(index);
        block.stale |= 1L << index;
        block.unmeasured |= 1L << index;
        anyUnmeasured = true;
    }

    /** Notes that another child, or none, has come to an index. */
    void replace(int index) {
        if (index >= end()) {
            reach(index);
        }
        blockOf(index).replace(index % SIZE);
        remeasure(index);
    }

    /** Notes that the child at an index has another z, which leaves its box as it is. */
    void restack(int index) {
        blockOf(index).replace(index % SIZE);
    }

    /** Comes before the {@link #move}s of a sort, which take the boxes along and so spare fetching them again. */
    void beginSort() {
        if (unsorted.length < used) {
            unsorted = new Block[blocks.length];
            Arrays.setAll(unsorted, i -> new Block());
        }
        for (int i = 0; i < used; i++) {
            blocks[i].copyTo(unsorted[i]);
        }
    }

    /** Follows a child from the index that it had when the sort began. */
    void move(Node child, int from, int to) {
        if (to >= end()) {
            reach(to);
        }
        Block block = blockOf(to);
        block.take(to & (SIZE - 1), unsorted[from >>> 6], from & (SIZE - 1));
        if (child.block != block) {
            child.block = block;
        }
    }

    void endSort() {
        measuredQuads = 0;
        for (int i = 0; i < used; i++) {
            Block block = blocks[i];
            block.doubtEndless();
            block.fitIfDue();
            block.around = block.meeting(-1, around);
            block.near = block.meeting(block.around, view);
            measuredQuads += block.measuredQuads();
        }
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
        for (int first = 0; first < end(); first += SIZE) {
            Block block = blockOf(first);
            if (block.unmeasured != 0) {
                takeIn(block, first, children, measurer);
            }
        }
        while (end() - SIZE >= children.end() && blocks[used - 1].drawn == 0) {
            used--;
        }
    }

    /** Grows {@code content} to hold all the boxes, and returns the quads that were measured in them. */
    int addTo(Bounds content) {
        for (int i = 0; i < used; i++) {
            content.add(blocks[i].bounds);
        }
        return measuredQuads;
    }

    /** Finds the children that are near what can be seen of the world. */
    void lookAt(Bounds seen, Affine toWorld) {
        float oldSize = view.size();
        view.setUnmapped(seen, toWorld);
        boolean left = !around.holds(view) || (view.size() < oldSize && around.size() > 2 * view.size());
        if (left) {
            around.set(view);
            around.grow(MARGIN * view.size());
        }
        for (int i = 0; i < used; i++) {
            Block block = blocks[i];
            block.around = left ? block.meeting(-1, around) : block.around;
            block.near = block.meeting(block.around, view);
        }
    }

    private void reach(int index) {
        int length = index / SIZE + 1;
        if (length > blocks.length) {
            Block[] old = blocks;
            blocks = new Block[Math.max(length, old.length * 5 / 4)];
            Arrays.setAll(blocks, i -> i < old.length ? old[i] : new Block());
        }
        used = length;
    }

    private void takeIn(Block block, int first, Children children, @Nullable Measurer measurer) {
        long changed = block.unmeasured;
        block.unmeasured = 0;
        block.stale |= changed;
        for (long waiting = changed; waiting != 0; waiting &= waiting - 1) {
            int slot = Long.numberOfTrailingZeros(waiting);
            Node child = first + slot < children.end() ? children.at(first + slot) : null;
            Extent extent = child == null ? null : measurer == null ? child.extent : measurer.measure(child);
            if (child != null && (child.flags & Flags.BOX) != 0) {
                remeasure(first + slot);
            }
            if (child != null && child.block != block) {
                child.block = block;
            }
            block.setBox(slot, extent == null ? nowhere : extent);
            measuredQuads += block.setMeasured(slot, extent == null ? 0 : extent.quads);
        }
        block.fitIfDue();
        block.around = (block.around & ~changed) | block.meeting(changed, around);
        block.near = (block.near & ~changed) | block.meeting(changed & block.around, view);
    }
}
