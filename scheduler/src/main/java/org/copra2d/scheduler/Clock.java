package org.copra2d.scheduler;

/**
 * A clock that runs at some rate against a source of time, both in ticks.
 *
 * <p>The reading is worked out from the moment of the last change of rate, in integers, so no error builds up from
 * step to step and {@link #whenReaches} is the exact inverse of {@link #read}. A clock stops at {@link #END}.
 */
final class Clock {
    /** A rate is the ticks that the clock moves in one second of its source. */
    static final long NORMAL = Ticks.PER_SECOND;

    /** 200 years, which leaves room in a long to add the longest interval. */
    static final long END = 2 * (long) Ticks.MAX_SECONDS * Ticks.PER_SECOND;

    static final long NEVER = Long.MAX_VALUE;

    private long rate;
    private long sourceAtChange;
    private long readingAtChange;
    private long fractionAtChange;

    Clock(long rate) {
        this.rate = rate;
    }

    long rate() {
        return rate;
    }

    /** Goes on from the present reading at a new rate. */
    void setRate(long source, long newRate) {
        if (newRate != rate) {
            dropFraction(source);
            rate = newRate;
        }
    }

    /** Returns how far the clock is into its next tick, where {@link #NORMAL} would be all the way. */
    long fraction(long source) {
        return ((source - sourceAtChange) % NORMAL * (rate % NORMAL) + fractionAtChange) % NORMAL;
    }

    void setFraction(long source, long fraction) {
        readingAtChange = read(source);
        sourceAtChange = source;
        fractionAtChange = fraction;
    }

    /** At a whole rate a fraction can only have been restored, and is kept for the rate that it was saved at. */
    void dropFraction(long source) {
        setFraction(source, rate % NORMAL == 0 ? fractionAtChange : 0);
    }

    /** Makes this a clock that shows its source. */
    void reset() {
        rate = NORMAL;
        sourceAtChange = 0;
        readingAtChange = 0;
        fractionAtChange = 0;
    }

    /** Makes this a clock that runs at {@code saved}, and shows {@code reading} at {@code source}. */
    void set(Rate saved, long source, long reading) {
        rate = saved.perSecond();
        sourceAtChange = source;
        readingAtChange = reading;
        fractionAtChange = saved.fraction();
    }

    /** Keeps the reading, for a source that is ahead of the old one by {@code ticks}. */
    void shiftSource(long ticks) {
        sourceAtChange += ticks;
    }

    void copy(Clock other) {
        rate = other.rate;
        sourceAtChange = other.sourceAtChange;
        readingAtChange = other.readingAtChange;
        fractionAtChange = other.fractionAtChange;
    }

    long read(long source) {
        if (rate == 0) {
            return readingAtChange;
        }
        long elapsed = source - sourceAtChange;
        return Math.min(END, readingAtChange + (rate == NORMAL ? elapsed : scale(elapsed, fractionAtChange)));
    }

    /** Like {@link #read}, and traces a time from before the last change of rate back at the present rate. */
    long readBack(long source) {
        // What is taken away is rounded up, so that the reading is rounded down on both sides of the change.
        long back = sourceAtChange - source;
        return back <= 0 ? read(source) : readingAtChange - scale(back, NORMAL - 1 - fractionAtChange);
    }

    /**
     * Returns the first source time at which the clock shows {@code reading}, or {@link #NEVER}. A reading from before
     * the last change of rate is traced back at the present rate, or tick for tick from {@code source} if the clock stands still.
     */
    long whenReaches(long reading, long source) {
        long ahead = reading - readingAtChange;
        if (reading > END) {
            return NEVER;
        }
        if (rate == 0) {
            return ahead > 0 ? NEVER : source + ahead;
        }
        if (rate == NORMAL) {
            return ahead > END - sourceAtChange ? NEVER : sourceAtChange + ahead;
        }
        long seconds = Math.floorDiv(ahead, rate);
        if (Math.abs(seconds) > END / NORMAL) {
            return ahead > 0 ? NEVER : sourceAtChange - END;
        }
        // rest * NORMAL can overflow, so a double finds the quotient nearly and the small remainder corrects it.
        long rest = Math.floorMod(ahead, rate);
        long nearly = (long) ((double) rest * NORMAL / rate);
        long roundedUp = nearly - Math.floorDiv(nearly * rate - rest * NORMAL + fractionAtChange, rate);
        long wait = seconds * NORMAL + roundedUp;
        return wait > END - sourceAtChange ? NEVER : sourceAtChange + wait;
    }

    /** Returns {@code (elapsed * rate + fraction) / NORMAL}, rounded down, in parts that cannot overflow. */
    private long scale(long elapsed, long fraction) {
        long whole = rate / NORMAL;
        long part = rate % NORMAL;
        if ((double) elapsed * rate / NORMAL >= END - readingAtChange + NORMAL) {
            return END - readingAtChange;
        }
        return elapsed * whole + elapsed / NORMAL * part + (elapsed % NORMAL * part + fraction) / NORMAL;
    }
}
