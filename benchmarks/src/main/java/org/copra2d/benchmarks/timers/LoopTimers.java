package org.copra2d.benchmarks.timers;

import java.util.stream.IntStream;
import org.copra2d.benchmarks.work.Counter;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.benchmarks.work.Timetable;

/** A bare loop over an array of due times. It calls in the nodes' order, which is their order in memory. */
public final class LoopTimers extends TimerWork {
    private final Counter[] nodes;
    private final long[] due;
    private long now;

    /** Fills the arrays. */
    public LoopTimers(Timetable table) {
        super(table);
        nodes = Scenes.counters(table.size());
        due = IntStream.range(0, table.size()).mapToLong(table::first).toArray();
    }

    @Override
    public void step() {
        now += Timetable.STEP;
        for (int i = 0; i < due.length; i++) {
            if (due[i] <= now) {
                due[i] += table.interval(i);
                nodes[i].count(DT);
            }
        }
    }

    @Override
    long calls(int timer) {
        return nodes[timer].calls();
    }
}
