package org.copra2d.scheduler;

/** Real time, and a way to wait for it. A test passes one of its own, and so never has to wait. */
public interface TimeSource {
    /** Returns the system's monotonic clock, which setting the date does not move. */
    static TimeSource system() {
        return new TimeSource() {
            @Override
            public long nanoTime() {
                return System.nanoTime();
            }

            @Override
            public void sleep(long nanos) {
                if (nanos > 0) {
                    Sleep.onThisSystem(nanos);
                } else {
                    Thread.onSpinWait();
                }
            }
        };
    }

    /** Returns nanoseconds that never go back, from an origin that means nothing. Compare them by subtracting. */
    long nanoTime();

    /**
     * Waits for about {@code nanos}. It may return late, or early, as it does on an interrupted thread. With 0 it is
     * one turn of a busy wait: it keeps the processor, but some time must pass.
     */
    void sleep(long nanos);
}
