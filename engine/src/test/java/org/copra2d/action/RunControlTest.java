package org.copra2d.action;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.copra2d.action.Actions.callFunc;
import static org.copra2d.action.Actions.delayTime;
import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.removeSelf;
import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.action.Actions.sequence;
import static org.copra2d.action.Actions.spawn;

import java.util.concurrent.CompletableFuture;
import org.copra2d.action.ActionHandle.State;
import org.copra2d.scene.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a handle changes about one run. */
class RunControlTest extends Stage {
    @ParameterizedTest
    @ValueSource(ints = {1, 7, 60})
    void aSpeedChangesWhileItRunsWhateverTheFrames(int frames) {
        ActionHandle run = play(moveBy(10, 1000, 0), 1);
        run.setSpeed(3);
        steps(frames, 1.0 / frames);
        assertThat(x()).isEqualTo(400);
        run.setSpeed(0);
        steps(frames, 1.0 / frames);
        run.setSpeed(0.5);
        steps(frames, 1.0 / frames);
        assertThat(x()).isEqualTo(450);
        assertThat(run.getElapsed()).isEqualTo(4.5);
        step(100);
        assertThat(run.getElapsed()).isEqualTo(10);
    }

    @Test
    void aSpeedThatIsSetInsideAStepHoldsFromTheNext() {
        ActionHandle[] run = new ActionHandle[1];
        node.runAction(callFunc(() -> run[0].setSpeed(2)));
        run[0] = node.runAction(moveBy(10, 1000, 0));
        step(1);
        assertThat(x()).isEqualTo(100);
        step(1);
        assertThat(x()).isEqualTo(300);
    }

    @Test
    void aSpeedMultipliesTheNodesScaleAndOutlastsItsPausesAndAbsences() {
        step(5);
        Node late = new Node();
        late.setTimeScale(2);
        ActionHandle run = late.runAction(moveBy(10, 1000, 0));
        add(late);
        step(1);
        late.removeFromParent(false);
        step(3);
        run.setSpeed(0.25);
        add(late).pause();
        step(3);
        late.resume();
        step(2);
        assertThat(late.getPositionX()).isEqualTo(300);
    }

    @Test
    void aPausedRunMakesNoCallAndLeavesTheNodesOtherRunsGoing() {
        ActionHandle calls = node.runAction(repeatForever(say("call")));
        calls.setPaused(true);
        play(moveBy(1, 100, 0), 0.5);
        assertThat(log).isEmpty();
        assertThat(x()).isEqualTo(50);
        calls.setPaused(false);
        step(0.1);
        assertThat(log).containsExactly("call");
    }

    @Test
    void aRunThatPausesItselfMakesUpThatStepAndNoOther() {
        ActionHandle[] run = new ActionHandle[1];
        run[0] = node.runAction(sequence(callFunc(() -> run[0].setPaused(true)), moveBy(10, 1000, 0)));
        steps(3, 1);
        assertThat(x()).isZero();
        run[0].setPaused(false);
        step(1);
        assertThat(x()).isEqualTo(200);
    }

    @Test
    void aBadSpeedOrAStrangeThreadChangesNothing() {
        ActionHandle run = play(delayTime(9), 1);
        assertThatIllegalArgumentException().isThrownBy(() -> run.setSpeed(-1)).withMessageContaining("factor");
        assertThat(CompletableFuture.runAsync(() -> run.setSpeed(2), task -> new Thread(task).start())
                        .handle((none, thrown) -> thrown)
                        .join())
                .hasCauseInstanceOf(IllegalStateException.class);
        assertThat(run.getSpeed()).isEqualTo(1);
    }

    @Test
    void instantsThatAreKeptTogetherOutlastARemovalButLaterOnesDoNot() {
        ActionHandle run =
                node.runAction(sequence(delayTime(1), removeSelf(), say("at once"), delayTime(0.1), say("later")));
        run.keepInstantsTogether();
        run.onEnd(state -> log.add(state.name()));
        steps(2, 5);
        assertThat(log).containsExactly("at once", "STOPPED");
    }

    @Test
    void aMoveThatEndsAtTheMomentOfTheRemovalEndsOnce() {
        ActionHandle run = node.runAction(spawn(sequence(delayTime(1), removeSelf()), moveBy(1, 100, 0)));
        run.keepInstantsTogether();
        step(1);
        assertThat(x()).isEqualTo(100);
        assertThat(run.getState()).isEqualTo(State.FINISHED);
    }

    @Test
    void anotherDurationStretchesTheWholeAction() {
        Action action = sequence(moveBy(0.3, 30, 0), moveBy(0.4, 40, 0)).withDuration(1.3);
        assertThat(action.reverse().getDuration()).isEqualTo(1.3);
        play(action, 0.65);
        assertThat(x()).isEqualTo(35);
        assertThat(say("now").withDuration(2).getDuration()).isEqualTo(2);
        node.stopAllActions();
        play(action.withDuration(0), 0);
        assertThat(x()).isEqualTo(105);
    }
}
