package org.copra2d.desktop.gl;

import org.lwjgl.opengl.GL33C;

/** The two shader programs. Both write premultiplied colour. */
final class Programs {
    private Programs() {}

    /** Draws tinted quads. Its uniform {@code view} is the visible region's corner and the inverse of its size. */
    static int quads() {
        return link("""
                layout(location = 0) in vec4 placeAndTexel;
                layout(location = 1) in vec4 bgra;
                uniform vec4 view;
                out vec2 texel;
                out vec4 tint;
                void main() {
                    texel = placeAndTexel.zw;
                    tint = vec4(bgra.zyx * bgra.w, bgra.w);
                    gl_Position = vec4((placeAndTexel.xy - view.xy) * view.zw * 2.0 - 1.0, 0.0, 1.0);
                }
                """, """
                uniform sampler2D picture;
                in vec2 texel;
                in vec4 tint;
                out vec4 color;
                void main() {
                    color = texture(picture, texel) * tint;
                }
                """);
    }

    /** Copies a picture pixel for pixel, times its uniform {@code opacity}, with one triangle that covers the frame. */
    static int overlay() {
        return link("""
                void main() {
                    gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0);
                }
                """, """
                uniform sampler2D picture;
                uniform float opacity;
                out vec4 color;
                void main() {
                    color = texelFetch(picture, ivec2(gl_FragCoord.xy), 0) * opacity;
                }
                """);
    }

    private static int link(String vertexSource, String fragmentSource) {
        int program = GL33C.glCreateProgram();
        attach(program, GL33C.GL_VERTEX_SHADER, vertexSource);
        attach(program, GL33C.GL_FRAGMENT_SHADER, fragmentSource);
        GL33C.glLinkProgram(program);
        if (GL33C.glGetProgrami(program, GL33C.GL_LINK_STATUS) == GL33C.GL_FALSE) {
            throw new IllegalStateException("OpenGL could not link a shader: " + GL33C.glGetProgramInfoLog(program));
        }
        return program;
    }

    private static void attach(int program, int kind, String source) {
        int shader = GL33C.glCreateShader(kind);
        GL33C.glShaderSource(shader, "#version 330 core\n" + source);
        GL33C.glCompileShader(shader);
        if (GL33C.glGetShaderi(shader, GL33C.GL_COMPILE_STATUS) == GL33C.GL_FALSE) {
            throw new IllegalStateException("OpenGL could not compile a shader: " + GL33C.glGetShaderInfoLog(shader));
        }
        GL33C.glAttachShader(program, shader);
        // It lives on for as long as the program does.
        GL33C.glDeleteShader(shader);
    }
}
