package org.copra2d.scene;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.internal.math.Argb;
import org.copra2d.internal.render.Renderer;
import org.copra2d.math.Affine;
import org.copra2d.scheduler.Faults;
import org.jspecify.annotations.Nullable;

/**
 * Walks a tree in drawing order and has each visible node draw. World transforms are worked out on the way down, one
 * for each depth, so nodes store none and a walk allocates nothing.
 */
final class Visitor {
    private static final int UNTINTED = 0xFFFFFFFF;

    private final Renderer renderer;
    private final Faults faults;
    private final Affine identity = new Affine();
    private final List<Affine> byDepth = new ArrayList<>();

    Visitor(Renderer renderer, Faults faults) {
        this.renderer = renderer;
        this.faults = faults;
    }

    static int displayedArgb(Node node) {
        Node parent = node.parent;
        return parent == null ? node.argb : Argb.multiply(node.argb, passedDown(parent, displayedArgb(parent)));
    }

    private static int passedDown(Node parent, int displayed) {
        return displayed | ~parent.cascadeMask;
    }

    void visit(Node root) {
        visit(root, identity);
    }

    void visit(Node root, Affine placement) {
        visit(root, placement, UNTINTED, 0);
    }

    private void visit(Node node, Affine parentToWorld, int inherited, int depth) {
        if (!node.visible) {
            return;
        }
        if (depth == byDepth.size()) {
            byDepth.add(new Affine());
        }
        Affine toWorld = node.interpolation == null
                ? node.transform.toParent(byDepth.get(depth))
                : node.interpolation.toParent(node.transform, byDepth.get(depth));
        toWorld.setProduct(parentToWorld, toWorld);
        int argb = Argb.multiply(node.argb, inherited);

        boolean drawn = false;
        Children children = node.children;
        if (children != null) {
            @Nullable Node[] order = children.lend();
            for (int i = 0, end = children.end(); i < end; i++) {
                Node child = order[i];
                if (child != null) {
                    if (!drawn && child.localZ >= 0) {
                        draw(node, toWorld, argb);
                        drawn = true;
                    }
                    // A draw, the one just above too, may have removed it.
                    if (child.parent == node) {
                        visit(child, toWorld, passedDown(node, argb), depth + 1);
                    }
                }
            }
            children.takeBack();
        }
        if (!drawn) {
            draw(node, toWorld, argb);
        }
    }

    private void draw(Node node, Affine toWorld, int argb) {
        renderer.place(toWorld, argb, node.globalZ);
        renderer.setBlendMode(node.blendMode);
        try {
            node.draw(renderer);
        } catch (Throwable thrown) {
            faults.report(node, "draw", thrown);
        }
    }
}
