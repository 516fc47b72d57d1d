package org.copra2d.benchmarks.step;

import java.util.Map;
import java.util.SplittableRandom;
import org.copra2d.benchmarks.work.Counter;
import org.copra2d.benchmarks.work.Expect;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.benchmarks.work.Work;
import org.copra2d.scheduler.Scheduler;

/**
 * Updates at random priorities. Before each step, some nodes that are picked at random cancel theirs and schedule
 * another at a new priority. The check counts the calls, and those that came after a higher priority's.
 */
public final class Ranked implements Work {
    private final class Owner extends Counter {
        private int priority;

        void scheduleAtRandom() {
            priority = random.nextInt(-1_000_000, 1_000_000);
            scheduleUpdateWithPriority(priority);
        }

        @Override
        public void update(float dt) {
            count(dt);
            outOfOrder += priority < lastPriority ? 1 : 0;
            lastPriority = priority;
        }
    }

    private final SplittableRandom random = new SplittableRandom(1);
    private final Owner[] nodes;
    private final Scheduler scheduler;
    private final int replaced;
    private int lastPriority;
    private long outOfOrder;

    /** Builds a scene of {@code count} nodes, of which {@code replaced} get a new update in each step. */
    public Ranked(int count, int replaced) {
        this.replaced = replaced;
        nodes = Scenes.fill(new Owner[count], i -> new Owner());
        scheduler = Scenes.run(nodes).getScheduler();
        for (Owner node : nodes) {
            node.scheduleAtRandom();
        }
    }

    @Override
    public void step() {
        for (int i = 0; i < replaced; i++) {
            Owner node = nodes[random.nextInt(nodes.length)];
            node.unscheduleUpdate();
            node.scheduleAtRandom();
        }
        lastPriority = Integer.MIN_VALUE;
        scheduler.update(DT);
    }

    @Override
    public Map<String, Double> check(long steps) {
        Expect.calls(nodes, steps);
        Expect.count("calls out of order", outOfOrder, 0);
        return Map.of();
    }
}
