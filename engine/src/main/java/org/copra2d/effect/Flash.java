package org.copra2d.effect;

import org.copra2d.action.Action;
import org.copra2d.action.Actions;
import org.copra2d.math.Color;
import org.copra2d.render.Shader;

/** A shader that covers a picture with a colour and keeps its shape, as when something is hit. */
public final class Flash extends Shader {
    private static final String SOURCE = """
            uniform vec3 color;
            uniform float amount;
            vec4 shade(vec2 uv, vec4 tint) {
                vec4 own = pixel(uv) * tint;
                return vec4(mix(own.rgb, color * own.a, clamp(amount, 0.0, 1.0)), own.a);
            }
            """;

    /** Makes a white flash whose amount is 0, so that it does not show yet. */
    public Flash() {
        this(Color.WHITE);
    }

    /** Does the same in another colour. */
    public Flash(Color color) {
        super("flash", SOURCE);
        setColor(color);
    }

    /** Sets the colour, whose alpha is ignored. */
    public void setColor(Color color) {
        set("color", color);
    }

    /** Returns the amount. */
    public float getAmount() {
        return get("amount");
    }

    /** Sets how far the colour covers the picture, from 0 to 1. */
    public void setAmount(float amount) {
        set("amount", amount);
    }

    /** Returns an action that flashes once: it takes the amount from 1 to 0 in so many seconds. */
    public Action once(double duration) {
        return Actions.actionFloat(duration, 1, 0, this::setAmount);
    }
}
