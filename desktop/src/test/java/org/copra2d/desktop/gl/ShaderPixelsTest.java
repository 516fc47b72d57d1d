package org.copra2d.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.copra2d.effect.Flash;
import org.copra2d.effect.Grey;
import org.copra2d.effect.Outline;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.render.Shader;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Texture;
import org.copra2d.scene.Node;
import org.copra2d.sprite.LayerColor;
import org.copra2d.sprite.Sprite;
import org.copra2d.text.Label;
import org.junit.jupiter.api.Test;

class ShaderPixelsTest extends PixelTestBase {
    private static final Color RED = Color.rgb(0xFF0000);
    private static final Color BLUE = Color.rgb(0x0000FF);

    @Test
    void spritesFlashApartAndBatchWhileTheirValuesAreEqual() {
        Texture red = solid(10, 0xFFFF0000);
        Flash[] flashes = {new Flash(), new Flash(), new Flash()};
        for (int i = 0; i < flashes.length; i++) {
            add(new Sprite(red), 10 + 20 * i, 10).setShader(flashes[i]);
        }
        draw();
        assertThat(director.getStats().drawCalls()).isEqualTo(1);
        assertPixel(50, 10, 0xFF0000);

        flashes[1].setAmount(1);
        scene.runAction(flashes[2].once(1));
        draw(0.1);
        draw(0.15);
        assertPixel(10, 10, 0xFF0000);
        assertPixel(30, 10, 0xFFFFFF);
        assertPixel(50, 10, 0xFFBFBF);
    }

    @Test
    void aNodesShaderLeavesItsChildrenAloneAndATreesTakesInTheirs() {
        Sprite body = add(new Sprite(solid(10, 0xFFFF0000)), 10, 10);
        Sprite hat = new Sprite(body.getTexture());
        hat.setPosition(5, 25);
        body.addChild(hat);
        IntStream.range(0, 5).forEach(i -> draw());
        Flash green = new Flash(Color.rgb(0x00FF00));
        green.setAmount(1);

        body.setShader(green);
        draw();
        assertPixel(10, 10, 0x00FF00);
        assertPixel(10, 30, 0xFF0000);

        body.setTreeShader(new Grey());
        draw();
        assertPixel(10, 10, 0xB6B6B6);
        assertPixel(10, 30, 0x363636);

        body.setShader(null);
        body.setTreeShader(null);
        draw();
        assertPixel(10, 10, 0xFF0000);
        assertPixel(10, 30, 0xFF0000);
    }

    @Test
    void anOutlineReachesPastAFrameAndReadsNoNeighbour() {
        // The frame's right half is empty, and its neighbours are opaque.
        int[] pixels = IntStream.range(0, 30 * 30)
                .map(i -> i / 300 != 1 || i % 30 / 10 != 1 ? 0xFF00FF00 : i % 30 < 15 ? 0xFFFF0000 : 0)
                .toArray();
        Texture sheet = texture(30, pixels);
        for (int x : new int[] {25, 125}) {
            add(new Sprite(sheet, new Rect(10, 10, 10, 10)), x, 25).setShader(new Outline(BLUE, 2));
        }
        draw();

        assertThat(director.getStats().drawCalls()).isEqualTo(1);
        assertThat(IntStream.range(17, 32).map(x -> rgb(x, 25)))
                .containsExactly(
                        0, 255, 255, 0xFF0000, 0xFF0000, 0xFF0000, 0xFF0000, 0xFF0000, 255, 255, 0, 0, 0, 0, 0);
        assertPixel(22, 31, 0x0000FF);
        assertPixel(22, 32, 0);
    }

    @Test
    void anOutlineFitsAFrameThatIsRotatedTrimmedAndFlipped() {
        SpriteFrame frame =
                new SpriteFrame(solid(30, 0xFFFF0000), new Rect(5, 5, 20, 6), true, new Vec2(5, 0), new Size(30, 6));
        Sprite sprite = add(new Sprite(frame), 50, 50);
        sprite.setFlippedX(true);
        sprite.setShader(new Outline(BLUE, 2));
        draw();

        assertThat(IntStream.of(32, 33, 35, 54, 56, 57).map(x -> rgb(x, 50)))
                .containsExactly(0, 255, 0xFF0000, 0xFF0000, 255, 0);
        assertThat(IntStream.of(44, 45, 47, 52, 54, 55).map(y -> rgb(45, y)))
                .containsExactly(0, 255, 0xFF0000, 0xFF0000, 255, 0);
    }

    @Test
    void aTreesOutlineGoesRoundTheWholeInTheNodesOwnPoints() {
        Node pair = add(new Node(), 20, 20);
        for (int x : new int[] {0, 10}) {
            Node square = new LayerColor(RED, 10, 10);
            square.setPosition(x, 0);
            pair.addChild(square);
        }
        pair.setScale(2);
        Outline outline = new Outline(BLUE, 2);
        pair.setTreeShader(outline);
        draw();
        assertPixel(15, 30, 0);
        assertPixel(16, 30, 0x0000FF);
        assertPixel(39, 30, 0xFF0000);
        assertPixel(63, 30, 0x0000FF);

        outline.setWidth(0);
        draw();
        assertThat(ink()).isZero();
    }

    @Test
    void aLabelsOutlineCoversNoneOfItsLetters() {
        Label label = add(new Label("AVW", 40), 100, 50);
        label.setColor(RED);
        draw();
        int[] plain = frame.getPixels();

        label.setShader(new Outline(BLUE, 3));
        draw();

        assertThat(ink()).isGreaterThan(500);
        assertThat(IntStream.range(0, plain.length)
                        .filter(i -> Math.abs((plain[i] >> 16 & 255) - (frame.getPixels()[i] >> 16 & 255)) > 2))
                .isEmpty();
    }

    @Test
    void theScreensShaderTakesInTheBackgroundAndKnowsWhichWayIsUp() {
        Shader places = new Shader(
                "places",
                "vec4 shade(vec2 uv, vec4 tint) { return vec4(placeOf(uv), pixelBeside(uv, vec2(0, 10)).ba); }");
        director.setClearColor(Color.rgb(0x000040));
        add(new LayerColor(BLUE, 200, 10), 0, 80);
        director.setScreenShader(places);
        draw();
        assertPixel(50, 75, 0x40C0FF);
        assertPixel(150, 85, 0xC0DA40);

        director.setScreenShader(null);
        add(new Sprite(texture(1, 0xFF0000FF, 0xFF000000)), 100, 25).setShader(places);
        scene.getChildAt(1).setScale(200, 25);
        draw();
        assertPixel(50, 12, 0x4040FF);
    }

    @Test
    void aShaderThatDoesNotCompileIsLoggedOnceWithItsLineAndTheNodeIsDrawnPlainly() {
        Sprite sprite = add(new Sprite(solid(10, 0xFF0000FF)), 20, 20);
        Shader broken = new Shader("glow.frag", "uniform float margin;\nvec4 shade(vec2 uv, vec4 tint) {\n  oops;\n}");
        broken.set("margin", 5);
        sprite.setShader(broken);

        List<String> errors = new ArrayList<>();
        Logger log = Logger.getLogger(Shader.class.getName());
        log.setFilter(error -> !errors.add(error.getMessage()));
        try {
            draw();
            draw();
        } finally {
            log.setFilter(null);
        }
        assertThat(errors).singleElement().asString().contains("glow.frag:3: ");
        assertThat(ink()).isEqualTo(100);
    }
}
