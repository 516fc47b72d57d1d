package org.copra2d.benchmarks.report;

import static org.copra2d.benchmarks.results.Units.number;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.copra2d.benchmarks.probes.Pacing;
import org.copra2d.benchmarks.results.Results;

/** Each goal that is not about drawing, what was measured, and whether that reaches it. A figure that is missing reaches nothing. */
final class Goals {
    /** The scenes whose own code makes nodes or strings in every frame. */
    private static final List<String> MAKE_THINGS = List.of("bullets", "labels", "mixed");

    private final Results results;
    private final Table table = new Table("Work", "Goal", "Measured", "Reached");

    private Goals(Results results) {
        this.results = results;
    }

    static Table table(Results results) {
        Goals goals = new Goals(results);
        Row.STEPS.forEach(goals::step);
        goals.replace();
        goals.cancel();
        goals.coroutines();
        goals.memory();
        goals.growth();
        Pacing.RATES.forEach(goals::pacing);
        return goals.table;
    }

    static String verdict(boolean reached) {
        return reached ? "yes" : "**no**";
    }

    private void step(Row row) {
        double lead = row.lead(results, "scene2d");
        add(row.title(), number(row.goal()) + " times scene2d's speed", number(lead) + " times", lead >= row.goal());
        if (row.equals(Row.WAITING) || row.equals(Row.BUSY)) {
            beat(row, Contender.AGRONA, 1);
            beat(row, Contender.FXGL, row.equals(Row.BUSY) ? 2 : 1);
        }
    }

    private void beat(Row row, Contender peer, double goal) {
        double times = row.lead(results, peer.id);
        String wanted = goal == 1 ? "faster than " + peer.title : number(goal) + " times " + peer.title + "'s speed";
        add("", wanted, number(times) + " times its speed", times > goal);
    }

    private void replace() {
        double cost = Row.RANKED.get(results, "replaced", "mean") / Row.RANKED.get(results, "plain", "mean");
        add(Row.RANKED.title(), "at most 1.5 times a plain step", number(cost) + " times", cost <= 1.5);
    }

    private void cancel() {
        double cost = 1 / Row.CANCEL.lead(results, "agrona");
        add("Cancel by handle and schedule", "at most 2 times Agrona's cost", number(cost) + " times", cost <= 2);
    }

    private void coroutines() {
        double cost = Row.LUA.get(results, "coroutine", "mean") / Row.LUA.get(results, "update", "mean");
        add(
                "A Lua coroutine that waits a frame",
                "at most 1.5 times an update's cost",
                number(cost) + " times",
                cost <= 1.5);
    }

    private void memory() {
        Stream<Row> steady = Stream.of(Row.FRAMES, Row.SPRITES, Row.MAP_AND_PARTICLES, Row.STEPS)
                .flatMap(List::stream)
                .filter(row -> !MAKE_THINGS.contains(row.job()));
        double allocated = most(steady, row -> row.get(results, "copra", "bytes"));
        add("A steady step or frame", "allocates nothing", "at most " + number(allocated) + " bytes", allocated == 0);
        double size = most(Stream.of("handle", "method", "key"), kind -> Details.size(results, kind));
        add("A waiting timer", "at most 160 bytes", "at most " + number(size) + " bytes", size <= 160);
    }

    private void growth() {
        double worst =
                most(Stream.of(Growth.values()), job -> job.perItem(results, 100_000) / job.perItem(results, 10_000));
        add(
                "Very many at once",
                "nothing quadratic: an item costs under 5 times as much among 100,000 as among 10,000",
                Double.isNaN(worst) ? "one was too slow to measure" : "at most " + number(worst) + " times",
                worst < 5);
    }

    private void pacing(int rate) {
        double share = results.get("pacing", "copra", rate, "cpu") / results.get("pacing", "libgdx", rate, "cpu");
        add("Pacing at " + rate + " Hz", "at most half of libGDX's CPU time", number(share) + " times", share <= 0.5);
    }

    /** NaN if any figure is. */
    private static <T> double most(Stream<T> items, ToDoubleFunction<T> figure) {
        return items.mapToDouble(figure).max().orElseThrow();
    }

    private void add(String work, String goal, String measured, boolean reached) {
        table.row(work, goal, measured, verdict(reached));
    }
}
