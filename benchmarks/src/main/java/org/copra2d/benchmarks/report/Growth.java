package org.copra2d.benchmarks.report;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.copra2d.benchmarks.growth.Crowd;
import org.copra2d.benchmarks.growth.Priorities;
import org.copra2d.benchmarks.results.Results;
import org.copra2d.benchmarks.results.Units;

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
        Table table = bySize("Time for each item");
        for (Growth each : values()) {
            add(table, each.title, n -> each.perItem(results, n));
        }
        add(
                table,
                "to compare: sort the priorities and call the nodes",
                n -> results.get("priorities", "sort", n, "median") / n);
        return table;
    }

    static Table trickle(Results results) {
        Table table = bySize("A step among updates at random priorities");
        add(table, "none is new", n -> results.get("trickle", "unchanged", n, "mean"));
        add(
                table,
                Priorities.TRICKLE + " are replaced before each step",
                n -> results.get("trickle", "copra", n, "mean"));
        return table;
    }

    private static Table bySize(String heading) {
        return new Table(heading, "10,000", "100,000", "1,000,000");
    }

    private static void add(Table table, String title, IntToDoubleFunction nanos) {
        Stream<String> cells =
                IntStream.of(10_000, 100_000, 1_000_000).mapToDouble(nanos).mapToObj(Units::time);
        table.row(Stream.concat(Stream.of(title), cells).toList());
    }
}
