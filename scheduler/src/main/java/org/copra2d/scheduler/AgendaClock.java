package org.copra2d.scheduler;

import org.jspecify.annotations.Nullable;

/**
 * An agenda's time: the part of its scheduler's game time or real time in which it has run, at its own time scale.
 *
 * <p>An {@link Agenda} extends this, {@link EntryList} and {@link Attachment} rather than having them, since every node
 * would pay for the further objects.
 */
abstract sealed class AgendaClock permits EntryList {
    /** Volatile for {@link Agenda#post}, which reads it on other threads. */
    volatile @Nullable Scheduler scheduler;

    /** What is added to the scheduler's time, or to 0 while the clock stands still, to give the time before scaling. */
    private long offset;

    /** Scales that time. Null until the scale is first set. */
    private @Nullable Clock scaled;

    private boolean running;
    private boolean realTime;

    final long now() {
        return scaled == null ? Math.min(Clock.END, unscaled()) : scaled.read(unscaled());
    }

    /** Returns when the running clock shows {@code reading}, on the scheduler's clock, which is at {@code source}. */
    final long whenReaches(long reading, long source) {
        long time = scaled == null ? reading : scaled.whenReaches(reading, source + offset);
        return reading > Clock.END || time == Clock.NEVER ? Clock.NEVER : time - offset;
    }

    /** Makes {@code copy} read against the scheduler's clock as this one does now. */
    final void copyTo(Clock copy) {
        if (scaled == null) {
            copy.reset();
        } else {
            copy.copy(scaled);
        }
        copy.shiftSource(-offset);
    }

    /** Tells whether the running clock moves tick for tick with game time, and is far from where it would stop. */
    final boolean matchesGameTime() {
        return !realTime && rate() == Clock.NORMAL && now() < Clock.END / 4;
    }

    final boolean followsRealTime() {
        return realTime;
    }

    /** Starts or stops the clock, and picks what it follows. It may run only while there is a scheduler. */
    final void setSource(boolean run, boolean real) {
        if (run != running || real != realTime) {
            long time = unscaled();
            if (running && scaled != null) {
                scaled.dropFraction(time);
            }
            running = run;
            realTime = real;
            offset = time - source();
        }
    }

    final long rate() {
        return scaled == null ? Clock.NORMAL : scaled.rate();
    }

    final void setRate(long rate) {
        long fraction = clockFraction();
        scaled().setRate(unscaled(), rate);
        if (!running) {
            // A clock that stands still has a fraction only if it was restored with one, which waits for it to start.
            setClockFraction(fraction);
        }
    }

    /** See {@link Clock#fraction}. */
    final long clockFraction() {
        return scaled == null ? 0 : scaled.fraction(unscaled());
    }

    /** Only while the agenda has no running timers, since they would keep their old due times. */
    final void setClockFraction(long fraction) {
        if (fraction != clockFraction()) {
            scaled().setFraction(unscaled(), fraction);
        }
    }

    private Clock scaled() {
        if (scaled == null) {
            scaled = new Clock(Clock.NORMAL);
        }
        return scaled;
    }

    private long unscaled() {
        return offset + source();
    }

    private long source() {
        Scheduler attached = running ? scheduler : null;
        return attached == null ? 0 : attached.time.now(realTime);
    }
}
