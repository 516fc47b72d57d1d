package org.copra2d.benchmarks.sprites;

import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.copra2d.benchmarks.screen.Tally;
import org.copra2d.benchmarks.work.Expect;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.benchmarks.work.Work;

/**
 * Sprites of one texture under one parent. A step sets the position and the rotation of those that move, and draws a
 * frame. The check reads the vertices that were handed over, and finds each visible sprite where it should be.
 */
public abstract class Swarm implements Work {
    /** Which of the sprites move, and which can be seen. The exceptions are scattered among the rest. */
    public enum Scenario {
        /** All move, in sight. */
        MOVING,
        /** All are in sight, and nine in ten stand still at some angle. */
        STILL,
        /** All move, and nine in ten do so off the screen. */
        OFF_SCREEN
    }

    static final int WIDTH = 1920;
    static final int HEIGHT = 1080;
    static final int SIDE = 16;

    /** A sprite slides over so many points, and then starts again. */
    private static final int TRAVEL = 128;

    private final float[] homeX;
    private final float[] homeY;
    private final int[] moving;
    private final int[] inSight;
    private int frame;

    Swarm(int count, Scenario scenario) {
        int[] lots = Scenes.shuffled(count);
        int[] all = IntStream.range(0, count).toArray();
        int[] tenth = IntStream.range(0, count).filter(i -> lots[i] % 10 == 0).toArray();
        moving = scenario == Scenario.STILL ? tenth : all;
        inSight = scenario == Scenario.OFF_SCREEN ? tenth : all;
        homeX = new float[count];
        homeY = new float[count];
        SplittableRandom random = new SplittableRandom(1);
        for (int i = 0; i < count; i++) {
            int screensAway = scenario == Scenario.OFF_SCREEN ? lots[i] % 10 : 0;
            homeX[i] = screensAway * WIDTH + random.nextFloat(4 * SIDE, WIDTH - TRAVEL - 4 * SIDE);
            homeY[i] = random.nextFloat(4 * SIDE, HEIGHT - TRAVEL - 4 * SIDE);
        }
    }

    /** Puts a sprite's centre at a point, and turns it clockwise. */
    abstract void place(int sprite, float x, float y, float degrees);

    abstract void draw();

    abstract Tally tally();

    /** Draws a frame, and returns the x and y of each corner of each quad, the sprite's bottom left corner first. */
    abstract float[] drawAndReadCorners();

    /** Places every sprite and draws the first frame, which is not counted. */
    final void start() {
        for (int i = 0; i < homeX.length; i++) {
            pose(i, 0);
        }
        draw();
        tally().clear();
    }

    @Override
    public final void step() {
        frame++;
        for (int sprite : moving) {
            pose(sprite, frame);
        }
        draw();
    }

    private void pose(int sprite, int at) {
        float slid = slid(sprite, at);
        place(sprite, homeX[sprite] + slid, homeY[sprite] + slid, degrees(sprite, at));
    }

    private static float slid(int sprite, int at) {
        return (sprite + at) & (TRAVEL - 1);
    }

    private static float degrees(int sprite, int at) {
        return ((sprite * 37 + at * 5) & 1023) * (360f / 1024);
    }

    @Override
    public final Map<String, Double> check(long steps) {
        Expect.count("quads drawn", tally().quads, steps * inSight.length);
        long drawCalls = tally().drawCalls;
        float[] corners = drawAndReadCorners();
        Expect.count("draw calls", drawCalls, steps * (tally().drawCalls - drawCalls));
        Expect.count("quads handed over", corners.length / 8, inSight.length);
        for (int quad = 0; quad < inSight.length; quad++) {
            int sprite = inSight[quad];
            int at = Arrays.binarySearch(moving, sprite) >= 0 ? (int) steps : 0;
            double turn = Math.toRadians(degrees(sprite, at));
            double toX = -SIDE / 2.0 * (Math.cos(turn) + Math.sin(turn));
            double toY = -SIDE / 2.0 * (Math.cos(turn) - Math.sin(turn));
            double x = homeX[sprite] + slid(sprite, at);
            double y = homeY[sprite] + slid(sprite, at);
            Expect.near("a first corner's x", corners[8 * quad], x + toX, 0.05);
            Expect.near("a first corner's y", corners[8 * quad + 1], y + toY, 0.05);
            Expect.near("a third corner's x", corners[8 * quad + 4], x - toX, 0.05);
            Expect.near("a third corner's y", corners[8 * quad + 5], y - toY, 0.05);
        }
        return Map.of("draws", drawCalls / (double) steps);
    }
}
