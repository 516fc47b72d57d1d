package org.copra2d.benchmarks.growth;

import java.util.SplittableRandom;
import org.copra2d.benchmarks.work.Counter;
import org.copra2d.benchmarks.work.Expect;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.benchmarks.work.Work;
import org.copra2d.scheduler.Scheduler;

/** Updates at random priorities. The checks count the calls, and the calls that came after a higher priority's. */
public final class Priorities {
    private final class Ranked extends Counter {
        final int priority = random.nextInt(-1_000_000, 1_000_000);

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

    private void scheduleAll() {
        for (Ranked node : nodes) {
            node.scheduleUpdateWithPriority(node.priority);
        }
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
