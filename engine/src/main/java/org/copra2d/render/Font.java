package org.copra2d.render;

import java.util.stream.IntStream;

/** A typeface that can be drawn at any size. It comes from a Director's assets, and only the engine implements it. */
public interface Font {
    /** Tells whether the font has a Unicode character. A label takes one that it lacks from another font. */
    boolean hasGlyph(int codePoint);

    /** Returns the Unicode characters that the font has, in rising order. */
    default IntStream codePoints() {
        return IntStream.rangeClosed(0, Character.MAX_CODE_POINT).filter(this::hasGlyph);
    }

    /** Tells whether this font has been freed, after which drawing it is an error. */
    boolean isClosed();
}
