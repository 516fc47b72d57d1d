package org.copra2d.text;

/** Where the shorter lines of a label go, within the width of its longest. */
public enum TextAlignment {
    /** They start at the left edge. */
    LEFT,
    /** They are centred. */
    CENTER,
    /** They end at the right edge. */
    RIGHT
}
