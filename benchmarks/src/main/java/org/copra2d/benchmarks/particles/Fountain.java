package org.copra2d.benchmarks.particles;

import java.util.Map;
import org.copra2d.benchmarks.screen.Screen;
import org.copra2d.benchmarks.work.Expect;
import org.copra2d.benchmarks.work.Work;

/**
 * Particles that fly off in all directions, fall, spin, shrink, change colour and fade, all in sight. They live for one
 * to two seconds, and new ones take their places. A step updates and draws them. The check reads the vertices that were
 * handed over, and finds as many as there should be, as large and as far out as their ages make them.
 */
abstract class Fountain implements Work {
    static final int WIDTH = 1920;
    static final int HEIGHT = 1080;
    static final float X = WIDTH / 2f;
    static final float Y = 620;
    static final float LIFE = 1.5f;
    static final float LIFE_VARIANCE = 0.5f;
    static final float SPEED = 200;
    static final float SPEED_VARIANCE = 50;
    static final float GRAVITY = -50;
    static final int FIRST_SIDE = 16;
    static final int LAST_SIDE = 8;
    static final float SPIN = 180;

    /** The mean square of a life, over twice its mean. */
    private static final double MEAN_AGE = (LIFE * LIFE + LIFE_VARIANCE * LIFE_VARIANCE / 3) / (2 * LIFE);

    private final int count;

    Fountain(int count) {
        this.count = count;
    }

    abstract Screen screen();

    /** Returns births a second, which are a few more than can die. */
    final float rate() {
        return 1.2f * count / LIFE;
    }

    /** Runs until the ages have settled. That is not counted. */
    final void start() {
        for (int i = 0; i < 6 * STEPS_PER_SECOND; i++) {
            step();
        }
        screen().tally().clear();
    }

    @Override
    public final Map<String, Double> check(long steps) {
        Expect.near("quads in a frame", screen().tally().quads / (double) steps, count, 0.03 * count);
        double draws = screen().tally().drawCalls / (double) steps;
        float[] corners = screen().cornersOf(this::step, count);
        double sides = 0;
        double reach = 0;
        for (int at = 0; at < corners.length; at += 8) {
            sides += Math.hypot(corners[at + 2] - corners[at], corners[at + 3] - corners[at + 1]);
            reach += Math.abs((corners[at] + corners[at + 4]) / 2 - X);
        }
        double quads = corners.length / 8.0;
        Expect.near("the mean side", sides / quads, (FIRST_SIDE + LAST_SIDE) / 2.0, 1);
        Expect.near("the mean way to either side", reach / quads, SPEED * MEAN_AGE * 2 / Math.PI, 30);
        return Map.of("draws", draws);
    }
}
