package org.copra2d.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.copra2d.action.Actions.callFunc;
import static org.copra2d.action.Actions.repeatForever;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.copra2d.math.Size;
import org.copra2d.render.Canvas;
import org.copra2d.testing.TestPlatform;

/** A Director with a running scene, and nodes that log what happens to them. */
abstract class DirectorFixture {
    static final double FRAME = 1 / 64.0;

    final TestPlatform platform = new TestPlatform(new Size(400, 300));
    final Director director = new Director(platform);
    final List<String> log = new ArrayList<>();

    /** What probes leave out of the log. */
    final Set<String> quiet = new HashSet<>(Set.of("draw"));

    final Probe scene = new Probe("S");

    DirectorFixture() {
        director.runWithScene(scene);
        director.mainLoop(0);
        log.clear();
    }

    /** Serves as a scene or as any other node. Its hooks never call super. */
    class Probe extends Scene {
        private final Map<String, Runnable> reactions = new HashMap<>();

        Probe(String name, Node... children) {
            setName(name);
            for (Node child : children) {
                addChild(child);
            }
        }

        /** Has {@code reaction} run the next time that {@code what} is logged. */
        Probe once(String what, Runnable reaction) {
            reactions.put(what, reaction);
            return this;
        }

        /** Gives it an action, an update and a timer, each of which logs in every step. */
        Probe busy() {
            runAction(repeatForever(callFunc(() -> note("action"))));
            scheduleUpdate();
            schedule(this::timer);
            return this;
        }

        void note(String what) {
            if (!quiet.contains(what)) {
                log.add(getName() + "." + what);
            }
            Runnable reaction = reactions.remove(what);
            if (reaction != null) {
                reaction.run();
            }
        }

        void timer(float dt) {
            note("timer");
        }

        @Override
        public void update(float dt) {
            note("update");
        }

        @Override
        public void onEnter() {
            note("enter");
        }

        @Override
        public void onEnterTransitionDidFinish() {
            note("ready");
        }

        @Override
        public void onExitTransitionDidStart() {
            note("leaving");
        }

        @Override
        public void onExit() {
            note("exit");
        }

        @Override
        public void onCleanup() {
            note("cleanup");
        }

        @Override
        protected void draw(Canvas canvas) {
            note("draw");
        }
    }

    /** Adds a probe to the running scene, and logs nothing of that. */
    Probe add(String name, Node... children) {
        return add(scene, new Probe(name, children), 0);
    }

    Probe add(Node parent, Probe probe, int z) {
        int before = log.size();
        parent.addChild(probe, z);
        log.subList(before, log.size()).clear();
        return probe;
    }

    void frames(int count) {
        for (int i = 0; i < count; i++) {
            director.mainLoop(FRAME);
        }
    }

    /** Runs one frame and checks what has been logged since the last check. */
    void frame(String expected) {
        frames(1);
        logged(expected);
    }

    /** Runs one frame and forgets what has been logged. */
    void settle() {
        frames(1);
        log.clear();
    }

    void logged(String expected) {
        assertThat(String.join(" ", log)).isEqualTo(expected);
        log.clear();
    }

    static Throwable thrownOnAnotherThread(Runnable work) {
        return CompletableFuture.supplyAsync(() -> catchThrowable(work::run), task -> new Thread(task).start())
                .join();
    }
}
