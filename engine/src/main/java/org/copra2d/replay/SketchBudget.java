package org.copra2d.replay;

/**
 * Decides how many cells each {@link Sketch} gets, so that an hour's sketches stay within 4 MB.
 *
 * <p>It starts with savings and earns as the game's time passes, and a frame may spend a share of what is there. So a
 * short recording is rich throughout. A long one spends on the frames in which something starts, stops or appears, since
 * that is where replays go wrong, and little on steady motion. None of this is part of the format.
 */
final class SketchBudget {
    private static final int MAX_SAVINGS = 400_000;
    private static final int BYTES_A_SECOND = 1000;

    /** The savings that buy a steady frame one cell of about 12 bytes. */
    private static final int SAVINGS_A_CELL = 24_000;

    /** Below this, as at a high frame rate, steady frames get only a check. */
    private static final int RESERVE = 2000;

    private double savings = MAX_SAVINGS;

    void earn(double seconds) {
        savings = Math.min(MAX_SAVINGS, savings + seconds * BYTES_A_SECOND);
    }

    void spend(int bytes) {
        savings = Math.max(-RESERVE, savings - bytes);
    }

    int cellsFor(Changes changes) {
        if (changes.size() == 0) {
            return 0;
        }
        if (savings <= (changes.sudden() > 0 ? 0 : RESERVE)) {
            return Sketch.ONLY_CHECK;
        }
        int useful = Math.min(Sketch.MAX_CELLS, 2 + 4 * digits(changes.size()));
        int affordable = (int) (savings / SAVINGS_A_CELL * (1 + 2 * digits(changes.sudden())));
        return Math.max(1, Math.min(useful, affordable));
    }

    private static int digits(int count) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(count);
    }
}
