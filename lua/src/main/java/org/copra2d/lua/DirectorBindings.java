package org.copra2d.lua;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.copra2d.lua.cc.TransitionModule;
import org.copra2d.lua.cc.TransitionScene;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Director;
import org.copra2d.scene.Scene;
import org.copra2d.scene.Transition;

/** {@code cc.Director} and transitions. */
final class DirectorBindings {
    /** Keeps the Director going when a script's scenes are taken away. The next scene replaces it. */
    private static final class Blank extends Scene {}

    private final Session session;
    private final Director director;

    private DirectorBindings(Session session) {
        this.session = session;
        director = session.director;
    }

    static void declare(Session session) {
        DirectorBindings bindings = new DirectorBindings(session);
        bindings.declareDirector();
        new TransitionModule().bind(session.bindings);
        session.onClose("scenes", bindings::dropScenes);
    }

    /** Returns the size of the design, of which the visible region is the middle. */
    static Size winSize(Director director) {
        Rect region = director.getVisibleRegion();
        return new Size(region.x() + region.maxX(), region.y() + region.maxY());
    }

    private void declareDirector() {
        session.api
                .singleton("cc.Director")
                .function("getScheduler", in -> session.api.classTable("cc.Scheduler"))
                .command(
                        "runWithScene",
                        in -> show(in, director::runWithScene, (scene, how) -> director.runWithScene(scene)))
                .command("replaceScene", in -> show(in, director::replaceScene, director::replaceScene))
                .command("pushScene", in -> show(in, director::pushScene, director::pushScene))
                .command("popScene", in -> director.popScene())
                .command("popToRootScene", in -> director.popToRootScene())
                .function(
                        "getRunningScene",
                        in -> director.getRunningScene() instanceof Blank ? null : director.getRunningScene())
                .command("endToLua", in -> director.end())
                .command("pause", in -> {
                    session.onClose("pause", director::resume);
                    director.pause();
                })
                .command("resume", in -> director.resume())
                .function("isPaused", in -> director.isPaused())
                .function("getWinSize", in -> winSize(director))
                .function("getVisibleSize", in -> {
                    Rect region = director.getVisibleRegion();
                    return new Size(region.width(), region.height());
                })
                .function("getVisibleOrigin", in -> {
                    Rect region = director.getVisibleRegion();
                    return new Vec2(region.x(), region.y());
                })
                .function("convertToGL", this::flipped)
                .function("convertToUI", this::flipped)
                .function("getTotalFrames", in -> director.getTotalFrames())
                .function("getDeltaTime", in -> director.getDeltaTime())
                .function("isDisplayStats", in -> director.isDisplayStats())
                .command("setDisplayStats", in -> {
                    boolean before = director.isDisplayStats();
                    director.setDisplayStats(in.truth());
                    session.onClose("statistics", () -> director.setDisplayStats(before));
                })
                .command("setClearColor", in -> {
                    director.setClearColor(in.fractionColor());
                    session.onClose("clear colour", () -> director.setClearColor(Color.BLACK));
                })
                .command("setContentScaleFactor", in -> {
                    director.getAssets().setDefaultDensity(in.real());
                    session.onClose("density", () -> director.getAssets().setDefaultDensity(1));
                });
    }

    private Vec2 flipped(Arguments in) {
        Vec2 point = in.point();
        return new Vec2(point.x(), winSize(director).height() - point.y());
    }

    private void show(Arguments in, Consumer<Scene> atOnce, BiConsumer<Scene, Transition> gradually) {
        TransitionScene change = in.nextIs(TransitionScene.class) ? in.object(TransitionScene.class) : null;
        Scene scene = change != null ? change.scene() : in.object(Scene.class);
        List<Scene> stack = director.getScenes();
        if (stack.size() == 1 && stack.get(0) instanceof Blank) {
            director.replaceScene(scene);
        } else if (change != null) {
            gradually.accept(scene, change.transition());
        } else {
            atOnce.accept(scene);
        }
        if (session.peers.find(scene) instanceof NodePeer peer) {
            peer.withEngine = true;
        }
    }

    /** Takes the script's lowest scene off the stack, with all above it. */
    private void dropScenes() {
        List<Scene> stack = director.getScenes();
        int kept = (int) stack.stream()
                .takeWhile(scene -> !session.peers.isMadeByScript(scene))
                .count();
        for (int size = stack.size(); size > kept; size--) {
            if (size > 1) {
                director.popScene();
            } else {
                director.replaceScene(new Blank());
            }
        }
    }
}
