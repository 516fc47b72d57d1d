package org.copra2d.benchmarks.step;

import com.almasb.fxgl.time.Timer;
import com.badlogic.gdx.scenes.scene2d.Group;
import javafx.util.Duration;
import org.copra2d.benchmarks.work.Counter;
import org.copra2d.benchmarks.work.CountingActor;
import org.copra2d.benchmarks.work.Expect;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.benchmarks.work.Work;
import org.copra2d.scheduler.Scheduler;

/** Nodes that are each called once in every step. */
public final class Updates {
    private Updates() {}

    /** Nodes in a running scene, with {@code scheduleUpdate}. */
    public static Work copra(int count) {
        Counter[] nodes = Scenes.fill(new Counter[count], i -> {
            Counter node = new Counter();
            node.scheduleUpdate();
            return node;
        });
        Scheduler scheduler = Scenes.run(nodes).getScheduler();
        return counted(nodes, () -> scheduler.update(Work.DT));
    }

    /** Actors that override {@code act}, and skip its look for actions. */
    public static Work scene2d(int count) {
        CountingActor[] actors = Scenes.fill(new CountingActor[count], i -> new CountingActor() {
            @Override
            public void act(float delta) {
                run();
            }
        });
        Group group = Scenes.group(actors);
        return Work.of(() -> group.act(Work.DT), steps -> {
            for (CountingActor actor : actors) {
                Expect.count("calls of an actor", actor.calls(), steps);
            }
        });
    }

    /** Timer actions with an interval of 0. */
    public static Work fxgl(int count) {
        Counter[] nodes = Scenes.counters(count);
        Timer timer = new Timer();
        for (Counter node : nodes) {
            timer.runAtInterval(() -> node.update(Work.DT), Duration.ZERO);
        }
        return counted(nodes, () -> timer.update(Work.DT));
    }

    /** A bare loop over an array of nodes. */
    public static Work loop(int count) {
        Counter[] nodes = Scenes.counters(count);
        return counted(nodes, () -> {
            for (Counter node : nodes) {
                node.update(Work.DT);
            }
        });
    }

    private static Work counted(Counter[] nodes, Runnable stepper) {
        return Work.of(stepper, steps -> Expect.calls(nodes, steps));
    }
}
