package org.copra2d.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.copra2d.action.Actions.callFunc;
import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.transition.Transitions.crossFade;
import static org.copra2d.transition.Transitions.fade;
import static org.copra2d.transition.Transitions.moveIn;

import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.TouchEvent;
import org.copra2d.math.Vec2;
import org.copra2d.scheduler.TimerHandle;
import org.copra2d.transition.Direction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The lifecycle and the input around a transition. */
class TransitionTest extends DirectorFixture {
    private final Probe b = new Probe("B");
    private final Probe c = new Probe("C");

    private void click() {
        platform.events.add(new MouseEvent.Pressed(MouseButton.LEFT, new Vec2(5, 5)));
        platform.events.add(new MouseEvent.Released(MouseButton.LEFT, new Vec2(5, 5)));
    }

    @Test
    void theNewSceneEntersAtTheStartAndTheOldOneExitsAtTheEnd() {
        add("Sc");
        director.replaceScene(new Probe("T", new Probe("Tc")), moveIn(0.25, Direction.RIGHT));
        frame("S.leaving Sc.leaving T.enter Tc.enter");
        frames(15);
        logged("");
        assertThat(director.isInTransition()).isTrue();
        frame("S.exit Sc.exit T.ready Tc.ready S.cleanup Sc.cleanup");
        assertThat(director.isInTransition()).isFalse();
    }

    @Test
    void bothScenesRunAndAreDrawnMeanwhile() {
        scene.scheduleUpdate();
        b.scheduleUpdate();
        director.pushScene(b, crossFade(1));
        settle();
        quiet.clear();
        frame("S.update B.update S.draw B.draw");
        assertThat(director.getRunningScene()).isSameAs(b);
    }

    @Test
    void aPushKeepsTheOldSceneAndAPopCleansUpTheTop() {
        director.pushScene(b, fade(FRAME));
        frames(2);
        logged("S.leaving B.enter S.exit B.ready");
        director.popScene(fade(FRAME));
        frames(2);
        logged("B.leaving S.enter B.exit S.ready B.cleanup");
    }

    @Test
    void aChildAddedInOnEnterHearsOnceThatTheTransitionFinished() {
        b.once("enter", () -> b.addChild(c));
        director.replaceScene(b, fade(1));
        frames(64);
        logged("S.leaving B.enter C.enter");
        frame("S.exit B.ready C.ready S.cleanup");
    }

    @Test
    void aButtonTappedTwicePushesOneScene() {
        scene.listeners().onTap(() -> director.pushScene(new Probe("T"), fade(0.3)));
        click();
        director.mainLoop(0.05);
        click();
        director.mainLoop(0.05);
        frames(64);
        logged("S.leaving T.enter S.exit T.ready");
    }

    @Test
    void twoTapsInOneFramePushOneSceneEvenWithoutATransition() {
        scene.listeners().onTap(() -> director.pushScene(b));
        b.listeners().onTap(() -> b.note("tapped"));
        click();
        click();
        frame("S.leaving S.exit B.enter B.ready");
        frame("B.tapped");
    }

    @Test
    void aRequestFromCodeWaitsForTheEnd() {
        director.replaceScene(b, fade(2 * FRAME));
        settle();
        director.replaceScene(c, fade(FRAME));
        frame("");
        frame("S.exit B.ready S.cleanup B.leaving C.enter");
        frame("B.exit C.ready B.cleanup");
    }

    @Test
    void goingBackDuringATransitionKeepsTheOldScenesTimers() {
        scene.scheduleUpdate();
        director.pushScene(b, fade(FRAME));
        settle();
        director.popScene();
        frame("S.update S.exit B.ready B.leaving B.exit B.cleanup S.enter S.ready");
        frame("S.update");
    }

    @Test
    void heldKeysAreFollowedWhileListenersHearNothing() {
        b.listeners().on(KeyEvent.class, event -> log.add("heard"));
        director.replaceScene(b, fade(1));
        settle();
        platform.events.add(new KeyEvent.Pressed(Key.A));
        frame("");
        assertThat(director.getInput().isKeyDown(Key.A)).isTrue();
    }

    @Test
    void aTransitionEndsOnTimeWhileTheGameIsPausedOrFrozen() {
        for (Runnable freeze : List.<Runnable>of(() -> director.getScheduler().setTimeScale(0), director::pause)) {
            freeze.run();
            director.replaceScene(new Scene(), fade(0.25));
            frames(16);
            assertThat(director.isInTransition()).isTrue();
            frames(1);
            assertThat(director.isInTransition()).isFalse();
        }
    }

    @Test
    void aTransitionOfNoLengthIsAPlainSwitch() {
        director.replaceScene(b, fade(0));
        frame("S.leaving S.exit S.cleanup B.enter B.ready");
    }

    @Test
    void endingDuringATransitionExitsAndCleansUpBoth() {
        director.replaceScene(b, fade(1));
        settle();
        director.end();
        frame("S.exit B.leaving B.exit S.cleanup B.cleanup");
    }

    @Test
    void aBadDurationIsRefusedWhenTheTransitionIsBuilt() {
        assertThatIllegalArgumentException().isThrownBy(() -> fade(-1)).withMessageContainingAll("duration", "-1");
        assertThatIllegalArgumentException().isThrownBy(() -> crossFade(Double.NaN));
    }

