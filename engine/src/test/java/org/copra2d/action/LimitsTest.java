package org.copra2d.action;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.copra2d.action.Actions.actionFloat;
import static org.copra2d.action.Actions.bezierBy;
import static org.copra2d.action.Actions.bezierTo;
import static org.copra2d.action.Actions.blink;
import static org.copra2d.action.Actions.callFunc;
import static org.copra2d.action.Actions.catmullRomBy;
import static org.copra2d.action.Actions.delayTime;
import static org.copra2d.action.Actions.fadeIn;
import static org.copra2d.action.Actions.fadeOut;
import static org.copra2d.action.Actions.fadeTo;
import static org.copra2d.action.Actions.flipX;
import static org.copra2d.action.Actions.follow;
import static org.copra2d.action.Actions.jumpBy;
import static org.copra2d.action.Actions.jumpTo;
import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.moveTo;
import static org.copra2d.action.Actions.repeat;
import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.action.Actions.rotateBy;
import static org.copra2d.action.Actions.rotateTo;
import static org.copra2d.action.Actions.scaleBy;
import static org.copra2d.action.Actions.scaleTo;
import static org.copra2d.action.Actions.sequence;
import static org.copra2d.action.Actions.skewBy;
import static org.copra2d.action.Actions.skewTo;
import static org.copra2d.action.Actions.spawn;
import static org.copra2d.action.Actions.speed;
import static org.copra2d.action.Actions.targetedAction;
import static org.copra2d.action.Actions.tintBy;
import static org.copra2d.action.Actions.tintTo;
import static org.copra2d.action.Actions.toggleVisibility;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.copra2d.action.ActionHandle.State;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.scheduler.Scheduler;
import org.copra2d.testing.Allocations;
import org.junit.jupiter.api.Test;

/** Bad input, and input that is merely huge. */
class LimitsTest extends Stage {
    private long calls;
    private final Action count = callFunc(() -> calls++);

    private static void refused(Supplier<?> call, String... words) {
        assertThatIllegalArgumentException().isThrownBy(call::get).withMessageContainingAll(words);
    }

    @Test
    void aBadNumberIsRefusedWithItsNameAndValue() {
        refused(() -> moveBy(-1, 0, 0), "duration", "-1.0");
        refused(() -> delayTime(Double.NaN), "duration", "NaN");
        refused(() -> fadeIn(Double.POSITIVE_INFINITY), "duration", "Infinity");
        refused(() -> moveTo(1, 0, Float.NaN), "y must", "NaN");
        refused(() -> bezierBy(1, 0, 0, Float.NaN, 0, 0, 0), "x2", "NaN");
        refused(() -> rotateTo(1, Float.NEGATIVE_INFINITY), "degrees", "-Infinity");
        refused(() -> jumpBy(1, 0, 0, 5, -2), "jumps", "-2");
        refused(() -> fadeTo(1, 256), "opacity", "256");
        refused(() -> tintTo(1, 0, -1, 0), "green", "-1");
        refused(() -> blink(1, -1), "times", "-1");
        refused(() -> repeat(count, -1), "times", "-1");
        refused(() -> speed(count, -2), "factor", "-2");
        refused(() -> catmullRomBy(1, List.of()), "points", "empty");
        refused(() -> catmullRomBy(1, List.of(new Vec2(0, Float.NaN))), "y must", "NaN");
        refused(() -> follow(node, new Rect(0, 0, Float.NaN, 1)), "screen", "NaN");
        refused(() -> repeatForever(count).withDuration(1), "withDuration", "never ends");
        refused(() -> Easing.inOut(0), "rate", "0");
        refused(() -> Easing.elasticOut(Double.NaN), "period", "NaN");
    }

    @Test
    void aNullIsRefusedByName() {
        assertThatNullPointerException().isThrownBy(() -> sequence(count, null)).withMessage("actions[1] is null");
        assertThatNullPointerException().isThrownBy(() -> callFunc(null)).withMessage("function is null");
        assertThatNullPointerException().isThrownBy(() -> count.ease(null)).withMessage("easing is null");
        assertThatNullPointerException().isThrownBy(() -> node.runAction(null)).withMessage("action is null");
    }

    @Test
    void anEndlessActionIsRefusedWhereAnEndIsNeeded() {
        Action forever = repeatForever(delayTime(1));
        for (Action endless :
                List.of(forever, speed(forever, 2), targetedAction(node, forever), speed(delayTime(1), 0))) {
            refused(() -> sequence(count, endless), "sequence cannot", "never ends");
            refused(() -> spawn(endless, count), "spawn cannot", "never ends");
            refused(() -> repeat(endless, 2), "repeat cannot", "never ends");
            refused(() -> repeatForever(endless), "repeatForever cannot", "never ends");
            refused(() -> endless.ease(Easing.SINE_IN), "ease cannot", "never ends");
        }
    }

    @Test
    void whatHasNoReverseSaysSoByName() {
        for (Action action : List.of(
                moveTo(1, 2, 3),
                jumpTo(1, 2, 3, 4, 5),
                bezierTo(1, 2, 3, 4, 5, 6, 7),
                rotateTo(1, 2),
                scaleTo(1, 2),
                scaleBy(1, 0),
                skewTo(1, 2, 3),
                fadeTo(1, 2),
                tintTo(1, 2, 3, 4))) {
            assertThatThrownBy(() -> repeat(sequence(count, action), 2).reverse())
                    .isInstanceOf(UnsupportedOperationException.class)
                    .hasMessageStartingWith(action + " has no reverse");
        }
    }

