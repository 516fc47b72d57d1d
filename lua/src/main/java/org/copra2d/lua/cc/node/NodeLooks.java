package org.copra2d.lua.cc.node;

import static java.util.Objects.requireNonNullElse;
import static org.copra2d.lua.cc.node.Lenient.extent;
import static org.copra2d.lua.cc.node.Lenient.lenient;

import java.util.List;
import java.util.Map;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.lua.cc.event.ScriptTouch;
import org.copra2d.math.Affine;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;
import org.copra2d.scene.Projection;
import org.jspecify.annotations.Nullable;

/** The methods of {@code cc.Node} for where it is and how it is drawn. */
final class NodeLooks {
    /** What a script has set of a third dimension. It reads back, and is not drawn. */
    private static final class Depth {
        float positionZ;
        float scaleZ = 1;
        float tiltX;
        float tiltY;
    }

    private NodeLooks() {}

    static void bind(LuaClass<Node> type, Binder binder) {
        bindPlace(type);
        bindShape(type);
        bindSpaces(type);
        bindColor(type, binder);
        bindDepth(type);
    }

    private static void bindPlace(LuaClass<Node> type) {
        type.query("getPosition(): number, number", (node, in) -> in.results(node.getPositionX(), node.getPositionY()))
                .method(
                        "setPosition(p: Point) or (x: number, y: number)",
                        lenient((node, in) -> node.setPosition(in.pointX(), in.pointY())))
                .numberGetter("getPositionX(): number", Node::getPositionX)
                .method("setPositionX(x: number)", lenient((node, in) -> node.setPositionX(in.real())))
                .numberGetter("getPositionY(): number", Node::getPositionY)
                .method("setPositionY(y: number)", lenient((node, in) -> node.setPositionY(in.real())))
                .getter(
                        "getNormalizedPosition(): Point",
                        node -> requireNonNullElse(node.getNormalizedPosition(), new Vec2(0, 0)))
                .alias("getPositionNormalized", "getNormalizedPosition")
                .method(
                        "setNormalizedPosition(p: Point)",
                        lenient((node, in) -> node.setNormalizedPosition(in.pointX(), in.pointY())))
                .alias("setPositionNormalized", "setNormalizedPosition")
                .getter("getAnchorPoint(): Point", Node::getAnchorPoint)
                .getter("getAnchorPointInPoints(): Point", NodeLooks::anchorInPoints)
                .method(
                        "setAnchorPoint(p: Point) or (x: number, y: number)",
                        lenient((node, in) -> node.setAnchorPoint(in.pointX(), in.pointY())))
                .getter("isIgnoreAnchorPointForPosition(): boolean", Node::isIgnoreAnchorPointForPosition)
                .method(
                        "setIgnoreAnchorPointForPosition(on: boolean)",
                        (node, in) -> node.setIgnoreAnchorPointForPosition(in.truth()))
                .alias("ignoreAnchorPointForPosition", "setIgnoreAnchorPointForPosition")
                .getter("getContentSize(): Size", Node::getContentSize)
                .method("setContentSize(size: Size) or (width: number, height: number)", lenient((node, in) -> {
                    Size size = in.size();
                    node.setContentSize(extent(size.width(), in), extent(size.height(), in));
                }))
                .getter("getBoundingBox(): Rect", Node::getBoundingBox)
                .alias("boundingBox", "getBoundingBox");
    }

