package org.copra2d.desktop.gl;

import org.lwjgl.opengl.GL33C;

/** The two shader programs. Both write premultiplied colour. */
final class Programs {
    private Programs() {}

    /**
     * Draws tinted quads. Its uniform {@code view} is the visible region's corner and the inverse of its size. Each
     * corner reads what it needs from the {@code count} {@link org.copra2d.platform.Quads} in {@code quads}. A sample
     * is kept between the centres of the outermost pixels of the quad's bounds, where no filter reaches a neighbour.
     */
    static int quads() {
        return link("""
                const uint TURNED = 1u, MAPPED = 2u, SHADED = 3u;
                uniform usamplerBuffer quads;
                uniform int count;
                uniform sampler2D picture;
                uniform vec4 view;
                flat out vec4 centres;
                out vec2 texel;
                out vec4 tint;
                vec2 pairOf(uvec4 two, int corner) {
                    return uintBitsToFloat((corner & 1) == 0 ? two.xy : two.zw);
                }
                void main() {
                    int quad = 3 * (gl_VertexID >> 2);
                    int corner = gl_VertexID & 3;
                    vec2 place = pairOf(texelFetch(quads, quad + (corner >> 1)), corner);
                    uvec4 look = texelFetch(quads, quad + 2);
                    uint form = look.w & 3u;
                    int details = 3 * count + int(look.w >> 2);
                    vec2 size = vec2(textureSize(picture, 0));
                    vec4 bounds = vec4((look.yyzz >> uvec4(0u, 16u, 0u, 16u)) & 65535u);
                    int onBounds = form == TURNED ? (corner + 3) & 3 : corner;
                    texel = vec2(onBounds == 1 || onBounds == 2 ? bounds.z : bounds.x,
                            onBounds < 2 ? bounds.w : bounds.y) / size;
                    uint argb = look.x;
                    if (form == MAPPED) {
                        texel = pairOf(texelFetch(quads, details + (corner >> 1)), corner);
                    } else if (form == SHADED) {
                        argb = texelFetch(quads, details)[corner];
                    }
                    vec4 rgba = vec4((uvec4(argb) >> uvec4(16u, 8u, 0u, 24u)) & 255u) / 255.0;
                    centres = (bounds + vec4(0.5, 0.5, -0.5, -0.5)) / size.xyxy;
                    tint = vec4(rgba.rgb * rgba.a, rgba.a);
                    gl_Position = vec4((place - view.xy) * view.zw * 2.0 - 1.0, 0.0, 1.0);
                }
                """, """
                uniform sampler2D picture;
                flat in vec4 centres;
                in vec2 texel;
                in vec4 tint;
                out vec4 color;
                void main() {
                    vec4 read = texture(picture, min(max(texel, centres.xy), centres.zw));
                    color = centres.z < 0.0 ? tint : read * tint;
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
