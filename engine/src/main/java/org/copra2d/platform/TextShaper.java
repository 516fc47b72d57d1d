package org.copra2d.platform;

/**
 * Chooses and places the glyphs for a run of text. The engine finds it with a {@link java.util.ServiceLoader}, not
 * through a {@link Platform}, because a label has its size before it has a Director, and the same size in all of them.
 * It needs no display, and any number of threads may use it at once.
 */
public interface TextShaper {
    /** Opens a TrueType or OpenType file whose structure the engine has checked. */
    Face open(byte[] file);

    /**
     * One font. What it holds is freed once nothing refers to it. Its methods take the text from
     * {@code start} up to {@code end}, which has one script and one direction. The script is that of the Unicode
     * character {@code letter}, or is told from the text if that is 0.
     */
    interface Face {
        /** Gives {@code sink} the glyphs, from left to right, and makes no garbage. */
        void shape(char[] text, int start, int end, int letter, boolean rightToLeft, Sink sink);

        /**
         * Tells which characters of a left-to-right text no substitution rule, such as a ligature, looks at or past on its
         * way to another character. Kerning and other rules of position do not count.
         *
         * @return bit n for the {@code char} at {@code start + n}, of at most 64
         */
        long findIndependent(char[] text, int start, int end, int letter);
    }

    /** Takes glyphs. Lengths are in the font's own units, unhinted, with y pointing up. */
    interface Sink {
        /**
         * Takes the next glyph.
         *
         * @param glyph its index in the font, or 0 for a character that the font lacks
         * @param cluster the index in the array of the first {@code char} that it stands for
         * @param advance how far the pen then moves to the right
         * @param offsetX from the pen to where the glyph is drawn, as is {@code offsetY}
         */
        void add(int glyph, int cluster, int advance, int offsetX, int offsetY);
    }
}
