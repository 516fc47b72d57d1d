package org.copra2d.scheduler;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.copra2d.scheduler.SelectorSite.Identity;
import org.jspecify.annotations.Nullable;

/**
 * One owner's clock and entries: its timers, its update, its activities and the functions posted for it.
 *
 * <p>The clock stands still until the agenda is {@linkplain #attach attached}, and again while it is paused or
 * detached, so an owner can schedule in its constructor and its timers keep the time that they had left. A detached
 * agenda may be used on any one thread. An attached one belongs to the scheduler's, and on another every change except
 * {@link #post} throws {@link IllegalStateException}.
 *
 * <p>Starting or ending an entry takes constant time. Attaching, detaching, pausing, resuming and changing the
 * clock take time in proportion to this agenda's entries.
 */
public final class Agenda extends EntryList implements Timers {
    /** Also the lock for posting. */
    final Clock clock = new Clock(0);

    /** The links of the scheduler's {@link AgendaList}. */
    @Nullable
    Agenda previous;

    @Nullable
    Agenda next;

    private final Object owner;
    private @Nullable Scheduler scheduler;

    /** Stands for the scheduler that gave the entries their places, without keeping it alive. */
    private @Nullable Object placedBy;

    private @Nullable UpdateEntry update;
    private @Nullable UpdateEntry fixedUpdate;
    private @Nullable Mailbox mailbox;

    /** For single timers on real time. Made when the first of them is. */
    private @Nullable Clock realClock;

    private long rate = Clock.NORMAL;
    private boolean paused;
    private boolean held;
    private boolean realTime;

    /** Makes a detached agenda. Errors name {@code owner} by its {@code toString()}. */
    public Agenda(Object owner) {
        this.owner = requireNonNull(owner, "owner is null");
    }

    /**
     * Starts the clock, unless the agenda is paused. The entries first run in the next step. Among ties, those that
     * this scheduler has run before keep their places and the others go last.
     *
     * @throws IllegalStateException if the agenda is already attached
     */
    public void attach(Scheduler target) {
        requireNonNull(target, "scheduler is null").checkThread();
        if (scheduler != null) {
            throw new IllegalStateException("the agenda of " + owner + " is already attached; detach it first");
        }
        target.faults().beginChange();
        setScheduler(target);
        boolean known = placedBy == target.identity;
        placedBy = target.identity;
        for (Entry entry = firstEntry(); entry != null; entry = entry.next) {
            if (!known || entry.place == Entry.UNPLACED) {
                entry.place = target.nextPlace();
            }
            target.count(entry, 1);
        }
        if (firstEntry() != null) {
            target.agendas.add(this);
        }
        start(target, !paused && !held, !paused);
        endChange();
    }

    /** Stops the clock and the entries at once, and keeps them. The scheduler then holds no reference to the owner. */
    public void detach() {
        checkThread();
        if (scheduler != null) {
            Faults faults = scheduler.faults();
            faults.beginChange();
            stop(scheduler, !paused && !held, !paused);
            for (Entry entry = firstEntry(); entry != null; entry = entry.next) {
                scheduler.count(entry, -1);
            }
            scheduler.agendas.remove(this);
            setScheduler(null);
            faults.endChange();
        }
    }

    /** Tells whether the agenda is attached, paused or not. */
    public boolean isAttached() {
        return scheduler != null;
    }

    /** Stops the clock and the entries at once, those that are added later too. Pauses are not counted. */
    public void pause() {
        setStill(true, held);
    }

    /** Undoes {@link #pause()}, from the next step. */
    public void resume() {
        setStill(false, held);
    }

    /** Tells whether {@link #pause()} is in force. */
    public boolean isPaused() {
        return paused;
    }

    /**
     * Sets a second reason to stand still, for an owner that is paused as part of something larger. It works as
     * {@link #pause()} does, except that timers which {@linkplain TimerHandle#useRealTime use real time} go on.
     */
    public void setHeld(boolean hold) {
        setStill(paused, hold);
    }

    /** Tells whether {@link #setHeld} is in force. */
    public boolean isHeld() {
        return held;
    }

    /**
     * Has this clock follow the scheduler's real time, which ignores its time scale and goes on in a paused step, or its
     * game time again. The entries keep the time that they have left, and next run in the next step.
     */
    public void setRealTime(boolean real) {
        checkThread();
        if (scheduler == null || real == realTime) {
            realTime = real;
            return;
        }
        beginChange();
        stop(scheduler, !paused && !held, false);
        realTime = real;
        start(scheduler, !paused && !held, false);
        endChange();
    }

