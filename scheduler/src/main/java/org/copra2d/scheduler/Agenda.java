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
public final class Agenda extends Attachment implements Timers {
    private final Object owner;

    /**
     * Made by the first post, on any thread. That sets this and then reads the scheduler, and attaching does the reverse,
     * so one of them sees the other's change although attaching takes no lock.
     */
    private volatile @Nullable Mailbox mailbox;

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
        attachTo(target);
        redirectPosts();
    }

    /** Stops the clock and the entries at once, and keeps them. The scheduler then holds no reference to the owner. */
    public void detach() {
        checkThread();
        Scheduler attached = scheduler;
        if (attached != null) {
            detachFrom(attached);
            redirectPosts();
        }
    }

    /** Tells whether the agenda is attached, paused or not. */
    public boolean isAttached() {
        return scheduler != null;
    }

    /** Stops the clock and the entries at once, those that are added later too. Pauses are not counted. */
    public void pause() {
        checkThread();
        setState(true, held, isRealTime());
    }

    /** Undoes {@link #pause()}, from the next step. */
    public void resume() {
        checkThread();
        setState(false, held, isRealTime());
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
        checkThread();
        setState(paused, hold, isRealTime());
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
        setState(paused, held, real);
    }

    /** Tells whether this clock follows real time. */
    public boolean isRealTime() {
        return followsRealTime();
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
        if (newRate != rate()) {
            changeRate(newRate);
        }
    }

    /** Returns the time scale, as it was read: {@code 0.1f} comes back as 0.1. */
    public double getTimeScale() {
        return Ticks.toSeconds(rate());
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
        Scheduler attached = scheduler;
        if (attached == null || !attached.faults().isGuarding()) {
            return false;
        }
        attached.faults().report(owner, callback, thrown);
        return true;
    }

    /** Cancels every entry and drops the functions that have been posted. The agenda can be used again. */
    public void clear() {
        checkThread();
        for (Entry entry = firstEntry(); entry != null; entry = firstEntry()) {
            remove(entry);
        }
        Mailbox posts = mailbox;
        if (posts != null) {
            posts.clear();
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
        return addNamed(requireNonNull(key, "key is null"), null, newTimer(callback, interval, repeat, delay, false));
    }

    @Override
    public Optional<TimerHandle> find(Selector selector) {
        Identity id = identify(selector);
        return Optional.ofNullable((Timer) named(id.name(), receiverOf(id)));
    }

    @Override
    public Optional<TimerHandle> find(String key) {
        return Optional.ofNullable((Timer) named(requireNonNull(key, "key is null"), null));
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
        removeNamed(requireNonNull(key, "key is null"), null);
    }

    @Override
    public void scheduleUpdate(Selector callback, int priority) {
        scheduleUpdate(requireNonNull(callback, "callback is null"), priority, false);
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
        scheduleUpdate(null, priority, false);
    }

    @Override
    public void unscheduleUpdate() {
        removeNamed(StepPhase.UPDATES, null);
    }

    @Override
    public void scheduleFixedUpdate(Selector callback, int priority) {
        scheduleUpdate(requireNonNull(callback, "callback is null"), priority, true);
    }

    @Override
    public void unscheduleFixedUpdate() {
        removeNamed(StepPhase.FIXED_UPDATES, null);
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
        if (owner instanceof Scheduler own) {
            own.unscheduledAll(this);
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

    /** Throws {@link IllegalStateException} if it is attached to a scheduler that another thread owns. */
    public void checkThread() {
        Scheduler attached = scheduler;
        if (attached != null) {
            attached.checkThread();
        }
    }

    @Nullable
    UpdateEntry update(boolean fixed) {
        return (UpdateEntry) named(fixed ? StepPhase.FIXED_UPDATES : StepPhase.UPDATES, null);
    }

    /** The owner is left out, since it is the receiver of most selectors and of all that are bound to none. */
    @Nullable
    @SuppressWarnings("ReferenceEquality")
    Object receiverOf(Identity id) {
        return id.receiver() == owner ? null : id.receiver();
    }

    private void scheduleUpdate(@Nullable Selector callback, int priority, boolean fixed) {
        checkThread();
        UpdateEntry existing = update(fixed);
        if (existing == null) {
            add(fixed ? new FixedUpdateEntry(this, callback, priority) : new UpdateEntry(this, callback, priority));
        } else {
            beginChange();
            existing.reschedule(this, callback, priority);
            endChange();
        }
    }

    private Timer newTimer(Selector callback, double interval, int repeat, double delay, boolean script) {
        requireNonNull(callback, "callback is null");
        if (repeat < 0 && repeat != Scheduler.REPEAT_FOREVER) {
            throw new IllegalArgumentException("repeat must be 0 or more, or REPEAT_FOREVER, but is " + repeat);
        }
        checkThread();
        return new Timer(callback, Ticks.of(interval, "interval"), repeat, Ticks.of(delay, "delay"), script);
    }

    private Timer addNamed(Object name, @Nullable Object receiver, Timer wanted) {
        if (named(name, receiver) instanceof Timer existing) {
            if (existing.oneShot == wanted.oneShot) {
                beginChange();
                existing.reschedule(this, wanted);
                endChange();
                return existing;
            }
            remove(existing);
        }
        wanted.setName(name, receiver);
        return add(wanted);
    }

    private boolean removeNamed(Object name, @Nullable Object receiver) {
        checkThread();
        Entry entry = named(name, receiver);
        if (entry != null) {
            remove(entry);
        }
        return entry != null;
    }

    private static Identity identify(Selector selector) {
        return SelectorSite.identify(requireNonNull(selector, "selector is null"));
    }

    private synchronized Mailbox mailbox() {
        Mailbox posts = mailbox;
        if (posts == null) {
            posts = new Mailbox(owner);
            mailbox = posts;
            posts.deliverTo(scheduler);
        }
        return posts;
    }

    private void redirectPosts() {
        if (mailbox != null) {
            mailbox().deliverTo(scheduler);
        }
    }
}
