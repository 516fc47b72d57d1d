package org.copra2d.scene;

import static java.util.Objects.requireNonNull;
import static org.copra2d.scene.Flags.BLANK;
import static org.copra2d.scene.Flags.BOX;
import static org.copra2d.scene.Flags.LIVE;
import static org.copra2d.scene.Flags.MOVED;
import static org.copra2d.scene.Flags.OWN;
import static org.copra2d.scene.Flags.PARENT;
import static org.copra2d.scene.Flags.SMALL;
import static org.copra2d.scene.Flags.STALE;
import static org.copra2d.scene.Flags.WALKING;
import static org.copra2d.scene.Flags.WRAPS;

import java.util.Arrays;
import org.copra2d.internal.math.Argb;
import org.copra2d.internal.math.Bounds;
import org.copra2d.internal.render.CommandQueue;
import org.copra2d.internal.render.Renderer;
import org.copra2d.internal.render.Viewpoint;
import org.copra2d.math.Affine;
import org.copra2d.scheduler.Faults;
import org.jspecify.annotations.Nullable;

/**
 * Walks a tree in drawing order. A subtree whose bounds are out of sight is left out, one that is not
 * {@linkplain Flags#STALE stale} keeps the quads that it had in the last frame, and the other nodes draw. So a frame costs
 * about as much as what has changed on the screen. A walk allocates nothing.
 *
 * <p>A subtree's quads lie together, so the walk hands down {@code from}, the place of its first one in the last frame.
 * Below a node that has moved, nothing can be kept, and that is {@link #AFRESH}.
 *
 * <p>The walk <em>tracks</em> where quads go only for a tree's first showing in a frame. Any other, as in a minimap,
 * culls too, but draws everything afresh and leaves the flags alone.
 */
final class Visitor implements Visit {
    static final int AFRESH = -1;

    private final Renderer renderer;
    private final CommandQueue queue;
    private final Measurer measurer;
    private final Faults faults;
    private final Bounds bounds = new Bounds();

    /** The world transform of each parent that the walk is below. */
    private Affine[] parents = {};

    private int depth;
    private boolean tracking;

    /** The innermost node whose {@link Node#visit} is under way, and its displayed colour. */
    private @Nullable Node wrapper;

    private int wrapperArgb;

    /** The place after that node's quads in the last frame, or 0. */
    private int oldEnd;

    Visitor(Renderer renderer, Faults faults) {
        this.renderer = renderer;
        this.faults = faults;
        queue = renderer.queue();
        measurer = new Measurer(renderer);
    }

    static int displayedArgb(Node node) {
        Node parent = node.parent;
        return parent == null
                ? node.argb
                : Argb.multiply(node.argb, passedDown(parent, displayedArgb(parent)));
    }

    private static int passedDown(Node parent, int displayed) {
        return displayed | ~parent.cascadeMask;
    }

    /** Draws a tree through the canvas's transform, above all that came before. */
    void visitRoot(Node root) {
        Extent extent = measurer.measure(root);
        Viewpoint seen = extent.asRoot == null ? new Viewpoint() : extent.asRoot;
        extent.asRoot = seen;
        depth = 0;
        tracking = !seen.isTaken(renderer);
        int from = tracking && seen.follow(renderer, Argb.WHITE) ? seen.first : AFRESH;
        queue.release(from);
        int entered = renderer.enterLayer();
        if (tracking) {
            renderer.setOffered(renderer.offered() + extent.quads);
            seen.first = queue.size();
            keepOrVisit(root, descend(), Argb.WHITE, from, seen.count, false);
            seen.count = queue.size() - seen.first;
        } else {
            visit(root, descend(), Argb.WHITE, AFRESH, false);
        }
        renderer.leave(entered);
    }

    /** Takes the place and the number of a subtree's quads in the last frame. */
    private void keepOrVisit(Node node, Affine parentToWorld, int inherited, int from, int count, boolean near) {
        boolean usable = from != AFRESH && (count == 0 || queue.canKeep(from));
        if (usable && (node.flags & STALE) == 0) {
            queue.keep(from, count);
            return;
        }
        boolean had = usable && count > 0;
        boolean partly = had && (node.flags & (MOVED | PARENT)) == PARENT;
        if ((node.flags & WRAPS) != 0) {
            oldEnd = had ? from + count : 0;
        } else if (had && !partly) {
            queue.release(from + count);
        }
        visit(node, parentToWorld, inherited, partly ? from : AFRESH, near);
        if (had) {
            queue.release(from + count);
        }
    }

