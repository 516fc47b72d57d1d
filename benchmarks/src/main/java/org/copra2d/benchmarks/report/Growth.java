package org.copra2d.benchmarks.report;

import static org.copra2d.benchmarks.results.Units.time;

import org.copra2d.benchmarks.growth.Crowd;
import org.copra2d.benchmarks.results.Results;

/** The jobs that would show quadratic time. */
enum Growth {
    PRIORITIES("priorities", "schedule an update at a random priority"),
    ONE_NODE_SCHEDULE("one-node-schedule", "schedule a timer on one node, by key"),
    ONE_NODE_FIND("one-node-find", "look one of them up"),
    ONE_NODE_CANCEL("one-node-cancel", "cancel one of them"),
    ONE_INSTANT("one-instant", "call a timer, with all due at one instant"),
    REMOVE_FORWARDS("remove-forwards", "remove a child, first to last"),
    REMOVE_BACKWARDS("remove-backwards", "remove a child, last to first"),
    REMOVE_RANDOM("remove-random", "remove a child, at random"),
    REMOVE_FRAMES("remove-frames", "remove a child, at random over " + Crowd.FRAMES + " frames"),
    DRAIN("drain", "remove whichever child is first"),
    PAUSE("pause", "pause and resume a node of a subtree");

    private final String job;
    private final String title;

    Growth(String job, String title) {
        this.job = job;
        this.title = title;
    }

    double perItem(Results results, int n) {
        return results.get(job, "copra", n, "median") / n;
    }

    static Table table(Results results) {
        Table table = new Table("Time for each item", "Among 10,000", "Among 100,000");
        for (Growth each : values()) {
            table.row(each.title, time(each.perItem(results, 10_000)), time(each.perItem(results, 100_000)));
        }
        return table;
    }
}
