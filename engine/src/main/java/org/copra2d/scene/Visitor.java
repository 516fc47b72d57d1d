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
 * for each depth, so nodes store none and a walk allocates nothing. Among many siblings, plain sprites are left to
 * {@link KeptSprites}.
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
        Node parent = node.place.parent;
        return parent == null
                ? node.look.argb
                : Argb.multiply(node.look.argb, passedDown(parent, displayedArgb(parent)));
    }

    private static int passedDown(Node parent, int displayed) {
        return displayed | ~parent.look.cascadeMask;
    }

    void visit(Node root) {
        visit(root, identity);
    }

    void visit(Node root, Affine placement) {
        visit(root, placement, UNTINTED, 0);
    }

    private void visit(Node node, Affine parentToWorld, int inherited, int depth) {
        if (!node.look.visible) {
            return;
        }
        if (depth == byDepth.size()) {
            byDepth.add(new Affine());
        }
        Affine toWorld = node.transform.interpolation == null
                ? Transform.toParent(node, byDepth.get(depth))
                : node.transform.interpolation.toParent(node, byDepth.get(depth));
        toWorld.setProduct(parentToWorld, toWorld);
        int argb = Argb.multiply(node.look.argb, inherited);

        Children children = node.place.children;
        if (children == null) {
            draw(node, toWorld, argb);
        } else {
            visitFamily(node, children, toWorld, argb, depth);
        }
    }

    private void visitFamily(Node node, Children children, Affine toWorld, int argb, int depth) {
        @Nullable Node[] order = children.lend();
        int end = children.end();
        int passed = passedDown(node, argb);
        KeptSprites kept = children.kept();
        if (kept != null && !kept.begin(renderer, toWorld, passed, end)) {
            kept = null;
        }
        boolean drawn = false;
        for (int i = 0; i < end; i++) {
            // If a draw has had the children moved, what is kept no longer matches this walk.
            if (kept != null && children.isIn(order)) {
                i = kept.draw(renderer, order, i, end, !drawn);
            }
            Node child = i < end ? order[i] : null;
            if (child != null) {
                if (!drawn && child.place.localZ >= 0) {
                    draw(node, toWorld, argb);
                    drawn = true;
                }
                // A draw, the one just above too, may have removed it.
                if (child.place.parent == node) {
                    visit(child, toWorld, passed, depth + 1);
                }
            }
        }
        children.takeBack();
        if (!drawn) {
            draw(node, toWorld, argb);
        }
    }

    private void draw(Node node, Affine toWorld, int argb) {
        renderer.place(toWorld, argb, node.look.globalZ);
        renderer.setBlendMode(node.look.blendMode);
        try {
            node.draw(renderer);
        } catch (Throwable thrown) {
            faults.report(node, "draw", thrown);
        }
    }
}
