package org.copra2d.scheduler;

/** What a timer with the catch-up policy needs within one step. */
final class CatchUp implements Comparable<CatchUp> {
    /** The owner's clock as the step began: a time scale that is set during the step does not reorder its ticks. */
    final Clock clock = new Clock(0);

    int limit;

    // The next call of this step, while it is in the phase's queue. It names the timer by its id.
    long time;
    long place;
    int id;

    private long step = -1;
    private int callsInStep;

    CatchUp(int limit, Clock ownersClock) {
        this.limit = limit;
        clock.copy(ownersClock);
    }

    /** Counts a call, and tells whether the limit leaves room for one more in this step. */
    boolean allowsAnother(long presentStep) {
        if (step != presentStep) {
            step = presentStep;
            callsInStep = 0;
        }
        return ++callsInStep < limit;
    }

    boolean comesBefore(long otherTime, long otherPlace) {
        return time != otherTime ? time < otherTime : place < otherPlace;
    }

    @Override
    public int compareTo(CatchUp other) {
        return time != other.time ? Long.compare(time, other.time) : Long.compare(place, other.place);
    }
}
