package org.copra2d.render;

import static java.util.Objects.requireNonNull;
import static org.copra2d.internal.math.Checks.finite;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function that colours each pixel, and the values of its uniforms. A value holds for the whole frame, and one that
 * was never set is 0. Shaders with the same source share one compiled program.
 *
 * <p>The source is GLSL ES 3.00 with no version line. It defines {@code vec4 shade(vec2 uv, vec4 tint)}, where uv runs
 * from 0 to 1 over the texture, and it may call {@code vec4 pixel(vec2 uv)} to read that. All colours have been
 * multiplied by their alpha. The ordinary shader returns {@code pixel(uv) * tint}.
 */
public final class Shader {
    /** The most uniforms that can be textures. */
    public static final int MAX_TEXTURES = 7;

    /** One uniform's value: up to four numbers, or a texture. */
    public static final class Uniform {
        private final String name;
        private final float[] numbers = new float[4];
        private @Nullable Texture texture;

        private Uniform(String name) {
            this.name = name;
        }

        /** Returns the name that it has in the source. */
        public String name() {
            return name;
        }

        /** Returns one of its numbers, by an index from 0 to 3. */
        public float number(int index) {
            return numbers[index];
        }

        /** Returns its texture, or null. */
        public @Nullable Texture texture() {
            return texture;
        }
    }

    private final String name;
    private final String source;
    private final List<Uniform> uniforms = new ArrayList<>();
    private final List<Uniform> view = Collections.unmodifiableList(uniforms);

    /** Makes a shader, which errors call {@code name}. It is compiled when it is first used. */
    public Shader(String name, String source) {
        this.name = requireNonNull(name, "name is null");
        this.source = requireNonNull(source, "source is null");
    }

    /** Returns the source. */
    public String getSource() {
        return source;
    }

    /** Returns the uniforms that have been set, in the order in which they first were. */
    public List<Uniform> getUniforms() {
        return view;
    }

    /** Sets a {@code float}, an {@code int} or a {@code bool}. */
    public void set(String uniform, float value) {
        set(uniform, value, 0, 0, 0);
    }

    /** Sets a {@code vec2}, a {@code vec3} or a {@code vec4}, which takes as many of the numbers as it needs. */
    public void set(String uniform, float x, float y, float z, float w) {
        finite(uniform, x + y + z + w);
        float[] numbers = find(uniform).numbers;
        numbers[0] = x;
        numbers[1] = y;
        numbers[2] = z;
        numbers[3] = w;
    }

    /** Sets a {@code sampler2D}, or throws {@link IllegalArgumentException} if there are {@link #MAX_TEXTURES} others. */
    public void set(String uniform, Texture texture) {
        requireNonNull(texture, "texture is null");
        int others = 0;
        for (int i = 0; i < uniforms.size(); i++) {
            others += uniforms.get(i).texture != null && !uniforms.get(i).name.equals(uniform) ? 1 : 0;
        }
        if (others == MAX_TEXTURES) {
            throw new IllegalArgumentException(this + " already has " + MAX_TEXTURES + " textures, which is the limit");
        }
        find(uniform).texture = texture;
    }

    @Override
    public String toString() {
        return "Shader[" + name + "]";
    }

    private Uniform find(String uniform) {
        requireNonNull(uniform, "uniform is null");
        for (int i = 0; i < uniforms.size(); i++) {
            if (uniforms.get(i).name.equals(uniform)) {
                return uniforms.get(i);
            }
        }
        uniforms.add(new Uniform(uniform));
        return uniforms.get(uniforms.size() - 1);
    }
}
