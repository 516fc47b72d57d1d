package org.copra2d.benchmarks.work;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * When each of many repeating timers is due, the same for every contender.
 *
 * <p>Times are whole units, so that counts can be checked exactly, and the unit is so short that few timers tie. Each
 * timer starts at a random point of its interval, so that the first step is as busy as any other.
 */
public final class Timetable {
    /** The units in a second. */
    public static final int SECOND = 720_000;

    /** The units in a step. */
    public static final int STEP = SECOND / Work.STEPS_PER_SECOND;

    private final int longest;
    private final int[] intervals;
    private final int[] firsts;

    private Timetable(int count, int shortest, int longest) {
        this.longest = longest;
        SplittableRandom random = new SplittableRandom(1);
        intervals = random.ints(count, shortest, longest + 1).toArray();
        firsts = Arrays.stream(intervals).map(each -> 1 + random.nextInt(each)).toArray();
    }

    /** Every 1 to 60 s, so that nearly all of them wait in any one step. */
    public static Timetable waiting(int count) {
        return new Timetable(count, SECOND, 60 * SECOND);
    }

    /** Every 0.05 to 0.5 s, so that about one in twelve is due in every step. */
    public static Timetable busy(int count) {
        return new Timetable(count, SECOND / 20, SECOND / 2);
    }

    /** Converts units. */
    public static double seconds(int units) {
        return units / (double) SECOND;
    }

    /** Returns the first step by whose end so many units have passed. */
    public static int stepsToCover(int units) {
        return (units + STEP - 1) / STEP;
    }

    /** Returns the number of timers. */
    public int size() {
        return intervals.length;
    }

    /** Returns the units that no interval exceeds. */
    public int longest() {
        return longest;
    }

    /** Returns a timer's interval in units. */
    public int interval(int timer) {
        return intervals[timer];
    }

    /** Returns a timer's first due time in units. */
    public int first(int timer) {
        return firsts[timer];
    }

    /** Returns how much of a timer's first interval has gone by at the start, in seconds. */
    public double waited(int timer) {
        return seconds(intervals[timer] - firsts[timer]);
    }

    /** Returns how often a timer is due in so many steps. */
    public long callsIn(int timer, long steps) {
        return (steps * STEP - firsts[timer] + intervals[timer]) / intervals[timer];
    }
}
