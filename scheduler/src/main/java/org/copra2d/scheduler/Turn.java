package org.copra2d.scheduler;

/**
 * Where an entry stands in the order of a step, for a saved game.
 *
 * @param place its rank among ties in the whole scheduler, from 1, or 0 if it has never been attached
 * @param sinceCall the {@linkplain Ticks ticks} since its previous call, or its start
 * @param owed whether the step under way had yet to call it
 */
public record Turn(long place, long sinceCall, boolean owed) {
    static final long MAX_PLACE = 1L << 62;

    /**
     * Reads what {@link #writeTo} wrote.
     *
     * @throws IllegalArgumentException if a value is out of its range
     */
    public static Turn read(SavedText.Item item) {
        return new Turn(item.number("place", 0, MAX_PLACE), item.number("waited", 0, Clock.END), item.flag("owed"));
    }

    /** Adds this to an item of a saved text. */
    public void writeTo(SavedText.Item item) {
        item.put("place", place).put("waited", sinceCall).put("owed", owed);
    }
}
