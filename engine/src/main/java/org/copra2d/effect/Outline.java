package org.copra2d.effect;

import org.copra2d.math.Color;
import org.copra2d.render.Shader;

/** A shader that draws a line around all that is opaque in a picture. The line fades with the node, and takes no tint. */
public final class Outline extends Shader {
    // Each ring is turned a little from the last, so that a thin detail falls between no two spokes.
    private static final String SOURCE = """
            uniform vec4 color;
            uniform float margin;
            vec4 shade(vec2 uv, vec4 tint) {
                vec4 own = pixel(uv);
                float around = own.a;
                float rings = min(ceil(margin), 8.0);
                for (float ring = 0.0; ring < rings; ring++) {
                    for (float spoke = 0.0; spoke < 16.0; spoke++) {
                        float angle = radians(22.5) * (spoke + 0.382 * ring);
                        vec2 away = vec2(cos(angle), sin(angle)) * margin * (1.0 - ring / rings);
                        around = max(around, pixelBeside(uv, away).a);
                    }
                }
                return own * tint + color * (around - own.a) * tint.a;
            }
            """;

    /** Makes an outline that is {@code width} of the node's own points wide. */
    public Outline(Color color, float width) {
        super("outline", SOURCE);
        setColor(color);
        setWidth(width);
    }

    /** Sets the colour, with its alpha. */
    public void setColor(Color color) {
        set("color", color);
    }

    /** Returns the width. */
    public float getWidth() {
        return getMargin();
    }

    /** Sets the width, in the node's own points. With 0 or less there is no line. */
    public void setWidth(float width) {
        set("margin", width);
    }
}
