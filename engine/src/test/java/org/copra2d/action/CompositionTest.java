package org.copra2d.action;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.copra2d.action.Actions.actionFloat;
import static org.copra2d.action.Actions.bezierBy;
import static org.copra2d.action.Actions.blink;
import static org.copra2d.action.Actions.callFunc;
import static org.copra2d.action.Actions.callFuncN;
import static org.copra2d.action.Actions.delayTime;
import static org.copra2d.action.Actions.fadeIn;
import static org.copra2d.action.Actions.fadeOut;
import static org.copra2d.action.Actions.hide;
import static org.copra2d.action.Actions.jumpBy;
import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.place;
import static org.copra2d.action.Actions.repeat;
import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.action.Actions.rotateBy;
import static org.copra2d.action.Actions.scaleBy;
import static org.copra2d.action.Actions.sequence;
import static org.copra2d.action.Actions.show;
import static org.copra2d.action.Actions.skewBy;
import static org.copra2d.action.Actions.spawn;
import static org.copra2d.action.Actions.speed;
import static org.copra2d.action.Actions.targetedAction;
import static org.copra2d.action.Actions.tintBy;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.action.ActionHandle.State;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.junit.jupiter.api.Test;

/** How time passes through sequences, spawns, repeats, speeds and easings. */
class CompositionTest extends Stage {
    private Action sayX() {
        return callFunc(() -> log.add("x=" + x()));
    }

    @Test
    void anInstantRepeatedTenTimesMakesTenCallsInTheFirstStep() {
        ActionHandle handle = play(repeat(say("call"), 10), 1 / 60.0);
        assertThat(log).hasSize(10);
        assertThat(handle.isActive()).isFalse();
    }

    @Test
    void instantsAimedAtOtherNodesRunOnceEachInOrderWhateverTheDelta() {
        Node first = add(new Node());
        Node second = add(new Node());
        for (double delta : new double[] {0, 1e-9, 1 / 60.0, 1000}) {
            List<ActionTarget> called = new ArrayList<>();
            node.runAction(sequence(
                    targetedAction(first, callFuncN(called::add)), targetedAction(second, callFuncN(called::add))));
            steps(3, delta);
            assertThat(called).containsExactly(first, second);
        }
    }

    @Test
    void aTargetedActionPausesWithTheNodeThatRunsIt() {
        Node other = add(new Node());
        other.pause();
        play(targetedAction(other, moveBy(1, 100, 0).reverse()).reverse(), 0.5);
        node.pause();
        step(0.25);
        assertThat(other.getPositionX()).isEqualTo(50);
        assertThat(x()).isZero();
    }

    @Test
    void anInstantRepeatedForEverRunsOnceAStep() {
        node.runAction(speed(repeatForever(sequence(say("call"), moveBy(0, 1, 0), delayTime(0))), 3));
        step(0);
        step(100);
        step(0.01);
        assertThat(log).hasSize(3);
        assertThat(x()).isEqualTo(3);
    }

    @Test
    void callsInBranchesComeInOrderOfTimeAndSeeTheNodeAsItWasThen() {
        play(
                spawn(
                        sequence(delayTime(0.75), sayX(), say("first branch")),
                        sequence(delayTime(0.25), sayX(), delayTime(0.5), say("second branch")),
                        moveBy(1, 100, 0)),
                10);
        assertThat(log).containsExactly("x=25.0", "x=75.0", "first branch", "second branch");
    }

    @Test
    void timeLeftOverPassesThroughEveryWrapper() {
        Action half = moveBy(0.5, 10, 0);
        play(
                sequence(
                        speed(half, 2),
                        half.ease(Easing.BOUNCE_IN),
                        spawn(half),
                        targetedAction(node, half),
                        repeat(half, 2),
                        moveBy(1, 0, 100)),
                3);
        assertThat(node.getPosition()).isEqualTo(new Vec2(60, 25));
    }

    @Test
    void decimalDurationsEndOnTheFrameThatTheyName() {
        node.runAction(repeatForever(sequence(speed(delayTime(0.01f), 0.1f), say("call"))));
        for (int frame = 1; frame <= 6000; frame++) {
            step(1 / 60f);
            assertThat(log).hasSize(frame / 6);
        }
    }

    @Test
    void atHalfTimeScaleAWaitAndAMoveTakeTwiceAsLong() {
        node.setTimeScale(0.5);
        ActionHandle handle = play(sequence(delayTime(1), moveBy(1, 100, 0)), 2);
        assertThat(x()).isZero();
        step(1);
        assertThat(x()).isEqualTo(50);
        step(1);
        assertThat(handle.isActive()).isFalse();
    }

    @Test
    void partsWithNoDurationAndNoContentTakeNoTime() {
        Action nothing = sequence(
                sequence(),
                spawn(),
                repeat(say("never"), 0),
                blink(0, 3),
                moveBy(0, 7, 0).ease(Easing.BACK_IN),
                speed(say("once"), 0));
        assertThat(play(nothing, 0).getState()).isEqualTo(State.FINISHED);
        assertThat(x()).isEqualTo(7);
        assertThat(node.isVisible()).isTrue();
        assertThat(log).containsExactly("once");
    }

