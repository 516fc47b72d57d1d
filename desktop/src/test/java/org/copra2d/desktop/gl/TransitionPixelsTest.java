package org.copra2d.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.stream.Stream;
import org.copra2d.math.Color;
import org.copra2d.scene.Scene;
import org.copra2d.scene.Transition;
import org.copra2d.sprite.LayerColor;
import org.copra2d.transition.Axis;
import org.copra2d.transition.Corner;
import org.copra2d.transition.Direction;
import org.copra2d.transition.Transitions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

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

    static Stream<Arguments> uncoverings() {
        return Stream.of(
                arguments(Transitions.wipe(1, Direction.RIGHT), 0.5, 105, 5, 95, 5),
                arguments(Transitions.wipe(1, Direction.DOWN), 0.25, 5, 70, 5, 80),
                arguments(Transitions.clockWipe(1, true), 0.125, 190, 90, 120, 90),
                arguments(Transitions.clockWipe(1, false), 0.75, 195, 95, 195, 5),
                arguments(Transitions.openBox(1), 0.5, 45, 50, 55, 50),
                arguments(Transitions.closeBox(1), 0.25, 30, 50, 20, 50),
                arguments(Transitions.fadeTiles(1, Corner.TOP_RIGHT), 0.5, 195, 95, 4, 4),
                arguments(Transitions.blinds(1, Direction.DOWN), 0.5, 5, 5, 5, 96),
                arguments(Transitions.pageTurn(1), 0.3, 5, 95, 195, 5),
                arguments(Transitions.pageTurnBack(1), 0.7, 195, 5, 5, 95));
    }

    @ParameterizedTest
    @MethodSource("uncoverings")
    void eachStartsWithAllOfTheOldSceneAndUncoversTheNewOneItsOwnWay(
            Transition transition, double progress, int oldX, int oldY, int newX, int newY) {
        start(transition);
        assertPixel(145, 50, 0xFFFFFF);
        assertThat(ink()).isEqualTo(100);
        draw(progress);
        assertPixel(oldX, oldY, 0xFF0000);
        assertPixel(newX, newY, 0x0000FF);
        finish();
    }

    @Test
    void tilesAreTurnedOffAtAnEvenPace() {
        start(Transitions.turnOffTiles(1));
        draw(0.25);
        assertThat(ink() / (WIDTH * HEIGHT)).isBetween(0.18, 0.32);
        draw(0.5);
        assertThat(ink() / (WIDTH * HEIGHT)).isBetween(0.68, 0.82);
        finish();
    }

    @Test
    void columnsSlideApartByTurnsAndTheNewOnesTogether() {
        start(Transitions.splitColumns(1));
        draw(0.4);
        assertPixel(5, 5, 0xFF0000);
        assertPixel(5, 95, 0);
        assertPixel(100, 5, 0);
        draw(0.2);
        assertPixel(100, 95, 0x0000FF);
        finish();
    }
}
