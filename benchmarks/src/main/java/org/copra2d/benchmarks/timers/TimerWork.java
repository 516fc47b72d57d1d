package org.copra2d.benchmarks.timers;

import java.util.Map;
import org.copra2d.benchmarks.work.Expect;
import org.copra2d.benchmarks.work.Timetable;
import org.copra2d.benchmarks.work.Work;

/** Checks every node's calls against the timetable. */
abstract class TimerWork implements Work {
    final Timetable table;

    TimerWork(Timetable table) {
        this.table = table;
    }

    abstract long calls(int timer);

    void checkTimer(int timer, long steps) {
        Expect.count("calls of a timer", calls(timer), table.callsIn(timer, steps));
    }

    /**
     * The check for an engine that starts each interval anew at the call, so that a period is a whole number of steps.
     * It sums floats, which can make a period, and the wait for the first call, a step longer or shorter.
     */
    final void checkRoundedUp(int timer, long steps) {
        int period = Timetable.stepsToCover(table.interval(timer));
        int first = Timetable.stepsToCover(table.first(timer));
        long least = Math.floorDiv(steps - first - 1, period + 1) + 1;
        long most = Math.floorDiv(steps - first + 1, period - 1) + 1;
        Expect.near("calls of a timer", (double) calls(timer), (least + most) / 2.0, (most - least) / 2.0);
    }

    @Override
    public final Map<String, Double> check(long steps) {
        long total = 0;
        for (int i = 0; i < table.size(); i++) {
            checkTimer(i, steps);
            total += calls(i);
        }
        return Map.of("calls", total / (double) steps);
    }
}
