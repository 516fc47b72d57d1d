package org.copra2d.scene;

import static org.copra2d.scene.Flags.BLANK;
import static org.copra2d.scene.Flags.BOX;
import static org.copra2d.scene.Flags.CACHED;
import static org.copra2d.scene.Flags.CONTENT;
import static org.copra2d.scene.Flags.CROWDED;
import static org.copra2d.scene.Flags.INSIDE;
import static org.copra2d.scene.Flags.LIVE;
import static org.copra2d.scene.Flags.OWN;
import static org.copra2d.scene.Flags.PARENT;
import static org.copra2d.scene.Flags.ROUND;
import static org.copra2d.scene.Flags.SMALL;
import static org.copra2d.scene.Flags.STALE;
import static org.copra2d.scene.Flags.WRAPS;

import org.copra2d.internal.math.Bounds;
import org.copra2d.internal.render.CachedQuad;
import org.copra2d.internal.render.Renderer;
import org.copra2d.math.Affine;
import org.jspecify.annotations.Nullable;

/**
 * Brings the {@link Extent}s of a tree up to date, and goes only where they are dirty. A node's own bounds are found by
 * having it draw, so they cannot be wrong, and plain rectangles of a texture are cached on the way.
 *
 * <p>A node that moves gets a loose box, with slack for some more frames at that speed, and one that has turned gets a box
 * that holds it at any angle. One that is being scaled gets room to grow. So most moves leave all bounds as they are.
 */
final class Measurer {
    /** The slack of a node whose box does not depend on its position. */
    private static final float ANYWHERE = Float.POSITIVE_INFINITY;

    private static final float SLACK_FRAMES = 64;

    /** The most slack, in lengths of the node's longer side, which keeps one long jump from undoing its culling. */
    private static final float SLACK_SIZES = 32;

    /** How many times its scale a node that is being scaled can grow to inside its box. */
    private static final float SCALE_ROOM = 1.5f;

    private final Renderer renderer;
    private final Affine toParent = new Affine();
    private int depth;

    Measurer(Renderer renderer) {
        this.renderer = renderer;
    }

    /** Returns a tree's extent, measured again where need be. */
    Extent measureTree(Node root) {
        depth = 0;
        int offered = renderer.offered();
        int entered = renderer.enterMeasuring();
        try {
            return measure(root);
        } finally {
            renderer.leaveMeasuring(entered);
            renderer.setOffered(offered);
        }
    }

    /** Does the same for a node of the tree that is being measured. */
    Extent measure(Node node) {
        Extent extent = node.extent;
        if (extent == null) {
            extent = new Extent();
            node.extent = extent;
            node.boxedX = node.x;
            node.boxedY = node.y;
        }
        if ((node.flags & BOX) != 0) {
            remeasure(node, extent);
        }
        return extent;
    }

    private void remeasure(Node node, Extent extent) {
        int flags = node.flags;
        if (!node.visible) {
            node.flags = (flags & ~BOX) | STALE | INSIDE | CONTENT | ROUND;
            node.slack = ANYWHERE;
            extent.clear();
            extent.quads = 0;
            return;
        }
        // Cleared first, so that a change made by a draw is not lost.
        node.flags = (flags & ~(BOX | CONTENT | OWN | ((flags & PARENT) == 0 ? INSIDE : 0))) | STALE;
        if ((flags & OWN) != 0) {
            measureOwn(node, extent);
        }
        if ((flags & CONTENT) != 0) {
            measureContent(node, extent);
        }
        measureBox(node, extent);
    }

    private void measureOwn(Node node, Extent extent) {
        int kind = Shading.kindOf(node);
        extent.own.clear();
        extent.ownQuads = 0;
        CachedQuad cache = (kind & LIVE) == 0 ? drawUnseen(node, extent) : null;
        if ((node.flags & Flags.SHADED) != 0) {
            Shading.measured(node, extent, cache != null);
            cache = null;
        }
        if ((kind & LIVE) != 0 || extent.own.isEndless()) {
            kind |= LIVE;
            extent.ownQuads = 0;
            cache = null;
        } else if (extent.own.isEmpty()) {
            kind |= BLANK;
        }
        if ((kind & (LIVE | WRAPS)) != 0) {
            extent.own.setEndless();
        }
        extent.ownCache = cache;
        node.flags = (node.flags & ~(LIVE | WRAPS | BLANK)) | kind;
    }

