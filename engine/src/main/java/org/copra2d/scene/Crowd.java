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
    private boolean anyUnmeasured;
    private int measuredQuads;

    /** The blocks after these hold no child, and no quads. */
    private int used;

    private int split;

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

    /** Returns the index after the last child that is drawn before the parent. */
    int split() {
        return split;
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
            reach(index / SIZE + 1);
        }
        blockOf(index).replaced |= 1L << index;
        remeasure(index);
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
        for (int first = 0; first < end(); first += SIZE) {
            Block block = blockOf(first);
            if (block.unmeasured != 0) {
                takeIn(block, first, children, measurer);
            }
            split = block.behind == 0 ? split : first + SIZE - Long.numberOfLeadingZeros(block.behind);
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

    private void reach(int length) {
        if (length > blocks.length) {
            Block[] old = blocks;
            blocks = new Block[Math.max(length, old.length * 5 / 4)];
            Arrays.setAll(blocks, i -> i < old.length ? old[i] : new Block());
        }
        used = length;
    }

    private void takeIn(Block block, int first, Children children, @Nullable Measurer measurer) {
        long changed = block.unmeasured;
        long behind = 0;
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
            behind |= (child != null && child.localZ < 0 ? 1L : 0) << slot;
            block.setBox(slot, extent == null ? nowhere : extent);
            measuredQuads += block.setMeasured(slot, extent == null ? 0 : extent.quads);
        }
        block.fitIfDue();
        block.behind = (block.behind & ~changed) | behind;
        block.around = (block.around & ~changed) | block.meeting(changed, around);
        block.near = (block.near & ~changed) | block.meeting(changed & block.around, view);
    }
}
