package org.copra2d.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;

import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Texture;
import org.copra2d.scene.Node;
import org.copra2d.sprite.Sprite;
import org.junit.jupiter.api.Test;

/** Frames that reach past their texture. */
class OverhangPixelsTest extends PixelTestBase {
    private static final int[] COLOURS = {0xFF0000, 0x00FF00, 0x0000FF, 0xFFFFFF};

    private Texture quarters() {
        return texture(2, 0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFFFF);
    }

    private void show(Texture texture, Rect rect) {
        Size size = new Size(rect.width(), rect.height());
        add(new Sprite(SpriteFrame.overhanging(texture, rect, false, Vec2.ZERO, size)), 0, 0)
                .setAnchorPoint(0, 0);
    }

    @Test
    void eachAxisRepeatsOrDrawsItsEdgeOut() {
        Texture texture = quarters();
        show(texture, new Rect(-3, -5, 10, 10));
        // So many siblings are drawn from pages.
        for (int i = 0; i < 20; i++) {
            scene.addChild(new Node());
        }
        for (int axes = 0; axes < 4; axes++) {
            texture.setRepeating(axes % 2 == 1, axes >= 2);
            draw();
            for (int x = 0; x < 10; x++) {
                for (int y = 0; y < 10; y++) {
                    int column = onTexture(x - 3, texture.isRepeatingX());
                    int row = onTexture(4 - y, texture.isRepeatingY());
                    assertPixel(x, y, COLOURS[2 * row + column]);
                }
            }
            assertPixel(10, 5, 0);
        }
    }

    @Test
    void oneThatIsWhollyOutsideShowsTheNearestPixel() {
        show(quarters(), new Rect(70_000, -9, 4, 4));
        draw();
        assertPixel(1, 1, 0x00FF00);
    }

    @Test
    void anUnstretchedSpriteKeepsItsPictureInItsMiddle() {
        Sprite sprite = add(new Sprite(solid(10, -1)), 100, 50);
        sprite.setContentSize(60, 60);
        sprite.setStretchEnabled(false);
        draw();
        assertThat(ink()).isEqualTo(100);
        assertPixel(95, 45, 0xFFFFFF);
    }

    private static int onTexture(int pixel, boolean repeating) {
        return repeating ? Math.floorMod(pixel, 2) : Math.max(0, Math.min(1, pixel));
    }
}
