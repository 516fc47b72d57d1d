package org.copra2d.lua.cc.director;

import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.copra2d.lua.bind.Arguments;
import org.copra2d.lua.bind.Binder;
import org.copra2d.lua.bind.LuaClass;
import org.copra2d.lua.bind.LuaObject;
import org.copra2d.lua.bind.LuaRef;
import org.copra2d.lua.cc.camera.CameraModule.Flatness;
import org.copra2d.math.Color;
import org.copra2d.scene.Director;
import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;
import org.copra2d.scene.NodeEvent;
import org.copra2d.scene.Scene;
import org.copra2d.scene.Transition;
import org.jspecify.annotations.Nullable;

/** {@code cc.Director}: the scenes and the frames. Other modules add what they are about. */
public final class DirectorModule {
    /** Keeps the Director going when a script's scenes are taken away. The next scene replaces it. */
    private static final class Blank extends Scene {}

    /** Holds a scene that has been asked for until it first hears from the engine, which keeps it from then on. */
    private record Wanted(Scene scene, LuaRef held) implements Consumer<NodeEvent> {
        @Override
        public void accept(NodeEvent event) {
            scene.removeLifecycleListener(this);
            held.release();
        }
    }

    private final Binder binder;
    private final Director director;
    private Color clearColor = Color.BLACK;

    private DirectorModule(Binder binder) {
        this.binder = binder;
        director = binder.director();
    }

    /** Declares the class. */
    public static void bind(Binder binder) {
        DirectorModule module = new DirectorModule(binder);
        LuaClass<Void> type = binder.service("cc.Director");
        module.bindScenes(type);
        module.bindFrames(type);
        binder.onClose("scenes", module::dropScenes);
    }

    private void bindScenes(LuaClass<Void> type) {
        type.command("runWithScene(scene: cc.Scene)", this::runWithScene)
                .command(
                        "replaceScene(scene: cc.Scene)", in -> show(in, director::replaceScene, director::replaceScene))
                .command("pushScene(scene: cc.Scene)", in -> show(in, director::pushScene, director::pushScene))
                .command("popScene()", in -> director.popScene())
                .command("popToRootScene()", in -> director.popToRootScene())
                .command("popToSceneStackLevel(level: integer)", in -> popTo(Math.max(0, in.integer())))
                .function(
                        "getRunningScene(): cc.Scene",
                        in -> director.getRunningScene() instanceof Blank ? null : director.getRunningScene())
                .function("getNotificationNode(): cc.Node", in -> director.getNotificationNode())
                .command("setNotificationNode(node: cc.Node|nil)", this::setNotificationNode)
                .command("endToLua()", in -> director.end());
    }

    private double secondsPerFrame() {
        LongSupplier micros = () -> Math.round(director.getStats().millisPerFrame() * 1000);
        return director.getOutside().readLong("lua.frameMicros", micros) / 1e6;
    }

    private void bindFrames(LuaClass<Void> type) {
        type.function("getScheduler(): cc.Scheduler", in -> binder.classNamed("cc.Scheduler", Void.class))
                .command("pause()", in -> {
                    binder.onClose("pause", director::resume);
                    director.pause();
                })
                .command("resume()", in -> director.resume())
                .function("isPaused(): boolean", in -> director.isPaused())
                .command("stopAnimation()", in -> {
                    binder.onClose("animation", director::startAnimation);
                    director.stopAnimation();
                })
                .command("startAnimation()", in -> director.startAnimation())
                .function("getTotalFrames(): integer", in -> director.getTotalFrames())
                .function("getDeltaTime(): number", in -> director.getDeltaTime())
                .function("getFrameRate(): number", in -> director.getDeltaTime() > 0 ? 1 / director.getDeltaTime() : 0)
                .function("getSecondsPerFrame(): number", in -> secondsPerFrame())
                .function("isDisplayStats(): boolean", in -> director.isDisplayStats())
                .command("setDisplayStats(on: boolean)", in -> {
                    boolean before = director.isDisplayStats();
                    director.setDisplayStats(in.truth());
                    binder.onClose("statistics", () -> director.setDisplayStats(before));
                })
                .function(
                        "getClearColor(): Color4F",
                        in -> Map.of(
                                "r", clearColor.red() / 255.0,
                                "g", clearColor.green() / 255.0,
                                "b", clearColor.blue() / 255.0,
                                "a", clearColor.alpha() / 255.0))
                .command("setClearColor(color: Color4F)", in -> {
                    clearColor = in.fractionColor();
                    director.setClearColor(clearColor);
                    binder.onClose("clear colour", () -> director.setClearColor(Color.BLACK));
                })
                // A flat scene looks the same in either projection, and with or without a depth test.
                .command(
                        "setProjection(projection: integer)",
                        in -> binder.shared(Flatness.class, Flatness::new).flat =
                                in.constant("cc.DIRECTOR_PROJECTION", List.of(true, false)))
                .command("setDepthTest(on: boolean)", Arguments::truth);
    }

    private void runWithScene(Arguments in) {
        if (!director.getScenes().isEmpty() && !isBlank()) {
            in.forgive("a scene is already on the stack; use replaceScene or pushScene");
        }
        show(in, director::pushScene, director::pushScene);
    }

    private void show(Arguments in, Consumer<Scene> atOnce, BiConsumer<Scene, Transition> gradually) {
        Scene given = in.object(Scene.class);
        Scene scene = given instanceof TransitionScene change ? change.scene() : given;
        if (isBlank()) {
            director.replaceScene(scene);
        } else if (given instanceof TransitionScene change
                && !director.getScenes().isEmpty()) {
            gradually.accept(scene, change.transition());
        } else {
            atOnce.accept(scene);
        }
        if (!scene.isRunning() && director.getScenes().contains(scene)) {
            scene.addLifecycleListener(new Wanted(scene, binder.root().hold(scene)));
        }
    }

    private void setNotificationNode(Arguments in) {
        Node node = in.has() ? in.object(Node.class) : null;
        director.setNotificationNode(node);
        if (node != null) {
            FoundNodes.markFound(node);
        }
        binder.onClose("notification node", () -> {
            if (isMadeByScript(director.getNotificationNode())) {
                director.setNotificationNode(null);
            }
        });
    }

    private void popTo(int level) {
        // Counted beforehand, since the Director drops the requests of a scene that is on its way out.
        for (int above = director.getScenes().size() - level; above > 0; above--) {
            director.popScene();
        }
    }

    private boolean isBlank() {
        List<Scene> stack = director.getScenes();
        return stack.size() == 1 && stack.get(0) instanceof Blank;
    }

    private boolean isMadeByScript(@Nullable Node node) {
        LuaObject object = node == null ? null : binder.find(node);
        return object != null && object.isMadeByScript();
    }

    /** Takes the script's lowest scene off the stack, with all above it. */
    private void dropScenes() {
        List<Scene> stack = director.getScenes();
        int kept =
                (int) stack.stream().takeWhile(scene -> !isMadeByScript(scene)).count();
        popTo(Math.max(1, kept));
        if (kept == 0 && !stack.isEmpty()) {
            director.replaceScene(new Blank());
        }
    }
}
