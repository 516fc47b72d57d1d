package org.copra2d.lua.cc.camera;

import java.util.Map;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.math.Affine;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.jspecify.annotations.Nullable;

/** What 2D games use of cocos2d-x's {@code cc.Camera}, with camera masks and {@code cc.ParallaxNode}. */
public final class CameraModule implements LuaModule {
    /** Whether the Director's projection is the 2D one, which decides what kind the default camera is. */
    public static final class Flatness {
        /** Set by {@code setProjection}. */
        public boolean flat;

        /** Starts as the 3D projection. */
        public Flatness() {}
    }

    // The values of cc.CameraType.
    private static final int PERSPECTIVE = 1;
    private static final int ORTHOGRAPHIC = 2;

    /** Makes the module. */
    public CameraModule() {}

    @Override
    public void bind(Binder binder) {
        LuaClass<SceneCamera> type = binder.type("cc.Camera", SceneCamera.class);
        bindMakers(type, binder);
        bindSettings(type, binder);
        bindHeight(type);
        binder.classNamed("cc.Scene", Scene.class)
                .query("getDefaultCamera(): cc.Camera", (scene, in) -> defaultCamera(scene, binder, in));
        binder.classNamed("cc.Node", Node.class)
                .integerGetter(
                        "getCameraMask(): integer", node -> CameraMask.of(node).bits())
                .method(
                        "setCameraMask(mask: integer, recursive?: boolean)",
                        (node, in) -> new CameraMask(in.integer()).giveTo(node, in.truth(true)));
        ParallaxNode.bind(binder);
    }

    /** All nodes lie in one plane, so the nearest and furthest distances are taken to have it between them. */
    private static void bindMakers(LuaClass<SceneCamera> type, Binder binder) {
        type.maker("create()", in -> standard(binder))
                .maker("createOrthographic(width: number, height: number, near: number, far: number)", in -> {
                    SceneCamera camera = SceneCamera.orthographic(new Size(positive(in), positive(in)));
                    in.skip(2);
                    return camera;
                })
                .maker("createPerspective(degrees: number, aspect: number, near: number, far: number)", in -> {
                    SceneCamera camera = SceneCamera.perspective(positive(in), positive(in));
                    in.skip(2);
                    return camera;
                })
                .function("getDefaultCamera(): cc.Camera|nil", in -> {
                    Scene running = binder.director().getRunningScene();
                    return running == null ? null : defaultCamera(running, binder, in);
                });
    }

    private static void bindSettings(LuaClass<SceneCamera> type, Binder binder) {
        type.integerGetter("getType(): integer", camera -> camera.perspective ? PERSPECTIVE : ORTHOGRAPHIC)
                .integerGetter("getCameraFlag(): integer", camera -> camera.flag.bits())
                .method("setCameraFlag(flag: integer)", (camera, in) -> camera.flag = new CameraMask(in.integer()))
                .integerGetter("getDepth(): integer", camera -> camera.depth)
                .method("setDepth(depth: integer)", (camera, in) -> {
                    camera.depth = in.integer();
                    CameraScene scene = CameraScene.of(camera);
                    if (scene != null) {
                        scene.sortCameras();
                    }
                })
                .query("projectGL(vec3: table): Point", (camera, in) -> project(camera, binder, in))
                .query("project(vec3: table): Point", (camera, in) -> {
                    Vec2 point = project(camera, binder, in);
                    return new Vec2(point.x(), window(binder).height() - point.y());
                });
    }

    private static void bindHeight(LuaClass<SceneCamera> type) {
        type.numberGetter("getPositionZ(): number", camera -> camera.z)
                .method("setPositionZ(z: number)", (camera, in) -> camera.z = in.real())
                .getter(
                        "getPosition3D(): table",
                        camera -> Map.of("x", camera.getPositionX(), "y", camera.getPositionY(), "z", camera.z))
                .method("setPosition3D(vec3: table)", (camera, in) -> {
                    Object vector = in.data();
                    camera.setPosition(part(vector, "x"), part(vector, "y"));
                    camera.z = part(vector, "z");
                })
                .method("lookAt(target: table, up?: table)", (camera, in) -> {
                    Object target = in.data();
                    Object up = in.has() ? in.data() : Map.of("y", 1);
                    camera.setRotation(new Vec2(part(up, "x"), part(up, "y")).heading());
                    if (camera.getPosition().distanceTo(new Vec2(part(target, "x"), part(target, "y"))) > 0.5f) {
                        in.warn("a camera looks straight down on the scene, and cannot be tilted");
                    }
                });
    }

    /** It is a child of its scene, so that it can run actions, and comes back if all the children are removed. */
    private static SceneCamera defaultCamera(Scene given, Binder binder, Arguments in) {
        if (!(given instanceof CameraScene scene)) {
            throw in.mistake(given + " was not made by cc.Scene, and has no camera");
        }
        SceneCamera camera = scene.defaultCamera();
        if (FoundNodes.parentOf(camera) == null) {
            scene.addChild(camera);
            binder.objectOf(scene).put("default camera", camera);
        }
        return camera;
    }

    static SceneCamera standard(Binder binder) {
        return SceneCamera.standard(window(binder), binder.shared(Flatness.class, Flatness::new).flat);
    }

    private static Vec2 project(SceneCamera camera, Binder binder, Arguments in) {
        Object vector = in.data();
        Size window = window(binder);
        return camera.toWindow(window.width(), window.height(), new Affine())
                .map(new Vec2(part(vector, "x"), part(vector, "y")));
    }

    private static Size window(Binder binder) {
        Rect seen = binder.director().getVisibleRegion();
        return new Size(seen.x() + seen.maxX(), seen.y() + seen.maxY());
    }

    private static float positive(Arguments in) {
        float value = in.real();
        if (!(value > 0 && Float.isFinite(value))) {
            throw in.bad("it must be finite and above 0, but is " + value);
        }
        return value;
    }

    private static float part(@Nullable Object vector, String name) {
        return vector instanceof Map<?, ?> fields && fields.get(name) instanceof Number part ? part.floatValue() : 0;
    }
}
