package org.copra2d.text;

/** Where a label's lines go in a box that has a height. */
public enum VerticalAlignment {
    /** The first line starts at the top edge. */
    TOP(0),
    /** They are centred. */
    CENTER(0.5f),
    /** The last line ends at the bottom edge. */
    BOTTOM(1);

    /** How much of the spare room goes before the text. */
    final float share;

    VerticalAlignment(float share) {
        this.share = share;
    }
}
