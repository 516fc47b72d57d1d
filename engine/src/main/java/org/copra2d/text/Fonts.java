package org.copra2d.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.copra2d.internal.font.FontChain;
import org.copra2d.internal.font.TrueTypeFont;
import org.copra2d.internal.font.Typeface;
import org.copra2d.render.Font;

/** Fonts that are not one of a game's files. */
public final class Fonts {
    private Fonts() {}

    /** Returns Roboto Regular, which ships with the engine and is never closed. */
    public static Font builtIn() {
        return TrueTypeFont.builtIn();
    }

    /**
     * Returns a font that takes each character from the first of these that has it, before a label turns to the
     * built-in font and the system's. The height of a line is that of {@code font}. It owns none of them.
     *
     * @throws IllegalArgumentException if one of them was not made by the engine
     */
    public static Font withFallbacks(Font font, Font... fallbacks) {
        List<Typeface> faces = new ArrayList<>(chainOf(font).faces());
        for (Font fallback : fallbacks) {
            faces.addAll(chainOf(fallback).faces());
        }
        return new FontChain(faces);
    }

    static FontChain chainOf(Font font) {
        if (Objects.requireNonNull(font, "font is null") instanceof FontChain chain) {
            return chain;
        }
        if (font instanceof BitmapFont bitmap) {
            return bitmap.face.alone();
        }
        if (font instanceof Typeface face) {
            return face.alone();
        }
        throw new IllegalArgumentException("font must come from the Director's assets, but is " + font);
    }
}
