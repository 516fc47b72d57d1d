package org.copra2d.internal.render;

import org.copra2d.internal.render.DeviceTextures.Slot;
import org.copra2d.math.Affine;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Mesh;
import org.copra2d.render.Shader;
import org.jspecify.annotations.Nullable;

/**
 * What to do with the quads from {@link #first} up to the next command's first. Every kind but {@link Kind#DRAW} has one
 * quad, so a run of quads names a run of commands too. Commands are pooled, and hold only what their kind uses.
 */
final class Command {
    enum Kind {
        /** Draws its quads. */
        DRAW,
        /** Draws a kept mesh, which lies within its quad. */
        MESH,
        /** Begins a pass that is sorted by itself. */
        LAYER,
        /** Begins a pass that is cut to its quad. */
        SCISSOR,
        /** Begins a pass that draws a mask, within its quad. A {@link #MASKED} pass always comes next. */
        MASK,
        /** Begins a pass that the mask before it clips. */
        MASKED,
        /** Begins a pass that makes a picture, which its quad then shows. */
        GROUP,
        /** Begins a pass into a texture, which its quad fills. */
        TARGET,
        /** Ends a pass. */
        END
    }

    Kind kind = Kind.DRAW;
    int first;
    float globalZ;

    /** It does not keep the texture, which a game may have let go of since the last frame. */
    @Nullable
    Slot texture;

    @Nullable
    Shader shader;

    BlendMode blend = BlendMode.NORMAL;

    @Nullable
    Mesh mesh;

    /** From a mesh to the world. It is made for the first mesh. */
    @Nullable
    Affine transform;

    /** A mesh's tint, or a target's background. */
    int argb;

    boolean clears;
    boolean inverted;
    float alphaThreshold;

    /** A group's pixels to a point of the node that began it. It is negative if its first row is its top one. */
    float density;

    /** The index of the command after this one and, if it begins a pass, after that pass. It is set for submitting. */
    int next;

    /** The shader is an Object because the JIT inlines no method that names a class which has never been loaded. */
    boolean draws(@Nullable Slot picture, @Nullable Object program, BlendMode mode, float z) {
        return texture == picture && blend == mode && globalZ == z && shader == program && kind == Kind.DRAW;
    }

    /** Tells whether its shader and another command's have the same source and values. */
    boolean isShadedLike(Command other) {
        return shader == other.shader || (shader != null && other.shader != null && shader.drawsLike(other.shader));
    }

    void setTransform(Affine toWorld) {
        transform = (transform == null ? new Affine() : transform).set(toWorld);
    }

    /** Copies what a command has besides its kind, its place and its material. */
    void copyDetails(Command other) {
        mesh = other.mesh;
        argb = other.argb;
        clears = other.clears;
        inverted = other.inverted;
        alphaThreshold = other.alphaThreshold;
        density = other.density;
        if (other.transform != null) {
            setTransform(other.transform);
        }
    }

    /** Lets go of what the game made, so that it can be collected. */
    void forget() {
        shader = null;
        mesh = null;
    }
}