    @Test
    void atSpeedZeroOnlyTheOpeningInstantsRun() {
        Action frozen = speed(sequence(say("start"), moveBy(1, 100, 0), say("end")), 0);
        ActionHandle handle = play(frozen, 1e9);
        step(1);
        assertThat(log).containsExactly("start");
        assertThat(x()).isZero();
        assertThat(handle.isActive()).isTrue();
        assertThat(frozen.getDuration()).isInfinite();
    }

    @Test
    void aCallInsideAnEasingComesWhenTheCurveGetsThere() {
        Action half = moveBy(0.5, 50, 0);
        node.runAction(
                sequence(moveBy(0.25, 25, 0), sayX(), moveBy(0.25, 25, 0), half).ease(Easing.QUADRATIC_IN));
        steps(29, 1 / 60.0);
        assertThat(log).isEmpty();
        step(1 / 60.0);
        assertThat(log).containsExactly("x=25.0");
    }

    @Test
    void aSwingingEasingRoundASequenceIsFollowedAndCallsEachInstantOnce() {
        Action half = moveBy(0.5, 50, 0);
        for (Easing easing : List.of(Easing.BACK_IN_OUT, Easing.BOUNCE_IN, Easing.BOUNCE_OUT, Easing.ELASTIC_IN_OUT)) {
            log.clear();
            node.runAction(
                    sequence(place(0, 0), sayX(), half, sayX(), half, sayX()).ease(easing));
            for (int frame = 1; frame < 60; frame++) {
                step(1 / 60.0);
                assertThat((double) x()).isCloseTo(100 * easing.apply(frame / 60.0), within(1e-4));
            }
            assertThat(log).containsExactly("x=0.0", "x=50.0");
            step(1 / 60.0);
            assertThat(log).containsExactly("x=0.0", "x=50.0", "x=100.0");
        }
    }

    @Test
    void aFinishedPartStaysFinishedWhenTheCurveSwingsBackOverIt() {
        Easing thereAndBack = t -> t < 0.25 ? 3 * t : t < 0.75 ? 0.1 : t;
        play(sequence(moveBy(0.5, 50, 0), say("middle"), moveBy(0.5, 50, 0)).ease(thereAndBack), 0.5);
        assertThat(x()).isEqualTo(50);
        step(0.5);
        assertThat(x()).isEqualTo(100);
        assertThat(log).containsExactly("middle");
    }

    @Test
    void aUsersEasingIsHeldToItsEnds() {
        play(moveBy(1, 100, 0).ease(t -> 0.3), 0);
        assertThat(x()).isZero();
        step(0.5);
        assertThat(x()).isEqualTo(30);
        step(0.5);
        assertThat(x()).isEqualTo(100);
    }

    @Test
    void anElasticEasingTakesItsPeriod() {
        assertThat(Easing.elasticOut(0.4).apply(0.2)).isCloseTo(1.25, within(1e-12));
        assertThat(Easing.elasticIn(0.4).apply(0.8)).isCloseTo(-0.25, within(1e-12));
        assertThat(Easing.elasticInOut(0.4).apply(0.6)).isCloseTo(1.125, within(1e-12));
    }

    @Test
    void theReversePlaysTheMotionBackwardsEasingIncluded() {
        for (Action action : List.of(
                moveBy(1, 100, 0).ease(Easing.in(2)),
                moveBy(1, 100, 0).ease(Easing.out(3)),
                moveBy(1, 100, 0).ease(Easing.inOut(2)),
                moveBy(1, 100, 0).ease(Easing.CUBIC_IN).ease(Easing.BACK_OUT),
                jumpBy(1, 100, 40, 50, 3).ease(Easing.BOUNCE_OUT),
                spawn(bezierBy(1, 0, 9, 70, 5, 20, 20), scaleBy(0.3, 3, 0.5f), skewBy(0.6, 10, 20)),
                sequence(repeat(rotateBy(0.25, 50), 2), speed(tintBy(1, -100, -50, 0), 2))
                        .ease(t -> t * t),
                sequence(fadeOut(0.45), hide(), delayTime(0.2), show(), fadeIn(0.35)),
                actionFloat(1, 0, 50, node::setRotation)
                        .ease(Easing.SINE_IN)
                        .reverse()
                        .reverse(),
                blink(1, 1))) {
            node.setRotation(0);
            node.runAction(action);
            List<double[]> forwards = new ArrayList<>();
            for (int frame = 0; frame < 7; frame++) {
                forwards.add(Looks.of(node));
                step(1 / 7.0);
            }
            node.runAction(action.reverse());
            for (int frame = 6; frame >= 0; frame--) {
                step(1 / 7.0);
                assertThat(Looks.of(node))
                        .as("%s in frame %d", action, frame)
                        .containsExactly(forwards.get(frame), within(1e-3));
            }
        }
    }

    @Test
    void theReverseOfFadeOutFadesAllTheWayIn() {
        node.setOpacity(200);
        play(sequence(fadeOut(0.5), fadeOut(0.5).reverse()), 1);
        assertThat(node.getOpacity()).isEqualTo(255);
    }

    @Test
    void theReverseMakesTheSameCallsInTheOppositeOrderOfTime() {
        play(
                spawn(say("a"), sequence(delayTime(0.5), say("b"), say("c")), delayTime(1))
                        .reverse(),
                0.75);
        assertThat(log).containsExactly("c", "b");
        step(0.25);
        assertThat(log).containsExactly("c", "b", "a");
    }
}
