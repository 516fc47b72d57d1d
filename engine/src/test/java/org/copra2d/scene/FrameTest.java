package org.copra2d.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;
import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.action.Actions.rotateBy;
import static org.copra2d.action.Actions.sequence;

import java.util.List;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.WindowEvent;
import org.copra2d.internal.math.GameRandom;
import org.copra2d.math.Color;
import org.copra2d.render.Canvas;
import org.copra2d.scheduler.CallbackException;
import org.copra2d.testing.Allocations;
import org.junit.jupiter.api.Test;

/** The parts of a frame, and the time that it counts for. */
class FrameTest extends DirectorFixture {
    private static final double INTERVAL = 1 / 60.0;

    private static final class Square extends Node {
        @Override
        protected void draw(Canvas canvas) {
            canvas.fillRect(0, 0, 10, 10, Color.WHITE);
        }
    }

    private void logEverything() {
        quiet.clear();
        platform.calls = log::add;
        director.listeners(1).on(FrameEvent.class, event -> log.add(event.name()));
        director.listeners(1).on(CameraEvent.class, event -> log.add(event.name()));
        scene.listeners().onKeyPressed(key -> log.add("key"));
        platform.events.add(new KeyEvent.Pressed(Key.A));
    }

    private double measuredFrame(double millis) {
        platform.pass(millis);
        director.mainLoop();
        return director.getDeltaTime();
    }

    @Test
    void aFrameRunsItsPartsInOrder() {
        director.setNotificationNode(new Probe("N"));
        log.clear();
        logEverything();
        scene.busy().once("update", () -> director.getReleasePool().add(() -> log.add("released")));
        director.replaceScene(new Probe("T"));
        frame("poll key BEFORE_UPDATE S.action S.update S.timer AFTER_UPDATE S.leaving S.exit S.cleanup T.enter T.ready"
                + " MOVED T.draw AFTER_VISIT N.draw AFTER_DRAW swap released");
        assertThat(director.getTotalFrames()).isEqualTo(2);
    }

    @Test
    void whilePausedInputPostsSwitchesAndDrawingGoOn() {
        logEverything();
        scene.busy();
        director.pause();
        director.getScheduler().post(() -> log.add("posted"));
        frame("poll key posted MOVED S.draw AFTER_VISIT AFTER_DRAW swap");
        director.pushScene(new Probe("T"));
        frame("poll S.leaving S.exit T.enter T.ready MOVED T.draw AFTER_VISIT AFTER_DRAW swap");
        assertThat(director.getScheduler().getTime()).isZero();
    }

    @Test
    void whileStoppedNothingHappens() {
        logEverything();
        director.stopAnimation();
        frame("");
        assertThat(director.getTotalFrames()).isEqualTo(1);
        director.startAnimation();
        frame("poll key BEFORE_UPDATE AFTER_UPDATE MOVED S.draw AFTER_VISIT AFTER_DRAW swap");
    }

    @Test
    void aGivenDeltaIsNotCappedAndIsScaled() {
        scene.schedule(dt -> log.add("" + dt));
        director.mainLoop(5);
        director.getScheduler().setTimeScale(2);
        director.mainLoop(FRAME);
        logged("5.0 0.03125");
    }

    @Test
    void aMeasuredSecondIsCappedBeforeTheTimeScale() {
        settle();
        director.getScheduler().setTimeScale(2);
        scene.schedule(dt -> log.add("" + dt));
        assertThat(measuredFrame(1000)).isEqualTo(0.25);
        assertThat(director.getRealDeltaTime()).isEqualTo(1);
        assertThat(director.getDroppedTime()).isEqualTo(0.75);
        logged("0.5");

        director.setMaxDeltaTime(0.5);
        assertThat(measuredFrame(1000)).isEqualTo(0.5);
        assertThatIllegalArgumentException().isThrownBy(() -> director.setMaxDeltaTime(0));
    }

    @Test
    void aSlowFrameCountsInFullAndShowsAsTheWorst() {
        director.mainLoop(0);
        List.of(16, 200, 16).forEach(this::measuredFrame);
        assertThat(director.getScheduler().getTime()).isEqualTo(0.232);
        assertThat(director.getStats().worstFrameMillis()).isEqualTo(200);
    }

    @Test
    void theFirstMeasuredFrameCountsForNothing() {
        Director fresh = new Director(platform);
        platform.pass(5000);
        fresh.mainLoop();
        assertThat(fresh.getRealDeltaTime()).isZero();
    }

    @Test
    void loadingTimeIsNotChargedToANewScenesTimer() {
        Probe slow = new Probe("T");
        slow.once("enter", () -> {
            platform.pass(300);
            slow.scheduleOnce(slow::timer, 1);
        });
        director.replaceScene(slow);
        measuredFrame(16);
        log.clear();
        int frames = 0;
        for (; log.isEmpty(); frames++) {
            measuredFrame(16.666667);
        }
        assertThat(frames).isEqualTo(60);
    }

