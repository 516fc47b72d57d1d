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
        for (Row row : Row.values()) {
            table.row(Contender.cells(who -> mean(results, row, who), row.title));
        }
        return table;
    }

    private static String mean(Results results, Row row, Contender who) {
        double mean = row.get(results, who.id, "mean");
        double spread = row.get(results, who.id, "slowest-fork") - row.get(results, who.id, "fastest-fork");
        return Double.isNaN(mean) ? Units.NONE : time(mean) + " ± " + Math.round(50 * spread / mean) + "%";
    }

    static Table percentiles(Results results) {
        Table table = new Table(Contender.cells(who -> who.title, "Median / p99"));
        for (Row row : Row.values()) {
            table.row(Contender.cells(who -> percentiles(results, row.job, who.id, row.n), row.title));
        }
        return table;
    }

    private static String percentiles(Results results, String job, String contender, int n) {
        double median = results.get(job, contender, n, "median");
        return Double.isNaN(median) ? Units.NONE : time(median) + " / " + time(results.get(job, contender, n, "p99"));
    }

    /** scene2d's bytes are left out where they would be those of its stand-in for OpenGL. */
    static Table counts(Results results) {
        Table table = new Table("In a step", "Copra's bytes", "scene2d's bytes", "Copra's calls", "scene2d's calls");
        for (Row row : Row.values()) {
            String calls = row.draws() ? "draws" : "calls";
            table.row(
                    row.title + (row.draws() ? " (draw calls)" : ""),
                    number(row.get(results, "copra", "bytes")),
                    row.draws() ? Units.NONE : number(row.get(results, "scene2d", "bytes")),
                    number(row.get(results, "copra", calls)),
                    number(row.get(results, "scene2d", calls)));
        }
        return table;
    }

    static Table cancel(Results results) {
        Table table = new Table("Cancel one timer and schedule another", "Time", "Bytes allocated");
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

    static double perCall(Results results, Row row, Contender who, int n) {
        return results.get(row.job, who.id, n, "mean") / results.get(row.job, who.id, n, "calls");
    }

    static Table scaling(Results results, Row row, String heading) {
        Table table = new Table(Contender.cells(who -> who.title, heading, "Copra's median / p99"));
        for (int n : TIMERS) {
            table.row(Contender.cells(
                    who -> {
                        double step = results.get(row.job, who.id, n, "mean");
                        return Double.isNaN(step)
                                ? Units.NONE
                                : time(step) + " (" + time(perCall(results, row, who, n)) + ")";
                    },
                    number(n),
                    percentiles(results, row.job, "copra", n)));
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
