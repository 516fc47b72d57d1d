package org.copra2d.scheduler;

import org.jspecify.annotations.Nullable;

/**
 * One timer: when it is due, and what a call does to that.
 *
 * <p>All times are in the agenda's clock, so pausing or scaling the agenda changes none of them. While the timer itself
 * is paused they are relative to the moment of the pause. A timer is brought up to date <em>before</em> its callback
 * runs, so whatever the callback does, or throws, meets a consistent timer.
 */
final class Timer extends Entry implements TimerHandle {
    private static final long UNCHANGED = -1;
    private static final Selector RELEASED = dt -> {};

    /** The string key or the selector's identity; null if only the handle knows the timer. */
    @Nullable
    Object name;

    /** The next tick. Without meaning while the timer runs every step. */
    long due;

    /** Whether the wheel has found the timer due in this step and it has yet to be called. */
    boolean gathered;

    /** Null unless that is the policy. */
    @Nullable
    CatchUp catchUp;

    final boolean script;
    private final boolean oneShot;
    private Selector callback;
    private long interval;
    private long nextInterval = UNCHANGED;
    private int repeatsLeft;
    private int ticks;
    private boolean delaying;
    private boolean paused;
    private boolean restarts;

    Timer(Selector callback, long interval, int repeat, long delay, boolean script, long now) {
        this.callback = callback;
        this.interval = interval;
        this.script = script;
        repeatsLeft = repeat;
        oneShot = repeat == 0;
        delaying = delay > 0 || (oneShot && interval == 0);
        due = now + (delaying ? delay : interval);
    }

    boolean isOneShot() {
        return oneShot;
    }

    /** Takes the callback and the interval of {@code wanted}, and keeps everything else. */
    void reschedule(Agenda owner, Timer wanted) {
        callback = wanted.callback;
        if (oneShot && wanted.interval == 0) {
            return;
        }
        Scheduler scheduler = owner.schedulerRunning(this);
        if (scheduler != null && hasTurnToCome(owner, scheduler)) {
            // The turn is taken with the old interval, and the new one is picked up then.
            nextInterval = wanted.interval;
        } else if (wanted.interval != interval) {
            nextInterval = wanted.interval;
            applyNextInterval(owner, scheduler);
        }
    }

    private boolean hasTurnToCome(Agenda owner, Scheduler scheduler) {
        if (scheduler.time.isGamePaused() && !followsRealTime(owner)) {
            return false;
        }
        return gathered || (isEveryStep() && scheduler.phaseOf(this).everyStep.hasTurnToCome(this));
    }

    private void applyNextInterval(Agenda owner, @Nullable Scheduler scheduler) {
        if (scheduler == null) {
            takeNextInterval(owner);
        } else {
            disarm(owner, scheduler);
            arm(owner, scheduler);
        }
    }

    /** Only while the timer is not armed, since its interval decides where it is kept. */
    private void takeNextInterval(Agenda owner) {
        if (nextInterval != UNCHANGED && nextInterval != interval) {
            if (!delaying) {
                long lastTick = interval == 0 ? lastCall : due - interval;
                due = Math.max(lastTick + nextInterval, now(owner));
            }
            interval = nextInterval;
        }
        nextInterval = UNCHANGED;
    }

    private boolean isEveryStep() {
        return interval == 0 && !delaying;
    }

    private long now(Agenda owner) {
        return paused ? 0 : clockNow(owner);
    }

    private long clockNow(Agenda owner) {
        return realTime ? owner.realNow() : owner.now();
    }

    Clock clock(Agenda owner) {
        return realTime ? owner.realClock() : owner.clock;
    }

    private void awaitDue(Agenda owner, Scheduler scheduler, TimerPhase phase) {
        boolean real = followsRealTime(owner);
        phase.queue(real).await(this, clock(owner).whenReaches(due, scheduler.time.now(real)));
    }

    @Override
    void arm(Agenda owner, Scheduler scheduler) {
        if (paused) {
            return;
        }
        TimerPhase phase = scheduler.phaseOf(this);
        if (isEveryStep()) {
            phase.everyStep.add(this);
        } else {
            awaitDue(owner, scheduler, phase);
        }
    }

    @Override
    void disarm(Agenda owner, Scheduler scheduler) {
        TimerPhase phase = scheduler.phaseOf(this);
        if (isEveryStep()) {
            phase.everyStep.remove(this);
        } else {
            phase.queue(followsRealTime(owner)).remove(this);
        }
        takeNextInterval(owner);
    }

    /** Follows a change in the agenda's rate. A turn in the present step is kept. */
    void retime(Agenda owner, Scheduler scheduler) {
        if (!isEveryStep() && !gathered && !realTime) {
            disarm(owner, scheduler);
            arm(owner, scheduler);
        }
    }

