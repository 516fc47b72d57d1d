package org.copra2d.scene;

import static java.util.Objects.requireNonNull;
import static org.copra2d.scene.Block.SIZE;
import static org.copra2d.scene.Block.before;
import static org.copra2d.scene.Visitor.AFRESH;

import org.copra2d.internal.math.Bounds;
import org.copra2d.internal.render.CommandQueue;
import org.copra2d.internal.render.Renderer;
import org.copra2d.math.Affine;
import org.jspecify.annotations.Nullable;

/** The walk's part among children that have a {@link Crowd}, where it touches only those that are stale and in sight. */
final class CrowdWalk {
    private final Visitor visitor;
    private final Renderer renderer;
    private final CommandQueue queue;
    private final Bounds view = new Bounds();

    /** The place in the last frame that the innermost crowd has come to, or {@link Visitor#AFRESH}. */
    private int cursor;

    /** The quads from there on that are waiting to be kept, in one run. */
    private int clean;

    /** Keeps the compiler from leaving out what is read only to have it fetched. */
    @SuppressWarnings("unused")
    private int prefetched;

    CrowdWalk(Visitor visitor, Renderer renderer) {
        this.visitor = visitor;
        this.renderer = renderer;
        queue = renderer.queue();
    }

    /** Visits a parent and the children in its lent array. */
    void visit(Node parent, @Nullable Node[] order, Affine toWorld, int argb, int from) {
        Children children = requireNonNull(parent.children);
        Crowd crowd = Crowd.of(parent);
        int end = children.end();
        crowd.update(children, null);
        if (!visitor.tracking) {
            visitUntracked(parent, order, 0, end, toWorld, argb, false);
            return;
        }
        int outer = cursor;
        cursor = crowd.counted ? from : AFRESH;
        crowd.counted = false;
        if (cursor == AFRESH) {
            crowd.lookAt(renderer.near(), toWorld);
        }
        int passed = Visitor.passedDown(parent, argb);
        int split = children.firstInFront();
        int index = visitRange(children, order, end, 0, split, toWorld, passed);
        boolean parentDrawn = children.isIn(order);
        if (parentDrawn) {
            visitor.drawParent(parent, toWorld, argb, pass(children.parentQuads));
            index = visitRange(children, order, end, split, crowd.end(), toWorld, passed);
        }
        cursor = outer;
        crowd.counted = children.isIn(order);
        if (!crowd.counted) {
            // A draw has had the children moved, so the crowd no longer matches this walk.
            visitor.tracking = false;
            visitUntracked(parent, order, index, end, toWorld, argb, parentDrawn);
            visitor.tracking = true;
            Flags.spread(parent, Flags.STALE);
        }
    }

    /**
     * Visits or keeps the children from one index to another, of which those from {@code end} on count as holes.
     *
     * @return the index that it came to before the children were moved, or else {@code to}
     */
    private int visitRange(
            Children children, @Nullable Node[] order, int end, int from, int to, Affine toWorld, int passed) {
        Crowd crowd = requireNonNull(children.crowd);
        clean = 0;
        for (int first = from - from % SIZE; first < to; first += SIZE) {
            Block block = crowd.blockOf(first);
            long ahead = before(to - first) & ~before(from - first);
            long present = before(end - first);
            prefetch(order, first, ahead & present & dueIn(block));
            // A child that draws calls the game, which may change anything, so all is looked at again after each.
            while (ahead != 0) {
                if (!children.isIn(order)) {
                    return first + Long.numberOfTrailingZeros(ahead);
                }
                cursor = cursor != AFRESH && queue.canKeep(cursor) ? cursor : AFRESH;
                long due = ahead & dueIn(block);
                long next = cursor == AFRESH ? due & -due : keepUpToVisit(block, order, first, ahead, due, toWorld);
                ahead &= -next;
                if (next != 0) {
                    keepClean();
                    long kept = cursor == AFRESH ? 0 : ahead & block.drawn & ~due;
                    long run = ahead & due & present & (Long.lowestOneBit(kept) - 1);
                    long done = redraw(block, order, first, run, toWorld, passed);
                    if (done == 0) {
                        int slot = Long.numberOfTrailingZeros(next);
                        visitOne(block, slot, (present & next) == 0 ? null : order[first + slot], toWorld, passed);
                    }
                    ahead &= -(done == 0 ? next : Long.highestOneBit(done)) << 1;
                }
            }
        }
        keepClean();
        return to;
    }

