package org.copra2d.scheduler;

import java.util.Optional;
import java.util.concurrent.Executor;

/**
 * Starts, finds and cancels the timers of one owner. Times are seconds on the owner's clock, counted from its present
 * reading. A timer first runs in the next step.
 *
 * <p>{@code after} and {@code every} always make a new timer, which only its handle knows. {@code schedule} names its
 * timer, by the selector or by a key, and with a name that is in use it changes only that timer's interval and
 * callback. A one-shot (a {@code repeat} of 0) and a repeating timer replace one another instead.
 *
 * <p>A refused call changes nothing. It throws {@link IllegalArgumentException} for a time that is negative, NaN or
 * above 100 years and for a negative {@code repeat} other than {@link Scheduler#REPEAT_FOREVER},
 * {@link NullPointerException} for null, and {@link IllegalStateException} for a change from a thread that does not own
 * the scheduler.
 */
public sealed interface Timers permits Agenda {
    /** Makes a timer that calls once, after {@code delay}. With 0, it runs early in the next step. */
    default TimerHandle after(double delay, Selector callback) {
        return every(0, 0, delay, callback);
    }

    /** Makes a timer that calls every {@code interval} for ever. With 0, it calls once every step. */
    default TimerHandle every(double interval, Selector callback) {
        return every(interval, Scheduler.REPEAT_FOREVER, 0, callback);
    }

    /**
     * Makes a timer that calls {@code repeat} + 1 times, {@code interval} apart. The first call comes after
     * {@code delay} if that is above 0, and otherwise after {@code interval}.
     */
    TimerHandle every(double interval, int repeat, double delay, Selector callback);

    /**
     * Like {@link #every(double, int, double, Selector)}, for a script engine: the timer runs in the script phase,
     * after all the ordinary timers of a step.
     */
    TimerHandle everyInScriptPhase(double interval, int repeat, double delay, Selector callback);

    /** Calls the selector once every step. */
    default TimerHandle schedule(Selector selector) {
        return schedule(selector, 0);
    }

    /** Calls the selector every {@code interval}. */
    default TimerHandle schedule(Selector selector, double interval) {
        return schedule(selector, interval, Scheduler.REPEAT_FOREVER, 0);
    }

    /** Calls the selector {@code repeat} + 1 times, at the times of {@link #every(double, int, double, Selector)}. */
    TimerHandle schedule(Selector selector, double interval, int repeat, double delay);

    /** Calls the selector once, after {@code delay}. If it is already waiting for that, it keeps its time. */
    default TimerHandle scheduleOnce(Selector selector, double delay) {
        return schedule(selector, 0, 0, delay);
    }

    /** Like {@link #schedule(Selector, double)}, named by {@code key}. */
    default TimerHandle schedule(Selector callback, double interval, String key) {
        return schedule(callback, interval, Scheduler.REPEAT_FOREVER, 0, key);
    }

    /** Like {@link #schedule(Selector, double, int, double)}, named by {@code key}. */
    TimerHandle schedule(Selector callback, double interval, int repeat, double delay, String key);

    /** Like {@link #scheduleOnce(Selector, double)}, named by {@code key}. */
    default TimerHandle scheduleOnce(Selector callback, double delay, String key) {
        return schedule(callback, 0, 0, delay, key);
    }

    /** Returns the active timer that the selector names. */
    Optional<TimerHandle> find(Selector selector);

    /** Returns the active timer that the key names. */
    Optional<TimerHandle> find(String key);

    /** Tells whether the selector names an active timer. */
    default boolean isScheduled(Selector selector) {
        return find(selector).isPresent();
    }

    /** Tells whether the key names an active timer. */
    default boolean isScheduled(String key) {
        return find(key).isPresent();
    }

    /** Cancels the timer that the selector names, if any. A lambda that names none is warned about, once. */
    void unschedule(Selector selector);

    /** Cancels the timer that the key names, if any. */
    void unschedule(String key);

    /**
     * Calls {@code callback} once every step, before the timers, lowest priority first. An owner has one update:
     * scheduling it again replaces the callback, and a changed priority goes last among its new equals.
     */
    void scheduleUpdate(Selector callback, int priority);

    /** Cancels the update, if any. */
    void unscheduleUpdate();

    /**
     * Calls {@code callback} in every {@linkplain FixedStep fixed step}, lowest priority first, with the fixed interval
     * times the owner's time scale. An owner has one fixed update, by the rules of {@link #scheduleUpdate}.
     */
    void scheduleFixedUpdate(Selector callback, int priority);

    /** Cancels the fixed update, if any. */
    void unscheduleFixedUpdate();

    /** Cancels every timer, named or not, the update and the fixed update. */
    void unscheduleAll();

    /**
     * Returns the timers as one line of text for {@link #restore}: their times, counts, policies and pauses, their order
     * among ties in the whole scheduler, and the calls that the present step still owes them. The priority and the place
     * of the updates are in it too. It changes nothing, and may be called from any callback.
     *
     * @throws IllegalStateException if a timer has no key and its callback is neither a method reference nor
     *     {@linkplain Selector#named named}, or if two such timers call one method on two receivers
     */
    default String save() {
        return SavedTimers.write(AgendaState.of((Agenda) this));
    }

    /**
     * Puts saved timers in place of this owner's, whose handles then end; {@link #find} gives the new ones. Calls that
     * were owed are made first in the next step, with the {@code dt} that they would have had. An update is neither
     * started nor cancelled, but one that is scheduled takes its saved priority and place.
     *
     * @param methods all that the timers may call, in any order. A keyed timer's lambda is handed over as
     *     {@code Selector.named(key, lambda)}. Nothing else is ever called.
     * @throws IllegalArgumentException if the text is damaged, of another kind or of a newer format, or names a method
     *     that is not given
     */
    default void restore(String saved, Selector... methods) {
        SavedTimers.read(saved, methods).restoreTo((Agenda) this);
    }

    /**
     * Runs {@code function} at the end of a step, in order with all other posts. Any thread may call this. The function
     * waits while the owner is detached, runs even if it is paused, and is dropped if it is cleaned up first.
     *
     * @throws java.util.concurrent.RejectedExecutionException if {@link Scheduler#MAX_WAITING_POSTS} are waiting
     */
    void post(Runnable function);

    /**
     * Returns {@link #post} as an executor, for {@code CompletableFuture} and its like. Once the owner has been cleaned
     * up, that executor drops all that it is given, so a late result never reaches an owner that is being used again.
     */
    Executor executor();

    /** Returns the seconds that have gone by on the owner's clock. */
    double getTime();
}
