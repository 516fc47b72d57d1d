package org.copra2d.scheduler;

import static java.util.Objects.requireNonNull;
import static org.copra2d.scheduler.TimerState.UNCHANGED;

import org.jspecify.annotations.Nullable;

/**
 * When a timer is due, and what a call does to that. {@link Timer} adds what its user can do to it.
 *
 * <p>Times are on the timer's own clock, so scaling that changes none of them. A timer is brought up to date
 * <em>before</em> its callback runs, so whatever the callback does, or throws, meets a consistent timer.
 */
abstract sealed class TimerEntry extends Entry permits Timer {
    final boolean script;
    Selector callback;

    /** The next tick. Without meaning while the timer runs every step. */
    long due;

    long interval;
    int repeatsLeft;

    /** The ticks that the latest call stood for. */
    int merged;

    boolean delaying;

    @Nullable
    TimerExtras extras;

    TimerEntry(Selector callback, boolean script) {
        this.callback = callback;
        this.script = script;
    }

    static void call(Selector callback, float dt, CallTable from) {
        try {
            callback.call(dt);
        } catch (Throwable thrown) {
            from.report("timer " + SelectorSite.describe(callback), thrown);
        }
    }

    final boolean isEveryStep() {
        return interval == 0 && !delaying;
    }

    final TimerExtras extras() {
        if (extras == null) {
            extras = new TimerExtras();
        }
        return extras;
    }

    /** Returns the ticks to the next tick, which may have passed. */
    final long untilDue() {
        if (isEveryStep()) {
            return 0;
        }
        return due + (isDirect() ? table().callCounter(this) * interval : 0) - now();
    }

    /** Returns when the timer is due on the scheduler's clock, which reads {@code source}. */
    final long dueOnSchedulersClock(long source) {
        if (extras != null && extras.late != UNCHANGED) {
            // It has been restored with a turn, which keeps its order whatever the time scale is by now.
            if (extras.clockInStep != null) {
                extras.clockInStep.set(Rate.of(extras.clockInStep, 0), source, now());
            }
            return source - extras.late;
        }
        noteClock();
        return realTime ? due : owner().whenReaches(due, source);
    }

    /** Has a timer that catches up remember how its clock runs. */
    final void noteClock() {
        if (extras != null && extras.catchUpLimit > 0) {
            extras.clockInStep = extras.clockInStep == null ? new Clock(Clock.NORMAL) : extras.clockInStep;
            owner().copyTo(extras.clockInStep);
        }
    }

    @Override
    final CallTable tableIn(Scheduler scheduler, Agenda owner) {
        TimerPhase phase = scheduler.timerPhase(script);
        return isEveryStep() ? phase.everyStep : phase.queue(followsRealTime(owner));
    }

    @Override
    final void shift(long ticks) {
        super.shift(ticks);
        due += ticks;
    }

    @Override
    final void endDirectCalls() {
        if (isDirect()) {
            long untilDue = untilDue();
            super.endDirectCalls();
            due = now() + untilDue;
        }
    }

    @Override
    final void onStop(long now) {
        super.onStop(now);
        if (extras != null) {
            extras.endStep();
            takeNextInterval(extras);
        }
    }

    @Override
    final void onTimeScale(Agenda owner, double oldScale) {
        super.onTimeScale(owner, oldScale);
        if (!isEveryStep() && !realTime && !hasTurnToCome()) {
            reenter(owner);
        }
    }

    /** Only while the timer is stopped, since its interval decides where it is kept. */
    final void takeNextInterval(TimerExtras wanted) {
        if (wanted.nextInterval != UNCHANGED && wanted.nextInterval != interval) {
            if (!delaying) {
                long lastTick = interval == 0 ? lastCall : due - interval;
                due = Math.max(lastTick + wanted.nextInterval, 0);
            }
            interval = wanted.nextInterval;
        }
        wanted.nextInterval = UNCHANGED;
    }

    @Override
    final void run(Agenda owner, CallTable from) {
        Selector target = callback;
        long now = now();
        long sinceCall = countCall(now);
        boolean catchesUp = extras != null && extras.catchUpLimit > 0 && interval > 0;
        long dt = catchesUp ? interval : sinceCall;
        passTicks(now, catchesUp);
        if (repeatsLeft == 0) {
            owner.remove(this);
        } else {
            repeatsLeft -= repeatsLeft == Scheduler.REPEAT_FOREVER ? 0 : 1;
            delaying = false;
            if (catchesUp && due <= now) {
                callAgain((TimerQueue) from);
            } else {
                awaitNextCall(owner, from);
            }
        }
        call(target, (float) Ticks.toSeconds(dt), from);
    }

    /** Moves {@link #due} past the ticks that the present call stands for. */
    private void passTicks(long now, boolean catchesUp) {
        long missed = interval == 0 || now - due < interval ? 0 : (now - due) / interval;
        if (catchesUp && ++extras().callsInStep < extras().catchUpLimit) {
            missed = 0;
        }
        merged = (int) Math.min(missed + 1, Integer.MAX_VALUE);
        due = extras != null && extras.restarts ? now + interval : due + (missed + 1) * interval;
    }

    private void callAgain(TimerQueue queue) {
        owed = queue.scheduler.isMakingOwedCalls();
        Clock clock = requireNonNull(extras().clockInStep);
        long time = realTime ? due : clock.whenReaches(due, queue.now());
        extras().late = queue.now() - time;
        queue.callAgain(this, time);
    }

    private void awaitNextCall(Agenda owner, CallTable from) {
        boolean delayEnded = interval == 0 && from instanceof TimerQueue;
        if (delayEnded || (extras != null && extras.nextInterval != UNCHANGED)) {
            reenter(owner);
            return;
        }
        if (extras != null) {
            extras.endStep();
        }
        if (from instanceof TimerQueue queue) {
            queue.await(this);
        }
        boolean plain = extras == null || (extras.catchUpLimit == 0 && !extras.restarts);
        if (plain && repeatsLeft == Scheduler.REPEAT_FOREVER && merged == 1 && allowsDirectCalls(owner)) {
            beginDirectCalls(callback);
        }
    }
}
