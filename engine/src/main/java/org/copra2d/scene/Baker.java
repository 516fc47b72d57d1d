package org.copra2d.scene;

import static java.util.Objects.requireNonNull;
import static org.copra2d.scene.Flags.BLANK;
import static org.copra2d.scene.Flags.CROWDED;
import static org.copra2d.scene.Flags.WRAPS;

import org.copra2d.internal.math.Argb;
import org.copra2d.internal.render.CachedQuad;
import org.copra2d.internal.render.QuadRecorder;
import org.copra2d.math.Affine;

/**
 * Joins the cached quads of a small subtree that moves as one piece, such as a figure of a few sprites, into a cache for
 * its root. The walk then places those, and does not fetch the nodes below. It works only if they share a material.
 */
final class Baker {
    /** A subtree is baked when it has been walked so often with no change inside, so one that keeps changing never is. */
    static final int RIGID_FRAMES = 3;

    private static final int MAX_DEPTH = 4;

    private final QuadRecorder recorder = new QuadRecorder();
    private final Affine[] toRoot = new Affine[MAX_DEPTH + 1];

    Baker() {
        for (int depth = 0; depth <= MAX_DEPTH; depth++) {
            toRoot[depth] = new Affine();
        }
    }

    /** Takes a parent in which nothing waits to be measured. */
    void bake(Node root) {
        recorder.begin(root.cache);
        if (!add(root, root, root.argb, 0)) {
            recorder.fail();
        }
        CachedQuad baked = recorder.finish(recorder.count());
        root.cache = baked;
        root.flags = baked == null ? root.flags & ~Flags.CACHED : root.flags | Flags.CACHED;
    }

    private boolean add(Node root, Node node, int argb, int depth) {
        if ((node.flags & (WRAPS | CROWDED | Flags.FILTERED)) != 0) {
            return false;
        }
        boolean added = false;
        Children children = node.children;
        for (int i = 0; children != null && i < children.end(); i++) {
            Node child = children.at(i);
            if (child == null || !child.visible) {
                continue;
            }
            if (!added && child.localZ >= 0) {
                added = addOwn(root, node, argb, depth);
                if (!added) {
                    return false;
                }
            }
            if (depth == MAX_DEPTH || Extras.isInterpolated(child) || !addChild(root, child, argb, depth + 1)) {
                return false;
            }
        }
        return added || addOwn(root, node, argb, depth);
    }

    private boolean addChild(Node root, Node child, int parentArgb, int depth) {
        // One that was culled is still stale, and would not tell the root of its next change.
        child.flags = (child.flags & ~Flags.STALE) | Flags.MOVED;
        Transform.toWorld(child, toRoot[depth - 1], toRoot[depth]);
        int inherited = Visitor.passedDown(requireNonNull(child.parent), parentArgb);
        return add(root, child, Argb.multiply(child.argb, inherited), depth);
    }

    private boolean addOwn(Node root, Node node, int argb, int depth) {
        CachedQuad own = node.extent == null ? null : node.extent.ownCache;
        if (own == null || node.blendMode != root.blendMode || node.globalZ != root.globalZ) {
            return (node.flags & BLANK) != 0;
        }
        return argb >>> 24 == 0 || recorder.addAll(own, toRoot[depth], argb);
    }
}
