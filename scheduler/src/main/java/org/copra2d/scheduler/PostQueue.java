package org.copra2d.scheduler;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/** Functions from any thread that wait for the scheduler's. Two lists change places, so a step allocates nothing. */
final class PostQueue {
    /** Whose function is running. */
    @Nullable
    Object callingOwner;

    private final Object lock = new Object();
    private List<Runnable> waiting = new ArrayList<>();
    private List<Runnable> running = new ArrayList<>();

    /** How many of those waiting will do nothing, and so do not count towards the limit. */
    private int voided;

    static void checkRoom(int waiting) {
        if (waiting >= Scheduler.MAX_WAITING_POSTS) {
            throw new RejectedExecutionException("1,000,000 posted functions are already waiting, which is the limit:"
                    + " they are being posted faster than steps run them");
        }
    }

    void add(Runnable function) {
        synchronized (lock) {
            checkRoom(waiting.size() - voided);
            waiting.add(function);
        }
    }

    /** Adds functions that were accepted earlier, and so cannot be refused now. */
    void addAccepted(Runnable function, int times) {
        synchronized (lock) {
            for (int i = 0; i < times; i++) {
                waiting.add(function);
            }
        }
    }

    void countVoided(int functions) {
        synchronized (lock) {
            voided = Math.min(waiting.size(), voided + functions);
        }
    }

    /** Runs what has been posted so far, in order. */
    void run(Scheduler scheduler) {
        List<Runnable> batch;
        synchronized (lock) {
            batch = waiting;
            waiting = running;
            running = batch;
            voided = 0;
        }
        try {
            for (int i = 0; i < batch.size(); i++) {
                run(batch.get(i), scheduler, scheduler);
            }
        } finally {
            batch.clear();
        }
    }

    static void run(Runnable function, Object owner, Scheduler scheduler) {
        scheduler.posts.callingOwner = owner;
        try {
            function.run();
        } catch (Throwable thrown) {
            scheduler.faults().report(owner, "a posted function", thrown);
        } finally {
            scheduler.posts.callingOwner = null;
        }
    }
}