    /** Tells whether this clock follows real time. */
    public boolean isRealTime() {
        return realTime;
    }

    /**
     * Sets how fast this clock runs against the scheduler's, from the next step. At 0, whatever runs every step still
     * runs, with a {@code dt} of 0.
     *
     * @throws IllegalArgumentException unless the scale is from 0 to {@link Scheduler#MAX_TIME_SCALE}
     */
    public void setTimeScale(double scale) {
        long newRate = Ticks.ofScale(scale, "scale");
        checkThread();
        if (scheduler != null && !paused && !held && newRate != rate) {
            beginChange();
            clock.setRate(scheduler.time.now(realTime), newRate);
            for (Entry entry = firstToRun(scheduler); entry != null; entry = entry.next) {
                entry.retime(this, scheduler);
            }
            endChange();
        }
        rate = newRate;
    }

    /** Returns the time scale, as it was read: {@code 0.1f} comes back as 0.1. */
    public double getTimeScale() {
        return Ticks.toSeconds(rate);
    }

    /** Starts an activity. Activities run before all else in a step, in the order in which they were started. */
    public ActivityHandle start(Activity activity) {
        requireNonNull(activity, "activity is null");
        checkThread();
        return add(new ActivityEntry(activity));
    }

    /**
     * Reports a fault in this owner's name, for an activity that runs several callbacks. It returns false and does
     * nothing unless the agenda is attached and a step, or something else that holds faults back, is under way.
     */
    public boolean report(String callback, Throwable thrown) {
        if (scheduler == null || !scheduler.faults().isGuarding()) {
            return false;
        }
        scheduler.faults().report(owner, callback, thrown);
        return true;
    }

    /** Cancels every entry and drops the functions that have been posted. The agenda can be used again. */
    public void clear() {
        checkThread();
        for (Entry entry = firstEntry(); entry != null; entry = firstEntry()) {
            remove(entry);
        }
        synchronized (clock) {
            if (mailbox != null) {
                mailbox.clear();
            }
        }
    }

    @Override
    public TimerHandle every(double interval, int repeat, double delay, Selector callback) {
        return add(newTimer(callback, interval, repeat, delay, false));
    }

    @Override
    public TimerHandle everyInScriptPhase(double interval, int repeat, double delay, Selector callback) {
        return add(newTimer(callback, interval, repeat, delay, true));
    }

    @Override
    public TimerHandle schedule(Selector selector, double interval, int repeat, double delay) {
        Identity id = identify(selector);
        return addNamed(id.name(), receiverOf(id), newTimer(selector, interval, repeat, delay, false));
    }

    @Override
    public TimerHandle schedule(Selector callback, double interval, int repeat, double delay, String key) {
        return addNamed(requireNonNull(key, "key is null"), owner, newTimer(callback, interval, repeat, delay, false));
    }

    @Override
    public Optional<TimerHandle> find(Selector selector) {
        Identity id = identify(selector);
        return Optional.ofNullable(named(id.name(), receiverOf(id)));
    }

    @Override
    public Optional<TimerHandle> find(String key) {
        return Optional.ofNullable(named(requireNonNull(key, "key is null"), owner));
    }

    @Override
    public void unschedule(Selector selector) {
        Identity id = identify(selector);
        if (!removeNamed(id.name(), receiverOf(id))) {
            SelectorSite.warnIfLambda(selector);
        }
    }

    @Override
    public void unschedule(String key) {
        removeNamed(requireNonNull(key, "key is null"), owner);
    }

    @Override
    public void scheduleUpdate(Selector callback, int priority) {
        update = scheduleUpdate(update, requireNonNull(callback, "callback is null"), priority, false);
    }

    /**
     * Like {@link #scheduleUpdate}, with the owner's own {@link Updatable#update} as the callback. Among many owners that
     * is faster than a method reference, which a step would have to fetch from memory too.
     *
     * @throws IllegalStateException if the owner is not {@link Updatable}
     */
    public void scheduleOwnerUpdate(int priority) {
        if (!(owner instanceof Updatable)) {
            throw new IllegalStateException(owner + " is not Updatable; give scheduleUpdate a callback instead");
        }
        update = scheduleUpdate(update, null, priority, false);
    }

