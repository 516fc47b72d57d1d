package org.copra2d.scheduler;

import org.jspecify.annotations.Nullable;

/**
 * All of one timer at one moment. Times are ticks on the timer's own clock.
 *
 * @param key its string key, if it has one
 * @param named whether {@code schedule} made it, so that its key or else its selector finds it
 * @param script whether it runs in the script phase
 * @param oneShot whether it was made with a {@code repeat} of 0
 * @param interval 0 for every step
 * @param nextInterval an interval that holds from after the call that is owed, or {@link #UNCHANGED}
 * @param repeatsLeft the calls after the next, or {@link Scheduler#REPEAT_FOREVER}
 * @param delaying whether it is in its delay, whose length is then the time since its start and {@code untilDue}
 * @param nextDelay the delay that rewinding would start, or {@link #UNCHANGED}
 * @param untilDue the time to its next tick; below 0 if that has passed, and 0 if it runs every step
 * @param catchUpLimit 0 unless it catches up
 * @param callsInStep the calls that it has made while catching up, if another is owed
 * @param restarts whether it counts each interval from the call before
 * @param late how long ago the call that it is owed was due, on the scheduler's clock, or {@link #UNCHANGED}
 * @param rate how its clock ran in this step, if it catches up and is owed a call
 */
record TimerState(
        Selector callback,
        @Nullable String key,
        boolean named,
        boolean script,
        boolean oneShot,
        long interval,
        long nextInterval,
        int repeatsLeft,
        long calls,
        int mergedCount,
        boolean delaying,
        long nextDelay,
        long untilDue,
        boolean paused,
        boolean realTime,
        int catchUpLimit,
        int callsInStep,
        boolean restarts,
        Turn turn,
        long late,
        Rate rate) {
    static final long UNCHANGED = -1;

    static TimerState of(Timer timer) {
        TimerExtras extras = timer.extras == null ? new TimerExtras() : timer.extras;
        Turn turn = timer.turn();
        long late = extras.late;
        long source = 0;
        if (timer.table instanceof TimerQueue queue && turn.owed()) {
            late = late == UNCHANGED ? queue.lateness(timer) : late;
            source = queue.now();
        }
        boolean catchingUp = late != UNCHANGED && extras.catchUpLimit > 0 && !timer.realTime;
        return new TimerState(
                timer.callback,
                timer.key(),
                timer.name() != null,
                timer.script,
                timer.oneShot,
                timer.interval,
                extras.nextInterval,
                timer.repeatsLeft,
                timer.calls(),
                timer.merged,
                timer.delaying,
                extras.nextDelay,
                timer.untilDue(),
                timer.paused,
                timer.realTime,
                extras.catchUpLimit,
                extras.callsInStep,
                extras.restarts,
                turn,
                late,
                catchingUp && extras.clockInStep != null ? Rate.of(extras.clockInStep, source) : Rate.NORMAL);
    }

    /** Starts a timer in this state, on an agenda that has none of its name. */
    void addTo(Agenda agenda) {
        Timer timer = new Timer(callback, interval, oneShot ? 0 : 1, 0, script);
        if (key != null) {
            timer.setName(key, null);
        } else if (named) {
            SelectorSite.Identity id = SelectorSite.identify(callback);
            timer.setName(id.name(), agenda.receiverOf(id));
        }
        timer.repeatsLeft = repeatsLeft;
        timer.calls = calls;
        timer.merged = mergedCount;
        timer.delaying = delaying;
        timer.due = untilDue;
        timer.paused = paused;
        timer.realTime = realTime;
        if (nextInterval != UNCHANGED || nextDelay != UNCHANGED || catchUpLimit > 0 || restarts || late != UNCHANGED) {
            TimerExtras extras = timer.extras();
            extras.nextInterval = nextInterval;
            extras.nextDelay = nextDelay;
            extras.catchUpLimit = catchUpLimit;
            extras.callsInStep = callsInStep;
            extras.restarts = restarts;
            extras.late = late;
            if (catchUpLimit > 0) {
                extras.clockInStep = new Clock(Clock.NORMAL);
                extras.clockInStep.set(rate, 0, 0);
            }
        }
        timer.take(turn, agenda);
        agenda.add(timer);
    }
}
