package org.copra2d.benchmarks;

import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.copra2d.scheduler.Scheduler;

/** Nodes in a running scene, stepped without drawing. */
final class CopraTimers implements Contender {
    private static final class Counter extends Node {
        final int millis;
        long calls;

        Counter(int millis) {
            this.millis = millis;
            schedule(this::count, millis / 1000.0);
        }

        private void count(float dt) {
            calls++;
        }
    }

    private final Scene scene = new Scene();
    private final Scheduler scheduler;
    private long steps;

    CopraTimers(int[] intervals) {
        for (int millis : intervals) {
            scene.addChild(new Counter(millis));
        }
        Director director = Director.headless();
        director.runWithScene(scene);
        director.mainLoop(0);
        scheduler = director.getScheduler();
    }

    @Override
    public void step() {
        scheduler.update(1f / STEPS_PER_SECOND);
        steps++;
    }

    @Override
    public void check() {
        for (Node child : scene.getChildren()) {
            Counter counter = (Counter) child;
            long exact = steps * 1000 / STEPS_PER_SECOND / counter.millis;
            Contender.require(counter.calls, exact, exact, counter.millis);
        }
    }
}
