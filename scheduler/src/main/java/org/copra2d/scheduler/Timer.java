package org.copra2d.scheduler;

import static org.copra2d.scheduler.TimerState.UNCHANGED;

import org.jspecify.annotations.Nullable;

/** A timer as its user sees it: its name, its handle's methods, and scheduling it again. */
final class Timer extends TimerEntry implements TimerHandle {
    private static final Selector RELEASED = dt -> {};

    final boolean oneShot;
    boolean paused;

    /** The string key or the selector's name. */
    private @Nullable Object name;

    private @Nullable Object receiver;

    /** Makes a timer that is stopped. Times are ticks. */
    Timer(Selector callback, long interval, int repeat, long delay, boolean script) {
        super(callback, script);
        this.interval = interval;
        repeatsLeft = repeat;
        oneShot = repeat == 0;
        delaying = delay > 0 || (oneShot && interval == 0);
        due = delaying ? delay : interval;
    }

    /** Only before the timer is on an agenda. */
    void setName(Object newName, @Nullable Object newReceiver) {
        name = newName;
        receiver = newReceiver;
    }

    @Override
    @Nullable
    Object name() {
        return name;
    }

    @Override
    @Nullable
    Object receiver() {
        return receiver;
    }

    @Override
    void release() {
        callback = RELEASED;
        name = null;
        receiver = null;
    }

    /** Takes the callback and the interval of a new timer, and keeps everything else. */
    void reschedule(Agenda owner, Timer wanted) {
        endDirectCalls();
        callback = wanted.callback;
        noteDelay(wanted.due, wanted.delaying);
        if (oneShot && wanted.interval == 0) {
            return;
        }
        if (hasTurnToCome()) {
            // The turn is taken with the old interval, and the new one is picked up then.
            extras().nextInterval = wanted.interval;
        } else if (wanted.interval != interval) {
            leave(owner);
            extras().nextInterval = wanted.interval;
            takeNextInterval(extras());
            enter(owner);
        }
    }

    /** Keeps the first wait that has just been asked for, in case the timer is rewound. */
    private void noteDelay(long wait, boolean isDelay) {
        boolean differs = delaying ? wait != due - lastCall : oneShot && isDelay;
        if (differs || extras != null) {
            extras().nextDelay = differs ? wait : UNCHANGED;
        }
    }

    @Override
    public void pause() {
        if (isChangeable() && !paused) {
            Agenda owner = beginChange();
            paused = true;
            endChange(owner);
        }
    }

    @Override
    public void resume() {
        if (isChangeable() && paused) {
            Agenda owner = beginChange();
            paused = false;
            endChange(owner);
        }
    }

    @Override
    public TimerHandle rewind() {
        if (isChangeable() && !isEveryStep()) {
            Agenda owner = beginChange();
            long nextDelay = extras == null ? UNCHANGED : extras.nextDelay;
            if (delaying || (oneShot && nextDelay != UNCHANGED)) {
                due = nextDelay != UNCHANGED ? nextDelay : due - lastCall;
                lastCall = 0;
                delaying = true;
            } else {
                due = interval;
            }
            endChange(owner);
        }
        return this;
    }

    @Override
    public TimerHandle useRealTime() {
        if (isChangeable() && !realTime) {
            Agenda owner = beginChange();
            realTime = true;
            endChange(owner);
        }
        return this;
    }

    @Override
    public TimerHandle merge() {
        return setPolicy(0, false);
    }

    @Override
    public TimerHandle catchUp(int limit) {
        if (limit < 1) {
            throw new IllegalArgumentException("limit must be 1 or more, but is " + limit);
        }
        return setPolicy(limit, false);
    }

    @Override
    public TimerHandle restartAfterCall() {
        return setPolicy(0, true);
    }

    private TimerHandle setPolicy(int catchUpLimit, boolean restarts) {
        if (isChangeable()) {
            TimerExtras policy = extras();
            boolean caughtUp = policy.catchUpLimit > 0;
            owner().beginChange();
            endDirectCalls();
            policy.catchUpLimit = catchUpLimit;
            policy.restarts = restarts;
            if (!caughtUp) {
                noteClock();
            }
            owner().endChange();
        }
        return this;
    }

    /** Tells whether the timer is active, and refuses a thread that may not change it. */
    private boolean isChangeable() {
        if (agenda != null) {
            agenda.checkThread();
        }
        return agenda != null;
    }

    @Override
    public boolean isPaused() {
        return paused && isActive();
    }

    @Override
    public double remaining() {
        return Ticks.toSeconds(remainingTicks());
    }

    @Override
    public double progress() {
        long left = remainingTicks();
        long span = delaying ? due - lastCall : interval;
        return left == 0 ? 1 : (double) (span - left) / span;
    }

    private long remainingTicks() {
        return isActive() ? Math.max(0, untilDue()) : 0;
    }

    @Override
    public int mergedCount() {
        return merged;
    }

    @Override
    public StepPhase phase() {
        return script ? StepPhase.SCRIPT_TIMERS : StepPhase.TIMERS;
    }

    @Override
    public Object callback() {
        return callback;
    }

    @Override
    public @Nullable String key() {
        return name instanceof String key ? key : null;
    }

    @Override
    public double interval() {
        return oneShot ? Double.NaN : Ticks.toSeconds(interval);
    }

    @Override
    public String toString() {
        return isActive()
                ? "timer " + SelectorSite.describe(callback) + ", due in " + remaining() + " s"
                : "ended timer";
    }
}
