package org.copra2d.internal.font;

import org.copra2d.math.Color;
import org.copra2d.math.Vec2;
import org.jspecify.annotations.Nullable;

/**
 * The colours of a text, none of which changes its layout. Lengths are in points.
 *
 * @param outlineWidth or 0 for none
 * @param shadowColor or null for none
 */
public record TextPaint(
        Color color,
        Color outlineColor,
        float outlineWidth,
        @Nullable Color shadowColor,
        Vec2 shadowOffset) {
    /** White letters and nothing else. */
    public static final TextPaint PLAIN = new TextPaint(Color.WHITE, Color.BLACK, 0, null, new Vec2(0, 0));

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
