package org.copra2d.action;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.copra2d.action.Actions.actionFloat;
import static org.copra2d.action.Actions.callFunc;
import static org.copra2d.action.Actions.delayTime;
import static org.copra2d.action.Actions.fadeOut;
import static org.copra2d.action.Actions.hide;
import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.removeSelf;
import static org.copra2d.action.Actions.repeat;
import static org.copra2d.action.Actions.sequence;
import static org.copra2d.action.Actions.spawn;
import static org.copra2d.action.Actions.speed;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.copra2d.action.ActionHandle.State;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.scheduler.CallbackException;
import org.junit.jupiter.api.Test;

/** Stopping, pausing, tags, ends and faults. */
class RunningActionsTest extends Stage {
    private Action around(Runnable function) {
        return spawn(
                sequence(delayTime(0.25), callFunc(function), say("after"), moveBy(1, 0, 100)),
                sequence(delayTime(0.25), say("beside")),
                moveBy(1, 100, 0));
    }

    private void assertHaltedAtTheCall() {
        assertThat(log).isEmpty();
        assertThat(node.getPosition()).isEqualTo(new Vec2(25, 0));
    }

    @Test
    void aCallThatStopsItsNodeHaltsEveryBranchThere() {
        ActionHandle handle = play(around(node::stopAllActions), 0.5);
        step(1);
        assertHaltedAtTheCall();
        assertThat(handle.getState()).isEqualTo(State.STOPPED);
    }

    @Test
    void aCallThatRemovesItsNodeHaltsEveryBranchThere() {
        play(around(node::removeFromParent), 0.5);
        add(node);
        step(1);
        assertHaltedAtTheCall();
        assertThat(node.getNumberOfRunningActions()).isZero();
    }

    @Test
    void timeThatAPauseLeftUnspentIsMadeUpInTheNextStep() {
        play(around(node::pause), 0.5);
        step(7);
        assertHaltedAtTheCall();
        node.resume();
        step(0.25);
        assertThat(log).containsExactly("after", "beside");
        assertThat(node.getPosition()).isEqualTo(new Vec2(75, 50));
    }

    @Test
    void aPauseThatIsUndoneAtOnceStillEndsTheStep() {
        play(
                around(() -> {
                    node.pause();
                    node.resume();
                }),
                0.5);
        assertHaltedAtTheCall();
        step(0);
        assertThat(node.getPosition()).isEqualTo(new Vec2(50, 25));
    }

    @Test
    void afterRemovalWithoutCleanupTheActionGoesOnWhenTheNodeIsBack() {
        play(sequence(removeSelf(false), moveBy(1, 100, 0)), 0.25);
        step(7);
        assertThat(x()).isZero();
        add(node);
        step(0.25);
        assertThat(x()).isEqualTo(50);
    }

    @Test
    void aSetterThatStopsItsNodeHaltsTheAction() {
        play(speed(sequence(actionFloat(1, 0, 1, value -> node.stopAllActions()), say("after")), 3), 5);
        assertThat(log).isEmpty();
    }

    @Test
    void anActionStartedByACallFirstRunsInTheNextStep() {
        play(callFunc(() -> node.runAction(moveBy(1, 100, 0))), 0.5);
        assertThat(x()).isZero();
        step(0.25);
        assertThat(x()).isEqualTo(25);
    }

    @Test
    void actionsRunInTheOrderInWhichTheyWereStarted() {
        node.runAction(say("1"));
        add(new Node()).runAction(say("2"));
        play(say("3"), 0);
        assertThat(log).containsExactly("1", "2", "3");
    }

    @Test
    void callsThatThrowAreReportedOnceAndCostTheSequenceNothing() {
        RuntimeException first = new IllegalStateException("first");
        Error second = new AssertionError("second");
        node.runAction(sequence(
                throwing(first),
                callFunc(() -> {
                    throw second;
                }),
                say("after"),
                moveBy(1, 100, 0)));
        assertThatThrownBy(() -> step(0.25))
                .isInstanceOf(CallbackException.class)
                .hasSuppressedException(second)
                .cause()
                .isSameAs(first);
        assertThat(x()).isEqualTo(25);
        step(0.25);
        assertThat(x()).isEqualTo(50);
        assertThat(log).containsExactly("after");
    }

