package org.copra2d.scene;

import static org.assertj.core.api.Assertions.assertThat;

import org.copra2d.math.Affine;
import org.copra2d.math.Color;
import org.copra2d.render.Canvas;
import org.junit.jupiter.api.Test;

class InterpolationTest extends DirectorFixture {
    private final Node body = new Node();

    InterpolationTest() {
        director.getScheduler().getFixedStep().setInterval(1);
        body.setInterpolated(true);
        scene.addChild(body);
    }

    private void inNextFixedStep(Runnable move) {
        scene.timers()
                .scheduleFixedUpdate(
                        dt -> {
                            scene.unscheduleFixedUpdate();
                            move.run();
                        },
                        0);
    }

    private float drawnAtAfter(double seconds) {
        director.mainLoop(seconds);
        return Extras.interpolationOf(body).toParent(body, new Affine()).mapX(0, 0);
    }

    @Test
    void aMoveIsDrawnPartWayAndThenWhereItEnded() {
        inNextFixedStep(() -> {
            body.setPositionX(4);
            body.setPositionX(10);
        });
        assertThat(drawnAtAfter(1.5)).isEqualTo(5);
        assertThat(body.getPositionX()).isEqualTo(10);
        assertThat(drawnAtAfter(0.25)).isEqualTo(7.5f);
        assertThat(drawnAtAfter(0.5)).isEqualTo(10);
    }

    @Test
    void childrenAreDrawnWithIt() {
        body.addChild(new Node() {
            @Override
            protected void draw(Canvas canvas) {
                canvas.fillRect(0, 0, 1, 1, Color.WHITE);
            }
        });
        // The screen is 400 wide, so the square leaves it two thirds of the way.
        inNextFixedStep(() -> body.setPositionX(600));
        director.mainLoop(1.6);
        assertThat(director.getStats().quads()).isEqualTo(1);
        director.mainLoop(0.1);
        assertThat(director.getStats().quads()).isZero();
    }

    @Test
    void aTeleportLeavesNoStreakAndLaterMovesAreSmoothAgain() {
        inNextFixedStep(() -> body.teleport(500, 0));
        assertThat(drawnAtAfter(1.5)).isEqualTo(500);
        inNextFixedStep(() -> body.setPositionX(510));
        assertThat(drawnAtAfter(1)).isEqualTo(505);
    }

    @Test
    void aMoveOutsideAFixedStepIsATeleport() {
        inNextFixedStep(() -> body.setPositionX(10));
        director.mainLoop(1.25);
        body.setPositionX(500);
        assertThat(drawnAtAfter(0.25)).isEqualTo(500);
    }

    @Test
    void aNodePlacedAsItEntersDoesNotFlyInFromTheOrigin() {
        body.removeFromParent();
        inNextFixedStep(() -> {
            scene.addChild(body);
            body.setPositionX(500);
        });
        assertThat(drawnAtAfter(1.5)).isEqualTo(500);
    }
}
