package org.copra2d.platform;

/**
 * Chooses and places the glyphs for a run of text. The engine finds it with a {@link java.util.ServiceLoader}, not
 * through a {@link Platform}, because a label has its size before it has a Director, and the same size in all of them.
 * It needs no display, and any number of threads may use it at once.
 */
public interface TextShaper {
    /** Opens a TrueType or OpenType file whose structure the engine has checked. */
    Face open(byte[] file);

    /** One font. What it holds is freed once nothing refers to it. */
    interface Face {
        /** Gives {@code sink} the glyphs, from left to right, of text that has one script and one direction. */
        void shape(String text, boolean rightToLeft, Sink sink);
    }

    /** Takes glyphs. Lengths are in the font's own units, unhinted, with y pointing up. */
    interface Sink {
        /**
         * Takes the next glyph.
         *
         * @param glyph its index in the font, or 0 for a character that the font lacks
         * @param cluster the index in the text of the first {@code char} that it stands for
         * @param advance how far the pen then moves to the right
         * @param offsetX from the pen to where the glyph is drawn, as is {@code offsetY}
         */
        void add(int glyph, int cluster, int advance, int offsetX, int offsetY);
    }
}
