package org.copra2d.lua.cc.effect;

import org.copra2d.effect.ClippingNode;
import org.copra2d.effect.ClippingRectangleNode;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.lua.bind.LuaObject;
import org.copra2d.math.Rect;
import org.copra2d.scene.Node;

/** {@code cc.ClippingNode} and {@code cc.ClippingRectangleNode}. */
public final class ClippingModule implements LuaModule {
    /** The stencil is no child, so only this keeps the fields that a script gave it. */
    private static final String STENCIL = "stencil";

    /** The alpha threshold as a script gave it, which leaves out what is at or below it, or nothing from 1 on. */
    private static final class Threshold {
        double given = 1;
    }

    @Override
    public void bind(Binder binder) {
        LuaClass<ClippingNode> type = binder.type("cc.ClippingNode", ClippingNode.class);
        type.maker("create(stencil?: cc.Node)", in -> {
                    ClippingNode clipper = new ClippingNode(null);
                    setStencil(clipper, type.adopt(clipper), in);
                    return clipper;
                })
                .alias("new", "create")
                .getter("getStencil(): cc.Node|nil", ClippingNode::getStencil)
                .method("setStencil(stencil?: cc.Node)", (clipper, in) -> setStencil(clipper, in.self(), in))
                .getter("getChildren(): cc.Node[]", ClippingNode::getChildren)
                .getter("hasContent(): boolean", clipper -> clipper.getChildrenCount() > 0)
                .getter("isInverted(): boolean", ClippingNode::isInverted)
                .method("setInverted(on: boolean)", (clipper, in) -> clipper.setInverted(in.truth()))
                .query("getAlphaThreshold(): number", (clipper, in) -> in.result(thresholdOf(in).given))
                .method("setAlphaThreshold(alpha: number)", (clipper, in) -> {
                    double given = in.number();
                    clipper.setAlphaThreshold(given >= 1 || given < 0 ? 0 : (float) Math.min(1, given + 0.001));
                    thresholdOf(in).given = given;
                });

        binder.type("cc.ClippingRectangleNode", ClippingRectangleNode.class)
                .maker(
                        "create(region?: Rect)",
                        in -> new ClippingRectangleNode(in.has() ? in.rect() : new Rect(0, 0, 0, 0)))
                .getter("getClippingRegion(): Rect", ClippingRectangleNode::getClippingRegion)
                .method("setClippingRegion(region: Rect)", (clipper, in) -> clipper.setClippingRegion(in.rect()))
                .getter("isClippingEnabled(): boolean", ClippingRectangleNode::isClippingEnabled)
                .method("setClippingEnabled(on: boolean)", (clipper, in) -> clipper.setClippingEnabled(in.truth()));
    }

    private static void setStencil(ClippingNode clipper, LuaObject self, Arguments in) {
        Node stencil = in.has() ? in.object(Node.class) : null;
        clipper.setStencil(stencil);
        self.put(STENCIL, stencil);
    }

    private static Threshold thresholdOf(Arguments in) {
        return in.self().state(Threshold.class, Threshold::new);
    }
}
