package org.copra2d.benchmarks.churn;

import java.util.Map;
import org.copra2d.benchmarks.work.Expect;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.benchmarks.work.Timetable;
import org.copra2d.benchmarks.work.Work;

/**
 * Every node has one live timer of 1 to 60 s. A step visits {@link #PAIRS} nodes in a random order, cancels each one's
 * timer and schedules another with a new interval. No time passes.
 *
 * <p>The check lets more than the longest interval pass at once. A node that is then called twice kept a cancelled
 * timer, and one that is not called lost its new one.
 */
public abstract class Churn implements Work {
    /** How many timers a step cancels, and how many it schedules. */
    public static final int PAIRS = 1000;

    final Timetable table;
    private final int[] order;
    private int nextNode;
    private int nextInterval;
    private long pairs;

    Churn(int count) {
        table = Timetable.waiting(count);
        order = Scenes.shuffled(count);
    }

    /** Cancels a node's timer and schedules another, whose interval is in the timetable's units. */
    abstract void replace(int node, int interval);

    /** Does what the contender has put off until its next step. */
    void settle() {}

    abstract void pass(int units);

    abstract long calls(int node);

    @Override
    public final void step() {
        for (int i = 0; i < PAIRS; i++) {
            replace(order[nextNode], table.interval(nextInterval));
            pairs++;
            nextNode = nextNode + 1 == order.length ? 0 : nextNode + 1;
            // One fewer than the nodes, so that a node gets another interval each time round.
            nextInterval = nextInterval + 2 >= order.length ? 0 : nextInterval + 1;
        }
        settle();
    }

    @Override
    public final Map<String, Double> check(long steps) {
        Expect.count("timers replaced", pairs, steps * PAIRS);
        pass(table.longest() + Timetable.SECOND);
        for (int i = 0; i < order.length; i++) {
            Expect.count("live timers of a node", calls(i), 1);
        }
        return Map.of();
    }
}
