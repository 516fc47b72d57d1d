package org.copra2d.scene;

import static org.copra2d.scene.Flags.BLANK;
import static org.copra2d.scene.Flags.BOX;
import static org.copra2d.scene.Flags.CONTENT;
import static org.copra2d.scene.Flags.CROWDED;
import static org.copra2d.scene.Flags.LIVE;
import static org.copra2d.scene.Flags.OWN;
import static org.copra2d.scene.Flags.ROUND;
import static org.copra2d.scene.Flags.SMALL;
import static org.copra2d.scene.Flags.STALE;
import static org.copra2d.scene.Flags.WRAPS;

import org.copra2d.internal.math.Bounds;
import org.copra2d.internal.render.Renderer;
import org.copra2d.math.Affine;
import org.jspecify.annotations.Nullable;

/**
 * Brings the {@link Extent}s of a tree up to date, and goes only where they are dirty. A node's own bounds are found by
 * having it draw, so they cannot be wrong.
 *
 * <p>A node that moves gets a loose box, with slack for some more frames at that speed, and one that has turned gets a box
 * that holds it at any angle. So most moves leave all bounds as they are.
 */
final class Measurer {
    private static final float SLACK_FRAMES = 64;

    /** The most slack, in lengths of the node's longer side, which keeps one long jump from undoing its culling. */
    private static final float SLACK_SIZES = 4;

    private final Renderer renderer;
    private final Affine toParent = new Affine();

    Measurer(Renderer renderer) {
        this.renderer = renderer;
    }

    /** Returns a node's extent, measured again if need be. */
    Extent measure(Node node) {
        Extent known = node.extent;
        int flags = node.flags;
        if (known != null && (flags & BOX) == 0) {
            return known;
        }
        Extent extent = known == null ? new Extent() : known;
        node.extent = extent;
        if (!node.visible) {
            node.flags = (flags & ~BOX) | STALE | CONTENT | ROUND;
            node.slack = Float.MAX_VALUE;
            extent.box.clear();
            extent.quads = 0;
            return extent;
        }
        // Cleared first, so that a change made by a draw is not lost.
        node.flags = (flags & ~(BOX | CONTENT | OWN)) | STALE;
        if ((flags & OWN) != 0) {
            measureOwn(node, extent);
        }
        if ((flags & CONTENT) != 0) {
            measureContent(node, extent);
        }
        measureBox(node, extent, known == null || node.slack == Float.MAX_VALUE ? 0 : node.slack);
        return extent;
    }

    private void measureOwn(Node node, Extent extent) {
        int kind = Overrides.flagsOf(node);
        extent.own.clear();
        extent.ownQuads = 0;
        if ((kind & LIVE) == 0) {
            drawUnseen(node, extent);
        }
        if ((kind & LIVE) != 0 || extent.own.isEndless()) {
            kind |= LIVE;
            extent.ownQuads = 0;
        } else if (extent.own.isEmpty()) {
            kind |= BLANK;
        }
        if ((kind & (LIVE | WRAPS)) != 0) {
            extent.own.setEndless();
        }
        node.flags = (node.flags & ~(LIVE | WRAPS | BLANK)) | kind;
    }

    private void drawUnseen(Node node, Extent extent) {
        int offered = renderer.offered();
        int entered = renderer.enterMeasuring(extent.own);
        try {
            node.draw(renderer.canvas());
        } catch (Throwable thrown) {
            // That has it drawn for real, which reports the fault.
            extent.own.setEndless();
        }
        renderer.leaveMeasuring(entered);
        extent.ownQuads = renderer.offered() - offered;
        renderer.setOffered(offered);
    }

    private void measureContent(Node node, Extent extent) {
        Children children = node.children;
        extent.quads = extent.ownQuads;
        node.flags = children == null && extent.ownQuads <= 1 ? node.flags | SMALL : node.flags & ~SMALL;
        if (children == null) {
            return;
        }
        if (extent.content == extent.own) {
            extent.content = new Bounds();
        }
        extent.content.set(extent.own);
        @Nullable Node[] order = children.lend();
        int end = children.end();
        if (children.crowd == null && children.count() >= Crowd.MIN_CHILDREN) {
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
                    extent.content.add(inner.box);
                    extent.quads += inner.quads;
                }
            }
        }
        children.takeBack();
    }

    /** Takes the slack that is left or, if a move has used that up, minus the length of the move. */
    private void measureBox(Node node, Extent extent, float slack) {
        Bounds box = extent.box;
        if (extent.content.isEmpty() || extent.content.isEndless() || Extras.interpolationOf(node) != null) {
            box.set(extent.content);
            if (!box.isEmpty()) {
                box.setEndless();
            }
            node.flags |= ROUND;
            node.slack = Float.MAX_VALUE;
            return;
        }
        boolean round = node.rotation != 0 && !Extras.hasAxesApart(node);
        box.setMapped(extent.content, Transform.toParent(node, node.x, node.y, round ? 0 : node.rotation, toParent));
        if (round) {
            float x = node.x + Transform.positionToPivotX(node);
            float y = node.y + Transform.positionToPivotY(node);
            double across = Math.max(x - box.minX, box.maxX - x);
            double up = Math.max(y - box.minY, box.maxY - y);
            float radius = (float) Math.sqrt(across * across + up * up);
            box.setAround(x, y, radius, radius);
        }
        float size = Math.max(box.maxX - box.minX, box.maxY - box.minY);
        node.flags = round ? node.flags | ROUND : node.flags & ~ROUND;
        node.slack = Math.min(slack < 0 ? -slack * SLACK_FRAMES : slack, SLACK_SIZES * size);
        box.grow(node.slack);
    }
}
