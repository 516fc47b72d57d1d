package org.copra2d.particle;

import org.copra2d.math.Vec2;
import org.copra2d.render.BlendMode;
import org.copra2d.render.SpriteFrame;
import org.jspecify.annotations.Nullable;

/** All that a {@link ParticleEffect} says. It is changed only before its effect is made. */
@SuppressWarnings("EnumOrdinal") // A trait is an index into two arrays, which are never saved.
final class Settings {
    /** The seconds of the frame that files were made for. A system fills itself at most once in that time. */
    static final double FRAME = 1 / 60.0;

    private static final int TRAITS = Trait.values().length;

    final float[] values = new float[TRAITS];
    final float[] variances = new float[TRAITS];
    int burst;
    double rate;
    double duration;
    int capacity = ParticleEffect.MAX_PARTICLES;
    EmitterMode mode = EmitterMode.GRAVITY;
    Vec2 gravity = Vec2.ZERO;
    float drag;
    boolean flipped;
    PositionType positionType = PositionType.DETACHED;
    Facing facing = Facing.FIXED;

    @Nullable
    SpriteFrame frame;

    float aspect = 1;
    BlendMode blendMode = BlendMode.NORMAL;
    AlphaMode alphaMode = AlphaMode.PREMULTIPLIED;
    Vec2 editorPosition = Vec2.ZERO;

    Settings copy() {
        Settings copy = new Settings();
        System.arraycopy(values, 0, copy.values, 0, TRAITS);
        System.arraycopy(variances, 0, copy.variances, 0, TRAITS);
        copy.burst = burst;
        copy.rate = rate;
        copy.duration = duration;
        copy.capacity = capacity;
        copy.mode = mode;
        copy.gravity = gravity;
        copy.drag = drag;
        copy.flipped = flipped;
        copy.positionType = positionType;
        copy.facing = facing;
        copy.frame = frame;
        copy.aspect = aspect;
        copy.blendMode = blendMode;
        copy.alphaMode = alphaMode;
        copy.editorPosition = editorPosition;
        return copy;
    }

    float value(Trait trait) {
        return values[trait.ordinal()];
    }

    float variance(Trait trait) {
        return variances[trait.ordinal()];
    }

    void set(Trait trait, float value, float variance) {
        values[trait.ordinal()] = value;
        variances[trait.ordinal()] = variance;
    }

    /** Returns for how long it emits. Files count on getting a frame's particles, however short their duration. */
    double emittingTime() {
        return rate > 0 ? Math.max(duration, FRAME) : duration;
    }

    float longestLife() {
        return Math.max(0, value(Trait.LIFE) + Math.abs(variance(Trait.LIFE)));
    }

    boolean facesTravel() {
        return facing == Facing.TRAVEL && mode == EmitterMode.GRAVITY;
    }
}
