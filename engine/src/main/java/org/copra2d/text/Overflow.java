package org.copra2d.text;

/** What becomes of text that is too large for its label's box. */
public enum Overflow {
    /** It sticks out. */
    VISIBLE,
    /** A character whose middle is outside the box is left out. */
    CLAMP,
    /** It is drawn smaller, by as few whole points as make it fit. */
    SHRINK
}
