package org.copra2d.desktop.gl;

import org.copra2d.math.Color;
import org.copra2d.scene.Scene;
import org.copra2d.scene.Transition;
import org.copra2d.sprite.LayerColor;
import org.copra2d.transition.Axis;
import org.copra2d.transition.Direction;
import org.copra2d.transition.Transitions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** From a red scene, which has something green parked off screen all round, to a blue one, in 1 s. */
class TransitionPixelsTest extends PixelTestBase {
    private void start(Transition transition) {
        add(new LayerColor(Color.rgb(0x00FF00), 3 * WIDTH, 3 * HEIGHT), -WIDTH, -HEIGHT);
        add(new LayerColor(Color.rgb(0xFF0000)), 0, 0);
        add(new LayerColor(Color.WHITE, 10, 10), 140, 45);
        draw();
        Scene next = new Scene();
        next.addChild(new LayerColor(Color.rgb(0x0000FF)));
        director.replaceScene(next, transition);
        draw();
        assertPixel(5, 5, 0xFF0000);
    }

    private void finish() {
        draw(1);
        assertPixel(5, 5, 0x0000FF);
        assertPixel(145, 50, 0x0000FF);
    }

    @Test
    void aFadeGoesThroughItsColour() {
        start(Transitions.fade(1, Color.WHITE));
        draw(0.25);
        assertPixel(5, 5, 0xFF8080);
        draw(0.25);
        assertPixel(5, 5, 0xFFFFFF);
        draw(0.25);
        assertPixel(5, 5, 0x8080FF);
        finish();
    }

    @Test
    void aCrossFadeMixesTheTwo() {
        start(Transitions.crossFade(1));
        draw(0.25);
        assertPixel(5, 5, 0xBF0040);
        finish();
    }

    @ParameterizedTest
    @CsvSource({
        "LEFT, 95, 20, 105, 20, 45, 50",
        "RIGHT, 105, 20, 95, 20, -1, -1",
        "UP, 20, 55, 20, 45, 145, 97",
        "DOWN, 20, 45, 20, 55, 145, 2"
    })
    void aSlidePushesTheOldSceneThatWay(
            Direction direction, int oldX, int oldY, int newX, int newY, int markX, int markY) {
        start(Transitions.slide(1, direction));
        draw(0.5);
        assertPixel(oldX, oldY, 0xFF0000);
        assertPixel(newX, newY, 0x0000FF);
        if (markX >= 0) {
            assertPixel(markX, markY, 0xFFFFFF);
        }
        finish();
    }

    @Test
    void movingInLeavesTheOldSceneWhereItIs() {
        start(Transitions.moveIn(1, Direction.RIGHT));
        draw(0.5);
        assertPixel(95, 50, 0x0000FF);
        assertPixel(145, 50, 0xFFFFFF);
        finish();
    }

    @Test
    void zoomingInGrowsTheNewSceneFromTheMiddle() {
        start(Transitions.zoomIn(1));
        draw(0.5);
        assertPixel(55, 30, 0x7F0080);
        assertPixel(45, 30, 0xFF0000);
        finish();
    }

    @Test
    void aFlipNarrowsTheOldSceneAndWidensTheNewOne() {
        start(Transitions.flip(1, Axis.VERTICAL));
        draw(1 / 3.0);
        assertPixel(55, 5, 0xFF0000);
        assertPixel(122, 50, 0xFFFFFF);
        assertPixel(45, 5, 0x000000);
        draw(1 / 3.0);
        assertPixel(55, 5, 0x0000FF);
        assertPixel(45, 5, 0x000000);
        finish();
    }

    @Test
    void aZoomFlipShrinksAsItTurns() {
        start(Transitions.zoomFlip(1, Axis.HORIZONTAL));
        draw(1 / 3.0);
        assertPixel(38, 37, 0xFF0000);
        assertPixel(28, 50, 0x000000);
        assertPixel(100, 30, 0x000000);
        finish();
    }

    @Test
    void aRotoZoomTurnsClockwiseAsItShrinks() {
        start(Transitions.rotoZoom(1));
        draw(1 / 16.0);
        assertPixel(100, 10, 0xFFFFFF);
        assertPixel(145, 50, 0x000000);
        finish();
    }

    @Test
    void aJumpZoomShrinksBeforeItHopsOffToTheLeft() {
        start(Transitions.jumpZoom(1));
        draw(0.25);
        assertPixel(55, 30, 0xFF0000);
        assertPixel(45, 30, 0x000000);
        draw(0.125);
        assertPixel(45, 30, 0xFF0000);
        assertPixel(55, 30, 0x000000);
        finish();
    }

    @Test
    void oneSceneShrinksOnTheLeftAsTheOtherGrowsOnTheRight() {
        start(Transitions.shrinkGrow(1));
        draw(0.25);
        assertPixel(40, 50, 0xFF0000);
        assertPixel(160, 50, 0x0000FF);
        assertPixel(100, 10, 0x000000);
        finish();
    }

    @Test
    void zoomingOutShrinksTheOldSceneAndNotWhatItHasOffScreen() {
        start(Transitions.zoomOut(1));
        draw(0.5);
        assertPixel(55, 30, 0x80007F);
        assertPixel(45, 30, 0x0000FF);
        finish();
    }
}