    /** Returns what was drawn, if it can be cached. */
    private @Nullable CachedQuad drawUnseen(Node node, Extent extent) {
        renderer.setOffered(0);
        renderer.measureInto(extent.own);
        renderer.recorder().begin(extent.ownCache);
        try {
            node.draw(renderer.canvas());
        } catch (Throwable thrown) {
            // That has it drawn for real, which reports the fault.
            extent.own.setEndless();
        }
        renderer.endAll();
        extent.ownQuads = renderer.offered();
        return renderer.recorder().finish(extent.ownQuads);
    }

    private void measureContent(Node node, Extent extent) {
        Children children = node.children;
        extent.quads = extent.ownQuads;
        if (children == null) {
            boolean cached = extent.ownCache != null && (node.flags & (WRAPS | Flags.FILTERED)) == 0;
            node.flags = (node.flags & ~(SMALL | CACHED)) | (extent.ownQuads <= 1 ? SMALL : 0) | (cached ? CACHED : 0);
            node.cache = extent.ownCache;
            return;
        }
        node.flags &= ~SMALL;
        if (extent.content == extent.own) {
            extent.content = new Bounds();
        }
        extent.content.set(extent.own);
        @Nullable Node[] order = children.lend();
        int end = children.end();
        depth++;
        if (children.crowd == null && children.count() >= Crowd.MIN_CHILDREN && depth <= Visitor.DEEP) {
            children.crowd = new Crowd(end);
            node.flags |= CROWDED;
        }
        if (children.crowd != null) {
            children.crowd.update(children, this);
            extent.quads += children.crowd.addTo(extent.content);
        } else {
            for (int i = 0; i < end; i++) {
                Node child = order[i];
                if (child != null) {
                    Extent inner = measure(child);
                    extent.content.add(inner);
                    extent.quads += inner.quads;
                }
            }
        }
        depth--;
        children.takeBack();
    }

    private void measureBox(Node node, Extent extent) {
        Bounds box = extent;
        float slack = slackFor(node, extent);
        node.boxedX = node.x;
        node.boxedY = node.y;
        extent.boxedAt = (int) renderer.frame();
        boolean scaling = extent.scaled && node.extras == null && node.scaleX > 0 && node.scaleY > 0;
        extent.scaled = false;
        extent.mostScaleX = scaling ? SCALE_ROOM * node.scaleX : 0;
        extent.mostScaleY = scaling ? SCALE_ROOM * node.scaleY : 0;
        if (extent.content.isEmpty() || extent.content.isEndless() || Extras.isInterpolated(node)) {
            box.set(extent.content);
            if (!box.isEmpty()) {
                box.setEndless();
            }
            node.flags |= ROUND;
            node.slack = ANYWHERE;
            return;
        }
        boolean round = node.rotation != 0 && !Extras.hasAxesApart(node);
        box.setMapped(extent.content, Transform.toParent(node, node.x, node.y, round ? 0 : node.rotation, toParent));
        float x = node.x + Transform.positionToPivotX(node);
        float y = node.y + Transform.positionToPivotY(node);
        if (scaling) {
            box.set(
                    x + SCALE_ROOM * Math.min(0, box.minX - x),
                    y + SCALE_ROOM * Math.min(0, box.minY - y),
                    x + SCALE_ROOM * Math.max(0, box.maxX - x),
                    y + SCALE_ROOM * Math.max(0, box.maxY - y));
        }
        if (round) {
            double across = Math.max(x - box.minX, box.maxX - x);
            double up = Math.max(y - box.minY, box.maxY - y);
            float radius = (float) Math.sqrt(across * across + up * up);
            box.setAround(x, y, radius, radius);
        }
        node.flags = round ? node.flags | ROUND : node.flags & ~ROUND;
        node.slack = Math.min(slack, SLACK_SIZES * box.size());
        box.grow(node.slack);
    }

    /** Goes by the node's mean speed since its last box. */
    private float slackFor(Node node, Extent extent) {
        float distance = Math.max(Math.abs(node.x - node.boxedX), Math.abs(node.y - node.boxedY));
        return SLACK_FRAMES * distance / Math.max(1, (int) renderer.frame() - extent.boxedAt);
    }
}
