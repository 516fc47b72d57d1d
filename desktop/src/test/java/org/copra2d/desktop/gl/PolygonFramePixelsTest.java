package org.copra2d.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.render.SpriteFrame;
import org.copra2d.scene.Node;
import org.copra2d.sprite.NineSlice;
import org.copra2d.sprite.Sprite;
import org.copra2d.ui.ProgressBar;
import org.copra2d.ui.RadialProgress;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The picture is a blue L of three squares of 20 pixels, and a red neighbour is packed into its upper right quarter. */
class PolygonFramePixelsTest extends PixelTestBase {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSpriteShowsItsPolygonAndNotItsNeighbour(boolean rotated) {
        Sprite sprite = new Sprite(letter(rotated));
        assertShown(sprite, 1200);
        assertPixel(90, 60, 0x0000FF);
        assertPixel(110, 60, 0);

        sprite.setFlippedX(true);
        assertShown(sprite, 1200);
        assertPixel(90, 60, 0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void soDoPartsOfIt(boolean rotated) {
        ProgressBar bar = new ProgressBar(letter(rotated));
        bar.setProgress(2 / 3.0);
        assertShown(bar, 1000);

        RadialProgress dial = new RadialProgress(letter(rotated));
        dial.setProgress(0.75);
        assertShown(dial, 800);

        NineSlice panel = new NineSlice(letter(rotated));
        panel.setContentSize(100, 80);
        assertShown(panel, 80 * 60 * 3 / 4.0);
    }

    private void assertShown(Node node, double area) {
        scene.removeAllChildren();
        add(node, 100, 50);
        draw();

        assertThat(Arrays.stream(frame.getPixels()).filter(argb -> (argb & 0xFF0000) != 0))
                .isEmpty();
        assertThat(ink()).isCloseTo(area, within(2.0));
    }

    /** It has a trimmed margin of 10 pixels, and 2 pixels of padding keep the neighbour away. */
    private SpriteFrame letter(boolean rotated) {
        int[] pixels = new int[40 * 40];
        Arrays.setAll(pixels, i -> i % 40 >= 22 && (rotated ? i / 40 >= 22 : i / 40 < 18) ? 0xFFFF0000 : 0xFF0000FF);
        List<Vec2> outline = List.of(
                new Vec2(10, 10),
                new Vec2(50, 10),
                new Vec2(50, 30),
                new Vec2(30, 30),
                new Vec2(30, 50),
                new Vec2(10, 50));
        return new SpriteFrame(texture(40, pixels), new Rect(0, 0, 40, 40), rotated, Vec2.ZERO, new Size(60, 60))
                .withTriangles(List.of(0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5).stream()
                        .map(outline::get)
                        .toList());
    }
}
