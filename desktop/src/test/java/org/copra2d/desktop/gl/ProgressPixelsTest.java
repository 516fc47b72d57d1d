package org.copra2d.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.copra2d.math.Color;
import org.copra2d.render.SpriteFrame;
import org.copra2d.sprite.Sprite;
import org.copra2d.ui.ProgressBar;
import org.copra2d.ui.RadialProgress;
import org.junit.jupiter.api.Test;

class ProgressPixelsTest extends PixelTestBase {
    /** Red and green above, blue and white below, 40 by 40. */
    private SpriteFrame quarters() {
        int[] colours = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFFFF};
        int[] pixels = new int[40 * 40];
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = colours[i / 800 * 2 + i % 40 / 20];
        }
        return new Sprite(texture(40, pixels)).getSpriteFrame();
    }

    @Test
    void aBarFillsFromEachOfItsFourSides() {
        ProgressBar bar = add(new ProgressBar(100, 40), 100, 50);
        bar.setColor(Color.rgb(0x0000FF));
        bar.setProgress(0.25);
        int[][] inside = {{51, 50}, {148, 50}, {100, 31}, {100, 68}};
        for (int side = 0; side < 4; side++) {
            bar.setReversed(side % 2 == 1);
            bar.setVertical(side >= 2);
            draw();
            assertThat(ink()).isEqualTo(1000);
            assertPixel(inside[side][0], inside[side][1], 0x0000FF);
        }
    }

    @Test
    void aBarCutsItsPictureOff() {
        add(new ProgressBar(quarters()), 100, 50).setProgress(0.5);
        draw();
        assertPixel(98, 60, 0xFF0000);
        assertPixel(98, 40, 0x0000FF);
        assertPixel(101, 60, 0);
    }

    @Test
    void aRadialPictureSweepsClockwiseFromTheTopIntoItsCorners() {
        RadialProgress radial = add(new RadialProgress(quarters()), 100, 50);
        radial.setProgress(0.6);
        draw();
        assertPixel(119, 69, 0x00FF00);
        assertPixel(119, 30, 0xFFFFFF);
        assertPixel(95, 32, 0x0000FF);
        assertPixel(82, 45, 0);
        assertPixel(90, 60, 0);

        radial.setProgress(0.25);
        radial.setReversed(true);
        draw();
        assertPixel(80, 69, 0xFF0000);
        assertPixel(110, 60, 0);
    }

    @Test
    void aDiscShowsATimersCooldownAndStandsStillWithIt() {
        RadialProgress disc = add(new RadialProgress(40), 100, 50);
        disc.followCooldown(scene.scheduleOnce(dt -> {}, 4));
        double whole = Math.PI * 40 * 40;
        draw();
        assertThat(ink()).isCloseTo(whole, within(30.0));
        draw(1);
        assertThat(ink()).isCloseTo(0.75 * whole, within(30.0));
        scene.pause();
        draw(9);
        assertThat(disc.getProgress()).isEqualTo(0.75);
        scene.resume();
        draw(3);
        assertThat(ink()).isZero();
    }
}
