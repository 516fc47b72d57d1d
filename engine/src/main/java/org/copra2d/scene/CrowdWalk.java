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

    /** What {@link #visitRange} leaves: the place in the last frame that it has come to, or {@link Visitor#AFRESH}. */
    private int reached;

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
        reached = crowd.counted ? from : AFRESH;
        crowd.counted = false;
        if (reached == AFRESH) {
            crowd.lookAt(renderer.near(), toWorld);
        }
        int passed = Visitor.passedDown(parent, argb);
        int split = crowd.split();
        int index = visitRange(children, order, end, 0, split, toWorld, passed);
        boolean parentDrawn = children.isIn(order);
        if (parentDrawn) {
            int after = reached == AFRESH ? AFRESH : reached + children.parentQuads;
            visitor.drawParent(parent, toWorld, argb, reached);
            reached = after;
            index = visitRange(children, order, end, split, crowd.end(), toWorld, passed);
        }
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
        if (!children.isIn(order)) {
            return from;
        }
        Crowd crowd = requireNonNull(children.crowd);
        int cursor = reached;
        int waitingToBeKept = 0;
        for (int first = from - from % SIZE; first < to; first += SIZE) {
            Block block = crowd.blockOf(first);
            long ahead = before(to - first) & ~before(from - first);
            long present = before(end - first);
            long waiting = 0;
            long replaced = 0;
            boolean look = true;
            while (true) {
                if (look) {
                    cursor = cursor != AFRESH && queue.canKeep(cursor) ? cursor : AFRESH;
                    long due = (cursor == AFRESH ? -1 : block.stale) & (block.near | block.drawn | block.unmeasured);
                    waiting |= due & ahead;
                    replaced |= block.replaced;
                    block.stale &= ~(waiting & present);
                    block.replaced &= ~(waiting & present);
                    look = false;
                }
                long next = waiting & -waiting;
                long clean = ahead & (next - 1) & block.drawn;
                if (clean != 0 && cursor != AFRESH) {
                    waitingToBeKept += block.countOf(clean);
                }
                if (next == 0) {
                    break;
                }
                if (waitingToBeKept > 0) {
                    queue.keep(cursor, waitingToBeKept);
                    cursor += waitingToBeKept;
                    waitingToBeKept = 0;
                }
                waiting ^= next;
                ahead &= ~(next | (next - 1));
                int slot = Long.numberOfTrailingZeros(next);
                Node child = (present & next) == 0 ? null : order[first + slot];
                int count = block.countAt(slot);
                int start = queue.size();
                boolean same = child != null && (replaced & next) == 0 && cursor != AFRESH;
                boolean cached = child != null && Visitor.isCached(child);
                if (cursor != AFRESH && (cached || !same)) {
                    queue.release(cursor + count);
                }
                if (child != null && !(cached && visitor.drawCached(child, toWorld, passed))) {
                    visitor.keepOrVisit(child, toWorld, passed, same ? cursor : AFRESH, count, true);
                    // It may have called the game, which may have changed anything.
                    look = true;
                }
                cursor = cursor == AFRESH ? AFRESH : cursor + count;
                if (queue.size() - start != count) {
                    block.setCount(slot, queue.size() - start);
                }
                if (look && !children.isIn(order)) {
                    return first + slot + 1;
                }
            }
        }
        if (waitingToBeKept > 0) {
            queue.keep(cursor, waitingToBeKept);
        }
        reached = cursor == AFRESH ? AFRESH : cursor + waitingToBeKept;
        return to;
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
