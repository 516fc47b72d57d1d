package org.copra2d.desktop.gl;

/**
 * The text of the programs, which is both GLSL 3.30 and GLSL ES 3.00. A game's function goes into the fragment shader, so
 * the names there start with {@code copra_}. They write premultiplied colour.
 *
 * <p>A sample is kept between the centres of the outermost pixels of its vertex's part, where no filter reaches a
 * neighbour. With mipmaps that is done for each of the two levels, by the pixels that lie wholly in the part there.
 */
final class ShaderSource {
    static final String PLAIN = "vec4 shade(vec2 uv, vec4 tint) { return pixel(uv) * tint; }";

    private static final String VERTEX = """
            layout(location = 0) in vec4 placeAndTexel;
            layout(location = 1) in vec4 bgra;
            layout(location = 2) in vec4 part;
            uniform sampler2D copra_picture;
            uniform vec4 copra_view;
            uniform vec4 copra_axes;
            uniform vec2 copra_origin;
            uniform vec4 copra_color;
            flat out vec4 copra_part;
            out vec2 copra_uv;
            out vec4 copra_tint;
            void main() {
                vec2 size = vec2(textureSize(copra_picture, 0));
                vec4 edges = part.z == 0.0 ? vec4(-1.0) : part;
                edges.xz = part.z == 65535.0 ? vec2(-1e9, 1e9) : edges.xz;
                edges.yw = part.w == 65535.0 ? vec2(-1e9, 1e9) : edges.yw;
            #ifndef COPRA_MIPMAPPED
                edges += vec4(0.5, 0.5, -0.5, -0.5);
            #endif
                copra_part = edges / size.xyxy;
                copra_uv = placeAndTexel.zw / size;
                vec4 rgba = bgra.bgra * copra_color;
                copra_tint = vec4(rgba.rgb * rgba.a, rgba.a);
                vec2 place = copra_axes.xy * placeAndTexel.x + copra_axes.zw * placeAndTexel.y + copra_origin;
                gl_Position = vec4((place - copra_view.xy) * copra_view.zw * 2.0 - 1.0, 0.0, 1.0);
            }
            """;

    private static final String BEFORE_SHADE = """
            uniform sampler2D copra_picture;
            uniform float copra_threshold;
            flat in vec4 copra_part;
            in vec2 copra_uv;
            in vec4 copra_tint;
            out vec4 copra_out;
            #ifdef COPRA_MIPMAPPED
            vec4 copra_level(vec2 uv, float level) {
                vec2 size = vec2(textureSize(copra_picture, int(level)));
                vec2 first = (ceil(copra_part.xy * size - 0.001) + 0.5) / size;
                vec2 last = (floor(copra_part.zw * size + 0.001) - 0.5) / size;
                return textureLod(copra_picture, min(max(uv, first), last), level);
            }
            vec4 copra_read(vec2 uv) {
                vec2 size = vec2(textureSize(copra_picture, 0));
                vec2 across = dFdx(copra_uv) * size;
                vec2 up = dFdy(copra_uv) * size;
                vec2 sides = min(copra_part.zw - copra_part.xy, 1.0) * size;
                float most = max(0.0, floor(log2(max(1.0, min(sides.x, sides.y)) + 0.001)) - 1.0);
                float level = min(0.5 * log2(max(1.0, max(dot(across, across), dot(up, up)))), most);
                return mix(copra_level(uv, floor(level)), copra_level(uv, ceil(level)), fract(level));
            }
            #else
            vec4 copra_read(vec2 uv) {
                return texture(copra_picture, min(max(uv, copra_part.xy), copra_part.zw));
            }
            #endif
            #ifdef COPRA_PLAIN
            vec4 pixel(vec2 uv) {
                vec4 found = copra_read(uv);
                return copra_part.z < 0.0 ? vec4(1.0) : found;
            }
            #else
            uniform vec2 copra_point;
            uniform bool copra_margin;
            vec4 copra_edges() {
            #ifdef COPRA_MIPMAPPED
                return copra_part;
            #else
                return copra_part + vec4(-0.5, -0.5, 0.5, 0.5) / vec2(textureSize(copra_picture, 0)).xyxy;
            #endif
            }
            vec4 pixel(vec2 uv) {
                vec4 found = copra_read(uv);
                vec4 edges = copra_edges();
                bool outside = copra_margin && clamp(uv, edges.xy, edges.zw) != uv;
                return copra_part.z < 0.0 ? vec4(1.0) : outside ? vec4(0.0) : found;
            }
            vec4 pixelBeside(vec2 uv, vec2 points) {
                return pixel(uv + points * copra_point / vec2(textureSize(copra_picture, 0)));
            }
            vec2 placeOf(vec2 uv) {
                vec4 edges = clamp(copra_edges(), 0.0, 1.0);
                vec2 share = (uv - edges.xy) / max(edges.zw - edges.xy, 1e-6);
                return copra_point.y < 0.0 ? vec2(share.x, 1.0 - share.y) : share;
            }
            #endif
            vec4 shade(vec2 uv, vec4 tint);
            void main() {
                copra_out = shade(copra_uv, copra_tint);
            #ifdef COPRA_THRESHOLD
                if (copra_out.a < copra_threshold) {
                    discard;
                }
            #endif
            }
            #line 1
            """;

    private ShaderSource() {}

    /** With the next, returns all that follows the version line. */
    static String vertex(boolean mipmapped) {
        return header(mipmapped, false) + VERTEX;
    }

    static String fragment(String shade, boolean mipmapped, boolean threshold) {
        String kind = shade.equals(PLAIN) ? "#define COPRA_PLAIN\n" : "";
        return header(mipmapped, threshold) + kind + BEFORE_SHADE + shade + "\n";
    }

    private static String header(boolean mipmapped, boolean threshold) {
        return "precision highp float;\nprecision highp sampler2D;\n"
                + (mipmapped ? "#define COPRA_MIPMAPPED\n" : "")
                + (threshold ? "#define COPRA_THRESHOLD\n" : "");
    }
}
