package org.copra2d.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.copra2d.effect.Flash;
import org.copra2d.effect.Grey;
import org.copra2d.effect.Outline;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.render.BlendFactor;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Canvas;
import org.copra2d.render.Mesh;
import org.copra2d.render.Shader;
import org.copra2d.render.Texture;
import org.copra2d.render.TextureFilter;
import org.copra2d.scene.Node;
import org.copra2d.sprite.LayerColor;
import org.copra2d.sprite.Sprite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33C;

class MaterialPixelsTest extends PixelTestBase {
    private static final String MIX = """
            uniform vec3 extra;
            uniform sampler2D second;
            uniform float share;
            vec4 shade(vec2 uv, vec4 tint) {
                return mix(pixel(uv), texture(second, uv), share) * tint + vec4(extra, 0.0);
            }""";

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aMeshIsPlacedTintedAndShadedBetweenItsCorners(boolean kept) {
        Mesh mesh = kept ? Mesh.kept() : Mesh.streamed();
        mesh.addTriangle(
                mesh.addVertex(0, 0, 0, 0, 0xFF000000),
                mesh.addVertex(40, 0, 0, 0, 0xFFFFFFFF),
                mesh.addVertex(0, 40, 0, 0, 0xFF000000));
        Node node = drawing(canvas -> canvas.drawMesh(mesh, null));
        node.setPosition(100, 10);
        node.setScale(2);
        node.setColor(Color.rgb(0x00FFFF));
        draw();

        assertPixel(139, 12, 0x007E7E);
        assertPixel(170, 70, 0);
    }

    @Test
    void eachShaderHasItsOwnUniformsAndANewValueShowsAtOnce() {
        Texture red = solid(10, 0xFFFF0000);
        Shader first = new Shader("first", MIX);
        Shader second = new Shader("second", MIX);
        first.set("extra", 0, 0, 1);
        first.set("second", solid(2, 0xFF00FF00));
        first.set("share", 0.5f);
        drawing(canvas -> {
            canvas.setShader(first);
            canvas.drawTexture(red, 0, 0, 10, 10);
            canvas.setShader(second);
            canvas.drawTexture(red, 20, 0, 10, 10);
        });
        draw();
        assertPixel(5, 5, 0x8080FF);
        assertPixel(25, 5, 0xFF0000);

        first.set("share", 1);
        draw();
        assertPixel(5, 5, 0x00FFFF);
    }

    @Test
    void aGroupIsDrawnWithTheShader() {
        Shader swap = new Shader("swap", "vec4 shade(vec2 uv, vec4 tint) { return pixel(uv).bgra * tint; }");
        drawing(canvas -> {
            canvas.setShader(swap);
            canvas.beginGroup(255);
            canvas.fillRect(10, 10, 10, 10, Color.rgb(0xFF0000));
        });
        draw();

        assertThat(ink()).isEqualTo(100);
        assertPixel(10, 10, 0x0000FF);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theShadersAreAlsoGlslEs(boolean fancy) {
        assumeTrue(GL.getCapabilities().GL_ARB_ES3_compatibility, "the driver cannot compile GLSL ES");
        assertIsGlslEs(GL33C.GL_VERTEX_SHADER, ShaderSource.vertex(fancy));
        assertIsGlslEs(GL33C.GL_FRAGMENT_SHADER, ShaderSource.fragment(ShaderSource.PLAIN, fancy, fancy));
        for (Shader builtIn : List.of(new Flash(), new Grey(), new Outline(Color.WHITE, 1))) {
            assertIsGlslEs(GL33C.GL_FRAGMENT_SHADER, ShaderSource.fragment(builtIn.getSource(), fancy, fancy));
        }
    }

    private static void assertIsGlslEs(int kind, String source) {
        int shader = GL33C.glCreateShader(kind);
        GL33C.glShaderSource(shader, "#version 300 es\n" + source);
        GL33C.glCompileShader(shader);
        assertThat(GL33C.glGetShaderi(shader, GL33C.GL_COMPILE_STATUS))
                .as(GL33C.glGetShaderInfoLog(shader))
                .isEqualTo(GL33C.GL_TRUE);
    }

    @Test
    void anyPairOfFactorsBlends() {
        director.setClearColor(Color.rgb(0x2040C0));
        add(new LayerColor(Color.WHITE, 10, 10), 0, 0)
                .setBlendMode(BlendMode.of(BlendFactor.ONE_MINUS_DESTINATION_COLOR, BlendFactor.ZERO));
        draw();

        assertPixel(5, 5, 0xDFBF3F);
    }

    @Test
    void mipmapsAverageWhatAShrunkenTextureWouldSkip() {
        Texture stripes = texture(
                64,
                IntStream.range(0, 64 * 64)
                        .map(i -> i % 8 == 0 ? 0xFF0000FF : 0xFF000000)
                        .toArray());
        add(new Sprite(stripes), 50, 50).setScale(1 / 8f);
        draw();
        assertPixel(50, 50, 0);

        stripes.setFilter(TextureFilter.MIPMAP);
        draw();
        assertPixel(50, 50, 0x000020);
    }

    @ParameterizedTest
    @ValueSource(ints = {128, 100, 117})
    void withMipmapsNoNeighbourBleedsIntoAFrame(int side) {
        Rect part = new Rect(21, 13, 50, 45);
        int[] pixels = IntStream.range(0, side * side)
                .map(i -> i % side >= 21 && i % side < 71 && i / side >= 13 && i / side < 58 ? 0xFF0000FF : 0xFFFF0000)
                .toArray();
        Texture sheet = texture(side, pixels);
        sheet.setFilter(TextureFilter.MIPMAP);
        for (int i = 0; i < 9; i++) {
            Sprite sprite = add(new Sprite(sheet, part), 20 + 20.3f * i, 50.4f);
            sprite.setScale(0.6f / (1 + i));
            sprite.setRotation(17 * i);
        }
        draw();

        assertThat(ink()).isGreaterThan(500);
        assertThat(IntStream.of(frame.getPixels())
                        .map(argb -> (argb >> 16) & 255)
                        .max())
                .hasValue(0);
    }

    @Test
    void aMeshRepeatsItsTexture() {
        Texture pair = texture(2, 0xFF0000FF, 0xFFFF0000);
        pair.setRepeating(true, false);
        pair.setFilter(TextureFilter.NEAREST);
        Mesh strip = Mesh.streamed();
        strip.addQuad(
                strip.addVertex(0, 0, -2, 1, -1),
                strip.addVertex(200, 0, 18, 1, -1),
                strip.addVertex(200, 10, 18, 0, -1),
                strip.addVertex(0, 10, -2, 0, -1));
        drawing(canvas -> canvas.drawMesh(strip, pair));
        draw();

        assertThat(ink()).isEqualTo(1000);
        assertPixel(5, 5, 0x0000FF);
        assertPixel(195, 5, 0xFF0000);
    }

    private Node drawing(Consumer<Canvas> draw) {
        return add(
                new Node() {
                    @Override
                    protected void draw(Canvas canvas) {
                        draw.accept(canvas);
                    }
                },
                0,
                0);
    }
}
