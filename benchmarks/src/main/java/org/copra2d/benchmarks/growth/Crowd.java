package org.copra2d.benchmarks.growth;

import java.util.stream.IntStream;
import org.copra2d.benchmarks.work.Counter;
import org.copra2d.benchmarks.work.Expect;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.benchmarks.work.Timetable;
import org.copra2d.benchmarks.work.Work;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scheduler.Scheduler;

/** Very many children of one running node, each with a timer of 1 to 60 s. */
public final class Crowd {
    /** How many frames {@link #removeBetweenFrames} runs. Each has to visit every child that is left. */
    public static final int FRAMES = 10;

    private final Node parent = new Node();
    private final Counter[] children;
    private final double longest;
    private final Director director;

    private Crowd(int count) {
        Timetable table = Timetable.waiting(count);
        longest = Timetable.seconds(table.longest());
        children = Scenes.fill(new Counter[count], i -> {
            Counter child = new Counter();
            child.schedule(child::count, Timetable.seconds(table.interval(i)));
            parent.addChild(child);
            return child;
        });
        director = Scenes.run(parent);
    }

    /** Removes the children one by one, first to last. */
    public static Work removeForwards(int count) {
        return remove(IntStream.range(0, count).toArray(), 1);
    }

    /** Removes them last to first. */
    public static Work removeBackwards(int count) {
        return remove(IntStream.range(0, count).map(i -> count - 1 - i).toArray(), 1);
    }

    /** Removes them in a random order. */
    public static Work removeAtRandom(int count) {
        return remove(Scenes.shuffled(count), 1);
    }

    /** Removes them in a random order, over {@link #FRAMES} frames. */
    public static Work removeBetweenFrames(int count) {
        return remove(Scenes.shuffled(count), FRAMES);
    }

    /** Removes whichever child is first, until there is none. */
    public static Work drain(int count) {
        Crowd job = new Crowd(count);
        return Work.of(
                () -> {
                    while (job.parent.getChildrenCount() > 0) {
                        job.parent.removeChild(job.parent.getChildAt(0));
                    }
                    job.director.mainLoop(0);
                },
                job::checkRemoved);
    }

    /** Pauses the subtree for longer than any interval, and resumes it. A step follows each. */
    public static Work pauseAndResume(int count) {
        Crowd job = new Crowd(count);
        Scheduler scheduler = job.director.getScheduler();
        return Work.of(
                () -> {
                    job.parent.pauseTree();
                    scheduler.update(job.longest);
                    job.parent.resumeTree();
                    scheduler.update(0);
                },
                steps -> {
                    Expect.near("seconds gone by", scheduler.getTime(), steps * job.longest, 0);
                    Expect.calls(job.children, 0);
                    scheduler.update(job.longest);
                    Expect.calls(job.children, 1);
                });
    }

    /** Runs the step in which as many nodes' timers, all of 1 s, are due at one instant. */
    public static Work oneInstant(int count) {
        Counter[] nodes = Scenes.fill(new Counter[count], i -> {
            Counter node = new Counter();
            node.schedule(node::count, 1);
            return node;
        });
        Scheduler scheduler = Scenes.run(nodes).getScheduler();
        return Work.of(() -> scheduler.update(1), steps -> Expect.calls(nodes, steps));
    }

    private static Work remove(int[] order, int frames) {
        Crowd job = new Crowd(order.length);
        return Work.of(
                () -> {
                    int done = 0;
                    for (int frame = 1; frame <= frames; frame++) {
                        for (int end = order.length * frame / frames; done < end; done++) {
                            job.parent.removeChild(job.children[order[done]]);
                        }
                        job.director.mainLoop(0);
                    }
                },
                job::checkRemoved);
    }

    private void checkRemoved(long steps) {
        Expect.count("children removed", children.length - parent.getChildrenCount(), steps * children.length);
        director.mainLoop(longest);
        Expect.calls(children, 0);
    }
}
