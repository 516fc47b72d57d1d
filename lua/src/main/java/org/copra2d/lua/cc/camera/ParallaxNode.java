package org.copra2d.lua.cc.camera;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.lua.bind.Binder;
import org.copra2d.math.Affine;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;
import org.copra2d.scene.Projection;
import org.copra2d.scene.Visit;

/**
 * {@code cc.ParallaxNode}. Unlike Copra's own layers it knows no camera: it goes by the sum of its own and its ancestors'
 * positions, and sets its children's, which scripts can read.
 */
final class ParallaxNode extends Node {
    private record Layer(Node child, Vec2 ratio, Vec2 offset) {}

    private final List<Layer> layers = new ArrayList<>();
    private final Affine drawn = new Affine();
    private final Affine placed = new Affine();
    private float scrolledX;
    private float scrolledY;

    static void bind(Binder binder) {
        binder.type("cc.ParallaxNode", ParallaxNode.class)
                .maker("create()", in -> new ParallaxNode())
                .alias("new", "create")
                .method(
                        "addChild(child: cc.Node, z: integer, ratio: Point, offset: Point)",
                        (node, in) -> node.add(in.object(Node.class), in.integer(), in.point(), in.point()));
    }

    @Override
    protected void visit(Canvas canvas, Visit visit) {
        scroll();
        visit.drawContents();
    }

    private void add(Node child, int z, Vec2 ratio, Vec2 offset) {
        scroll();
        if (FoundNodes.parentOf(child) == null) {
            Layer layer = new Layer(child, ratio, offset);
            place(layer);
            layers.add(layer);
        }
        addChild(child, z);
    }

    /** Forgets the children that have left and, if this node has moved on the screen, places the rest. */
    private void scroll() {
        float x = 0;
        float y = 0;
        for (Node above = this; above != null; above = FoundNodes.parentOf(above)) {
            // The difference is what interpolation adds.
            Projection.drawnTransform(above, drawn);
            above.getNodeToParentTransform(placed);
            x += above.getPositionX() + (drawn.tx() - placed.tx());
            y += above.getPositionY() + (drawn.ty() - placed.ty());
        }
        boolean moved = x != scrolledX || y != scrolledY;
        scrolledX = x;
        scrolledY = y;
        for (int i = layers.size() - 1; i >= 0; i--) {
            if (FoundNodes.parentOf(layers.get(i).child()) != this) {
                layers.remove(i);
            } else if (moved) {
                place(layers.get(i));
            }
        }
    }

    private void place(Layer layer) {
        float x = scrolledX * (layer.ratio().x() - 1) + layer.offset().x();
        float y = scrolledY * (layer.ratio().y() - 1) + layer.offset().y();
        layer.child().setPosition(x, y);
    }
}
