package org.copra2d.scheduler;

import java.util.concurrent.locks.LockSupport;

/**
 * Waits as exactly as the system allows.
 *
 * <p>On Windows a parked thread wakes only at a tick of the system's timer, which can be 15.6 ms apart. HotSpot has the
 * timer tick every millisecond during a {@code Thread.sleep}, unless that is for a multiple of 10 ms.
 */
final class Sleep {
    private static final boolean WINDOWS = System.getProperty("os.name", "").startsWith("Windows");

    private Sleep() {}

    /** Waits for about {@code nanos}, or until an interrupt, which stays set. */
    static void onThisSystem(long nanos) {
        if (!WINDOWS) {
            LockSupport.parkNanos(nanos);
            return;
        }
        try {
            Thread.sleep(millisOnWindows(nanos));
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Rounds down, since a caller that wakes early sleeps again, but never to a busy wait. */
    static long millisOnWindows(long nanos) {
        long millis = Math.max(1, nanos / 1_000_000);
        return millis % 10 == 0 ? millis - 1 : millis;
    }
}