    @Override
    public void unscheduleUpdate() {
        removeIfAny(update);
    }

    @Override
    public void scheduleFixedUpdate(Selector callback, int priority) {
        fixedUpdate = scheduleUpdate(fixedUpdate, requireNonNull(callback, "callback is null"), priority, true);
    }

    @Override
    public void unscheduleFixedUpdate() {
        removeIfAny(fixedUpdate);
    }

    @Override
    public void unscheduleAll() {
        checkThread();
        Entry entry = firstEntry();
        while (entry != null) {
            Entry following = entry.next;
            if (!(entry instanceof ActivityEntry)) {
                remove(entry);
            }
            entry = following;
        }
    }

    @Override
    public void post(Runnable function) {
        mailbox().post(function);
    }

    @Override
    public Executor executor() {
        return mailbox().untilCleared();
    }

    private Mailbox mailbox() {
        synchronized (clock) {
            if (mailbox == null) {
                mailbox = new Mailbox(owner);
                mailbox.deliverTo(scheduler);
            }
            return mailbox;
        }
    }

    @Override
    public double getTime() {
        return Ticks.toSeconds(now());
    }

    /** Returns the owner that the agenda was made for. */
    public Object getOwner() {
        return owner;
    }

    /** Shows {@code visitor} the entries, oldest first. It must not change any. */
    public void forEachEntry(Consumer<? super Scheduled> visitor) {
        requireNonNull(visitor, "visitor is null");
        checkThread();
        for (Entry entry = firstEntry(); entry != null; entry = entry.next) {
            visitor.accept(entry);
        }
    }

    boolean isIdle() {
        return firstEntry() == null;
    }

    double fixedInterval() {
        return scheduler == null ? Double.NaN : scheduler.fixedStep(realTime).getInterval();
    }

    // A detached clock has rate 0, so any source time gives its reading.

    long now() {
        return clock.read(scheduler == null ? 0 : scheduler.time.now(realTime));
    }

    /** Tells whether the running clock moves tick for tick with game time, and is far from where it would stop. */
    boolean keepsPaceWithGameTime() {
        return !realTime && clock.rate() == Clock.NORMAL && now() < Clock.END / 4;
    }

    /** Only while the agenda is attached. */
    Scheduler scheduler() {
        return requireNonNull(scheduler);
    }

    long realNow() {
        return realClock().read(scheduler == null ? 0 : scheduler.time.now(true));
    }

    Clock realClock() {
        if (realClock == null) {
            realClock = new Clock(0);
            if (scheduler != null && !paused) {
                startReal(scheduler);
            }
        }
        return realClock;
    }

    /** Returns the scheduler if nothing about this agenda keeps the entry from running. */
    @Nullable
    Scheduler schedulerRunning(Entry entry) {
        boolean still = paused || (held && !entry.realTime);
        return still || scheduler == null || scheduler.faults().hasHalted() ? null : scheduler;
    }

    /** Once a scheduler has halted, its queues are left alone, so that owners can still be taken down. */
    private @Nullable Entry firstToRun(Scheduler running) {
        return running.faults().hasHalted() ? null : firstEntry();
    }

    /** Begins what would leave the scheduler unsound if an error of the JVM came before {@link #endChange}. */
    void beginChange() {
        if (scheduler != null) {
            scheduler.faults().beginChange();
        }
    }

    void endChange() {
        if (scheduler != null) {
            scheduler.faults().endChange();
        }
    }

    /** Throws {@link IllegalStateException} if it is attached to a scheduler that another thread owns. */
    public void checkThread() {
        if (scheduler != null) {
            scheduler.checkThread();
        }
    }

    void arm(Entry entry) {
        Scheduler running = schedulerRunning(entry);
        if (running != null) {
            entry.arm(this, running);
        }
    }

    void disarm(Entry entry) {
        Scheduler running = schedulerRunning(entry);
        if (running != null) {
            entry.disarm(this, running);
        }
    }

    void remove(Entry entry) {
        beginChange();
        disarm(entry);
        unlink(entry);
        if (scheduler != null) {
            scheduler.count(entry, -1);
            if (firstEntry() == null) {
                scheduler.agendas.countIdle();
            }
        }
        entry.agenda = null;
        entry.release();
        if (entry == update) {
            update = null;
        } else if (entry == fixedUpdate) {
            fixedUpdate = null;
        }
        endChange();
    }

