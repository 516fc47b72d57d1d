package org.copra2d.render;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.copra2d.math.Color;
import org.jspecify.annotations.Nullable;

/**
 * A function that colours each pixel, and the values of its uniforms. A value holds for the whole frame, and one that
 * was never set is 0. Shaders with the same source share one compiled program, and batch while their values are equal.
 *
 * <p>The source is GLSL ES 3.00 with no version line. It defines {@code vec4 shade(vec2 uv, vec4 tint)}, where uv runs
 * from 0 to 1 over the texture, and it may call {@code vec4 pixel(vec2 uv)} to read that. All colours have been
 * multiplied by their alpha. The ordinary shader returns {@code pixel(uv) * tint}. A source that declares {@code uniform
 * float margin} is run for that many points around the picture too, where {@code pixel} is transparent.
 *
 * <p>A setter throws {@link IllegalArgumentException} if the source declares no such uniform, if it has another type, or
 * if a number is not finite.
 */
public class Shader {
    /** The most uniforms that can be textures. */
    public static final int MAX_TEXTURES = 7;

    private final String name;
    private final String source;
    private final List<Uniform> uniforms;
    private final @Nullable Uniform margin;

    /** Makes a shader, which errors call {@code name}. It is compiled when it is first drawn with. */
    public Shader(String name, String source) {
        this(
                requireNonNull(name, "name is null"),
                source,
                Uniform.declaredIn(requireNonNull(source, "source is null")));
    }

    private Shader(String name, String source, List<Uniform> uniforms) {
        this.name = name;
        this.source = source;
        this.uniforms = uniforms;
        Uniform found = find("margin");
        margin = found != null && found.type().equals("float") ? found : null;
    }

    /** Returns a plain {@code Shader} with the same source, and values of its own that start as these. */
    public final Shader copy() {
        return new Shader(name, source, uniforms.stream().map(Uniform::copy).toList());
    }

    /** Returns what errors call it, which is its file's name if it was loaded. */
    public final String getName() {
        return name;
    }

    /** Returns the source. */
    public final String getSource() {
        return source;
    }

    /** Returns the uniforms that the source declares, in its order. */
    public final List<Uniform> getUniforms() {
        return uniforms;
    }

    /** Tells whether the source declares {@code uniform float margin}. */
    public final boolean hasMargin() {
        return margin != null;
    }

    /** Returns the points by which it reaches beyond a picture, which are 0 or more. */
    public final float getMargin() {
        return margin == null ? 0 : Math.max(0, margin.number(0));
    }

    /** Returns the value of a {@code float}. */
    public final float get(String uniform) {
        return declared(uniform, "float").number(0);
    }

    /** Sets a {@code float}. */
    public final void set(String uniform, float value) {
        declared(uniform, "float").set(value, 0, 0, 0);
    }

    /** Sets an {@code int} or a {@code float}. It is exact up to 16,777,216. */
    public final void set(String uniform, int value) {
        declared(uniform, "int", "float").set(value, 0, 0, 0);
    }

    /** Sets a {@code bool}. */
    public final void set(String uniform, boolean value) {
        declared(uniform, "bool").set(value ? 1 : 0, 0, 0, 0);
    }

    /** Sets a {@code vec2}. */
    public final void set(String uniform, float x, float y) {
        declared(uniform, "vec2").set(x, y, 0, 0);
    }

    /** Sets a {@code vec3}. */
    public final void set(String uniform, float x, float y, float z) {
        declared(uniform, "vec3").set(x, y, z, 0);
    }

    /** Sets a {@code vec4}. */
    public final void set(String uniform, float x, float y, float z, float w) {
        declared(uniform, "vec4").set(x, y, z, w);
    }

    /** Sets a {@code vec3} to a colour's red, green and blue, or a {@code vec4} to the colour multiplied by its alpha. */
    public final void set(String uniform, Color color) {
        requireNonNull(color, "color is null");
        Uniform found = declared(uniform, "vec4", "vec3");
        float alpha = found.type().equals("vec3") ? 1 : color.alpha() / 255f;
        found.set(alpha * color.red() / 255, alpha * color.green() / 255, alpha * color.blue() / 255, alpha);
    }

    /** Sets a {@code sampler2D}, or throws {@link IllegalArgumentException} if there are {@link #MAX_TEXTURES} others. */
    public final void set(String uniform, Texture texture) {
        requireNonNull(texture, "texture is null");
        Uniform found = declared(uniform, "sampler2D");
        if (found.texture() == null
                && uniforms.stream().filter(each -> each.texture() != null).count() == MAX_TEXTURES) {
            throw new IllegalArgumentException(this + " already has " + MAX_TEXTURES + " textures, which is the limit");
        }
        found.set(texture);
    }

    /** Tells whether another shader has the same source and, at this moment, the same values. */
    public final boolean drawsLike(Shader other) {
        boolean same = source.equals(other.source);
        for (int i = 0; same && i < uniforms.size(); i++) {
            same = uniforms.get(i).hasValueOf(other.uniforms.get(i));
        }
        return same;
    }

    @Override
    public String toString() {
        return "Shader[" + name + "]";
    }

    private Uniform declared(String uniform, String type) {
        return declared(uniform, type, type);
    }

    private Uniform declared(String uniform, String type, String otherType) {
        Uniform found = find(requireNonNull(uniform, "uniform is null"));
        if (found == null) {
            throw new IllegalArgumentException(this + " has no uniform " + uniform + "; it has " + uniforms);
        }
        if (!found.type().equals(type) && !found.type().equals(otherType)) {
            throw new IllegalArgumentException(this + " declares " + found + ", which is no " + type);
        }
        return found;
    }

    private @Nullable Uniform find(String uniform) {
        for (int i = 0; i < uniforms.size(); i++) {
            if (uniforms.get(i).name().equals(uniform)) {
                return uniforms.get(i);
            }
        }
        return null;
    }
}