    private static void bindShape(LuaClass<Node> type) {
        type.numberGetter("getRotation(): number", Node::getRotation)
                .method("setRotation(degrees: number)", lenient((node, in) -> node.setRotation(in.real())))
                .numberGetter("getRotationSkewX(): number", Node::getRotationSkewX)
                .alias("getRotationX", "getRotationSkewX")
                .method(
                        "setRotationSkewX(degrees: number)",
                        lenient((node, in) -> node.setRotationSkew(in.real(), node.getRotationSkewY())))
                .alias("setRotationX", "setRotationSkewX")
                .numberGetter("getRotationSkewY(): number", Node::getRotationSkewY)
                .alias("getRotationY", "getRotationSkewY")
                .method(
                        "setRotationSkewY(degrees: number)",
                        lenient((node, in) -> node.setRotationSkew(node.getRotationSkewX(), in.real())))
                .alias("setRotationY", "setRotationSkewY")
                .numberGetter("getScale(): number", Node::getScaleX)
                .method("setScale(x: number, y?: number)", lenient((node, in) -> {
                    float x = in.real();
                    node.setScale(x, in.real(x));
                }))
                .numberGetter("getScaleX(): number", Node::getScaleX)
                .method("setScaleX(x: number)", lenient((node, in) -> node.setScale(in.real(), node.getScaleY())))
                .numberGetter("getScaleY(): number", Node::getScaleY)
                .method("setScaleY(y: number)", lenient((node, in) -> node.setScale(node.getScaleX(), in.real())))
                .numberGetter("getSkewX(): number", Node::getSkewX)
                .method("setSkewX(degrees: number)", lenient((node, in) -> node.setSkew(in.real(), node.getSkewY())))
                .numberGetter("getSkewY(): number", Node::getSkewY)
                .method("setSkewY(degrees: number)", lenient((node, in) -> node.setSkew(node.getSkewX(), in.real())));
    }

    private static void bindSpaces(LuaClass<Node> type) {
        type.query("convertToWorldSpace(p: Point): Point", (node, in) -> node.convertToWorldSpace(in.point()))
                .query("convertToNodeSpace(p: Point): Point", (node, in) -> node.convertToNodeSpace(in.point()))
                .query(
                        "convertToWorldSpaceAR(p: Point): Point",
                        (node, in) -> node.convertToWorldSpace(in.point().plus(anchorInPoints(node))))
                .query("convertToNodeSpaceAR(p: Point): Point", (node, in) -> fromAnchor(node, in.point()))
                .query(
                        "convertTouchToNodeSpace(touch: cc.Touch): Point",
                        (node, in) -> node.convertToNodeSpace(
                                in.object(ScriptTouch.class).touch.location()))
                .query(
                        "convertTouchToNodeSpaceAR(touch: cc.Touch): Point",
                        (node, in) -> fromAnchor(
                                node, in.object(ScriptTouch.class).touch.location()))
                .query(
                        "getNodeToParentTransform(ancestor?: cc.Node): number[]",
                        (node, in) -> matrix(toAncestor(node, in)))
                .query(
                        "getNodeToParentAffineTransform(ancestor?: cc.Node): table",
                        (node, in) -> affine(toAncestor(node, in)))
                .getter(
                        "getParentToNodeTransform(): number[]",
                        node -> matrix(node.getNodeToParentTransform().invert()))
                .getter(
                        "getParentToNodeAffineTransform(): table",
                        node -> affine(node.getNodeToParentTransform().invert()))
                .getter("getNodeToWorldTransform(): number[]", node -> matrix(toScreen(node)))
                .getter("getNodeToWorldAffineTransform(): table", node -> affine(toScreen(node)))
                .getter(
                        "getWorldToNodeTransform(): number[]",
                        node -> matrix(toScreen(node).invert()))
                .getter(
                        "getWorldToNodeAffineTransform(): table",
                        node -> affine(toScreen(node).invert()));
    }

    private static void bindColor(LuaClass<Node> type, Binder binder) {
        type.getter("isVisible(): boolean", Node::isVisible)
                .method("setVisible(on: boolean)", (node, in) -> node.setVisible(in.truth()))
                // Every visible node is drawn in each frame, so asking for that adds nothing.
                .method("draw()", (node, in) -> {})
                .integerGetter("getOpacity(): integer", Node::getOpacity)
                .integerGetter(
                        "getDisplayedOpacity(): integer",
                        node -> node.getDisplayedColor().alpha())
                .method("setOpacity(opacity: integer)", (node, in) -> node.setOpacity(Lenient.opacity(in, binder)))
                .getter("getColor(): Color", Node::getColor)
                .getter(
                        "getDisplayedColor(): Color",
                        node -> node.getDisplayedColor().withAlpha(255))
                .method("setColor(color: Color)", (node, in) -> node.setColor(in.color()))
                .getter("isCascadeOpacityEnabled(): boolean", Node::isCascadeOpacityEnabled)
                .method(
                        "setCascadeOpacityEnabled(on: boolean)",
                        (node, in) -> node.setCascadeOpacityEnabled(in.truth()))
                .getter("isCascadeColorEnabled(): boolean", Node::isCascadeColorEnabled)
                .method("setCascadeColorEnabled(on: boolean)", (node, in) -> node.setCascadeColorEnabled(in.truth()))
                // It says whether a texture's alpha is premultiplied, which the renderer knows by itself.
                .getter("isOpacityModifyRGB(): boolean", node -> false)
                .method("setOpacityModifyRGB(on: boolean)", (node, in) -> in.skip(1));
    }

