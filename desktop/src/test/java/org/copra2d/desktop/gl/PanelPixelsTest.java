package org.copra2d.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Texture;
import org.copra2d.render.TextureFilter;
import org.copra2d.sprite.DrawNode;
import org.copra2d.sprite.NineSlice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PanelPixelsTest extends PixelTestBase {
    @ParameterizedTest
    @CsvSource({"0, 0", "12, 12", "30, 30", "999, 30"})
    void aRoundedRectangleLosesJustItsCorners(float radius, float used) {
        DrawNode shape = add(new DrawNode(), 0, 0);
        shape.drawSolidRoundedRect(new Rect(20, 20, 120, 60), radius, Color.WHITE);
        draw();
        assertThat(ink()).isCloseTo(120 * 60 - (4 - Math.PI) * used * used, within(10.0));

        shape.clear();
        shape.drawRoundedRect(new Rect(20, 20, 120, 60), radius, 2, Color.WHITE);
        draw();
        assertThat(ink()).isCloseTo(2 * (360 - (8 - 2 * Math.PI) * used), within(10.0));
    }

    @Test
    void aNineSliceKeepsItsBorderAndStretchesItsMiddle() {
        int[] pixels = new int[12 * 12];
        Arrays.fill(pixels, 0xFFFF0000);
        for (int row = 4; row < 8; row++) {
            Arrays.fill(pixels, row * 12 + 4, row * 12 + 8, 0xFF0000FF);
        }
        Texture texture = texture(12, pixels);
        texture.setFilter(TextureFilter.NEAREST);
        add(new NineSlice(new SpriteFrame(texture), 4), 100, 50).setContentSize(120, 60);
        draw();

        assertThat(ink()).isEqualTo(112 * 52);
        assertPixel(40, 20, 0xFF0000);
        assertPixel(100, 79, 0xFF0000);
        assertPixel(159, 50, 0xFF0000);
        assertPixel(39, 50, 0);
    }

    @ParameterizedTest
    @CsvSource({"false, 41, 158", "true, 158, 41"})
    void aNineSliceMayHaveUnevenBordersAndBeFlipped(boolean flipped, int red, int blue) {
        int[] pixels = new int[12 * 12];
        Arrays.setAll(pixels, index -> index % 12 < 2 ? 0xFFFF0000 : 0xFF0000FF);
        Texture texture = texture(12, pixels);
        texture.setFilter(TextureFilter.NEAREST);
        NineSlice panel = add(new NineSlice(new SpriteFrame(texture)), 100, 50);
        panel.setMiddle(new Rect(2, 0, 10, 12));
        panel.setContentSize(120, 60);
        panel.setFlippedX(flipped);
        draw();

        assertThat(ink()).isEqualTo(118 * 60);
        assertPixel(red, 50, 0xFF0000);
        assertPixel(blue, 50, 0x0000FF);
    }
}
