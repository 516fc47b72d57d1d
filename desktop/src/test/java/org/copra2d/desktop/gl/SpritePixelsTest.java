package org.copra2d.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.render.BlendFactor;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Texture;
import org.copra2d.render.TextureFilter;
import org.copra2d.scene.FrameEvent;
import org.copra2d.sprite.LayerColor;
import org.copra2d.sprite.Sprite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpritePixelsTest extends PixelTestBase {
    private static final int RED = 0xFFFF0000;
    private static final int GREEN = 0xFF00FF00;
    private static final int BLUE = 0xFF0000FF;
    private static final int WHITE = 0xFFFFFFFF;

    @Test
    void zOrderAndGlobalZDecideWhatIsOnTop() {
        add(new Sprite(solid(20, RED)), 20, 50).setGlobalZOrder(1);
        add(new Sprite(solid(20, GREEN)), 30, 50).setLocalZOrder(5);
        add(new Sprite(solid(20, BLUE)), 40, 50);
        director.setNotificationNode(new LayerColor(Color.WHITE, 15, 100));
        draw();

        assertPixel(12, 50, WHITE);
        assertPixel(25, 50, RED);
        assertPixel(35, 50, GREEN);
        assertPixel(45, 50, BLUE);
    }

    @ParameterizedTest
    @CsvSource({
        "ONE, ONE_MINUS_SOURCE_ALPHA, 0xA06030",
        "ONE, ONE, 0xC0A060",
        "DESTINATION_COLOR, ONE_MINUS_SOURCE_ALPHA, 0x405030"
    })
    void aHalfTransparentTextureBlends(BlendFactor source, BlendFactor destination, int expected) {
        BlendMode mode = BlendMode.of(source, destination);
        director.setClearColor(Color.rgb(0x408060));
        add(new Sprite(solid(10, 0x80FF4000)), 50, 50).setBlendMode(mode);
        draw();

        assertPixel(50, 50, expected);
        assertPixel(60, 50, 0x408060);
    }

    @Test
    void tintAndOpacityMultiply() {
        Sprite sprite = add(new Sprite(solid(10, 0xFFFF80FF)), 50, 50);
        sprite.setColor(Color.rgb(0x80FF00));
        sprite.setOpacity(128);
        draw();

        assertPixel(50, 50, 0x404000);
    }

    @Test
    void aTextureLandsUprightPixelForPixelAndFlipsAndTurns() {
        Texture corners = texture(2, RED, GREEN, BLUE, WHITE);
        add(new Sprite(corners), 10, 10);
        add(new Sprite(corners), 20, 10).setFlippedX(true);
        add(new Sprite(corners), 30, 10).setFlippedY(true);
        add(new Sprite(corners), 40, 10).setRotation(90);
        add(new Sprite(corners, new Rect(0, 1, 2, 1)), 50, 10.5f);
        draw();

        assertBlock(10, RED, GREEN, BLUE, WHITE);
        assertBlock(20, GREEN, RED, WHITE, BLUE);
        assertBlock(30, BLUE, WHITE, RED, GREEN);
        assertBlock(40, BLUE, RED, WHITE, GREEN);
        assertBlock(50, BLUE, WHITE, 0, 0);
    }

    @Test
    void scalingNextToTransparentBlackLeavesNoDarkFringe() {
        director.setClearColor(Color.WHITE);
        add(new Sprite(texture(3, 0, WHITE, 0)), 100, 50).setScale(40);
        draw();

        for (int x = 0; x < WIDTH; x++) {
            assertPixel(x, 50, WHITE);
        }
    }

    @Test
    void theFilterCanBeChanged() {
        Texture pair = texture(2, RED, BLUE);
        add(new Sprite(pair), 100.5f, 50).setScale(40);
        draw();
        assertPixel(100, 50, 0x800080);

        pair.setFilter(TextureFilter.NEAREST);
        draw();
        assertPixel(99, 50, RED);
        assertPixel(101, 50, BLUE);
    }

    @Test
    void cullingKeepsWhatOnlyPokesIn() {
        Texture square = solid(20, GREEN);
        add(new Sprite(square), -9, 50);
        add(new Sprite(square), 211, 50).setRotation(45);
        add(new Sprite(square), 211, 20);
        draw();

        assertPixel(0, 50, GREEN);
        assertPixel(199, 50, GREEN);
        assertPixel(199, 20, 0);
        assertThat(director.getStats().culled()).isEqualTo(1);
    }

    @Test
    void sixtyThousandSpritesAreOneCallAndEachLandsInOrder() {
        Texture dot = solid(1, WHITE);
        Random random = new Random(3);
        int[] top = new int[WIDTH * HEIGHT];
        for (int z : new int[] {0, 1, -1}) {
            for (int i = 0; i < top.length; i++) {
                Sprite sprite = add(new Sprite(dot), i % WIDTH + 0.5f, HEIGHT - Math.floorDiv(i, WIDTH) - 0.5f);
                sprite.setColor(Color.rgb(random.nextInt(1 << 24)));
                sprite.setGlobalZOrder(z);
                if (z == 1) {
                    top[i] = sprite.getColor().toArgb();
                }
            }
        }
        draw();

        assertThat(director.getStats().quads()).isEqualTo(60_000);
        assertThat(director.getStats().drawCalls()).isEqualTo(1);
        assertThat(frame.getPixels()).isEqualTo(top);
    }

    @Test
    void aTextureReleasedWhileItIsQueuedIsStillDrawn() {
        Texture texture = solid(10, GREEN);
        add(new Sprite(texture), 50, 50);
        director.listeners(1).on(FrameEvent.class, event -> {
            if (event == FrameEvent.AFTER_VISIT) {
                director.getAssets().release(texture);
            }
        });
        draw();

        assertPixel(50, 50, GREEN);
        assertThat(texture.isClosed()).isTrue();
    }

    private void assertBlock(int x, int topLeft, int topRight, int bottomLeft, int bottomRight) {
        assertPixel(x - 1, 10, topLeft);
        assertPixel(x, 10, topRight);
        assertPixel(x - 1, 9, bottomLeft);
        assertPixel(x, 9, bottomRight);
    }
}
