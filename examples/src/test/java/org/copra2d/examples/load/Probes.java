package org.copra2d.examples.load;

import static org.copra2d.examples.load.CountingPlatform.RATE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scheduler.Scheduler;
import org.copra2d.scheduler.TimerHandle;
import org.copra2d.scheduler.Timers;

/**
 * Timers that last the whole run: one for each interval, policy and clock. The calls that each should have made follow
 * from the number of frames by a formula in integers, so every call must fall on its very frame.
 */
final class Probes extends Node {
    /** The units in a second. They divide a frame at every scale here, and every interval. */
    private static final long SECOND = 18_000;

    private static final long FRAME = SECOND / RATE;
    private static final long MILLI = SECOND / 1000;
    private static final long DELAY = 2500 * MILLI;
    private static final int LIMIT = 1000;
    private static final long[] INTERVALS = {
        SECOND / 144,
        16 * MILLI,
        FRAME,
        17 * MILLI,
        100 * MILLI,
        SECOND / 3,
        SECOND,
        1001 * MILLI,
        7300 * MILLI,
        60 * SECOND,
        3599 * SECOND,
        7 * 3600 * SECOND,
        24 * 3600 * SECOND
    };

    private enum Policy {
        MERGE,
        CATCH_UP,
        RESTART,
        /** Catches up, after a delay and for a limited number of calls. */
        LIMITED
    }

    private final Director director;
    private final Consumer<String> problems;
    private final List<Probe> probes = new ArrayList<>();
    private final Clock game = new Clock("game time", FRAME);
    private final Clock real = new Clock("real time", FRAME);
    private final Clock slow = new Clock("a scale of 0.3", FRAME * 3 / 10);
    private final Clock fast = new Clock("a scale of 2.5", FRAME * 5 / 2);
    private final Clock fitful = new Clock("a node that is often paused", FRAME);
    private final Node often;

    /** Makes the timers. This node must be running by the next frame. */
    Probes(Director director, Consumer<String> problems) {
        this.director = director;
        this.problems = problems;
        often = holder(1);
        addProbes(game, director.getScheduler().timers());
        addProbes(real, holder(0.5).timers());
        addProbes(slow, holder(0.3).timers());
        addProbes(fast, holder(2.5).timers());
        addProbes(fitful, often.timers());
    }

    int size() {
        return probes.size();
    }

    long calls() {
        return probes.stream().mapToLong(probe -> probe.calls).sum();
    }

    /** Counts the frame that is about to run. */
    void beforeFrame() {
        if (real.frames % 997 == 0) {
            often.resumeTree();
        } else if (real.frames % 997 == 900) {
            often.pauseTree();
        }
        real.frames++;
        if (!director.isPaused()) {
            game.frames++;
            slow.frames++;
            fast.frames++;
            fitful.frames += often.isTreePaused() ? 0 : 1;
        }
    }

    /** Finds the calls that never came. */
    void check() {
        for (Probe probe : probes) {
            long wanted = probe.callsAfter(probe.clock.frames);
            if (probe.calls != wanted || probe.handle.calls() != wanted) {
                problems.accept("%s made %d calls and counted %d, not %d"
                        .formatted(probe, probe.calls, probe.handle.calls(), wanted));
            }
        }
    }

    private Node holder(double scale) {
        Node holder = new Node();
        holder.setTimeScale(scale);
        addChild(holder);
        return holder;
    }

    private void addProbes(Clock clock, Timers timers) {
        for (long interval : INTERVALS) {
            for (Policy policy : Policy.values()) {
                Probe probe = new Probe(clock, timers, interval, policy);
                if (clock.equals(real)) {
                    probe.handle.useRealTime();
                }
                probes.add(probe);
            }
        }
    }

    private static final class Clock {
        final String name;
        final long step;
        long frames;

        Clock(String name, long step) {
            this.name = name;
            this.step = step;
        }
    }

    private final class Probe {
        final Clock clock;
        final long interval;
        final Policy policy;
        final TimerHandle handle;
        long calls;

        Probe(Clock clock, Timers timers, long interval, Policy policy) {
            this.clock = clock;
            this.interval = interval;
            this.policy = policy;
            handle = policy == Policy.LIMITED
                    ? timers.every(seconds(interval), LIMIT - 1, seconds(DELAY), dt -> call())
                    : timers.every(seconds(interval), Scheduler.REPEAT_FOREVER, 0, dt -> call());
            switch (policy) {
                case MERGE -> {}
                case CATCH_UP, LIMITED -> handle.catchUp();
                case RESTART -> handle.restartAfterCall();
            }
        }

        long callsAfter(long frames) {
            long time = frames * clock.step;
            return switch (policy) {
                case MERGE -> Math.min(frames, time / interval);
                case CATCH_UP -> time / interval;
                case RESTART -> frames / ((interval + clock.step - 1) / clock.step);
                case LIMITED -> time < DELAY ? 0 : Math.min(LIMIT, 1 + (time - DELAY) / interval);
            };
        }

        private void call() {
            calls++;
            if (calls <= callsAfter(clock.frames - 1) || calls > callsAfter(clock.frames)) {
                problems.accept(this + " made call " + calls + " in the wrong frame");
            }
        }

        private static double seconds(long units) {
            return (double) units / SECOND;
        }

        @Override
        public String toString() {
            return "the probe of " + seconds(interval) + " s (" + policy + ", " + clock.name + ")";
        }
    }
}
