package org.copra2d.benchmarks.timers;

import org.copra2d.benchmarks.work.Counter;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.benchmarks.work.Timetable;
import org.copra2d.scheduler.Scheduler;

/** Nodes in a running scene, stepped without drawing. */
public final class CopraTimers extends TimerWork {
    private final Counter[] nodes;
    private final Scheduler scheduler;

    /** Builds the scene. */
    public CopraTimers(Timetable table) {
        super(table);
        nodes = Scenes.fill(new Counter[table.size()], i -> {
            Counter node = new Counter();
            double interval = Timetable.seconds(table.interval(i));
            node.schedule(node::count, interval, Scheduler.REPEAT_FOREVER, Timetable.seconds(table.first(i)));
            return node;
        });
        scheduler = Scenes.run(nodes).getScheduler();
    }

    @Override
    public void step() {
        scheduler.update(DT);
    }

    @Override
    long calls(int timer) {
        return nodes[timer].calls();
    }
}
