package org.copra2d.benchmarks.growth;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.copra2d.benchmarks.work.Counter;
import org.copra2d.benchmarks.work.Expect;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.benchmarks.work.Work;
import org.copra2d.scheduler.Scheduler;

/** Updates at random priorities. The checks count the calls, and the calls that came after a higher priority's. */
public final class Priorities {
    /** How many updates {@link #trickle} replaces in a step. */
    public static final int TRICKLE = 10;

    private final class Ranked extends Counter {
        int priority = anyPriority();

        @Override
        public void update(float dt) {
            count(dt);
            outOfOrder += priority < lastPriority ? 1 : 0;
            lastPriority = priority;
        }
    }

    private final SplittableRandom random = new SplittableRandom(1);
    private final Ranked[] nodes;
    private final Scheduler scheduler;
    private int lastPriority = Integer.MIN_VALUE;
    private long outOfOrder;

    private Priorities(int count) {
        nodes = Scenes.fill(new Ranked[count], i -> new Ranked());
        scheduler = Scenes.run(nodes).getScheduler();
    }

    /** Schedules every node of a running scene, and runs the step that takes them in. */
    public static Work allAtOnce(int count) {
        Priorities job = new Priorities(count);
        return Work.of(
                () -> {
                    job.scheduleAll();
                    job.step();
                },
                job::check);
    }

    /** Sorts the priorities as an array of numbers, which is n log n, and calls the nodes in that order. */
    public static Work sort(int count) {
        Priorities job = new Priorities(count);
        return Work.of(job::sortAndCall, job::check);
    }

    /** Has all nodes scheduled; before each step, so many are unscheduled and scheduled anew at other priorities. */
    public static Work trickle(int count, int perStep) {
        Priorities job = new Priorities(count);
        job.scheduleAll();
        job.step();
        return Work.of(
                () -> {
                    for (int i = 0; i < perStep; i++) {
                        job.replaceOne();
                    }
                    job.step();
                },
                steps -> job.check(steps + 1));
    }

    private int anyPriority() {
        return random.nextInt(-1_000_000, 1_000_000);
    }

    private void scheduleAll() {
        for (Ranked node : nodes) {
            node.scheduleUpdateWithPriority(node.priority);
        }
    }

    private void sortAndCall() {
        long[] keys = new long[nodes.length];
        Arrays.setAll(keys, i -> (long) nodes[i].priority << 32 | i);
        Arrays.sort(keys);
        for (long key : keys) {
            nodes[(int) key].update(Work.DT);
        }
    }

    private void replaceOne() {
        Ranked node = nodes[random.nextInt(nodes.length)];
        node.unscheduleUpdate();
        node.priority = anyPriority();
        node.scheduleUpdateWithPriority(node.priority);
    }

    private void step() {
        lastPriority = Integer.MIN_VALUE;
        scheduler.update(Work.DT);
    }

    private void check(long steps) {
        Expect.calls(nodes, steps);
        Expect.count("calls out of order", outOfOrder, 0);
    }
}