    @Test
    void aFlipOnAPlainNodeIsRefusedWhenRunAndNothingStarts() {
        refused(() -> node.runAction(sequence(count, delayTime(1), flipX(true))), "flipX", "Flippable", "" + node);
        step(2);
        assertThat(node.getNumberOfRunningActions()).isZero();
        assertThat(calls).isZero();
    }

    @Test
    void changingTheArrayAfterwardsDoesNotChangeTheAction() {
        Action[] parts = {say("built")};
        Action action = sequence(parts);
        parts[0] = say("changed");
        play(action, 0);
        assertThat(log).containsExactly("built");
    }

    @Test
    void nestingWorksUpToItsLimitAndIsRefusedBeyond() {
        Action action = moveBy(1, 100, 0);
        for (int depth = 2; depth <= 1000; depth++) {
            action = switch (depth % 4) {
                case 0 -> sequence(action);
                case 1 -> spawn(action);
                case 2 -> speed(action, 1);
                default -> action.ease(Easing.LINEAR);
            };
        }
        Action deepest = action;
        refused(() -> sequence(deepest), "1,000 deep");
        assertThat(play(deepest.reverse(), 1).toString()).contains("FINISHED");
        assertThat(x()).isEqualTo(-100);
        assertThat(deepest.toString()).startsWith("sequence(speed(spawn(");
    }

    @Test
    void anActionThatDoublesItselfIsRefusedBeforeItFillsMemory() {
        refused(
                () -> {
                    Action action = count;
                    for (int i = 0; i < 60; i++) {
                        action = sequence(action, action);
                    }
                    return action;
                },
                "1,000,000 parts");
    }

    @Test
    void aGiantCountIsSpreadOverSteps() {
        ActionHandle handle = play(repeat(count, 6_000_000), 0);
        assertThat(calls).isEqualTo(2_500_000);
        steps(2, 0);
        assertThat(calls).isEqualTo(6_000_000);
        assertThat(handle.getState()).isEqualTo(State.FINISHED);
    }

    @Test
    void aGiantDeltaIsSpreadOverStepsAndNoTimeIsLost() {
        play(repeatForever(sequence(delayTime(0.001), count)), 2000);
        assertThat(calls).isBetween(800_000L, 900_000L);
        steps(3, 1);
        assertThat(calls).isEqualTo(2_003_000);
    }

    @Test
    void anActionLongerThanAnyClockRunsAtItsProperPace() {
        Action ages = repeat(repeat(moveBy(10, 100, 0), Integer.MAX_VALUE), Integer.MAX_VALUE);
        play(speed(sequence(ages, ages, count), 0.5), 30);
        assertThat(x()).isEqualTo(150);
        assertThat(calls).isZero();
    }

    @Test
    void aWideSpawnAndALongSequenceRunInOneStep() {
        List<Action> parts = Collections.nCopies(100_000, sequence(delayTime(0.001), count));
        play(sequence(spawn(parts), sequence(parts)), 101);
        assertThat(calls).isEqualTo(200_000);
    }

    @Test
    void aHundredThousandActionsOnOneNodeCanBeStoppedOneByOne() {
        List<ActionHandle> handles = new ArrayList<>();
        for (int i = 0; i < 100_000; i++) {
            handles.add(node.actions().run(count, i));
        }
        for (int i = 99_999; i > 1; i -= 2) {
            handles.get(i).stop();
            node.actions().stopByTag(i - 1);
        }
        step(0);
        assertThat(calls).isEqualTo(2);
    }

    @Test
    void aSteadyStepAllocatesNothingEvenAsRepeatsTurn() {
        Node other = add(new Node());
        Action there = spawn(
                sequence(moveBy(0.02, 5, 0), count, jumpBy(0.03, 1, 1, 4, 2), toggleVisibility())
                        .ease(Easing.BOUNCE_OUT),
                speed(repeat(rotateBy(0.01, 3), 3), 0.7),
                targetedAction(other, spawn(blink(0.04, 2), bezierBy(0.04, 1, 2, 3, 4, 5, 6), skewBy(0.01, 1, 1))),
                sequence(
                        fadeOut(0.01), tintBy(0.01, -5, 0, 0), scaleBy(0.01, 2), actionFloat(0.01, 0, 1, value -> {})));
        node.runAction(repeatForever(sequence(there, there.reverse())));
        node.runAction(repeatForever(count));
        Action curve = catmullRomBy(0.05, List.of(Vec2.ZERO, new Vec2(3, 4), new Vec2(9, 1)));
        other.runAction(repeatForever(sequence(curve, rotateBy(0.02, 1, 2), curve.reverse())))
                .setSpeed(1.5);
        scene.runAction(follow(node, new Rect(0, 0, 100, 100)));
        Scheduler scheduler = director.getScheduler();
        Allocations.assertNoneInSteady(200, step -> scheduler.update(1 / 60.0));
        assertThat(calls).isGreaterThan(1200);
    }
}
