package org.copra2d.lua.cc.camera;

import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.copra2d.scene.ViewFilter;
import org.jspecify.annotations.Nullable;

/**
 * A node's camera mask, as a filter of views, or a camera's flag, as the view that such a filter is asked about. A node with
 * no mask goes with its parent, so the usual one is spelled out only below another.
 */
public record CameraMask(int bits) implements ViewFilter {
    static final CameraMask DEFAULT = new CameraMask(1);

    /** Keeps a child that is about to be added at the mask that it has, whatever its parent's is. */
    public static void keep(Node parent, Node child) {
        if (ViewFilter.of(child) == null && !of(parent).equals(DEFAULT)) {
            ViewFilter.set(child, DEFAULT);
        }
    }

    static CameraMask of(@Nullable Node node) {
        for (Node above = node; above != null; above = FoundNodes.parentOf(above)) {
            if (ViewFilter.of(above) instanceof CameraMask mask) {
                return mask;
            }
        }
        return DEFAULT;
    }

    void giveTo(Node node, boolean recursive) {
        CameraMask old = of(node);
        // A scene draws nothing itself, and must be visited for any camera to draw.
        if (!(node instanceof Scene)) {
            boolean implied = equals(DEFAULT) && of(FoundNodes.parentOf(node)).equals(DEFAULT);
            if (!implied || ViewFilter.of(node) instanceof CameraMask) {
                ViewFilter.set(node, implied ? null : this);
            }
        }
        for (Node child : FoundNodes.childrenOf(node)) {
            if (recursive) {
                giveTo(child, true);
            } else if (ViewFilter.of(child) == null && !equals(old)) {
                ViewFilter.set(child, old);
            }
        }
    }

    /** Copra's own cameras go by no mask. */
    @Override
    public boolean isShownIn(@Nullable Object view) {
        return view == null ? meets(DEFAULT) : !(view instanceof CameraMask flag) || meets(flag);
    }

    boolean meets(CameraMask other) {
        return (bits & other.bits) != 0;
    }
}
