package org.copra2d.desktop;

import org.copra2d.scheduler.TimeSource;

/** A clock that moves only when it is waited on or pushed. */
class FakeTime implements TimeSource {
    long now;
    long waited;

    @Override
    public long nanoTime() {
        return now;
    }

    @Override
    public void sleep(long nanos) {
        now += Math.max(1, nanos);
        waited += Math.max(1, nanos);
    }
}
