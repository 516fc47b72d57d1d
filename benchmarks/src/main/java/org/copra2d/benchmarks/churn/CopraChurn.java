package org.copra2d.benchmarks.churn;

import org.copra2d.benchmarks.work.Counter;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.benchmarks.work.Timetable;
import org.copra2d.scheduler.Scheduler;
import org.copra2d.scheduler.TimerHandle;
import org.jspecify.annotations.Nullable;

/** Nodes in a running scene. The time includes a step of 0 s, which takes the new timers in and sweeps the old out. */
public final class CopraChurn extends Churn {
    /** How a node finds the timer to cancel. */
    public enum By {
        /** {@code timers().every} and the handle's {@code cancel}. */
        HANDLE,
        /** {@code schedule(this::count, t)} and {@code unschedule(this::count)}. */
        METHOD,
        /** {@code schedule(callback, t, key)} and {@code unschedule(key)}. */
        KEY
    }

    private abstract static class Owner extends Counter {
        abstract void replace(double seconds);
    }

    private static final class ByHandle extends Owner {
        private @Nullable TimerHandle handle;

        @Override
        void replace(double seconds) {
            if (handle != null) {
                handle.cancel();
            }
            handle = timers().every(seconds, this::count);
        }
    }

    private static final class ByMethod extends Owner {
        @Override
        void replace(double seconds) {
            unschedule(this::count);
            schedule(this::count, seconds);
        }
    }

    private static final class ByKey extends Owner {
        @Override
        void replace(double seconds) {
            unschedule("count");
            schedule(this::count, seconds, "count");
        }
    }

    private final Owner[] nodes;
    private final Scheduler scheduler;

    /** Builds the scene. */
    public CopraChurn(int count, By by) {
        super(count);
        nodes = Scenes.fill(new Owner[count], i -> {
            Owner node = switch (by) {
                case HANDLE -> new ByHandle();
                case METHOD -> new ByMethod();
                case KEY -> new ByKey();
            };
            node.replace(Timetable.seconds(table.interval(i)));
            return node;
        });
        scheduler = Scenes.run(nodes).getScheduler();
    }

    @Override
    void replace(int node, int interval) {
        nodes[node].replace(Timetable.seconds(interval));
    }

    @Override
    void settle() {
        scheduler.update(0);
    }

    @Override
    void pass(int units) {
        scheduler.update(Timetable.seconds(units));
    }

    @Override
    long calls(int node) {
        return nodes[node].calls();
    }
}
