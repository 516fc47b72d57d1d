package org.copra2d.render;

/** A typeface that can be drawn at any size. It comes from a Director's assets, and only the engine implements it. */
public interface Font {
    /** Tells whether the font can draw a Unicode character. One that it cannot is drawn as an empty box. */
    boolean hasGlyph(int codePoint);

    /** Tells whether this font has been freed, after which drawing it is an error. */
    boolean isClosed();
}
