package org.copra2d.action;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.copra2d.action.Actions.actionFloat;
import static org.copra2d.action.Actions.delayTime;
import static org.copra2d.action.Actions.follow;
import static org.copra2d.action.Actions.hide;
import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.moveTo;
import static org.copra2d.action.Actions.removeSelf;
import static org.copra2d.action.Actions.repeat;
import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.action.Actions.resizeBy;
import static org.copra2d.action.Actions.rotateBy;
import static org.copra2d.action.Actions.scaleBy;
import static org.copra2d.action.Actions.sequence;
import static org.copra2d.action.Actions.skewBy;
import static org.copra2d.action.Actions.spawn;
import static org.copra2d.action.Actions.speed;
import static org.copra2d.action.Actions.targetedAction;
import static org.copra2d.action.Actions.tintBy;
import static org.copra2d.action.Actions.toggleVisibility;

import java.util.Random;
import org.assertj.core.data.Offset;
import org.copra2d.action.ActionHandle.State;
import org.copra2d.math.Rect;
import org.copra2d.render.Image;
import org.copra2d.scene.Node;
import org.copra2d.scheduler.Ticks;
import org.copra2d.sprite.Sprite;
import org.copra2d.ui.ProgressTimer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunFromTest extends Stage {
    private static final double YEAR = 365 * 86_400.0;
    private static final Offset<Double> ROUNDING = Offset.offset(2e-3);

    @Test
    void anyActionGoesOnFromItsElapsedTimeAsTheUnbrokenRunDoes() {
        int laterCalls = 0;
        for (int seed = 0; seed < 400; seed++) {
            Trial unbroken = new Trial(seed);
            ActionHandle first = unbroken.node.runAction(unbroken.action);
            unbroken.steps(1 + seed % 23, 1 / 60.0);
            unbroken.log.clear();

            Trial loaded = new Trial(seed);
            ActionHandle second = loaded.node.actions().runFrom(loaded.action, first.getElapsed());
            if (first.getElapsed() == 0) {
                continue;
            }
            for (int frame = 0; frame < 12; frame++) {
                String where = "seed " + seed + ", frame " + frame;
                assertThat(loaded.log).as(where).isEqualTo(unbroken.log);
                assertThat(second.getElapsed()).as(where).isEqualTo(first.getElapsed());
                assertThat(second.getState()).as(where).isEqualTo(first.getState());
                assertThat(Looks.of(loaded.node)).as(where).containsExactly(Looks.of(unbroken.node), ROUNDING);
                assertThat(Looks.of(loaded.other)).as(where).containsExactly(Looks.of(unbroken.other), ROUNDING);
                unbroken.step(0.07);
                loaded.step(0.07);
            }
            laterCalls += loaded.log.size();
        }
        assertThat(laterCalls).isGreaterThan(300);
    }

    @Test
    void aRelativeActionStartsFromTheNodeAsItIs() {
        node.setPosition(10, 0);
        node.actions().runFrom(moveBy(2, 100, 0), 0.5);
        assertThat(x()).isEqualTo(35);
        step(1.5);
        assertThat(x()).isEqualTo(110);
    }

    @Test
    void pastCallsAreLeftOutAndPastLooksAreNot() {
        Action action = sequence(say("a"), hide(), delayTime(1), say("b"), delayTime(1), say("c"));
        node.actions().runFrom(action, 1, 7);
        assertThat(node.isVisible()).isFalse();
        assertThat(node.actions().countByTag(7)).isOne();
        step(1);
        assertThat(log).containsExactly("c");
    }

    @Test
    void atZeroNothingIsPast() {
        node.actions().runFrom(sequence(say("a"), delayTime(1)), 0);
        assertThat(log).isEmpty();
        step(0);
        assertThat(log).containsExactly("a");
    }

    @Test
    void beyondItsDurationTheRunHasFinished() {
        ActionHandle run = node.actions().runFrom(sequence(moveTo(1, 40, 0), say("arrived")), 5);
        assertThat(run.getState()).isEqualTo(State.FINISHED);
        assertThat(run.getElapsed()).isEqualTo(1);
        assertThat(x()).isEqualTo(40);
        assertThat(node.getNumberOfRunningActions()).isZero();
        step(1);
        assertThat(log).isEmpty();
    }

    @Test
    void theNodesOwnPastRemovalWaitsForItsFirstStep() {
        Node spark = new Node();
        ActionHandle run = spark.actions().runFrom(sequence(moveBy(1, 9, 0), removeSelf(), moveBy(1, 9, 0)), 3);
        add(spark);
        assertThat(run.getState()).isEqualTo(State.STOPPED);
        assertThat(spark.getPositionX()).isEqualTo(9);
        assertThat(spark.isRunning()).isTrue();
        step(0);
        assertThat(spark.isRunning()).isFalse();
    }

    @Test
    void otherPastRemovalsAreLeftOut() {
        Node other = add(new Node());
        node.actions().runFrom(sequence(removeSelf(false), targetedAction(other, removeSelf()), moveBy(2, 8, 0)), 1);
        step(1);
        assertThat(node.isRunning() && other.isRunning()).isTrue();
        assertThat(x()).isEqualTo(8);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 1 / 3.0, 1000.001953125, 4000.505859375, 86_400 * 90 + 1e-3})
    void theElapsedTimeComesBackExactly(double seconds) {
        assertThat(node.actions().runFrom(delayTime(YEAR), seconds).getElapsed())
                .isEqualTo(seconds);
    }

    @Test
    void everyTickOfTheFirst97DaysSurvivesTheDouble() {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            long ticks = random.nextLong(97 * 86_400 * Ticks.PER_SECOND) >> random.nextInt(50);
            assertThat(Arguments.elapsed(Ticks.toSeconds(ticks))).isEqualTo(ticks);
        }
        assertThat(Arguments.elapsed(0.1f)).isEqualTo(Ticks.PER_SECOND / 10);
    }

    @Test
    void yearsOfARepeatCostABoundedNumberOfTurns() {
        int[] sets = {0};
        Action there = spawn(moveBy(0.5, 100, 0), actionFloat(0.5, 0, 1, value -> sets[0]++));
        ActionHandle run =
                node.actions().runFrom(repeatForever(sequence(there, there.reverse(), say("lap"))), 50 * YEAR + 0.25);
        assertThat(sets[0]).isLessThan(20_000);
        assertThat(x()).isEqualTo(50);
        assertThat(run.getElapsed()).isEqualTo(50 * YEAR + 0.25);
        step(0.5);
        assertThat(log).isEmpty();
        step(0.25);
        assertThat(log).containsExactly("lap");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void theTurnsThatAreSkippedAddUpAsIfTheyHadBeenPlayed(int variant) {
        Stage played = new Stage();
        Node playedOther = played.add(new Node());
        Node other = add(new Node());
        double elapsed = 60.0007 + variant * 0.001;
        played.play(drifting(variant, playedOther), elapsed);
        // So many turns are more work than one step does.
        played.steps(2, 0);
        node.actions().runFrom(drifting(variant, other), elapsed);
        assertClose(Looks.of(node), Looks.of(played.node));
        assertClose(Looks.of(other), Looks.of(playedOther));
    }

    @Test
    void longRepeatsInsideEachOtherAreSkippedToo() {
        Action row = repeat(moveBy(0.001, 1, 0), 1_000_000);
        node.actions()
                .runFrom(repeat(sequence(row, row.reverse(), moveBy(0, 0, 1)), 1_000_000), 2000 * 700_000.0 + 250);
        assertThat(x()).isEqualTo(250_000);
        assertThat(node.getPositionY()).isEqualTo(700_000);
    }

    @Test
    void aPastThatIsTooMuchWorkForOneStepIsMadeUpInTheNextWithNoCall() {
        Action calls = say("past");
        for (int level = 0; level < 17; level++) {
            calls = repeat(calls, 2);
        }
        ActionHandle run = node.actions().runFrom(sequence(calls, calls, calls, moveBy(2, 8, 0), say("end")), 1);
        assertThat(x()).isZero();
        String saved = run.save();
        steps(3, 0);
        assertThat(x()).isEqualTo(4);
        step(1);
        assertThat(log).containsExactly("end");
        assertThat(node.actions()
                        .restore(saved, sequence(say("past"), delayTime(2)))
                        .getElapsed())
                .isEqualTo(1);
        step(0);
        assertThat(log).containsExactly("end");
    }

    @Test
    void aTurnOfNoTimeThatRepeatsForEverGoesOnOnceAStep() {
        node.actions().runFrom(repeatForever(say("tick")), 100);
        assertThat(log).isEmpty();
        steps(3, 0.1);
        assertThat(log).hasSize(3);
    }

    @Test
    void aSpeedThatIsSetLaterCountsFromThen() {
        step(3);
        ActionHandle run = node.actions().runFrom(moveBy(10, 100, 0), 4);
        step(1);
        run.setSpeed(2);
        step(1);
        assertThat(run.getElapsed()).isEqualTo(7);
    }

    @Test
    void aProgressGoesOnFromWhereItsTimerStood() {
        ProgressTimer timer =
                add(new ProgressTimer(new Sprite(director.getAssets().createTexture(new Image(2, 2)))));
        timer.setPercentage(20);
        timer.actions().runFrom(ProgressTimer.progressTo(4, 100), 1);
        assertThat(timer.getPercentage()).isEqualTo(40);
        step(1);
        assertThat(timer.getPercentage()).isEqualTo(60);
    }

    @Test
    void followingSurvivesALeaderThatHasNotEnteredYet() {
        Node world = new Node();
        Node leader = new Node();
        world.addChild(leader);
        leader.setPosition(500, 0);
        ActionHandle run = world.actions().runFrom(follow(leader, new Rect(0, 0, 200, 200)), 5);
        assertThat(world.getPositionX()).isEqualTo(-400);
        assertThat(run.isActive()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, Double.NaN, Double.POSITIVE_INFINITY})
    void aBadElapsedTimeIsRefused(double elapsed) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> node.actions().runFrom(moveBy(1, 5, 0), elapsed))
                .withMessageContainingAll("elapsed", String.valueOf(elapsed));
        assertThat(node.getNumberOfRunningActions()).isZero();
    }

    private static Action drifting(int variant, Node other) {
        Action turn = spawn(
                moveBy(0.001, 0.5f, 0),
                rotateBy(0.001, 0.25f),
                scaleBy(0.001, 1.00002f, 1),
                skewBy(0.001, 0, 1 / 1024f),
                resizeBy(0.001, 2, -1),
                tintBy(0.001, -1, 0, 0),
                toggleVisibility(),
                targetedAction(other, moveBy(0.001, 0, -2)));
        return switch (variant) {
            case 0 -> repeatForever(turn);
            case 1 -> speed(repeatForever(turn), 0.7);
            case 2 -> repeat(turn, 100_000).ease(Easing.QUADRATIC_IN);
            default -> sequence(delayTime(3), spawn(repeat(turn, 50_001), moveBy(80, 0, 4000)));
        };
    }

    private static void assertClose(double[] actual, double[] expected) {
        for (int i = 0; i < expected.length; i++) {
            assertThat(actual[i]).as("look " + i).isCloseTo(expected[i], withinPercentage(0.1));
        }
    }

    private static final class Trial extends Stage {
        final Node other = add(new Node());
        final Action action;
        private int names;

        Trial(int seed) {
            action = new RandomActions(seed, node, other, turns -> say("call " + names++)).next(4);
        }
    }
}
