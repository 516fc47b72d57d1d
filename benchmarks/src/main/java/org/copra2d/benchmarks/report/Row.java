package org.copra2d.benchmarks.report;

import java.util.List;
import org.copra2d.benchmarks.results.Results;
import org.copra2d.benchmarks.results.Units;

/** A job at its usual size, and how many times scene2d's speed it is meant to reach. */
record Row(String job, int n, double goal, String title) {
    static final List<Row> FRAMES = List.of(
            new Row("entities", 2500, 1.5, "2,500 walking figures of three sprites, sorted by y"),
            new Row("bullets", 84, 1.5, "84 sprites born in each frame, which fly for a second"),
            new Row("labels", 1000, 1, "1,000 labels whose numbers change in every frame"),
            new Row("tweens", 10_000, 2, "10,000 sprites with nested, eased actions"),
            new Row("world", 20_000, 1.5, "20,000 still things of three sprites over 32 screens, scrolling"),
            new Row("mixed", 600, 1.2, "600 tanks with turning parts, timers and pop-up text, scrolling and zooming"));

    static final List<Row> SPRITES = List.of(
            new Row("sprites", 50_000, 1, "50,000 moving, rotating sprites"),
            new Row("still", 50_000, 3, "50,000 sprites, 90% still"),
            new Row("off-screen", 50_000, 1, "50,000 moving sprites, 90% off screen"));

    static final List<Row> MAP_AND_PARTICLES = List.of(
            new Row("map", 1000, 2, "1,000 by 1,000 tiles of 16 pixels in three layers, scrolling"),
            new Row("particles", 50_000, 1, "50,000 particles that fall, spin, shrink and fade"));

    static final Row WAITING = new Row("waiting", 100_000, 500, "100,000 timers of 1 to 60 s");
    static final Row BUSY = new Row("busy", 100_000, 10, "100,000 timers of 0.05 to 0.5 s");

    static final List<Row> STEPS = List.of(
            WAITING,
            BUSY,
            new Row("updates", 100_000, 1.3, "100,000 updates"),
            new Row("moving", 10_000, 6, "10,000 nodes moving to and fro"));

    /** Its goal is set against Agrona. */
    static final Row CANCEL =
            new Row("cancel", 100_000, Double.NaN, "Cancel one of 100,000 timers and schedule another");

    /** Its goal is set against a step in which none is replaced. */
    static final Row RANKED =
            new Row("ranked", 100_000, Double.NaN, "10 of 100,000 updates at random priorities replaced in each step");

    /** It has no peer. */
    static final Row LUA = new Row("lua", 2000, Double.NaN, "Move one of 2,000 sprites from Lua");

    double get(Results results, String contender, String figure) {
        return results.get(job, contender, n, figure);
    }

    /** Returns how many times as fast as a peer Copra is, by the means. */
    double lead(Results results, String peer) {
        return get(results, peer, "mean") / get(results, "copra", "mean");
    }

    /** Returns the mean, and half the gap between the slowest and the fastest fork. */
    String mean(Results results, String contender) {
        double mean = get(results, contender, "mean");
        double spread = get(results, contender, "slowest-fork") - get(results, contender, "fastest-fork");
        return Double.isNaN(mean) ? Units.NONE : Units.time(mean) + " ± " + Math.round(50 * spread / mean) + "%";
    }

    /** Returns the title after the name that {@code benchmarks/run} knows it by. */
    String label() {
        return "`" + job + "`: " + title;
    }
}
