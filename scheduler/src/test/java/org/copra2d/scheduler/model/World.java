package org.copra2d.scheduler.model;

import java.util.function.DoubleConsumer;

/** What a random scenario can do, to the real scheduler or to the model. Owners and timers are known by number. */
interface World {
    enum Policy {
        MERGE,
        CATCH_UP,
        RESTART
    }

    int OWNERS = 4;
    int FOREVER = -1;
    int CATCH_UP_LIMIT = 4;

    /** What is asked of a timer. Without a key it is anonymous. */
    record Request(double interval, int repeat, double delay, String key, boolean script) {}

    /** Runs a step, and returns the messages of what its callbacks threw, in order. */
    String step(double seconds, boolean gamePaused);

    void setSchedulerScale(double scale);

    void setAttached(int owner, boolean attached);

    void setPaused(int owner, boolean paused);

    void setHeld(int owner, boolean held);

    void setRealTime(int owner, boolean realTime);

    void rewind(int timer);

    void useRealTime(int timer);

    void setScale(int owner, double scale);

    /** Returns the timer's number, which is the old one if a timer with the key has been kept. */
    int schedule(int owner, Request request, DoubleConsumer callback);

    void unschedule(int owner, String key);

    void scheduleUpdate(int owner, int priority, DoubleConsumer callback);

    void unscheduleUpdate(int owner);

    void unscheduleAll(int owner);

    void startActivity(int owner, int calls, DoubleConsumer callback);

    void clear(int owner);

    void post(Runnable function);

    void postFor(int owner, Runnable function);

    void cancel(int timer);

    void setTimerPaused(int timer, boolean paused);

    void setPolicy(int timer, Policy policy);

    /** Returns all that the timer's handle tells. */
    String describe(int timer);

    int timerCount();

    static String describe(boolean active, boolean paused, double remaining, double progress, long calls, int ticks) {
        return "active " + active + " paused " + paused + " remaining " + remaining + " progress " + (float) progress
                + " calls " + calls + " ticks " + ticks;
    }
}
