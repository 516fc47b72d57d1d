package org.copra2d.benchmarks.timers;

import com.almasb.fxgl.time.Timer;
import javafx.util.Duration;
import org.copra2d.benchmarks.work.Counter;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.benchmarks.work.Timetable;

/** FXGL's timer, with one action for each node. Each action that is added copies the list, so building is quadratic. */
public final class FxglTimers extends TimerWork {
    private final Timer timer = new Timer();
    private final Counter[] nodes;

    /** Fills the timer. */
    public FxglTimers(Timetable table) {
        super(table);
        nodes = Scenes.counters(table.size());
        for (int i = 0; i < nodes.length; i++) {
            Counter node = nodes[i];
            Duration interval = Duration.seconds(Timetable.seconds(table.interval(i)));
            timer.runAtInterval(() -> node.count(DT), interval).update(table.waited(i));
        }
    }

    @Override
    public void step() {
        timer.update(1.0 / STEPS_PER_SECOND);
    }

    @Override
    long calls(int node) {
        return nodes[node].calls();
    }

    @Override
    void checkTimer(int node, long steps) {
        checkRoundedUp(node, steps);
    }
}
