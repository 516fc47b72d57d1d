package org.copra2d.benchmarks.report;

import static org.copra2d.benchmarks.results.Units.number;
import static org.copra2d.benchmarks.results.Units.time;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.copra2d.benchmarks.probes.Pacing;
import org.copra2d.benchmarks.results.Results;

/** Each goal, what was measured, and whether that reaches it. A figure that is missing reaches nothing. */
final class Goals {
    private final Results results;
    private final Table table = new Table("Work", "Goal", "Measured", "Reached");

    private Goals(Results results) {
        this.results = results;
    }

    static Table table(Results results) {
        Goals goals = new Goals(results);
        goals.timers(Row.WAITING, 500);
        goals.timers(Row.BUSY, 10);
        goals.beatScene2d(Row.UPDATES, 1);
        goals.beatScene2d(Row.MOVING, 6);
        goals.cancel();
        goals.priorities();
        goals.beatScene2d(Row.SPRITES, 2);
        goals.beatScene2d(Row.STILL, 4);
        goals.beatScene2d(Row.OFF_SCREEN, 4);
        goals.memory();
        goals.growth();
        Pacing.RATES.forEach(goals::pacing);
        return goals.table;
    }

    private void timers(Row row, int times) {
        beatScene2d(row, times);
        for (Contender peer : List.of(Contender.AGRONA, Contender.FXGL)) {
            double lead = row.lead(results, peer.id);
            add("", "faster than " + peer.title, number(lead) + " times its speed", lead > 1);
        }
    }

    private void beatScene2d(Row row, int times) {
        double lead = row.lead(results, "scene2d");
        String goal = times == 1 ? "scene2d's speed" : times + " times scene2d's speed";
        add(row.title, goal, number(lead) + " times", lead >= times);
        if (row == Row.SPRITES) {
            double ours = row.get(results, "copra", "draws");
            double theirs = row.get(results, "scene2d", "draws");
            add("", "as few draw calls", number(ours) + " against " + number(theirs), ours <= theirs);
        }
    }

    private void cancel() {
        double cost = 1 / Row.CANCEL.lead(results, "agrona");
        add("Cancel by handle and schedule", "under 3 times Agrona's cost", number(cost) + " times", cost < 3);
    }

    private void priorities() {
        double few = againstSort(10_000);
        double many = againstSort(1_000_000);
        add(
                "Updates scheduled at random priorities",
                "n log n: from 10,000 to 1,000,000, at most twice a sort's growth",
                number(many / few) + " times",
                many <= 2 * few);
    }

    private double againstSort(int n) {
        return results.get("priorities", "copra", n, "median") / results.get("priorities", "sort", n, "median");
    }

    private void memory() {
        double allocated = most(
                Stream.of(Row.values()).filter(row -> row != Row.CANCEL), row -> row.get(results, "copra", "bytes"));
        add("A steady step or frame", "allocates nothing", "at most " + number(allocated) + " bytes", allocated == 0);
        double size = most(Stream.of("handle", "method", "key"), kind -> Details.size(results, kind));
        add("A waiting timer", "at most 160 bytes", "at most " + number(size) + " bytes", size <= 160);
    }

    private void growth() {
        double worst = most(
                Stream.of(Growth.values()), job -> job.perItem(results, 1_000_000) / job.perItem(results, 100_000));
        add(
                "Very many at once",
                "nothing quadratic: an item costs under 5 times as much among 1,000,000 as among 100,000",
                Double.isNaN(worst) ? "one was too slow to measure" : "at most " + number(worst) + " times",
                worst < 5);
    }

    private void pacing(int rate) {
        for (String figure : List.of("median", "p99")) {
            double ours = results.get("pacing", "copra", rate, figure);
            double theirs = results.get("pacing", "libgdx", rate, figure);
            String work = figure.equals("median") ? "Pacing at " + rate + " Hz" : "";
            add(
                    work,
                    figure + " error no worse than libGDX's",
                    time(ours) + " against " + time(theirs),
                    ours <= theirs);
        }
        double share = results.get("pacing", "copra", rate, "cpu") / results.get("pacing", "libgdx", rate, "cpu");
        add("", "at most half its CPU time", number(share) + " times", share <= 0.5);
    }

    /** NaN if any figure is. */
    private static <T> double most(Stream<T> items, ToDoubleFunction<T> figure) {
        return items.mapToDouble(figure).max().orElseThrow();
    }

    private void add(String work, String goal, String measured, boolean reached) {
        table.row(work, goal, measured, reached ? "yes" : "**no**");
    }
}