    /** With {@code near}, the parent has already found its box to be in sight. */
    private void visit(Node node, Affine parentToWorld, int inherited, int from, boolean near) {
        int flags = node.flags;
        if ((flags & WALKING) != 0 && (tracking || (flags & WRAPS) != 0)) {
            // A draw has moved it below itself, or its visit has asked for a tree that it is in.
            Flags.spread(node, STALE);
            return;
        }
        if (tracking) {
            node.flags = flags & ~(STALE | MOVED);
        }
        if (!node.visible) {
            return;
        }
        Affine toWorld = renderer.toWorld();
        Interpolation interpolation = Extras.interpolationOf(node);
        if (interpolation == null) {
            Transform.toParent(node, toWorld);
        } else {
            interpolation.toParent(node, toWorld);
        }
        toWorld.setProduct(parentToWorld, toWorld);
        if ((!near || interpolation != null) && (flags & (SMALL | BOX)) == 0 && isOutOfSight(node)) {
            return;
        }
        int argb = Argb.multiply(node.argb, inherited);
        if ((flags & (PARENT | WRAPS)) == 0) {
            draw(node, argb);
        } else if ((flags & WRAPS) == 0) {
            visitFamily(node, argb, from);
        } else {
            visitWrapper(node, argb);
        }
    }

    private boolean isOutOfSight(Node node) {
        bounds.setMapped(requireNonNull(node.extent).content, renderer.toWorld());
        return !bounds.isEndless() && !bounds.meets(renderer.near());
    }

    /** Has a node draw, where the canvas already is. */
    private void draw(Node node, int argb) {
        int flags = node.flags;
        if ((flags & (BLANK | OWN)) == BLANK) {
            return;
        }
        int offered = renderer.offered();
        renderer.place(argb, node.blendMode, node.globalZ);
        try {
            node.draw(renderer.canvas());
        } catch (Throwable thrown) {
            flags |= LIVE;
            faults.report(node, "draw", thrown);
        }
        renderer.endAll();
        if (tracking && (flags & (LIVE | OWN)) == 0) {
            // The measured quads have already been counted.
            renderer.setOffered(offered);
        } else if (tracking) {
            Flags.mark(node, STALE);
        }
    }

    private void visitFamily(Node node, int argb, int from) {
        Children children = node.children;
        if (children == null) {
            draw(node, argb);
            return;
        }
        int walking = node.flags & WALKING;
        node.flags |= WALKING;
        Affine toWorld = descend();
        boolean lent = children.isLent();
        @Nullable Node[] order = children.lend();
        try {
            if (children.crowd == null) {
                visitEach(node, order, children.end(), toWorld, argb, from);
            } else if (tracking) {
                visitCrowd(node, children, order, toWorld, argb, from);
            } else {
                children.crowd.update(children, null);
                visitNear(node, order, 0, children.end(), toWorld, argb, false);
            }
        } finally {
            if (!lent) {
                children.takeBack();
            }
            depth--;
            node.flags = (node.flags & ~WALKING) | walking;
        }
    }

    private void visitEach(Node node, @Nullable Node[] order, int end, Affine toWorld, int argb, int from) {
        int passed = passedDown(node, argb);
        int first = queue.size();
        int cursor = from;
        boolean drawn = false;
        for (int i = 0; i < end; i++) {
            Node child = order[i];
            if (child != null && !drawn && child.localZ >= 0) {
                drawParent(node, toWorld, argb, cursor);
                drawn = true;
            }
            // A draw, the one just above too, may have removed it.
            if (child == null || child.parent != node) {
                continue;
            }
            if (!tracking) {
                visit(child, toWorld, passed, AFRESH, false);
                continue;
            }
            int start = queue.size();
            int childFrom = from == AFRESH ? AFRESH : from + child.firstQuad;
            cursor = from == AFRESH || child.quadCount == 0 ? cursor : childFrom + child.quadCount;
            keepOrVisit(child, toWorld, passed, childFrom, child.quadCount, false);
            if (child.parent == node) {
                child.firstQuad = start - first;
                child.quadCount = queue.size() - start;
            }
        }
        if (!drawn) {
            drawParent(node, toWorld, argb, cursor);
        }
    }

    private void visitCrowd(Node node, Children children, @Nullable Node[] order, Affine toWorld, int argb, int from) {
        Crowd crowd = Crowd.of(node);
        int passed = passedDown(node, argb);
        int childrenEnd = children.end();
        crowd.update(children, null);
        crowd.begin(from, renderer.near(), toWorld);
        int end = crowd.split();
        boolean drawn = false;
        for (int i = 0; ; ) {
            if (!children.isIn(order)) {
                // A draw has had the children moved, so the crowd no longer matches this walk.
                tracking = false;
                visitNear(node, order, i, childrenEnd, toWorld, argb, drawn);
                tracking = true;
                Flags.spread(node, STALE);
                return;
            }
            i = crowd.next(i, end, queue);
            if (i < end) {
                Node child = i < childrenEnd ? order[i] : null;
                int start = queue.size();
                int count = crowd.countAt(i);
                int childFrom = crowd.pass(count);
                // What was added during the walk waits for the next.
                boolean same = (i >= childrenEnd && i < children.end()) || crowd.clean(i);
                if (childFrom != AFRESH && (child == null || !same)) {
                    queue.release(childFrom + count);
                }
                if (child != null) {
                    keepOrVisit(child, toWorld, passed, same ? childFrom : AFRESH, count, true);
                }
                crowd.visited(i++, queue.size() - start);
            } else if (drawn) {
                crowd.finish(children.end());
                return;
            } else {
                drawParent(node, toWorld, argb, crowd.pass(requireNonNull(node.children).parentQuads));
                drawn = true;
                end = crowd.end();
            }
        }
    }

