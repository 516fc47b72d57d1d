package org.copra2d.desktop.gl;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.copra2d.math.Affine;
import org.copra2d.platform.Graphics;
import org.copra2d.platform.Material;
import org.copra2d.platform.Pass;
import org.copra2d.render.Uniform;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.MemoryStack;

/** One linked program, and where its uniforms are. */
final class GlProgram {
    private static final String VERSION = "#version 330 core\n";

    /** A uniform of the game's function. */
    private record Declared(String name, int location, int type) {}

    private final int name = GL33C.glCreateProgram();
    private final List<Declared> declared = new ArrayList<>();
    private final int view;
    private final int axes;
    private final int origin;
    private final int color;
    private final int threshold;
    private final int point;
    private final int margin;

    /** Compiles a game's function, or throws {@link IllegalStateException} with the compiler's message. */
    GlProgram(String shade, boolean mipmapped, boolean withThreshold) {
        try {
            link(ShaderSource.vertex(mipmapped), ShaderSource.fragment(shade, mipmapped, withThreshold));
        } catch (IllegalStateException refused) {
            delete();
            throw refused;
        }
        view = GL33C.glGetUniformLocation(name, "copra_view");
        axes = GL33C.glGetUniformLocation(name, "copra_axes");
        origin = GL33C.glGetUniformLocation(name, "copra_origin");
        color = GL33C.glGetUniformLocation(name, "copra_color");
        threshold = GL33C.glGetUniformLocation(name, "copra_threshold");
        point = GL33C.glGetUniformLocation(name, "copra_point");
        margin = GL33C.glGetUniformLocation(name, "copra_margin");
        try (MemoryStack stack = MemoryStack.stackPush()) {
            IntBuffer size = stack.mallocInt(1);
            IntBuffer type = stack.mallocInt(1);
            for (int i = GL33C.glGetProgrami(name, GL33C.GL_ACTIVE_UNIFORMS) - 1; i >= 0; i--) {
                String uniform = GL33C.glGetActiveUniform(name, i, size, type);
                if (!uniform.startsWith("copra_")) {
                    declared.add(new Declared(uniform, GL33C.glGetUniformLocation(name, uniform), type.get(0)));
                }
            }
        }
    }

    /** Has the next draws use it, in a pass, and mapped and tinted. */
    void use(Pass pass, Affine transform, int argb) {
        GL33C.glUseProgram(name);
        GL33C.glUniform4f(view, pass.viewX, pass.viewY, 1 / pass.viewWidth, 1 / pass.viewHeight);
        GL33C.glUniform1f(threshold, pass.alphaThreshold);
        GL33C.glUniform4f(axes, transform.a(), transform.b(), transform.c(), transform.d());
        GL33C.glUniform2f(origin, transform.tx(), transform.ty());
        GL33C.glUniform4f(color, channel(argb, 16), channel(argb, 8), channel(argb, 0), channel(argb, 24));
    }

    /** Sets all the game's uniforms, so that none keeps the value of another shader with the same source. */
    void setUniforms(Material material) {
        if (material.shader == Graphics.PLAIN_SHADER) {
            return;
        }
        GL33C.glUniform2f(point, material.columnsPerPoint, material.rowsPerPoint);
        GL33C.glUniform1i(margin, material.hasMargin ? 1 : 0);
        List<Uniform> values = material.uniforms;
        for (int i = 0; i < declared.size(); i++) {
            Declared uniform = declared.get(i);
            set(uniform, 0, 0, 0, 0, 0);
            for (int j = 0, unit = 0; j < values.size(); j++) {
                Uniform value = values.get(j);
                unit += value.texture() == null ? 0 : 1;
                if (value.name().equals(uniform.name)) {
                    set(
                            uniform,
                            value.number(0),
                            value.number(1),
                            value.number(2),
                            value.number(3),
                            value.texture() == null ? 0 : unit);
                }
            }
        }
    }

    void delete() {
        GL33C.glDeleteProgram(name);
    }

    static float channel(int argb, int shift) {
        return ((argb >>> shift) & 255) / 255f;
    }

    private static void set(Declared uniform, float x, float y, float z, float w, int unit) {
        switch (uniform.type) {
            case GL33C.GL_FLOAT -> GL33C.glUniform1f(uniform.location, x);
            case GL33C.GL_FLOAT_VEC2 -> GL33C.glUniform2f(uniform.location, x, y);
            case GL33C.GL_FLOAT_VEC3 -> GL33C.glUniform3f(uniform.location, x, y, z);
            case GL33C.GL_FLOAT_VEC4 -> GL33C.glUniform4f(uniform.location, x, y, z, w);
            case GL33C.GL_INT, GL33C.GL_BOOL -> GL33C.glUniform1i(uniform.location, Math.round(x));
            case GL33C.GL_SAMPLER_2D -> GL33C.glUniform1i(uniform.location, unit);
            default -> {}
        }
    }

    private void link(String vertexSource, String fragmentSource) {
        attach(GL33C.GL_VERTEX_SHADER, vertexSource);
        attach(GL33C.GL_FRAGMENT_SHADER, fragmentSource);
        GL33C.glLinkProgram(name);
        if (GL33C.glGetProgrami(name, GL33C.GL_LINK_STATUS) == GL33C.GL_FALSE) {
            throw new IllegalStateException(GL33C.glGetProgramInfoLog(name).strip());
        }
    }

    private void attach(int kind, String source) {
        int shader = GL33C.glCreateShader(kind);
        GL33C.glAttachShader(name, shader);
        // It lives on for as long as the program does.
        GL33C.glDeleteShader(shader);
        GL33C.glShaderSource(shader, VERSION + source);
        GL33C.glCompileShader(shader);
        if (GL33C.glGetShaderi(shader, GL33C.GL_COMPILE_STATUS) == GL33C.GL_FALSE) {
            throw new IllegalStateException(GL33C.glGetShaderInfoLog(shader).strip());
        }
    }
}
