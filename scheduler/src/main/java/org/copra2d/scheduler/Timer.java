package org.copra2d.scheduler;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * One timer: when it is due, and what a call does to that.
 *
 * <p>All times are in the agenda's clock, so pausing or scaling the agenda changes none of them. While the timer itself
 * is paused they are relative to the moment of the pause. A timer is brought up to date <em>before</em> its callback
 * runs, so whatever the callback does, or throws, meets a consistent timer.
 *
 * <p>Most timers repeat for ever, by the default policy, on a clock that keeps pace with game time. After a call, such
 * a timer takes a <em>shortcut</em>: the wheel repeats it and the phase calls it, and neither fetches this object
 * from memory. Its fields stay as they were. Since it misses no tick meanwhile, its calls follow from the time.
 * Anything that changes it, and a step so long that ticks merge, first {@linkplain #settle settles} it.
 */
final class Timer extends Entry implements TimerHandle {
    private static final Selector RELEASED = dt -> {};

    /** The string key or the selector's name; null if only the handle knows the timer. */
    @Nullable
    Object name;

    /** The other half of the name: the object whose method is called, or else the owner. */
    Object receiver;

    /** The next tick. Without meaning while the timer runs every step. */
    long due;

    final boolean script;
    private final boolean oneShot;
    private Selector callback;
    private long interval;
    private int repeatsLeft;
    private int ticks;
    private boolean delaying;
    private boolean paused;
    private boolean hasShortcut;
    private @Nullable TimerExtras extras;

    Timer(Object owner, Selector callback, long interval, int repeat, long delay, boolean script, long now) {
        receiver = owner;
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

    /** Receivers are compared by identity: two equal enemies are still two enemies. */
    @SuppressWarnings("ReferenceEquality")
    boolean isNamed(Object wantedName, Object wantedReceiver) {
        return receiver == wantedReceiver && wantedName.equals(name);
    }

    /** Takes the callback and the interval of {@code wanted}, and keeps everything else. */
    void reschedule(Agenda owner, Timer wanted) {
        settle(owner);
        callback = wanted.callback;
        noteDelay(wanted.due - owner.now(), wanted.delaying);
        if (oneShot && wanted.interval == 0) {
            return;
        }
        Scheduler scheduler = owner.schedulerRunning(this);
        if (scheduler != null && hasTurnToCome(owner, scheduler)) {
            // The turn is taken with the old interval, and the new one is picked up then.
            extras().nextInterval = wanted.interval;
        } else if (wanted.interval != interval) {
            extras().nextInterval = wanted.interval;
            applyNextInterval(owner, scheduler);
        }
    }

    /** Keeps the first wait that has just been asked for, in case the timer is rewound. */
    private void noteDelay(long wait, boolean isDelay) {
        boolean differs = delaying ? wait != due - lastCall : oneShot && isDelay;
        if (differs || extras != null) {
            extras().nextDelay = differs ? wait : TimerExtras.UNCHANGED;
        }
    }

    private boolean hasTurnToCome(Agenda owner, Scheduler scheduler) {
        if (scheduler.time.isGamePaused() && !followsRealTime(owner)) {
            return false;
        }
        return isEveryStep() ? scheduler.phaseOf(this).everyStep.hasTurnToCome(this) : isGathered(owner, scheduler);
    }

    private boolean isGathered(Agenda owner, Scheduler scheduler) {
        return scheduler.phaseOf(this).queue(followsRealTime(owner)).gatheredAt(slot) != null;
    }

    private TimerExtras extras() {
        if (extras == null) {
            extras = new TimerExtras();
        }
        return extras;
    }

    private boolean hasNextInterval() {
        return extras != null && extras.nextInterval != TimerExtras.UNCHANGED;
    }

    private @Nullable CatchUp catchUpState() {
        return extras == null ? null : extras.catchUp;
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
        long nextInterval = extras == null ? interval : extras.takeNextInterval(interval);
        if (nextInterval != interval) {
            if (!delaying) {
                long lastTick = interval == 0 ? lastCall : due - interval;
                due = Math.max(lastTick + nextInterval, now(owner));
            }
            interval = nextInterval;
        }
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

    private Clock clock(Agenda owner) {
        return realTime ? owner.realClock() : owner.clock;
    }

    private void awaitDue(Agenda owner, Scheduler scheduler, TimerPhase phase) {
        boolean real = followsRealTime(owner);
        CatchUp catchUp = catchUpState();
        if (catchUp != null) {
            catchUp.clock.copy(clock(owner));
        }
        phase.queue(real).await(this, clock(owner).whenReaches(due, scheduler.time.now(real)));
    }

    @Override
    void makeRoom(Agenda owner, Scheduler scheduler) {
        if (isEveryStep()) {
            scheduler.phaseOf(this).everyStep.makeRoom();
        } else {
            scheduler.phaseOf(this).queue(followsRealTime(owner)).makeRoom();
        }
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
        settle(owner);
        TimerPhase phase = scheduler.phaseOf(this);
        if (isEveryStep()) {
            phase.everyStep.remove(this);
        } else {
            phase.queue(followsRealTime(owner)).remove(this);
        }
        takeNextInterval(owner);
    }

    @Override
    void retime(Agenda owner, Scheduler scheduler) {
        settle(owner);
        if (!isEveryStep() && !realTime && !isGathered(owner, scheduler)) {
            disarm(owner, scheduler);
            arm(owner, scheduler);
        }
    }

    @Override
    void release() {
        callback = RELEASED;
        name = null;
        receiver = RELEASED;
    }

    /** Makes the call of an every-step timer. */
    @Override
    void run(Agenda owner, Scheduler scheduler) {
        Selector target = callback;
        long dt = lap(clockNow(owner));
        ticks = 1;
        if (countCall(owner) && hasNextInterval()) {
            applyNextInterval(owner, scheduler);
        }
        call(target, dt, owner, scheduler);
    }

    /** Makes the call of a timer that is due. */
    void fire(Agenda owner, Scheduler scheduler, TimerPhase phase) {
        Selector target = callback;
        long now = clockNow(owner);
        long dt = lap(now);
        CatchUp catchUp = catchUpState();
        boolean restarts = extras != null && extras.restarts;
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
            } else if (interval > 0 && !hasNextInterval()) {
                if (catchUp != null || restarts || !takeShortcut(owner, scheduler, phase)) {
                    awaitDue(owner, scheduler, phase);
                }
            } else {
                phase.queue(followsRealTime(owner)).remove(this);
                takeNextInterval(owner);
                arm(owner, scheduler);
            }
        }
        call(target, dt, owner, scheduler);
    }

    /** Takes the shortcut from a call that is about to be made, if the timer can. */
    private boolean takeShortcut(Agenda owner, Scheduler scheduler, TimerPhase phase) {
        long wait = due - lastCall;
        long recurrence = Recurrence.of(interval, interval - wait);
        hasShortcut = recurrence != Recurrence.NONE
                && repeatsLeft == Scheduler.REPEAT_FOREVER
                && !realTime
                && owner.keepsPaceWithGameTime();
        if (hasShortcut) {
            phase.queue(false).addShortcut(this, scheduler.time.now(false) + wait, recurrence, callback);
        }
        return hasShortcut;
    }

    /** Returns the calls that have been begun since the timer took the shortcut. */
    private long shortcutCalls() {
        long late = hasShortcut && agenda != null ? agenda.now() - due : -1;
        if (late < 0) {
            return 0;
        }
        return late / interval + (upcomingTurn(requireNonNull(agenda)) == DueCalls.NONE ? 1 : 0);
    }

    private int upcomingTurn(Agenda owner) {
        long late = owner.now() - due;
        return late < 0 ? DueCalls.NONE : owner.scheduler().phaseOf(this).upcomingTurn(this, late % interval);
    }

    /** Leaves the shortcut, and brings the fields up to date as if the timer had never taken it. */
    private void settle(Agenda owner) {
        if (hasShortcut) {
            int turn = upcomingTurn(owner);
            endShortcut(shortcutCalls());
            long sinceCall = owner.scheduler().phaseOf(this).leaveShortcut(this, turn);
            lastCall = (turn == DueCalls.NONE ? due : owner.now()) - sinceCall;
        }
    }

    /** Settles a timer that the wheel has gathered, {@code late} after its tick, since it could not repeat it. */
    void fellBehind(long late, long fromCallToTick) {
        endShortcut((requireNonNull(agenda).now() - late - due) / interval);
        lastCall = due - fromCallToTick;
    }

    private void endShortcut(long shortcutCalls) {
        hasShortcut = false;
        calls += shortcutCalls;
        due += shortcutCalls * interval;
        ticks = shortcutCalls > 0 ? 1 : ticks;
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
            report(target, owner, scheduler, thrown);
        }
    }

    static void report(Selector target, Agenda owner, Scheduler scheduler, Throwable thrown) {
        scheduler.faults().report(owner.getOwner(), "timer " + SelectorSite.describe(target), thrown);
    }

    @Override
    public void pause() {
        Agenda owner = checkedOwner();
        if (owner != null && !paused) {
            owner.beginChange();
            owner.disarm(this);
            shift(-clockNow(owner));
            paused = true;
            owner.endChange();
        }
    }

    @Override
    public void resume() {
        Agenda owner = checkedOwner();
        if (owner != null && paused) {
            owner.beginChange();
            paused = false;
            shift(clockNow(owner));
            owner.arm(this);
            owner.endChange();
        }
    }

    @Override
    public TimerHandle rewind() {
        Agenda owner = checkedOwner();
        if (owner != null && !isEveryStep()) {
            owner.beginChange();
            owner.disarm(this);
            if (extras != null && extras.nextDelay != TimerExtras.UNCHANGED && (delaying || oneShot)) {
                delaying = true;
                lastCall = now(owner);
                due = lastCall + extras.nextDelay;
            } else if (delaying) {
                shift(now(owner) - lastCall);
            } else {
                due = now(owner) + interval;
            }
            owner.arm(this);
            owner.endChange();
        }
        return this;
    }

    @Override
    public TimerHandle useRealTime() {
        Agenda owner = checkedOwner();
        if (owner != null && !realTime) {
            owner.beginChange();
            owner.disarm(this);
            shift(-now(owner));
            realTime = true;
            shift(now(owner));
            owner.arm(this);
            owner.endChange();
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
        return agenda == null || isEveryStep() ? 0 : Math.max(0, due + shortcutCalls() * interval - now(agenda));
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
    public int mergedCount() {
        return shortcutCalls() > 0 ? 1 : ticks;
    }

    @Override
    public long calls() {
        return calls + shortcutCalls();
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
            owner.beginChange();
            settle(owner);
            owner.endChange();
            extras().setPolicy(catchUpLimit, restart, clock(owner));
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
