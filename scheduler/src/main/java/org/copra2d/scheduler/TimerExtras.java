package org.copra2d.scheduler;

import org.jspecify.annotations.Nullable;

/** What few timers need. It is kept apart so that the others stay small. */
final class TimerExtras {
    static final long UNCHANGED = -1;

    /** An interval that has been asked for and is not yet in force. */
    long nextInterval = UNCHANGED;

    /** A delay that has been asked for, and that only rewinding puts in force. */
    long nextDelay = UNCHANGED;

    /** Null unless that is the policy. */
    @Nullable
    CatchUp catchUp;

    boolean restarts;

    long takeNextInterval(long present) {
        long next = nextInterval == UNCHANGED ? present : nextInterval;
        nextInterval = UNCHANGED;
        return next;
    }

    /** A limit of 0 stands for not catching up. */
    void setPolicy(int catchUpLimit, boolean restart, Clock ownersClock) {
        restarts = restart;
        if (catchUpLimit == 0) {
            catchUp = null;
        } else if (catchUp == null) {
            catchUp = new CatchUp(catchUpLimit, ownersClock);
        } else {
            catchUp.limit = catchUpLimit;
        }
    }
}
