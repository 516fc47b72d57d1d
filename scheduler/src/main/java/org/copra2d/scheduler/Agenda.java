package org.copra2d.scheduler;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One owner's clock and entries: its timers, its update, its activities and the functions posted for it.
 *
 * <p>The clock stands still until the agenda is {@linkplain #attach attached}, and again while it is paused or
 * detached, so an owner can schedule in its constructor and its timers keep the time that they had left. A detached
 * agenda may be used on any one thread. An attached one belongs to the scheduler's, and on another every change except
 * {@link #post} throws {@link IllegalStateException}.
 *
 * <p>Starting or ending an entry takes constant time. Attaching, detaching, pausing, resuming and changing the time
 * scale take time in proportion to this agenda's entries.
 */
public final class Agenda implements Timers {
    final Clock clock = new Clock(0);

    private final Object owner;
    private final EntryList entries = new EntryList();
    private @Nullable Scheduler scheduler;

    /** Stands for the scheduler that gave the entries their places, without keeping it alive. */
    private @Nullable Object placedBy;

    private @Nullable UpdateEntry update;
    private @Nullable Mailbox mailbox;
    private long rate = Clock.NORMAL;
    private boolean paused;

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
        setScheduler(target);
        boolean known = placedBy == target.identity;
        placedBy = target.identity;
        for (Entry entry = entries.first(); entry != null; entry = entry.next) {
            if (!known || entry.place == Entry.UNPLACED) {
                entry.place = target.nextPlace();
            }
            target.count(entry, 1);
        }
        if (!paused) {
            start(target);
        }
    }

    /** Stops the clock and the entries at once, and keeps them. The scheduler then holds no reference to the owner. */
    public void detach() {
        checkThread();
        if (scheduler != null) {
            if (!paused) {
                stop(scheduler);
            }
            for (Entry entry = entries.first(); entry != null; entry = entry.next) {
                scheduler.count(entry, -1);
            }
            setScheduler(null);
        }
    }

    /** Tells whether the agenda is attached, paused or not. */
    public boolean isAttached() {
        return scheduler != null;
    }

    /** Stops the clock and the entries at once, those that are added later too. Pauses are not counted. */
    public void pause() {
        checkThread();
        if (!paused && scheduler != null) {
            stop(scheduler);
        }
        paused = true;
    }

    /** Undoes {@link #pause()}, from the next step. */
    public void resume() {
        checkThread();
        boolean wasPaused = paused;
        paused = false;
        if (wasPaused && scheduler != null) {
            start(scheduler);
        }
    }

    /** Tells whether {@link #pause()} is in force. */
    public boolean isPaused() {
        return paused;
    }

    /**
     * Sets how fast this clock runs against the scheduler's, from the next step. At 0, whatever runs every step still
     * runs, with a {@code dt} of 0.
     *
     * @throws IllegalArgumentException unless the scale is from 0 to {@link Scheduler#MAX_TIME_SCALE}
     */
    public void setTimeScale(double scale) {
        long newRate = Clock.rateOf(scale);
        checkThread();
        Scheduler running = runningIn();
        if (running != null && newRate != rate) {
            clock.setRate(running.now(), newRate);
            for (Entry entry = entries.first(); entry != null; entry = entry.next) {
                if (entry instanceof Timer timer) {
                    timer.retime(this, running);
                }
            }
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

    /** Cancels every entry and drops the functions that have been posted. The agenda can be used again. */
    public void clear() {
        checkThread();
        for (Entry entry = entries.first(); entry != null; entry = entries.first()) {
            remove(entry);
        }
        synchronized (entries) {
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
        return addNamed(identify(selector), newTimer(selector, interval, repeat, delay, false));
    }

    @Override
    public TimerHandle schedule(Selector callback, double interval, int repeat, double delay, String key) {
        return addNamed(requireNonNull(key, "key is null"), newTimer(callback, interval, repeat, delay, false));
    }

    @Override
    public Optional<TimerHandle> find(Selector selector) {
        return Optional.ofNullable(entries.find(identify(selector)));
    }

    @Override
    public Optional<TimerHandle> find(String key) {
        return Optional.ofNullable(entries.find(requireNonNull(key, "key is null")));
    }

    @Override
    public void unschedule(Selector selector) {
        if (!removeNamed(identify(selector))) {
            SelectorSite.warnIfLambda(selector);
        }
    }

    @Override
    public void unschedule(String key) {
        removeNamed(requireNonNull(key, "key is null"));
    }

    @Override
    public void scheduleUpdate(Selector callback, int priority) {
        requireNonNull(callback, "callback is null");
        checkThread();
        if (update == null) {
            update = add(new UpdateEntry(callback, priority));
            return;
        }
        boolean moves = priority != update.priority();
        update.set(callback, priority);
        if (moves) {
            update.place = nextPlace();
            if (scheduler != null && !paused) {
                scheduler.updates.add(update);
            }
        }
    }

    @Override
    public void unscheduleUpdate() {
        checkThread();
        if (update != null) {
            remove(update);
        }
    }

    @Override
    public void unscheduleAll() {
        checkThread();
        Entry entry = entries.first();
        while (entry != null) {
            Entry next = entry.next;
            if (!(entry instanceof ActivityEntry)) {
                remove(entry);
            }
            entry = next;
        }
    }

    @Override
    public void post(Runnable function) {
        requireNonNull(function, "function is null");
        synchronized (entries) {
            if (mailbox == null) {
                mailbox = new Mailbox(owner);
                mailbox.deliverTo(scheduler);
            }
            mailbox.post(function);
        }
    }

    @Override
    public double time() {
        return Ticks.toSeconds(now());
    }

    Object owner() {
        return owner;
    }

    long now() {
        // A detached clock has rate 0, so any source time gives its reading.
        return clock.read(scheduler == null ? 0 : scheduler.now());
    }

    /** Returns the scheduler if the entries are armed in it. */
    @Nullable
    Scheduler runningIn() {
        return paused ? null : scheduler;
    }

    void checkThread() {
        if (scheduler != null) {
            scheduler.checkThread();
        }
    }

    void arm(Entry entry) {
        if (scheduler != null && !paused) {
            entry.arm(this, scheduler);
        }
    }

    void disarm(Entry entry) {
        if (scheduler != null && !paused) {
            entry.disarm(this, scheduler);
        }
    }

    void remove(Entry entry) {
        disarm(entry);
        if (scheduler != null) {
            scheduler.count(entry, -1);
        }
        entries.remove(entry);
        entry.agenda = null;
        entry.release();
        if (entry == update) {
            update = null;
        }
    }

    private <E extends Entry> E add(E entry) {
        entry.agenda = this;
        entry.lastCall = now();
        entry.place = nextPlace();
        entries.add(entry);
        if (scheduler != null) {
            scheduler.count(entry, 1);
        }
        arm(entry);
        return entry;
    }

    private Timer newTimer(Selector callback, double interval, int repeat, double delay, boolean script) {
        requireNonNull(callback, "callback is null");
        if (repeat < 0 && repeat != Scheduler.REPEAT_FOREVER) {
            throw new IllegalArgumentException("repeat must be 0 or more, or REPEAT_FOREVER, but is " + repeat);
        }
        checkThread();
        return new Timer(callback, Ticks.of(interval, "interval"), repeat, Ticks.of(delay, "delay"), script, now());
    }

    private Timer addNamed(Object name, Timer wanted) {
        Timer existing = entries.find(name);
        if (existing != null) {
            if (existing.isOneShot() == wanted.isOneShot()) {
                existing.reschedule(this, wanted);
                return existing;
            }
            remove(existing);
        }
        wanted.name = name;
        return add(wanted);
    }

    private boolean removeNamed(Object name) {
        checkThread();
        Timer timer = entries.find(name);
        if (timer != null) {
            remove(timer);
        }
        return timer != null;
    }

    private static Object identify(Selector selector) {
        return SelectorSite.identify(requireNonNull(selector, "selector is null"));
    }

    private long nextPlace() {
        return scheduler == null ? Entry.UNPLACED : scheduler.nextPlace();
    }

    private void start(Scheduler running) {
        clock.setRate(running.now(), rate);
        for (Entry entry = entries.first(); entry != null; entry = entry.next) {
            entry.arm(this, running);
        }
    }

    private void stop(Scheduler running) {
        clock.setRate(running.now(), 0);
        for (Entry entry = entries.first(); entry != null; entry = entry.next) {
            entry.disarm(this, running);
        }
    }

    /** Under the lock that {@link #post} takes, since that reads both fields from other threads. */
    private void setScheduler(@Nullable Scheduler target) {
        synchronized (entries) {
            scheduler = target;
            if (mailbox != null) {
                mailbox.deliverTo(target);
            }
        }
    }
}
