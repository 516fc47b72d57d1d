package org.copra2d.scene;

import static java.util.Objects.requireNonNull;
import static org.copra2d.scene.Flags.BLANK;
import static org.copra2d.scene.Flags.BOX;
import static org.copra2d.scene.Flags.CACHED;
import static org.copra2d.scene.Flags.INSIDE;
import static org.copra2d.scene.Flags.LIVE;
import static org.copra2d.scene.Flags.MOVED;
import static org.copra2d.scene.Flags.OWN;
import static org.copra2d.scene.Flags.PARENT;
import static org.copra2d.scene.Flags.RESTYLED;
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
 * Walks a tree in drawing order, and does for each subtree the first of these that it can, without allocating:
 *
 * <ol>
 *   <li>keep the quads that it had in the last frame, if it is not {@linkplain Flags#STALE stale};
 *   <li>place its {@linkplain Flags#CACHED cached} quads anew, if it has only moved. A {@link CrowdWalk} does that
 *       in the last frame's quads where it can, and then keeps those;
 *   <li>leave it out, if its bounds are out of sight;
 *   <li>have its root draw, and go on to the children.
 * </ol>
 *
 * <p>A subtree's quads lie together, so the walk hands down {@code from}, the place of its first one in the last frame.
 * Below a node that has moved, nothing can be kept, and that is {@link #AFRESH}.
 */
final class Visitor {
    static final int AFRESH = -1;

    /** Nodes below this depth get no crowd and are not baked. With those calls, the deepest tree overflows the stack. */
    static final int DEEP = 50;

    /**
     * Whether the walk notes where quads go, as it does for a tree's first showing in a frame. Any other, as in a minimap,
     * keeps nothing and leaves the flags alone.
     */
    boolean tracking;

    final Shading shading;

    private final Renderer renderer;
    private final CommandQueue queue;
    private final Faults faults;
    private final Measurer measurer;
    private final Baker baker = new Baker();
    private final CrowdWalk crowds;
    private final Wrappers wrappers;
    private final Bounds bounds = new Bounds();

    /** The world transform of each parent that the walk is below. */
    private Affine[] parents = {};

    private int depth;

    Visitor(Renderer renderer, Faults faults) {
        this.renderer = renderer;
        this.faults = faults;
        queue = renderer.queue();
        shading = new Shading(renderer, faults);
        measurer = new Measurer(renderer);
        crowds = new CrowdWalk(this, renderer);
        wrappers = new Wrappers(this, renderer, faults);
    }

    static int displayedArgb(Node node) {
        Node parent = node.parent;
        return parent == null ? node.argb : Argb.multiply(node.argb, passedDown(parent, displayedArgb(parent)));
    }

    static int passedDown(Node parent, int displayed) {
        return displayed
                | ((parent.flags & Flags.CASCADES_OPACITY) == 0 ? ~Argb.RGB : 0)
                | ((parent.flags & Flags.CASCADES_COLOR) == 0 ? Argb.RGB : 0);
    }

    static boolean isCached(Node node) {
        return (node.flags & (CACHED | INSIDE | BOX)) == CACHED;
    }

    /** Draws a tree through the canvas's transform, above all that came before. */
    void visitRoot(Node root) {
        Extent extent = measurer.measureTree(root);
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
            visitUntracked(root, Argb.WHITE);
        }
        renderer.leave(entered);
    }

    /** Draws a tree through the canvas's transform, once more or from elsewhere. */
    void visitUntracked(Node root, int inherited) {
        boolean tracked = tracking;
        tracking = false;
        try {
            keepOrVisit(root, descend(), inherited, AFRESH, 0, false);
        } finally {
            depth--;
            tracking = tracked;
        }
    }

    /**
     * Takes the place and the number of a subtree's quads in the last frame.
     *
     * @param near whether the parent has already found its box to be in sight
     */
    void keepOrVisit(Node node, Affine parentToWorld, int inherited, int from, int count, boolean near) {
        int flags = node.flags;
        boolean usable = from != AFRESH && (count == 0 || queue.canKeep(from));
        if (usable && (flags & STALE) == 0) {
            queue.keep(from, count);
            return;
        }
        int oldEnd = usable && count > 0 ? from + count : 0;
        boolean partly = oldEnd > 0 && (flags & (PARENT | MOVED | CACHED)) == PARENT;
        if ((flags & WRAPS) != 0) {
            wrappers.oldEnd = oldEnd;
        } else if (!partly) {
            queue.release(oldEnd);
        }
        if (!isCached(node) || !drawCached(node, parentToWorld, inherited)) {
            visit(node, parentToWorld, inherited, partly ? from : AFRESH, near);
            queue.release(oldEnd);
        }
    }

    /** If a cached node has done nothing but move, moves its quads of the last frame so that they can be kept. */
    boolean moveKept(Node node, Affine parentToWorld, int from, int count) {
        int flags = node.flags;
        // One that is not stale would be kept even if this fails half way.
        if ((flags & (STALE | CACHED | INSIDE | BOX | RESTYLED)) != (STALE | CACHED) || Extras.isInterpolated(node)) {
            return false;
        }
        Transform.toWorld(node, parentToWorld, renderer.toWorld());
        if (!renderer.moveKept(requireNonNull(node.cache), from, count)) {
            return false;
        }
        node.flags = flags & ~(STALE | MOVED);
        return true;
    }

    /** Draws a node that {@link #isCached}, or returns false. */
    boolean drawCached(Node node, Affine parentToWorld, int inherited) {
        int flags = node.flags;
        // A baked subtree's colours are in its quads.
        boolean baked = (flags & PARENT) != 0;
        if ((baked && inherited != Argb.WHITE) || Extras.isInterpolated(node)) {
            return false;
        }
        Transform.toWorld(node, parentToWorld, renderer.toWorld());
        int argb = baked ? Argb.WHITE : Argb.multiply(node.argb, inherited);
        if (!renderer.drawCached(requireNonNull(node.cache), argb, node.blendMode, node.globalZ)) {
            return false;
        }
        if (tracking) {
            node.flags = flags & ~(STALE | MOVED | RESTYLED);
        } else {
            renderer.setOffered(renderer.offered() + requireNonNull(node.extent).quads);
        }
        return true;
    }

    private void visit(Node node, Affine parentToWorld, int inherited, int from, boolean near) {
        int flags = node.flags;
        if ((flags & WALKING) != 0 && (tracking || (flags & WRAPS) != 0)) {
            // A draw has moved it below itself, or its visit has asked for a tree that it is in.
            Flags.spread(node, STALE);
            return;
        }
        if (tracking) {
            node.flags = flags & ~(STALE | MOVED | RESTYLED);
        }
        if (!node.visible || ((flags & Flags.FILTERED) != 0 && !wrappers.shows(node))) {
            return;
        }
        Affine toWorld = renderer.toWorld();
        Interpolation interpolation = node.extras == null ? null : node.extras.interpolation;
        if (interpolation == null) {
            Transform.toWorld(node, parentToWorld, toWorld);
        } else {
            interpolation.toParent(node, toWorld).setProduct(parentToWorld, toWorld);
        }
        if ((!near || interpolation != null) && (flags & (SMALL | BOX)) == 0 && isOutOfSight(node)) {
            return;
        }
        int argb = Argb.multiply(node.argb, inherited);
        if ((flags & WRAPS) != 0) {
            wrappers.visit(node, argb);
        } else if ((flags & PARENT) == 0) {
            draw(node, argb);
        } else if (tracking && depth <= DEEP) {
            visitAndBake(node, argb, from);
        } else {
            visitFamily(node, argb, from);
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
        if ((flags & Flags.SHADED) != 0) {
            shading.beginOwn(node);
        }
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

    private void visitAndBake(Node node, int argb, int from) {
        Children children = requireNonNull(node.children);
        if ((node.flags & INSIDE) != 0) {
            node.flags &= ~(INSIDE | CACHED);
            children.rigidFrames = 0;
        }
        visitFamily(node, argb, from);
        if ((node.flags & (STALE | INSIDE)) == 0 && ++children.rigidFrames == Baker.RIGID_FRAMES) {
            baker.bake(node);
        }
    }

    /** Draws a node and its children, where the canvas already is. */
    void visitFamily(Node node, int argb, int from) {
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
            } else {
                crowds.visit(node, order, toWorld, argb, from);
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
            int start = queue.size();
            int childFrom = from == AFRESH ? AFRESH : from + child.firstQuad;
            cursor = from == AFRESH || child.quadCount == 0 ? cursor : childFrom + child.quadCount;
            keepOrVisit(child, toWorld, passed, childFrom, child.quadCount, false);
            if (tracking && child.parent == node) {
                child.firstQuad = start - first;
                child.quadCount = queue.size() - start;
            }
        }
        if (!drawn) {
            drawParent(node, toWorld, argb, cursor);
        }
    }

    /** Has a parent draw among its children. Takes the place of its own quads in the last frame. */
    void drawParent(Node node, Affine toWorld, int argb, int from) {
        Children children = requireNonNull(node.children);
        if (from != AFRESH) {
            queue.release(from + children.parentQuads);
        }
        int start = queue.size();
        renderer.toWorld().set(toWorld);
        draw(node, argb);
        if (tracking) {
            children.parentQuads = queue.size() - start;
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
}