    private static void bindDepth(LuaClass<Node> type) {
        type.query("getPositionZ(): number", (node, in) -> depth(in).positionZ)
                .alias("getVertexZ", "getPositionZ")
                .method("setPositionZ(z: number)", (node, in) -> depth(in).positionZ = flat(in.real(), "z", in))
                .alias("setVertexZ", "setPositionZ")
                .query(
                        "getPosition3D(): table",
                        (node, in) ->
                                Map.of("x", node.getPositionX(), "y", node.getPositionY(), "z", depth(in).positionZ))
                .method("setPosition3D(vec3: table)", lenient((node, in) -> {
                    Object vector = in.data();
                    node.setPosition(part(vector, "x"), part(vector, "y"));
                    depth(in).positionZ = flat(part(vector, "z"), "z", in);
                }))
                .query(
                        "getRotation3D(): table",
                        (node, in) -> Map.of("x", depth(in).tiltX, "y", depth(in).tiltY, "z", node.getRotation()))
                .method("setRotation3D(vec3: table)", lenient((node, in) -> {
                    Object vector = in.data();
                    node.setRotation(part(vector, "z"));
                    depth(in).tiltX = flat(part(vector, "x"), "rotation about x", in);
                    depth(in).tiltY = flat(part(vector, "y"), "rotation about y", in);
                }))
                .query("getScaleZ(): number", (node, in) -> depth(in).scaleZ)
                .method("setScaleZ(z: number)", (node, in) -> depth(in).scaleZ = in.real());
    }

    private static Vec2 anchorInPoints(Node node) {
        return new Vec2(node.getAnchorPointX() * node.getWidth(), node.getAnchorPointY() * node.getHeight());
    }

    private static Vec2 fromAnchor(Node node, Vec2 worldPoint) {
        return node.convertToNodeSpace(worldPoint).minus(anchorInPoints(node));
    }

    private static Affine toAncestor(Node node, Arguments in) {
        return upTo(node, in.has() ? in.object(Node.class) : FoundNodes.parentOf(node));
    }

    /** Like the conversions, it goes through any camera of Copra's. */
    private static Affine toScreen(Node node) {
        Affine map = new Affine();
        for (Node above = node; above != null; above = FoundNodes.parentOf(above)) {
            if (above instanceof Projection projection) {
                projection.project(map);
            }
            map.setProduct(above.getNodeToParentTransform(), map);
        }
        return map;
    }

    private static Affine upTo(Node node, @Nullable Node ancestor) {
        Affine map = node.getNodeToParentTransform();
        for (Node above = FoundNodes.parentOf(node);
                above != null && above != ancestor;
                above = FoundNodes.parentOf(above)) {
            map.setProduct(above.getNodeToParentTransform(), map);
        }
        return map;
    }

    /** Returns a 4 by 4 matrix, column by column. */
    private static List<Float> matrix(Affine map) {
        float[] m = map.toArray();
        return List.of(m[0], m[1], 0f, 0f, m[2], m[3], 0f, 0f, 0f, 0f, 1f, 0f, m[4], m[5], 0f, 1f);
    }

    private static Map<String, Float> affine(Affine map) {
        float[] m = map.toArray();
        return Map.of("a", m[0], "b", m[1], "c", m[2], "d", m[3], "tx", m[4], "ty", m[5]);
    }

    private static Depth depth(Arguments in) {
        return in.self().state(Depth.class, Depth::new);
    }

    private static float part(@Nullable Object vector, String name) {
        return vector instanceof Map<?, ?> fields && fields.get(name) instanceof Number part ? part.floatValue() : 0;
    }

    private static float flat(float value, String what, Arguments in) {
        if (value != 0) {
            in.warn("nodes are drawn in two dimensions, so a " + what + " of " + value + " does not show");
        }
        return value;
    }
}