    /** Visits a crowd from an index on, without tracking. */
    private void visitNear(
            Node node, @Nullable Node[] order, int from, int end, Affine toWorld, int argb, boolean parentDrawn) {
        Children children = requireNonNull(node.children);
        boolean drawn = parentDrawn;
        for (int i = from; i < end; i++) {
            if (children.isIn(order)) {
                bounds.setUnmapped(renderer.near(), toWorld);
                i = Crowd.of(node).nextNear(i, end, bounds);
            }
            Node child = i < end ? order[i] : null;
            if (child != null && !drawn && child.localZ >= 0) {
                drawParent(node, toWorld, argb, AFRESH);
                drawn = true;
            }
            if (child != null && child.parent == node) {
                visit(child, toWorld, passedDown(node, argb), AFRESH, true);
            }
        }
        if (!drawn) {
            drawParent(node, toWorld, argb, AFRESH);
        }
    }

    /** Has a parent draw among its children. Takes the place of its own quads in the last frame. */
    private void drawParent(Node node, Affine toWorld, int argb, int from) {
        if (from != AFRESH) {
            queue.release(from + requireNonNull(node.children).parentQuads);
        }
        int start = queue.size();
        renderer.toWorld().set(toWorld);
        draw(node, argb);
        if (tracking) {
            requireNonNull(node.children).parentQuads = queue.size() - start;
        }
    }

    /** Returns a copy of the canvas's transform, which lasts until the depth is taken back. */
    private Affine descend() {
        if (depth == parents.length) {
            parents = Arrays.copyOf(parents, depth + 16);
            Arrays.setAll(parents, i -> i < depth ? parents[i] : new Affine());
        }
        return parents[depth++].set(renderer.toWorld());
    }

    // Nodes that override visit

    private void visitWrapper(Node node, int argb) {
        Node outer = wrapper;
        int outerArgb = wrapperArgb;
        Extent extent = node.extent;
        if (tracking && extent != null && extent.fromVisit != null) {
            queue.release(Math.min(oldEnd, extent.fromVisit.first));
        }
        wrapper = node;
        wrapperArgb = argb;
        node.flags |= WALKING;
        renderer.place(argb, node.blendMode, node.globalZ);
        try {
            node.visit(renderer.canvas(), this);
        } catch (Throwable thrown) {
            faults.report(node, "visit", thrown);
        } finally {
            node.flags &= ~WALKING;
            wrapper = outer;
            wrapperArgb = outerArgb;
        }
        renderer.endAll();
        if (tracking) {
            Flags.mark(node, STALE);
        }
    }

    @Override
    public void drawContents() {
        Node node = currentWrapper();
        Extent extent = node.extent;
        int end = oldEnd;
        boolean tracked = tracking;
        int entered = renderer.enter();
        try {
            int from = AFRESH;
            tracking = false;
            if (tracked && extent != null) {
                Viewpoint seen = extent.fromVisit == null ? new Viewpoint() : extent.fromVisit;
                extent.fromVisit = seen;
                tracking = !seen.isTaken(renderer);
                if (tracking) {
                    from = seen.follow(renderer, passedDown(node, wrapperArgb)) ? seen.first : AFRESH;
                    seen.first = queue.size();
                }
            }
            queue.release(tracking && from == AFRESH ? end : 0);
            visitFamily(node, wrapperArgb, from);
            queue.release(tracking ? end : 0);
        } finally {
            tracking = tracked;
            renderer.leave(entered);
        }
    }

    @Override
    public void drawTree(Node root) {
        requireNonNull(root, "root is null");
        int passed = passedDown(currentWrapper(), wrapperArgb);
        boolean tracked = tracking;
        int entered = renderer.enter();
        try {
            tracking = false;
            visit(root, descend(), passed, AFRESH, false);
        } finally {
            depth--;
            tracking = tracked;
            renderer.leave(entered);
        }
    }

    private Node currentWrapper() {
        if (wrapper == null) {
            throw new IllegalStateException("a visit can be used only inside the call that it was given to");
        }
        return wrapper;
    }
}