    @Test
    void twoFingersOnOneButtonPushOneScene() {
        scene.listeners().onTap(() -> director.pushScene(new Scene()));
        for (TouchEvent.Phase phase : List.of(TouchEvent.Phase.BEGAN, TouchEvent.Phase.ENDED)) {
            platform.events.add(new TouchEvent(phase, 0, new Vec2(5, 5)));
            platform.events.add(new TouchEvent(phase, 1, new Vec2(6, 6)));
        }
        frames(2);
        assertThat(director.getScenes()).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"update", "timer", "action", "listener", "event", "removed", "free", "slow", "fixed", "overlay"})
    void aSceneThatAsksInEveryFrameIsReplacedOnce(String asker) {
        List<Scene> asked = new ArrayList<>();
        Runnable ask = () -> {
            asked.add(new Scene());
            director.replaceScene(asked.get(asked.size() - 1), fade(0.25));
        };
        Node hero = add("hero");
        director.listeners(1).on(String.class, event -> ask.run());
        switch (asker) {
            case "update" -> hero.timers().scheduleUpdate(dt -> ask.run(), 0);
            case "timer" -> hero.schedule(dt -> ask.run(), FRAME);
            case "action" -> hero.runAction(repeatForever(callFunc(ask)));
            case "listener" -> hero.listeners().on(FrameEvent.AFTER_UPDATE, ask);
            case "event" -> hero.schedule(dt -> director.dispatchEvent("dead"));
            case "free" -> director.getScheduler().every(0, dt -> ask.run());
            case "slow" -> director.getScheduler().timers().schedule(dt -> ask.run(), 3 * FRAME, 9, FRAME);
            case "fixed" -> director.listeners(1).on(FrameEvent.AFTER_UPDATE, ask);
            case "overlay" -> {
                director.setNotificationNode(c);
                c.schedule(dt -> ask.run());
            }
            default -> {
                for (int i = 1; i < 5; i++) {
                    Node bullet = add("bullet");
                    bullet.scheduleOnce(
                            dt -> {
                                bullet.removeFromParent();
                                ask.run();
                            },
                            i * FRAME);
                }
            }
        }
        frames(17);
        assertThat(asked).hasSizeGreaterThan(3);
        assertThat(director.isInTransition()).isFalse();
        assertThat(director.getScenes()).containsExactly(asked.get(0));
    }

    @Test
    void aSceneThatAsksInEveryFrameIsPushedAndPoppedOnce() {
        scene.schedule(dt -> director.pushScene(b, fade(0.25)));
        frames(17);
        assertThat(director.getScenes()).containsExactly(scene, b);
        scene.unscheduleAllSelectors();
        b.schedule(dt -> director.popScene(fade(0.25)));
        frames(40);
        assertThat(director.getScenes()).containsExactly(scene);
    }

    @Test
    void theIncomingScenesRequestWaitsWhileTheOutgoingOnesAreDroppedWithOneWarning() {
        List<String> warnings = new ArrayList<>();
        Logger logger = Logger.getLogger(Director.class.getName());
        logger.setFilter(warning -> !warnings.add(warning.getMessage()));
        try {
            scene.schedule(dt -> director.replaceScene(b, fade(0.25)));
            b.scheduleOnce(dt -> director.replaceScene(c), 0.1);
            frames(17);
        } finally {
            logger.setFilter(null);
        }
        assertThat(director.getRunningScene()).isSameAs(c);
        assertThat(warnings).singleElement().asString().contains("on its way out");
    }

    @Test
    void aTimerWithNoNodeThatNeverStopsAskingPushesOrPopsOnce() {
        TimerHandle pushing = director.getScheduler().every(0, dt -> director.pushScene(b, fade(0.25)));
        frames(40);
        assertThat(director.getScenes()).containsExactly(scene, b);
        pushing.cancel();
        director.getScheduler().every(0, dt -> director.popScene(fade(0.25)));
        frames(40);
        assertThat(director.getScenes()).containsExactly(scene);
        assertThat(director.getRunningScene()).isSameAs(scene);
        assertThat(director.isInTransition()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5})
    void aTimerWithNoNodeMayAskASecondTime(int framesLater) {
        long first = director.getTotalFrames();
        director.getScheduler().every(0, dt -> {
            long since = director.getTotalFrames() - first;
            if (since == 0 || since == framesLater) {
                director.replaceScene(since == 0 ? b : c, fade(0.25));
            }
        });
        frames(17);
        assertThat(director.getRunningScene()).isSameAs(c);
    }

    @Test
    void anotherTimersRequestCountsAmongTheRepeats() {
        director.getScheduler().every(0, dt -> director.replaceScene(new Scene(), fade(0.25)));
        director.getScheduler().after(0.1, dt -> director.replaceScene(c));
        frames(20);
        assertThat(director.getRunningScene()).isSameAs(c);
    }

    @Test
    void aTimerThatHasRepeatedItselfIsHeardAgainAfterABreak() {
        boolean[] dead = {true};
        List<Scene> asked = new ArrayList<>();
        director.getScheduler().every(0, dt -> {
            if (dead[0]) {
                asked.add(new Scene());
                director.replaceScene(asked.get(asked.size() - 1), fade(0.25));
            }
        });
        frames(30);
        dead[0] = false;
        frames(1);
        dead[0] = true;
        frames(30);
        assertThat(director.getScenes()).containsExactly(asked.get(30));
    }
}
