package org.copra2d.launcher;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import org.copra2d.lua.LuaScripts;
import org.copra2d.scheduler.Scheduler;

/**
 * A project's clock in a run with no window, which must be repeatable. Most projects seed their chance from the time and cannot be
 * edited, so their time starts at a known moment and follows the frames.
 */
final class FrameClock {
    /** Noon in UTC on 1 January 2026, in seconds since 1970. */
    private static final long FIRST_START = 1_767_268_800;

    private static final long SECONDS_IN_A_YEAR = 365 * 24 * 60 * 60;

    /** A game may spin until the second changes, so no two readings are alike. */
    private static final double SECONDS_PER_READING = 1e-4;

    private final Scheduler scheduler;
    private double seconds;

    private FrameClock(Scheduler scheduler) {
        this.scheduler = scheduler;
    }

    /** Returns a start that differs with the seed, so that the chance of such a game does. */
    static long startFor(long seed) {
        return FIRST_START + Math.floorMod(seed, SECONDS_IN_A_YEAR);
    }

    /** Stands in for the system's clock, from {@code start} seconds since 1970. */
    static void install(LuaScripts lua, Scheduler scheduler, long start) {
        FrameClock clock = new FrameClock(scheduler);
        lua.define("os.clock", arguments -> clock.read());
        lua.set("os.startTime", start);
        try (InputStream script = requireNonNull(FrameClock.class.getResourceAsStream("clock.lua"))) {
            lua.preload("the launcher's clock", script.readAllBytes());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private double read() {
        seconds = Math.max(scheduler.getRealTime(), seconds + SECONDS_PER_READING);
        return seconds;
    }
}
