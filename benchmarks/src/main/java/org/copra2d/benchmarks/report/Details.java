package org.copra2d.benchmarks.report;

import static org.copra2d.benchmarks.results.Units.number;
import static org.copra2d.benchmarks.results.Units.time;

import java.util.List;
import java.util.function.BiConsumer;
import org.copra2d.benchmarks.churn.Churn;
import org.copra2d.benchmarks.probes.Pacing;
import org.copra2d.benchmarks.probes.Sizes;
import org.copra2d.benchmarks.results.Results;
import org.copra2d.benchmarks.results.Units;

/** The tables of figures behind the goals. */
final class Details {
    static final List<Integer> TIMERS = List.of(1000, 10_000, 100_000, 1_000_000);

    private Details() {}

    static Table means(Results results) {
        Table table = new Table(Contender.cells(who -> who.title, "Mean time of a step"));
        for (Row row : Row.STEPS) {
            table.row(Contender.cells(who -> row.mean(results, who.id), row.label()));
        }
        return table;
    }

    private static String percentiles(Results results, String job, String contender, int n) {
        double median = results.get(job, contender, n, "median");
        return Double.isNaN(median) ? Units.NONE : time(median) + " / " + time(results.get(job, contender, n, "p99"));
    }

    static Table cancel(Results results) {
        Table table = new Table(Row.CANCEL.label(), "Time", "Bytes allocated");
        BiConsumer<String, String> add = (contender, title) -> table.row(
                title,
                time(Row.CANCEL.get(results, contender, "mean") / Churn.PAIRS),
                number(Row.CANCEL.get(results, contender, "bytes") / Churn.PAIRS));
        add.accept("copra", "Copra, by handle");
        add.accept("method", "Copra, by method reference");
        add.accept("key", "Copra, by key");
        add.accept("agrona", "Agrona, by id");
        add.accept("scene2d", "scene2d, by action");
        return table;
    }

    static Table lua(Results results) {
        Table table = new Table(Row.LUA.label(), "Time", "Bytes allocated in Java");
        BiConsumer<String, String> add = (contender, title) -> table.row(
                title,
                time(Row.LUA.get(results, contender, "mean") / Row.LUA.n()),
                number(Row.LUA.get(results, contender, "bytes") / Row.LUA.n()));
        add.accept("update", "in an update");
        add.accept("coroutine", "in a coroutine that calls `waitFrame`");
        return table;
    }

    static Table scaling(Results results, Row row, String heading) {
        Table table = new Table(Contender.cells(who -> who.title, heading, "Copra's p99"));
        for (int n : TIMERS) {
            String p99 = time(results.get(row.job(), "copra", n, "p99"));
            table.row(Contender.cells(who -> time(results.get(row.job(), who.id, n, "mean")), number(n), p99));
        }
        return table;
    }

    static double size(Results results, String kind) {
        return Math.rint(results.get("sizes", "heap", Sizes.COUNT, kind));
    }

    static Table sizes(Results results) {
        Table table = new Table("On the heap", "Bytes");
        BiConsumer<String, String> add = (kind, title) -> table.row(title, number(size(results, kind)));
        add.accept("handle", "a node's first timer, by handle");
        add.accept("method", "the same by method reference");
        add.accept("key", "the same by key, without the string");
        add.accept("second", "a node's second timer, by handle");
        add.accept("callback", "the game's own callback, which those leave out");
        add.accept("node", "a plain node in a running scene");
        add.accept("sprite", "a sprite in a running scene");
        add.accept("actor", "to compare: a plain scene2d actor, in no group");
        return table;
    }

    static Table pacing(Results results) {
        Table table = new Table("Limiter", "Interval error, median / p99", "CPU time in a frame");
        for (int rate : Pacing.RATES) {
            BiConsumer<String, String> add = (contender, title) -> table.row(
                    title + " at " + rate + " Hz",
                    percentiles(results, "pacing", contender, rate),
                    time(results.get("pacing", contender, rate, "cpu")));
            add.accept("copra", "Copra");
            add.accept("libgdx", "libGDX");
        }
        return table;
    }
}