    /**
     * Goes through the slots ahead for as long as their quads can be kept, and moves those of the children that are due.
     *
     * @return the bit of the first slot that needs a visit, or 0
     */
    private long keepUpToVisit(Block block, @Nullable Node[] order, int first, long ahead, long due, Affine toWorld) {
        long stop = Long.lowestOneBit(due & (block.replaced | ~block.drawn));
        long uncounted = ahead;
        int from = cursor + clean;
        for (long waiting = due & (stop - 1); waiting != 0; waiting &= waiting - 1) {
            int slot = Long.numberOfTrailingZeros(waiting);
            long passedOver = uncounted & ((1L << slot) - 1);
            from += passedOver == 0 ? 0 : block.countOf(passedOver);
            Node child = order[first + slot];
            int count = block.countAt(slot);
            uncounted &= -1L << slot;
            if (child == null || !visitor.moveKept(child, toWorld, from, count)) {
                stop = 1L << slot;
                break;
            }
            from += count;
            uncounted &= uncounted - 1;
        }
        block.clean(due & (stop - 1));
        clean = from - cursor + block.countOf(uncounted & (stop - 1));
        return stop;
    }

    /** Returns the slots whose quads cannot simply be kept, or left out. */
    private long dueIn(Block block) {
        return (cursor == AFRESH ? -1 : block.stale) & (block.near | block.drawn | block.unmeasured);
    }

    /** In a short loop of its own, the processor waits for many children's memory at once. */
    private void prefetch(@Nullable Node[] order, int first, long slots) {
        int sum = 0;
        for (long waiting = slots; waiting != 0; waiting &= waiting - 1) {
            Node child = order[first + Long.numberOfTrailingZeros(waiting)];
            sum += child == null ? 0 : child.flags + child.argb + (child.cache == null ? 1 : 0);
        }
        prefetched = sum;
    }

    /**
     * Places the cached quads of a run of children anew, up to the first child that has none. That calls no code of the
     * game's, so nothing needs looking at in between.
     *
     * @return the slots that are done
     */
    private long redraw(Block block, @Nullable Node[] order, int first, long run, Affine toWorld, int passed) {
        long waiting = run;
        for (; waiting != 0; waiting &= waiting - 1) {
            int slot = Long.numberOfTrailingZeros(waiting);
            Node child = order[first + slot];
            if (child != null && !Visitor.isCached(child)) {
                break;
            }
            int oldEnd = cursor == AFRESH ? AFRESH : cursor + block.countAt(slot);
            queue.release(oldEnd);
            int start = queue.size();
            if (child != null && !visitor.drawCached(child, toWorld, passed)) {
                break;
            }
            cursor = oldEnd;
            block.setCount(slot, queue.size() - start);
        }
        block.clean(run & ~waiting);
        return run & ~waiting;
    }

    /** Takes null for a hole. */
    private void visitOne(Block block, int slot, @Nullable Node child, Affine toWorld, int passed) {
        boolean same = (block.replaced & 1L << slot) == 0;
        block.clean(child == null ? 0 : 1L << slot);
        int count = block.countAt(slot);
        int from = pass(count);
        int start = queue.size();
        if (from != AFRESH && (child == null || !same)) {
            queue.release(from + count);
        }
        if (child != null) {
            visitor.keepOrVisit(child, toWorld, passed, same ? from : AFRESH, count, true);
        }
        block.setCount(slot, queue.size() - start);
    }

    private void keepClean() {
        if (clean > 0) {
            queue.keep(pass(clean), clean);
            clean = 0;
        }
    }

    /** Returns the cursor, and moves it past so many quads. */
    private int pass(int quads) {
        int from = cursor;
        cursor = from == AFRESH ? AFRESH : from + quads;
        return from;
    }

    private void visitUntracked(
            Node parent, @Nullable Node[] order, int from, int end, Affine toWorld, int argb, boolean parentDrawn) {
        Children children = requireNonNull(parent.children);
        boolean drawn = parentDrawn;
        for (int first = from - from % SIZE; first < end; first += SIZE) {
            long waiting = before(end - first) & ~before(from - first);
            if (children.isIn(order)) {
                Block block = Crowd.of(parent).blockOf(first);
                view.setUnmapped(renderer.near(), toWorld);
                waiting &= block.meeting(waiting, view) | block.unmeasured;
            }
            for (; waiting != 0; waiting &= waiting - 1) {
                Node child = order[first + Long.numberOfTrailingZeros(waiting)];
                if (child != null && !drawn && child.localZ >= 0) {
                    visitor.drawParent(parent, toWorld, argb, AFRESH);
                    drawn = true;
                }
                if (child != null && child.parent == parent) {
                    visitor.keepOrVisit(child, toWorld, Visitor.passedDown(parent, argb), AFRESH, 0, true);
                }
            }
        }
        if (!drawn) {
            visitor.drawParent(parent, toWorld, argb, AFRESH);
        }
    }
}
