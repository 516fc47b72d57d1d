package org.copra2d.action;

/**
 * Turns a node's time into that of a run whose speed has been changed. Both are ticks since the run's start. A reading
 * is worked out from the last change, so rounding does not depend on the frames.
 */
final class RunClock {
    /** The node's time as far as steps have passed it on. */
    long given;

    long changedAt;
    long readingAtChange;
    double speed = 1;
    boolean paused;

    RunClock(long given) {
        this.given = given;
    }

    /** Takes a step's ticks, and returns the run's time. */
    long advance(long ticks) {
        given += ticks;
        return read(given);
    }

    /** Inside a step {@code now} is the step's end, so the change holds from the next step. */
    void change(long now, double newSpeed, boolean newPaused) {
        long at = Math.max(now, given);
        readingAtChange = read(at);
        changedAt = at;
        speed = newSpeed;
        paused = newPaused;
    }

    private long read(long at) {
        long since = paused ? 0 : Math.round((double) Math.max(0, at - changedAt) * speed);
        return readingAtChange + Math.min(Action.LONGEST - readingAtChange, since);
    }
}
