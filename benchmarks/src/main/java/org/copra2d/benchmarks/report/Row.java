package org.copra2d.benchmarks.report;

import org.copra2d.benchmarks.results.Results;

/** A job of the main table, at its usual size. */
enum Row {
    WAITING("waiting", 100_000, "100,000 timers of 1 to 60 s"),
    BUSY("busy", 100_000, "100,000 timers of 0.05 to 0.5 s"),
    UPDATES("updates", 100_000, "100,000 updates"),
    MOVING("moving", 10_000, "10,000 nodes moving to and fro"),
    CANCEL("cancel", 100_000, "1,000 times cancel and schedule, among 100,000 timers"),
    SPRITES("sprites", 50_000, "50,000 moving, rotating sprites"),
    STILL("still", 50_000, "50,000 sprites, 90% still"),
    OFF_SCREEN("off-screen", 50_000, "50,000 moving sprites, 90% off screen");

    final String job;
    final int n;
    final String title;

    Row(String job, int n, String title) {
        this.job = job;
        this.n = n;
        this.title = title;
    }

    double get(Results results, String contender, String figure) {
        return results.get(job, contender, n, figure);
    }

    /** Returns how many times as fast as a peer Copra is, by the means. */
    double lead(Results results, String peer) {
        return get(results, peer, "mean") / get(results, "copra", "mean");
    }

    boolean draws() {
        return this == SPRITES || this == STILL || this == OFF_SCREEN;
    }
}
