package org.copra2d.text;

/** Where the lines of a label go, within the width of its box or else of its longest line. */
public enum TextAlignment {
    /** They start at the left edge. */
    LEFT(0),
    /** They are centred. */
    CENTER(0.5f),
    /** They end at the right edge. */
    RIGHT(1);

    /** How much of the spare room goes before the text. */
    final float share;

    TextAlignment(float share) {
        this.share = share;
    }
}
