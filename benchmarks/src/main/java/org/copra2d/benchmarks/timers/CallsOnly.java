package org.copra2d.benchmarks.timers;

import java.util.Arrays;
import java.util.stream.LongStream;
import org.copra2d.benchmarks.work.Counter;
import org.copra2d.benchmarks.work.Expect;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.benchmarks.work.Timetable;

/**
 * The calls and nothing else: the nodes are called in the order of their due times, from a list that was worked out
 * beforehand. What this costs is the cache's share of any scheduler that keeps that order. The list covers the longest
 * interval, so it has every node, and is then played again.
 */
public final class CallsOnly extends TimerWork {
    private final Counter[] nodes;
    private final Counter[] order;
    private final int lap;
    private final int[] stepStarts;
    private int next;

    /** Works out the order. */
    public CallsOnly(Timetable table) {
        super(table);
        nodes = Scenes.counters(table.size());
        lap = table.longest() / Timetable.STEP;
        stepStarts = new int[lap + 1];
        LongStream.Builder calls = LongStream.builder();
        for (int i = 0; i < nodes.length; i++) {
            for (int due = table.first(i); due <= table.longest(); due += table.interval(i)) {
                calls.add((long) due << 32 | i);
                stepStarts[Timetable.stepsToCover(due)]++;
            }
        }
        Arrays.parallelPrefix(stepStarts, Integer::sum);
        order = calls.build().sorted().mapToObj(call -> nodes[(int) call]).toArray(Counter[]::new);
    }

    @Override
    public void step() {
        for (int i = stepStarts[next], end = stepStarts[next + 1]; i < end; i++) {
            order[i].count(DT);
        }
        next = (next + 1) % lap;
    }

    @Override
    long calls(int timer) {
        return nodes[timer].calls();
    }

    @Override
    void checkTimer(int timer, long steps) {
        long wanted = steps / lap * table.callsIn(timer, lap) + table.callsIn(timer, steps % lap);
        Expect.count("calls of a timer", calls(timer), wanted);
    }
}
