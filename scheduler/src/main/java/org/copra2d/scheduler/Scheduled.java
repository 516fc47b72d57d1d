package org.copra2d.scheduler;

import org.jspecify.annotations.Nullable;

/**
 * A live, read-only view of a timer, an update or an activity, for tools. It is equal only to itself. Times are seconds
 * on the entry's own clock. See {@link Scheduler#forEachEntry}.
 */
public sealed interface Scheduled permits Entry {
    /**
     * Names a {@link #callback()} for people: {@code Enemy::fire} after the receiver's class, {@code lambda in
     * Enemy.onEnter:42} with the line if the class file has it, and anything else by its own {@code toString()} if it
     * has one. That is how a script's callback can give its file and line.
     */
    static String nameOf(Object callback) {
        return callback instanceof Selector selector ? SelectorSite.describe(selector) : CallbackNames.of(callback);
    }

    /** Returns the part of a step that it runs in, which tells what kind of entry it is. */
    StepPhase phase();

    /** Returns the agenda that it is on, or null once it is over. */
    @Nullable
    Agenda agenda();

    /** Returns the selector, or the {@linkplain Activity#subject() subject} of the activity. */
    Object callback();

    /** Returns a timer's string key, or null. */
    @Nullable
    String key();

    /** Returns the seconds between calls, 0 for every step, or NaN for a one-shot, an activity or where unknown. */
    double interval();

    /** Returns the seconds to a timer's next call or to an activity's end, or NaN for an update or where unknown. */
    double remaining();

    /** Returns the number of calls so far. */
    long calls();

    /** Tells whether this is a timer that has been paused through its handle. */
    boolean isPaused();

    /** Tells whether this is a timer that {@linkplain TimerHandle#useRealTime uses real time} by itself. */
    boolean isRealTime();
}