    @Test
    void theFrameAfterABreakCountsAtMostOneInterval() {
        settle();
        director.pause();
        director.resume();
        assertThat(measuredFrame(200)).isEqualTo(INTERVAL);
        director.stopAnimation();
        director.startAnimation();
        assertThat(measuredFrame(200)).isEqualTo(INTERVAL);
        platform.events.add(new WindowEvent.MinimizedChanged(true));
        assertThat(measuredFrame(200)).isEqualTo(INTERVAL);
        platform.events.add(new WindowEvent.MinimizedChanged(false));
        assertThat(measuredFrame(9000)).isEqualTo(INTERVAL);
        assertThat(measuredFrame(5)).isEqualTo(0.005);
        assertThat(measuredFrame(200)).isEqualTo(0.2);
    }

    @Test
    void theStatisticsTellRateWorkDrawsAndTimers() {
        Square away = new Square();
        away.setPosition(401, 0);
        List.of(new Square(), new Square(), away).forEach(scene::addChild);
        scene.schedule(dt -> platform.pass(4));
        for (int i = 0; i < 130; i++) {
            measuredFrame(16);
        }
        FrameStats stats = director.getStats();
        assertThat(stats.framesPerSecond()).isCloseTo(50, within(1e-6));
        assertThat(stats.millisPerFrame()).isCloseTo(4, within(1e-6));
        assertThat(List.of(stats.drawCalls(), stats.quads(), stats.culled(), stats.timers()))
                .containsExactly(1, 2, 1, 1);

        director.setDisplayStats(true);
        frames(1);
        assertThat(director.getStats().quads()).isGreaterThan(20);
    }

    @Test
    void aFrameIsFinishedBeforeItsFaultsAreThrownAndTheNextWorks() {
        RuntimeException boom = new RuntimeException("boom");
        Runnable explode = () -> {
            throw new IllegalStateException("later");
        };
        logEverything();
        scene.listeners().onKeyPressed(key -> {
            throw boom;
        });
        scene.once("update", explode).once("draw", explode).scheduleUpdate();

        Throwable thrown = catchThrowable(() -> frames(1));

        assertThat(thrown).isInstanceOf(CallbackException.class).hasCause(boom);
        assertThat(thrown).hasMessageContaining("KeyEvent.Pressed of Probe \"S\"");
        assertThat(thrown.getSuppressed()).hasSize(2);
        logged("poll key BEFORE_UPDATE S.update AFTER_UPDATE MOVED S.draw AFTER_VISIT AFTER_DRAW swap");
        frame("poll BEFORE_UPDATE S.update AFTER_UPDATE MOVED S.draw AFTER_VISIT AFTER_DRAW swap");
    }

    @Test
    void aFrameInsideAFrameIsRefused() {
        scene.once("draw", () -> frames(1));
        assertThatThrownBy(() -> frames(1)).hasCauseInstanceOf(IllegalStateException.class);
        assertThat(director.getTotalFrames()).isEqualTo(2);
    }

    @Test
    void aBadDeltaIsRefusedBeforeAnythingRuns() {
        logEverything();
        assertThatIllegalArgumentException().isThrownBy(() -> director.mainLoop(Double.NaN));
        assertThatIllegalArgumentException().isThrownBy(() -> director.mainLoop(-1));
        logged("");
    }

    @Test
    void anotherThreadCanBuildNodesAndTakeOverButNotMeddle() {
        Probe a = add("A");
        List<Runnable> changes = List.of(
                () -> scene.addChild(new Node()),
                () -> a.setPosition(1, 1),
                () -> a.setLocalZOrder(1),
                () -> a.setTimeScale(2),
                () -> a.runAction(moveBy(1, 1, 1)),
                () -> a.listeners().onTap(() -> {}),
                () -> director.replaceScene(new Scene()),
                a::removeFromParent,
                a::pause,
                a::pauseTree,
                director::popScene,
                director::pause,
                director::end);
        for (Runnable change : changes) {
            assertThat(thrownOnAnotherThread(change))
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContaining("post");
        }
        scene.listeners().onKeyPressed(key -> scene.addChild(new Probe("B").busy()));
        platform.events.add(new KeyEvent.Pressed(Key.A));

        assertThat(thrownOnAnotherThread(() -> frames(1))).isNull();
        logged("B.enter B.ready B.action B.update B.timer");
    }

    @Test
    void aSteadyFrameAllocatesNothing() {
        Director plain = Director.headless();
        Scene root = new Scene();
        for (int i = 0; i < 200; i++) {
            Square square = new Square();
            square.runAction(repeatForever(sequence(moveBy(0.3, 9, 9), rotateBy(0.2, 45), moveBy(0.3, -9, -9))));
            square.schedule(dt -> square.setLocalZOrder(1 - square.getLocalZOrder()), 0.1 + i % 7);
            square.scheduleUpdate();
            root.addChild(square);
        }
        plain.listeners(1).on(FrameEvent.AFTER_DRAW, () -> {});
        plain.listeners(2).on(FrameEvent.AFTER_UPDATE, () -> {});
        plain.setDisplayStats(true);
        plain.runWithScene(root);
        plain.mainLoop(0);
        plain.mainLoop(10);
        Allocations.assertNoneInSteady(100, frame -> plain.mainLoop(INTERVAL));
    }

    @Test
    void randomDrawsAreCountedFromTheSeed() {
        director.getRandom().nextLong();
        director.getRandom().nextDouble();
        assertThat(GameRandom.drawsOf(director.getRandom())).isEqualTo(2);
        director.setSeed(7);
        assertThat(GameRandom.drawsOf(director.getRandom())).isZero();
    }
}