    @Override
    void release() {
        callback = RELEASED;
        name = null;
    }

    /** Makes the call of an every-step timer. */
    @Override
    void run(Agenda owner, Scheduler scheduler) {
        Selector target = callback;
        long dt = lap(clockNow(owner));
        ticks = 1;
        if (countCall(owner) && nextInterval != UNCHANGED) {
            applyNextInterval(owner, scheduler);
        }
        call(target, dt, owner, scheduler);
    }

    /** Makes the call of a timer that is due. */
    void fire(Agenda owner, Scheduler scheduler, TimerPhase phase) {
        Selector target = callback;
        long now = clockNow(owner);
        long dt = lap(now);
        long missed = interval == 0 || now - due < interval ? 0 : (now - due) / interval;
        if (catchUp != null && interval > 0) {
            dt = interval;
            if (catchUp.allowsAnother(scheduler.getStepCount())) {
                missed = 0;
            }
        }
        ticks = (int) Math.min(missed + 1, Integer.MAX_VALUE);
        due = restarts ? now + interval : due + (missed + 1) * interval;
        if (countCall(owner)) {
            delaying = false;
            if (catchUp != null && interval > 0 && due <= now) {
                phase.again(this, catchUp, followsRealTime(owner));
            } else if (interval > 0 && nextInterval == UNCHANGED) {
                awaitDue(owner, scheduler, phase);
            } else {
                phase.queue(followsRealTime(owner)).remove(this);
                takeNextInterval(owner);
                arm(owner, scheduler);
            }
        }
        call(target, dt, owner, scheduler);
    }

    /** Ends the timer if this call is its last, and tells whether it goes on. */
    private boolean countCall(Agenda owner) {
        calls++;
        if (repeatsLeft == 0) {
            owner.remove(this);
            return false;
        }
        if (repeatsLeft != Scheduler.REPEAT_FOREVER) {
            repeatsLeft--;
        }
        return true;
    }

    private static void call(Selector target, long dt, Agenda owner, Scheduler scheduler) {
        try {
            target.call((float) Ticks.toSeconds(dt));
        } catch (Throwable thrown) {
            scheduler.faults().report(owner.owner(), "timer " + SelectorSite.describe(target), thrown);
        }
    }

    @Override
    public void pause() {
        Agenda owner = checkedOwner();
        if (owner != null && !paused) {
            owner.disarm(this);
            shift(-clockNow(owner));
            paused = true;
        }
    }

    @Override
    public void resume() {
        Agenda owner = checkedOwner();
        if (owner != null && paused) {
            paused = false;
            shift(clockNow(owner));
            owner.arm(this);
        }
    }

    @Override
    public TimerHandle rewind() {
        Agenda owner = checkedOwner();
        if (owner != null && !isEveryStep()) {
            owner.disarm(this);
            if (delaying) {
                shift(now(owner) - lastCall);
            } else {
                due = now(owner) + interval;
            }
            owner.arm(this);
        }
        return this;
    }

    @Override
    public TimerHandle useRealTime() {
        Agenda owner = checkedOwner();
        if (owner != null && !realTime) {
            owner.disarm(this);
            shift(-now(owner));
            realTime = true;
            shift(now(owner));
            owner.arm(this);
        }
        return this;
    }

    private void shift(long by) {
        due += by;
        lastCall += by;
    }

    private @Nullable Agenda checkedOwner() {
        if (agenda != null) {
            agenda.checkThread();
        }
        return agenda;
    }

    @Override
    public boolean isPaused() {
        return paused && isActive();
    }

    @Override
    public double remaining() {
        return Ticks.toSeconds(remainingTicks());
    }

    private long remainingTicks() {
        return agenda == null || isEveryStep() ? 0 : Math.max(0, due - now(agenda));
    }

    @Override
    public double progress() {
        long left = remainingTicks();
        long span = delaying ? due - lastCall : interval;
        return left == 0 ? 1 : (double) (span - left) / span;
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
    public int ticks() {
        return ticks;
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

    private TimerHandle setPolicy(int catchUpLimit, boolean restart) {
        Agenda owner = checkedOwner();
        if (owner != null) {
            restarts = restart;
            if (catchUpLimit == 0) {
                catchUp = null;
            } else if (catchUp == null) {
                catchUp = new CatchUp(catchUpLimit, clock(owner));
            } else {
                catchUp.limit = catchUpLimit;
            }
        }
        return this;
    }

    @Override
    public String toString() {
        return isActive()
                ? "timer " + SelectorSite.describe(callback) + ", due in " + remaining() + " s"
                : "ended timer";
    }
}
