package org.copra2d.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;

import org.copra2d.math.Color;
import org.copra2d.scene.Scene;
import org.copra2d.sprite.LayerColor;
import org.copra2d.transition.Direction;
import org.copra2d.transition.Transitions;
import org.junit.jupiter.api.Test;

class LayerPixelsTest extends PixelTestBase {
    private final Scene next = new Scene();

    @Test
    void aCrossFadeMixesTwoFinishedPictures() {
        add(new LayerColor(Color.rgb(0xFF0000), 100, 100), 0, 0).setGlobalZOrder(9);
        next.addChild(new LayerColor(Color.rgb(0x00FF00), 200, 50));
        next.addChild(new LayerColor(Color.rgb(0x0000FF), 200, 25));
        draw();
        director.replaceScene(next, Transitions.crossFade(1));
        draw();
        draw(0.5);

        // No green shows through the blue, and the red fades also where the new scene is empty.
        assertPixel(50, 10, 0x800080);
        assertPixel(50, 40, 0x808000);
        assertPixel(50, 80, 0x800000);
        assertPixel(150, 10, 0x000080);
        assertPixel(150, 80, 0);
    }

    @Test
    void aSlidingSceneIsCutOffAtItsOwnEdge() {
        scene.addChild(new LayerColor(Color.rgb(0xFF0000)));
        LayerColor overhanging = new LayerColor(Color.rgb(0x0000FF), 600, 100);
        overhanging.setPosition(-200, 0);
        next.addChild(overhanging);
        draw();
        director.replaceScene(next, Transitions.slide(1, Direction.LEFT));
        draw();
        draw(0.5);

        assertPixel(0, 50, 0xFF0000);
        assertPixel(199, 50, 0x0000FF);
        for (int x = 0; x < WIDTH; x++) {
            assertThat(rgb(x, 50)).isIn(0xFF0000, 0x0000FF);
        }
        draw(0.5);
        assertPixel(0, 50, 0x0000FF);
    }

    @Test
    void theStatisticsShowTheirNumbersAboveTheScene() {
        add(new LayerColor(Color.rgb(0x00FF00)), 0, 0).setGlobalZOrder(1000);
        for (int i = 0; i < 17; i++) {
            scene.schedule(dt -> {}, 100, "timer " + i);
        }
        director.setDisplayStats(true);
        draw();

        StringBuilder timers = new StringBuilder();
        for (int y = 11; y >= 5; y--) {
            for (int x = 77; x < 88; x++) {
                timers.append(rgb(x, y) == 0xFFFFFF ? '#' : '.');
            }
            timers.append('\n');
        }
        assertThat(timers.toString()).isEqualTo("""
                ..#...#####
                .##.......#
                ..#.......#
                ..#......#.
                ..#.....#..
                ..#.....#..
                .###....#..
                """);
        assertPixel(150, 80, 0x00FF00);
    }
}
