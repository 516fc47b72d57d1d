package org.copra2d.action;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.copra2d.action.Actions.callFunc;
import static org.copra2d.action.Actions.delayTime;
import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.sequence;

import org.copra2d.action.ActionHandle.State;
import org.junit.jupiter.api.Test;

class SavedRunTest extends Stage {
    /** It was saved in the first of the two calls, at twice the speed and under the tag 7. */
    @Test
    void aTextOfFormat1KeepsOpening() {
        String saved = "copra-action 1 run time=1058400000 behind=352800000 instants=1 tag=7 place=1 owed=1"
                + " clock given=529200000 speed=1411200000 end 812cc932";
        Action action = sequence(moveBy(1, 10, 0), say("first"), say("second"), moveBy(2, 20, 0));
        ActionHandle run = node.actions().restore(saved, action);
        assertThat(x()).isEqualTo(10);
        assertThat(node.actions().findByTag(7)).contains(run);
        step(0.25);
        assertThat(log).containsExactly("second");
        assertThat(x()).isEqualTo(20);
    }

    @Test
    void aRunThatIsOverComesBackAsItEnded() {
        ActionHandle[] run = new ActionHandle[1];
        Action action = sequence(moveBy(1, 10, 0), callFunc(() -> run[0].stop()), moveBy(1, 10, 0));
        run[0] = node.runAction(action);
        ActionHandle waited = play(delayTime(1), 3);

        Stage loaded = new Stage();
        assertThat(loaded.node.actions().restore(run[0].save(), action).getState())
                .isEqualTo(State.STOPPED);
        assertThat(loaded.node.actions().restore(waited.save(), delayTime(1)).getState())
                .isEqualTo(State.FINISHED);
        assertThat(loaded.x()).isEqualTo(10);
    }

    @Test
    void anotherKindOfTextStartsNothing() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> node.actions().restore(node.timers().save(), moveBy(1, 5, 0)))
                .withMessageContaining("must begin with copra-action, but begins with \"copra-timers\"");
        assertThat(node.getNumberOfRunningActions()).isZero();
    }
}
