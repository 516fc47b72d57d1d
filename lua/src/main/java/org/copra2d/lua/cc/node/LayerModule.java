package org.copra2d.lua.cc.node;

import static org.copra2d.lua.cc.node.Lenient.extent;
import static org.copra2d.lua.cc.node.Lenient.lenient;

import java.util.List;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.lua.bind.LuaObject;
import org.copra2d.lua.cc.camera.CameraScene;
import org.copra2d.lua.cc.sprite.BlendFunc;
import org.copra2d.math.Color;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Layer;
import org.copra2d.scene.LayerMultiplex;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.copra2d.sprite.LayerColor;
import org.copra2d.sprite.LayerGradient;
import org.copra2d.sprite.LayerRadialGradient;

/** Scenes and layers, which have the window's size from the start. It follows {@link NodeModule}. */
public final class LayerModule implements LuaModule {
    /** Makes the module. */
    public LayerModule() {}

    @Override
    public void bind(Binder binder) {
        binder.type("cc.Scene", Scene.class)
                .maker("create()", in -> {
                    Scene scene = new CameraScene(binder);
                    scene.fitToScreen(binder.director());
                    return scene;
                })
                .alias("new", "create")
                .maker("createWithSize(size: Size)", in -> sized(new CameraScene(binder), in.size(), in));
        binder.type("cc.Layer", Layer.class)
                .maker("create()", in -> fitted(new Layer(), binder))
                .alias("new", "create");
        bindColor(binder);
        bindGradient(binder);
        bindRadialGradient(binder);
        bindMultiplex(binder);
    }

    private static void bindColor(Binder binder) {
        BlendFunc.bind(binder.type("cc.LayerColor", LayerColor.class))
                .maker(
                        "create(color?: Color)",
                        in -> fitted(new LayerColor(in.has() ? in.color() : Color.BLACK.withAlpha(0)), binder))
                .maker(
                        "create(color: Color, width: number, height: number)",
                        in -> sized(new LayerColor(in.color()), in.size(), in))
                .alias("new", "create")
                .query(
                        "initWithColor(color: Color) or (color: Color, width: number, height: number): boolean",
                        (layer, in) -> {
                            Color color = in.color();
                            if (in.has()) {
                                sized(layer, in.size(), in);
                            }
                            layer.setColor(color);
                            layer.setOpacity(color.alpha());
                            return true;
                        })
                .method(
                        "changeWidth(width: number)",
                        lenient((layer, in) -> sized(layer, new Size(in.real(), layer.getHeight()), in)))
                .method(
                        "changeHeight(height: number)",
                        lenient((layer, in) -> sized(layer, new Size(layer.getWidth(), in.real()), in)))
                .method(
                        "changeWidthAndHeight(width: number, height: number)",
                        lenient((layer, in) -> sized(layer, in.size(), in)));
    }

    private static void bindGradient(Binder binder) {
        binder.type("cc.LayerGradient", LayerGradient.class)
                .maker("create()", in -> fitted(new LayerGradient(Color.BLACK, Color.BLACK), binder))
                .maker("create(start: Color, finish: Color, direction?: Point)", in -> {
                    LayerGradient layer = fitted(new LayerGradient(in.color(), in.color()), binder);
                    if (in.has()) {
                        layer.setDirection(in.point());
                    }
                    return layer;
                })
                .alias("new", "create")
                .getter("getStartColor(): Color", layer -> layer.getStartColor().withAlpha(255))
                .alias("getColor", "getStartColor")
                .method(
                        "setStartColor(color: Color)",
                        (layer, in) -> layer.setColors(recolored(layer.getStartColor(), in), layer.getEndColor()))
                .alias("setColor", "setStartColor")
                .getter("getEndColor(): Color", layer -> layer.getEndColor().withAlpha(255))
                .method(
                        "setEndColor(color: Color)",
                        (layer, in) -> layer.setColors(layer.getStartColor(), recolored(layer.getEndColor(), in)))
                .integerGetter(
                        "getStartOpacity(): integer",
                        layer -> layer.getStartColor().alpha())
                .method(
                        "setStartOpacity(opacity: integer)",
                        (layer, in) -> layer.setColors(faded(layer.getStartColor(), in, binder), layer.getEndColor()))
                .integerGetter(
                        "getEndOpacity(): integer", layer -> layer.getEndColor().alpha())
                .method(
                        "setEndOpacity(opacity: integer)",
                        (layer, in) -> layer.setColors(layer.getStartColor(), faded(layer.getEndColor(), in, binder)))
                .getter("getVector(): Point", LayerGradient::getDirection)
                .method("setVector(direction: Point)", lenient((layer, in) -> layer.setDirection(in.point())))
                .getter("isCompressedInterpolation(): boolean", LayerGradient::isCompressed)
                .method("setCompressedInterpolation(on: boolean)", (layer, in) -> layer.setCompressed(in.truth()));
    }

