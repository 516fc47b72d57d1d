package org.copra2d.render;

import static java.util.Objects.requireNonNull;

import org.copra2d.internal.math.Checks;
import org.copra2d.math.Color;
import org.copra2d.math.Vec2;
import org.jspecify.annotations.Nullable;

/**
 * The colours of a text, none of which changes its layout. Start from {@link #PLAIN}. Lengths are in points.
 *
 * @param color the letters' own
 * @param outlineWidth how far the outline reaches beyond each glyph, or 0 for none; it is drawn no wider than an em
 * @param shadowColor or null for none
 * @param shadowOffset from the text to its shadow
 */
public record TextPaint(
        Color color,
        Color outlineColor,
        float outlineWidth,
        @Nullable Color shadowColor,
        Vec2 shadowOffset) {
    /** White letters and nothing else. */
    public static final TextPaint PLAIN = new TextPaint(Color.WHITE, Color.BLACK, 0, null, Vec2.ZERO);

    /**
     * Checks the values.
     *
     * @throws IllegalArgumentException if the width is negative, or it or the offset is not finite
     */
    public TextPaint {
        requireNonNull(color, "color is null");
        requireNonNull(outlineColor, "color is null");
        Checks.length("width", outlineWidth);
        Checks.finite("offset", shadowOffset);
    }

    /** Returns a copy with another colour for the letters. */
    public TextPaint withColor(Color newColor) {
        return new TextPaint(newColor, outlineColor, outlineWidth, shadowColor, shadowOffset);
    }

    /** Returns a copy with another outline. */
    public TextPaint withOutline(Color newColor, float width) {
        return new TextPaint(color, newColor, width, shadowColor, shadowOffset);
    }

    /** Returns a copy with another shadow, or with none for null. */
    public TextPaint withShadow(@Nullable Color newColor, Vec2 offset) {
        return new TextPaint(color, outlineColor, outlineWidth, newColor, offset);
    }
}
