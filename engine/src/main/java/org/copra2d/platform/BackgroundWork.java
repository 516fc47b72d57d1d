package org.copra2d.platform;

/**
 * Runs work away from the frames: on threads, or between frames where there are none. Any thread may call it. The work
 * must leave running nodes alone, and hand its results over with the scheduler's {@code post}.
 */
public interface BackgroundWork {
    /** Work that has been started. */
    interface Task {
        /** Tells whether it has ended. */
        boolean isDone();

        /** Asks it to end soon: work that runs once is interrupted, and work that repeats is not begun again. */
        void cancel();

        /** Waits for it to end, unless the calling thread is interrupted. */
        void await();
    }

    /** Runs {@code work} once, under a name for debuggers. It does not keep the program from exiting. */
    Task start(String name, Runnable work);

    /**
     * Runs {@code work} each time that {@code seconds} of real time have passed, and once more as the program exits,
     * until it is cancelled. If the program is exiting already, that run is made before this returns.
     *
     * @throws IllegalArgumentException unless the time is above 0 and at most 100 years
     */
    Task repeat(String name, double seconds, Runnable work);
}