    private static void bindRadialGradient(Binder binder) {
        binder.type("cc.LayerRadialGradient", LayerRadialGradient.class)
                .maker("create()", in -> disc(Color.BLACK, Color.BLACK, 0, Vec2.ZERO, binder))
                .maker("create(start: Color, finish: Color, radius: number, center: Point, expand: number)", in -> {
                    LayerRadialGradient layer = disc(in.color(), in.color(), in.real(), in.point(), binder);
                    expand(layer, in);
                    return layer;
                })
                .getter("getStartColor(): Color", LayerRadialGradient::getStartColor)
                .getter(
                        "getStartColor3B(): Color",
                        layer -> layer.getStartColor().withAlpha(255))
                .method("setStartColor(color: Color)", (layer, in) -> layer.setColors(in.color(), layer.getEndColor()))
                .getter("getEndColor(): Color", LayerRadialGradient::getEndColor)
                .getter("getEndColor3B(): Color", layer -> layer.getEndColor().withAlpha(255))
                .method("setEndColor(color: Color)", (layer, in) -> layer.setColors(layer.getStartColor(), in.color()))
                .integerGetter(
                        "getStartOpacity(): integer",
                        layer -> layer.getStartColor().alpha())
                .method(
                        "setStartOpacity(opacity: integer)",
                        (layer, in) -> layer.setColors(faded(layer.getStartColor(), in, binder), layer.getEndColor()))
                .integerGetter(
                        "getEndOpacity(): integer", layer -> layer.getEndColor().alpha())
                .method(
                        "setEndOpacity(opacity: integer)",
                        (layer, in) -> layer.setColors(layer.getStartColor(), faded(layer.getEndColor(), in, binder)))
                .numberGetter("getRadius(): number", LayerRadialGradient::getRadius)
                .method("setRadius(radius: number)", lenient((layer, in) -> layer.setRadius(in.real())))
                .getter("getCenter(): Point", LayerRadialGradient::getCenter)
                .method("setCenter(center: Point)", lenient((layer, in) -> layer.setCenter(in.point())))
                .numberGetter("getExpand(): number", LayerRadialGradient::getCore)
                .method("setExpand(share: number)", lenient(LayerModule::expand));
    }

    private static LayerRadialGradient disc(Color start, Color end, float radius, Vec2 center, Binder binder) {
        LayerRadialGradient layer = fitted(new LayerRadialGradient(start, end, radius), binder);
        layer.setCenter(center);
        layer.setDisc(true);
        return layer;
    }

    private static void expand(LayerRadialGradient layer, Arguments in) {
        layer.setCore(Math.max(0, Math.min(1, in.real())));
    }

    private static Color recolored(Color old, Arguments in) {
        return in.color().withAlpha(old.alpha());
    }

    private static Color faded(Color old, Arguments in, Binder binder) {
        return old.withAlpha(Lenient.opacity(in, binder));
    }

    private static void bindMultiplex(Binder binder) {
        LuaClass<LayerMultiplex> type = binder.type("cc.LayerMultiplex", LayerMultiplex.class);
        type.maker("create(...: cc.Node)", in -> {
                    List<Node> layers = in.objects(Node.class);
                    LayerMultiplex multiplex = fitted(new LayerMultiplex(), binder);
                    LuaObject self = type.adopt(multiplex);
                    layers.forEach(layer -> addLayer(multiplex, self, layer));
                    if (!layers.isEmpty()) {
                        multiplex.switchTo(0, true);
                    }
                    return multiplex;
                })
                .method(
                        "addLayer(layer: cc.Node)",
                        (multiplex, in) -> addLayer(multiplex, in.self(), in.object(Node.class)))
                .method(
                        "switchTo(index: integer, cleanup?: boolean)",
                        (multiplex, in) -> multiplex.switchTo(in.integer(), in.truth(true)))
                .method(
                        "switchToAndReleaseMe(index: integer)",
                        (multiplex, in) -> multiplex.switchToAndRelease(in.integer()));
    }

    /** A layer that is not shown is in no tree, so its fields and callbacks must be held for it. */
    private static void addLayer(LayerMultiplex multiplex, LuaObject self, Node layer) {
        multiplex.addLayer(layer);
        self.hold(layer);
    }

    private static <T extends Layer> T fitted(T layer, Binder binder) {
        layer.fitToScreen(binder.director());
        return layer;
    }

    private static <T extends Node> T sized(T node, Size size, Arguments in) {
        node.setContentSize(extent(size.width(), in), extent(size.height(), in));
        return node;
    }
}
