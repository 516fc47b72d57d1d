package org.copra2d.lua.cc.camera;

import org.copra2d.camera.Camera;
import org.copra2d.camera.Parallax;
import org.copra2d.camera.World;
import org.copra2d.camera.WorldView;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.lua.bind.LuaModule;
import org.copra2d.lua.bind.LuaObject;
import org.copra2d.math.Size;
import org.copra2d.scene.Node;

/** Copra's own {@code cc.World}, {@code cc.WorldView}, {@code cc.WorldCamera} and {@code cc.Parallax}. */
public final class WorldModule implements LuaModule {
    private static final String TARGET = "target";

    /** Makes the module. */
    public WorldModule() {}

    @Override
    public void bind(Binder binder) {
        LuaClass<Camera> cameras = binder.type("cc.WorldCamera", Camera.class);
        bindFollowing(cameras);
        bindPose(cameras);
        bindPicture(cameras);
        binder.type("cc.World", World.class)
                .maker("create()", in -> new World())
                .query("getCamera(): cc.WorldCamera", (world, in) -> pair(binder, in.self(), world.getCamera()))
                .query("getCameraAt(p: Point): cc.WorldCamera|nil", (world, in) -> {
                    pair(binder, in.self(), world.getCamera());
                    return world.getCameraAt(in.point());
                })
                .query("screenToWorld(p: Point): Point", (world, in) -> world.screenToWorld(in.point()));
        LuaClass<WorldView> views = binder.type("cc.WorldView", WorldView.class);
        views.maker("create(world: cc.World, size?: Size) or (world: cc.World, width: number, height: number)", in -> {
                    World world = in.object(World.class);
                    Size size = in.has() ? in.size() : new Size(0, 0);
                    WorldView view = new WorldView(world, size.width(), size.height());
                    LuaObject self = views.adopt(view);
                    self.hold(world);
                    pair(binder, self, view.getCamera());
                    return view;
                })
                .query("getCamera(): cc.WorldCamera", (view, in) -> pair(binder, in.self(), view.getCamera()));
        binder.type("cc.Parallax", Parallax.class)
                .maker("create(factor: Point) or (x: number, y: number)", in -> new Parallax(in.pointX(), in.pointY()))
                .getter("getFactor(): Point", Parallax::getFactor)
                .method(
                        "setFactor(factor: Point) or (x: number, y: number)",
                        (layer, in) -> layer.setFactor(in.pointX(), in.pointY()))
                .method(
                        "setRepeat(width: number, height: number)",
                        (layer, in) -> layer.setRepeat(in.real(), in.real()));
    }

    /** Has a camera and the node that draws through it live as long as each other. */
    private static Camera pair(Binder binder, LuaObject node, Camera camera) {
        if (node.get("camera") == null) {
            node.put("camera", camera);
            binder.objectOf(camera).put("node", node.object());
        }
        return camera;
    }

    private static void bindFollowing(LuaClass<Camera> type) {
        type.method("follow(target: cc.Node)", (camera, in) -> {
                    Node target = in.object(Node.class);
                    camera.follow(target);
                    in.self().put(TARGET, target);
                })
                .method("stopFollowing()", (camera, in) -> {
                    camera.stopFollowing();
                    in.self().put(TARGET, null);
                })
                .getter("getTarget(): cc.Node|nil", Camera::getTarget)
                .method("jumpToTarget()", (camera, in) -> camera.jumpToTarget())
                .method("setSmoothing(seconds: number)", (camera, in) -> camera.setSmoothing(in.seconds()))
                .method(
                        "setDeadZone(width: number, height: number)",
                        (camera, in) -> camera.setDeadZone(in.real(), in.real()))
                .method(
                        "setFollowOffset(offset: Point) or (x: number, y: number)",
                        (camera, in) -> camera.setFollowOffset(in.pointX(), in.pointY()));
    }

    private static void bindPose(LuaClass<Camera> type) {
        type.query(
                        "getPosition(): number, number",
                        (camera, in) -> in.results(camera.getPositionX(), camera.getPositionY()))
                .method(
                        "setPosition(p: Point) or (x: number, y: number)",
                        (camera, in) -> camera.setPosition(in.pointX(), in.pointY()))
                .getter("getBounds(): Rect|nil", Camera::getBounds)
                .method("setBounds(bounds: Rect|nil)", (camera, in) -> camera.setBounds(in.has() ? in.rect() : null))
                .numberGetter("getZoom(): number", Camera::getZoom)
                .method("setZoom(zoom: number)", (camera, in) -> camera.setZoom(in.real()))
                .method("fit(area: Rect)", (camera, in) -> camera.fit(in.rect()))
                .numberGetter("getRotation(): number", Camera::getRotation)
                .method("setRotation(degrees: number)", (camera, in) -> camera.setRotation(in.real()))
                .method(
                        "shake(strength: number, seconds: number)",
                        (camera, in) -> camera.shake(in.real(), in.seconds()))
                .method("stopShaking()", (camera, in) -> camera.stopShaking());
    }

    private static void bindPicture(LuaClass<Camera> type) {
        type.method(
                        "setViewport(x: number, y: number, width: number, height: number)",
                        (camera, in) -> camera.setViewport(in.real(), in.real(), in.real(), in.real()))
                .method(
                        "setBackground(color: Color|nil)",
                        (camera, in) -> camera.setBackground(in.has() ? in.color() : null))
                .method("setPixelSnapping(on: boolean)", (camera, in) -> camera.setPixelSnapping(in.truth()))
                .method("hide(node: cc.Node)", (camera, in) -> camera.hide(in.object(Node.class)))
                .method("show(node: cc.Node)", (camera, in) -> camera.show(in.object(Node.class)))
                .method("hideFromOthers(node: cc.Node)", (camera, in) -> camera.hideFromOthers(in.object(Node.class)))
                .getter("getVisibleRect(): Rect", Camera::getVisibleRect)
                .query(
                        "sees(x: number, y: number, width: number, height: number): boolean",
                        (camera, in) -> camera.sees(in.real(), in.real(), in.real(), in.real()))
                .query("containsScreenPoint(p: Point): boolean", (camera, in) -> camera.containsScreenPoint(in.point()))
                .query("screenToWorld(p: Point): Point", (camera, in) -> camera.screenToWorld(in.point()))
                .query("worldToScreen(p: Point): Point", (camera, in) -> camera.worldToScreen(in.point()));
    }
}
