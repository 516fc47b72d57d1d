package org.copra2d.benchmarks.growth;

import org.copra2d.benchmarks.work.Counter;
import org.copra2d.benchmarks.work.Expect;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.benchmarks.work.Timetable;
import org.copra2d.benchmarks.work.Work;
import org.copra2d.scheduler.Scheduler;

/** Very many timers on one running node, each under a key of its own. They are looked up and cancelled at random. */
public final class OneNode {
    private final Counter node = new Counter();
    private final Scheduler scheduler = Scenes.run(node).getScheduler();
    private final Timetable table;
    private final String[] keys;
    private final int[] order;
    private long found;

    private OneNode(int count) {
        table = Timetable.waiting(count);
        keys = Scenes.fill(new String[count], i -> "timer " + i);
        order = Scenes.shuffled(count);
    }

    /** Schedules them all, and runs a step of 0 s. */
    public static Work schedule(int count) {
        OneNode job = new OneNode(count);
        return Work.of(job::scheduleAll, steps -> job.checkLive(steps * count));
    }

    /** Asks whether each is scheduled. */
    public static Work find(int count) {
        OneNode job = new OneNode(count);
        job.scheduleAll();
        return Work.of(job::findAll, steps -> Expect.count("timers found", job.found, steps * count));
    }

    /** Unschedules them all, and runs a step of 0 s. */
    public static Work cancel(int count) {
        OneNode job = new OneNode(count);
        job.scheduleAll();
        return Work.of(job::cancelAll, steps -> job.checkLive(count - steps * count));
    }

    private void scheduleAll() {
        for (int i = 0; i < keys.length; i++) {
            node.schedule(node::count, Timetable.seconds(table.interval(i)), keys[i]);
        }
        scheduler.update(0);
    }

    private void findAll() {
        for (int i : order) {
            found += node.isScheduled(keys[i]) ? 1 : 0;
        }
    }

    private void cancelAll() {
        for (int i : order) {
            node.unschedule(keys[i]);
        }
        scheduler.update(0);
    }

    /** One step as long as the longest interval calls each live timer once. */
    private void checkLive(long wanted) {
        scheduler.update(Timetable.seconds(table.longest()));
        Expect.count("live timers", node.calls(), wanted);
    }
}
