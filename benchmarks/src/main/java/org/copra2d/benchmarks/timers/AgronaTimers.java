package org.copra2d.benchmarks.timers;

import java.util.concurrent.TimeUnit;
import org.agrona.DeadlineTimerWheel.TimerHandler;
import org.copra2d.benchmarks.work.Counter;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.benchmarks.work.Timetable;
import org.copra2d.benchmarks.work.Wheel;

/** Agrona's wheel, whose timers expire once, so each is scheduled again as it does. */
public final class AgronaTimers extends TimerWork implements TimerHandler {
    private static final class Owner extends Counter {
        int interval;
        long due;
    }

    private final Owner[] nodes;
    private final Wheel wheel;
    private long now;

    /** Fills the wheel. */
    public AgronaTimers(Timetable table) {
        super(table);
        wheel = new Wheel(table);
        nodes = Scenes.fill(new Owner[table.size()], i -> new Owner());
        for (int i = 0; i < nodes.length; i++) {
            nodes[i].interval = table.interval(i);
            nodes[i].due = table.first(i);
            wheel.schedule(nodes[i].due, i);
        }
    }

    @Override
    public void step() {
        now += Timetable.STEP;
        wheel.advanceTo(now, this);
    }

    @Override
    public boolean onTimerExpiry(TimeUnit unit, long time, long id) {
        int number = wheel.owner(id);
        Owner node = nodes[number];
        node.count(DT);
        node.due += node.interval;
        wheel.schedule(node.due, number);
        return true;
    }

    @Override
    long calls(int timer) {
        return nodes[timer].calls();
    }
}