    private boolean removeIfAny(@Nullable Entry entry) {
        checkThread();
        if (entry != null) {
            remove(entry);
        }
        return entry != null;
    }

    private UpdateEntry scheduleUpdate(
            @Nullable UpdateEntry existing, @Nullable Selector callback, int priority, boolean fixed) {
        checkThread();
        if (existing == null) {
            return add(new UpdateEntry(this, callback, priority, fixed));
        }
        beginChange();
        existing.reschedule(this, callback, priority);
        endChange();
        return existing;
    }

    private <E extends Entry> E add(E entry) {
        Scheduler running = schedulerRunning(entry);
        if (running != null) {
            entry.makeRoom(this, running);
        }
        beginChange();
        entry.agenda = this;
        entry.lastCall = now();
        entry.place = nextPlace();
        link(entry);
        if (scheduler != null) {
            scheduler.count(entry, 1);
            if (firstEntry() == entry) {
                scheduler.agendas.add(this);
            }
        }
        if (running != null) {
            entry.arm(this, running);
        }
        endChange();
        return entry;
    }

    private Timer newTimer(Selector callback, double interval, int repeat, double delay, boolean script) {
        requireNonNull(callback, "callback is null");
        if (repeat < 0 && repeat != Scheduler.REPEAT_FOREVER) {
            throw new IllegalArgumentException("repeat must be 0 or more, or REPEAT_FOREVER, but is " + repeat);
        }
        checkThread();
        return new Timer(
                owner, callback, Ticks.of(interval, "interval"), repeat, Ticks.of(delay, "delay"), script, now());
    }

    private Timer addNamed(Object name, Object receiver, Timer wanted) {
        Timer existing = named(name, receiver);
        if (existing != null) {
            if (existing.isOneShot() == wanted.isOneShot()) {
                beginChange();
                existing.reschedule(this, wanted);
                endChange();
                return existing;
            }
            remove(existing);
        }
        wanted.name = name;
        wanted.receiver = receiver;
        return add(wanted);
    }

    private boolean removeNamed(Object name, Object receiver) {
        return removeIfAny(named(name, receiver));
    }

    private Object receiverOf(Identity id) {
        return id.receiver() == null ? owner : id.receiver();
    }

    private static Identity identify(Selector selector) {
        return SelectorSite.identify(requireNonNull(selector, "selector is null"));
    }

    long nextPlace() {
        return scheduler == null ? Entry.UNPLACED : scheduler.nextPlace();
    }

    private void setStill(boolean pause, boolean hold) {
        checkThread();
        boolean mainRan = !paused && !held;
        boolean realRan = !paused;
        boolean mainRuns = !pause && !hold;
        beginChange();
        paused = pause;
        held = hold;
        if (scheduler != null) {
            stop(scheduler, mainRan && !mainRuns, realRan && pause);
            start(scheduler, !mainRan && mainRuns, !realRan && !pause);
        }
        endChange();
    }

    /** Starts the main clock, the real-time timers' clock or both, and arms their entries. */
    private void start(Scheduler running, boolean main, boolean real) {
        if (main) {
            clock.setRate(running.time.now(realTime), rate);
            if (realTime) {
                running.time.useRealTime();
            }
        }
        if (real && realClock != null) {
            startReal(running);
        }
        for (Entry entry = firstToRun(running); entry != null && (main || real); entry = entry.next) {
            if (entry.realTime ? real : main) {
                entry.arm(this, running);
            }
        }
    }

    private void startReal(Scheduler running) {
        realClock().setRate(running.time.now(true), Clock.NORMAL);
        running.time.useRealTime();
    }

    private void stop(Scheduler running, boolean main, boolean real) {
        if (main) {
            clock.setRate(running.time.now(realTime), 0);
        }
        if (real && realClock != null) {
            realClock.setRate(running.time.now(true), 0);
        }
        for (Entry entry = firstToRun(running); entry != null && (main || real); entry = entry.next) {
            if (entry.realTime ? real : main) {
                entry.disarm(this, running);
            }
        }
    }

    /** Under the lock that {@link #post} takes, since that reads both fields from other threads. */
    private void setScheduler(@Nullable Scheduler target) {
        synchronized (clock) {
            scheduler = target;
            if (mailbox != null) {
                mailbox.deliverTo(target);
            }
        }
    }
}
