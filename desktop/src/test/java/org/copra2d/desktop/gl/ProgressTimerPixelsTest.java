package org.copra2d.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.copra2d.action.Actions;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.render.SpriteFrame;
import org.copra2d.sprite.LayerColor;
import org.copra2d.sprite.Sprite;
import org.copra2d.ui.ProgressTimer;
import org.junit.jupiter.api.Test;

/** Each timer covers x from 80 to 120 and y from 30 to 70. */
class ProgressTimerPixelsTest extends PixelTestBase {
    private ProgressTimer timer(Sprite sprite, float percentage) {
        ProgressTimer timer = add(new ProgressTimer(sprite), 100, 50);
        timer.setPercentage(percentage);
        return timer;
    }

    private ProgressTimer bar(Sprite sprite, float percentage) {
        ProgressTimer bar = timer(sprite, percentage);
        bar.setType(ProgressTimer.Type.BAR);
        bar.setMidpoint(Vec2.ZERO);
        bar.setBarChangeRate(new Vec2(1, 0));
        return bar;
    }

    private Sprite white() {
        return new Sprite(solid(40, -1));
    }

    @Test
    void aBarGrowsFromItsMidpointAlongBothAxesAndStaysInside() {
        ProgressTimer bar = timer(white(), 50);
        bar.setType(ProgressTimer.Type.BAR);
        draw();
        assertThat(ink()).isEqualTo(400);
        assertPixel(90, 40, 0xFFFFFF);
        assertPixel(109, 59, 0xFFFFFF);

        bar.setMidpoint(new Vec2(0.9f, 7));
        bar.setBarChangeRate(new Vec2(1, 0.5f));
        draw();
        assertThat(ink()).isEqualTo(20 * 30);
        assertPixel(100, 40, 0xFFFFFF);
        assertPixel(119, 69, 0xFFFFFF);
    }

    @Test
    void aReversedBarShowsTheRest() {
        bar(white(), 25).setReversed(true);
        draw();
        assertThat(ink()).isEqualTo(1200);
        assertPixel(89, 50, 0);
    }

    @Test
    void theHandTurnsAboutTheMidpointEitherWay() {
        ProgressTimer radial = timer(white(), 25);
        radial.setMidpoint(new Vec2(0.25f, 0.25f));
        draw();
        assertThat(ink()).isEqualTo(900);
        assertPixel(119, 69, 0xFFFFFF);
        radial.setReversed(true);
        draw();
        assertThat(ink()).isEqualTo(300);
        radial.setMidpoint(Vec2.ZERO);
        radial.setPercentage(100);
        draw();
        assertThat(ink()).isEqualTo(1600);
    }

    @Test
    void itIsMeasuredOnTheTrimmedPictureAndAFlipDoesNotTurnItRound() {
        Sprite sprite = new Sprite(
                new SpriteFrame(solid(40, -1), new Rect(0, 0, 20, 40), false, new Vec2(-10, 0), new Size(40, 40)));
        bar(sprite, 25);
        draw();
        assertThat(ink()).isEqualTo(200);
        assertPixel(80, 50, 0xFFFFFF);
        sprite.setFlippedX(true);
        draw();
        assertThat(ink()).isEqualTo(200);
        assertPixel(100, 50, 0xFFFFFF);
    }

    @Test
    void itIsOneNodeWithItsSpritesColourAndOpacity() {
        Sprite sprite = white();
        sprite.setOpacity(100);
        ProgressTimer timer = timer(sprite, 100);
        scene.addChild(new LayerColor(Color.BLACK), 5);
        timer.setGlobalZOrder(1);
        sprite.setColor(Color.rgb(0x00FFFF));
        draw();
        assertPixel(110, 60, 0x006464);
        assertThat(timer.getChildren()).isEmpty();
        timer.runAction(Actions.fadeOut(1));
        draw(0.5);
        assertPixel(110, 60, 0x003232);
    }

    @Test
    void itsActionsGoOnFromWhereItIs() {
        ProgressTimer bar = bar(white(), 0);
        bar.runAction(
                Actions.sequence(ProgressTimer.progressFromTo(1, 80, 0).reverse(), ProgressTimer.progressTo(1, 20)));
        draw();
        draw(1.5);
        assertThat(ink()).isCloseTo(800, within(1.0));
    }
}
