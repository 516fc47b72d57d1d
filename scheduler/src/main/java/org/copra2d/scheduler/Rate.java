package org.copra2d.scheduler;

/**
 * How a {@link Clock} ran in the step in which a game was saved. That step's calls are ordered by it, though the time
 * scale may have been changed since the step began.
 *
 * @param perSecond the ticks that it moved in one second of its source
 * @param fraction see {@link Clock#fraction}; at the step's end
 */
record Rate(long perSecond, long fraction) {
    static final Rate NORMAL = new Rate(Clock.NORMAL, 0);

    static Rate of(Clock clock, long source) {
        return new Rate(clock.rate(), clock.fraction(source));
    }

    static Rate read(SavedText.Item item) {
        return new Rate(
                item.number("rate", 0, ((long) Scheduler.MAX_TIME_SCALE) * Clock.NORMAL, Clock.NORMAL),
                item.number("rateFraction", 0, Clock.NORMAL - 1));
    }

    void writeTo(SavedText.Item item) {
        item.put("rate", perSecond, Clock.NORMAL).put("rateFraction", fraction);
    }
}