    @Test
    void anActionWhoseLastCallThrowsStillFinishes() {
        ActionHandle handle = node.runAction(repeat(throwing(new IllegalStateException("again")), 2));
        assertThatThrownBy(() -> step(0)).hasRootCauseMessage("again");
        assertThat(handle.getState()).isEqualTo(State.FINISHED);
        assertThat(node.getNumberOfRunningActions()).isZero();
        step(0);
    }

    @Test
    void anEasingThatGivesNoNumberIsReportedAndTheActionGoesOnEvenly() {
        node.runAction(moveBy(1, 100, 0).ease(t -> Double.NaN));
        assertThatThrownBy(() -> step(0.5)).hasMessageContaining("gave NaN at 0.5");
        assertThat(x()).isEqualTo(50);
    }

    @Test
    void theEndCallbackTellsFinishingFromBeingStopped() {
        node.runAction(delayTime(1)).onEnd(state -> log.add("short " + state));
        ActionHandle slow = node.runAction(delayTime(2)).onEnd(state -> log.add("long " + state));
        step(1);
        slow.stop();
        slow.stop();
        slow.onEnd(state -> log.add("late " + state));
        assertThat(log).containsExactly("short FINISHED", "long STOPPED", "late STOPPED");
    }

    @Test
    void anActionThatEndsByRemovingItsNodeHasFinished() {
        ActionHandle other = node.runAction(delayTime(5));
        ActionHandle handle = play(sequence(fadeOut(1), removeSelf()).ease(Easing.SINE_IN), 1);
        assertThat(node.getParent()).isNull();
        assertThat(handle.getState()).isEqualTo(State.FINISHED);
        assertThat(other.getState()).isEqualTo(State.STOPPED);
    }

    @Test
    void stopAllStopsEverythingBeforeAnyCallbackAndSparesWhatThoseStart() {
        node.runAction(delayTime(1)).onEnd(state -> {
            log.add("left " + node.getNumberOfRunningActions());
            node.runAction(say("new"));
            throw new IllegalStateException("from the callback");
        });
        node.runAction(say("old")).onEnd(state -> log.add("second"));
        assertThatThrownBy(node::stopAllActions).hasMessage("from the callback");
        step(0);
        assertThat(log).containsExactly("left 0", "second", "new");
    }

    @Test
    void anActionStartedByAnEndCallbackDuringCleanupRunsWhenTheNodeIsBack() {
        node.runAction(delayTime(1)).onEnd(state -> node.runAction(say("new")));
        node.removeFromParent();
        assertThat(node.getNumberOfRunningActions()).isOne();
        add(node);
        step(0);
        assertThat(log).containsExactly("new");
    }

    @Test
    void tagsFindAndStopTheOldestOrAll() {
        RunningActions actions = node.actions();
        actions.run(say("untagged"));
        ActionHandle oldest = actions.run(say("a"), 7);
        ActionHandle second = actions.run(say("b"), 7);
        actions.run(say("c"), 7);
        actions.run(say("other"), 0);
        assertThat(actions.findByTag(7)).containsSame(oldest);
        actions.stopByTag(7);
        assertThat(actions.findByTag(7)).containsSame(second);
        assertThat(actions.countByTag(7)).isEqualTo(2);
        actions.stopAllByTag(7);
        actions.stopByTag(99);
        step(0);
        assertThat(log).containsExactly("untagged", "other");
        assertThat(actions.findByTag(0)).isEmpty();
    }

    @Test
    void anotherThreadIsRefusedAndChangesNothing() {
        ActionHandle handle = node.actions().run(moveBy(1, 100, 0), 1);
        for (Runnable call : List.<Runnable>of(
                () -> node.runAction(hide()),
                handle::stop,
                node::stopAllActions,
                () -> node.actions().stopByTag(1))) {
            assertThatThrownBy(() -> CompletableFuture.runAsync(call, task -> new Thread(task).start())
                            .join())
                    .cause()
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContaining("post");
        }
        step(0.5);
        assertThat(node.getNumberOfRunningActions()).isOne();
        assertThat(x()).isEqualTo(50);
    }

    private static Action throwing(RuntimeException exception) {
        return callFunc(() -> {
            throw exception;
        });
    }
}
