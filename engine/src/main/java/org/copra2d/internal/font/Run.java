package org.copra2d.internal.font;

/** A part of a paragraph that has one font, one script and one direction. A paragraph reuses its runs. */
final class Run {
    int start;
    int end;
    Typeface face;

    /** An odd level runs from right to left. */
    int level;

    /** See {@link CharacterInfo#script}. */
    int script;

    /** A character of that script, or 0 if it is the common one. */
    int letter;

    /** Whether all of its characters are {@linkplain CharacterInfo#simple simple}. */
    boolean simple;

    Run(Typeface face) {
        this.face = face;
    }

    boolean isRightToLeft() {
        return level % 2 != 0;
    }
}
