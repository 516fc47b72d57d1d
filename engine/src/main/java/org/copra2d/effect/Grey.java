package org.copra2d.effect;

import org.copra2d.render.Shader;

/** A shader that takes the colour out of a picture and keeps its brightness, as for a button that cannot be used. */
public final class Grey extends Shader {
    private static final String SOURCE = """
            uniform float amount;
            vec4 shade(vec2 uv, vec4 tint) {
                vec4 own = pixel(uv) * tint;
                float brightness = dot(own.rgb, vec3(0.2126, 0.7152, 0.0722));
                return vec4(mix(own.rgb, vec3(brightness), clamp(amount, 0.0, 1.0)), own.a);
            }
            """;

    /** Makes a shader whose amount is 1. */
    public Grey() {
        super("grey", SOURCE);
        setAmount(1);
    }

    /** Returns the amount. */
    public float getAmount() {
        return get("amount");
    }

    /** Sets how much of the colour is taken out, from 0 to 1. */
    public void setAmount(float amount) {
        set("amount", amount);
    }
}
