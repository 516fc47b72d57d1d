package org.copra2d.examples.tour;

import static org.copra2d.action.Actions.actionFloat;
import static org.copra2d.action.Actions.callFunc;
import static org.copra2d.action.Actions.callFuncN;
import static org.copra2d.action.Actions.delayTime;
import static org.copra2d.action.Actions.jumpBy;
import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.repeat;
import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.action.Actions.rotateBy;
import static org.copra2d.action.Actions.sequence;
import static org.copra2d.action.Actions.spawn;
import static org.copra2d.action.Actions.speed;
import static org.copra2d.action.Actions.targetedAction;
import static org.copra2d.examples.tour.Theme.AMBER;
import static org.copra2d.examples.tour.Theme.CODE;
import static org.copra2d.examples.tour.Theme.label;
import static org.copra2d.examples.tour.Theme.put;

import org.copra2d.action.Action;
import org.copra2d.action.ActionTarget;
import org.copra2d.action.Easing;
import org.copra2d.action.IntervalAction;
import org.copra2d.action.Motion;
import org.copra2d.render.Texture;
import org.copra2d.text.Label;

/** The actions that are made of other actions, and those that run your own code. */
final class CombiningPage extends ActionPage {
    CombiningPage(Texture texture) {
        super(
                "Combining actions",
                "An action is a recipe that never changes, so swim, spin and hop are made once and shared by all of these cards.",
                3,
                texture);
        Action swim = moveBy(1, 180, 0);
        Action spin = rotateBy(0.8, 360);
        Action hop = jumpBy(0.5, 60, 0, 30, 1);

        swimmer("sequence(swim, delayTime(0.3), spin)", sequence(swim, delayTime(0.3), spin));
        swimmer("spawn(swim, spin)", spawn(swim, spin));
        swimmer("repeat(hop, 3)", repeat(hop, 3));
        show("repeatForever(spin)", 0, 0, fish -> fish.runAction(repeatForever(spin)));
        show("swim.reverse()", 90, 0, fish -> fish.runAction(swim.reverse()));
        swimmer("speed(swim, 0.5)", speed(swim, 0.5));
        swimmer("swim.ease(BOUNCE_OUT)", swim.ease(Easing.BOUNCE_OUT));
        show(
                "targetedAction(child, spin)",
                -30,
                0,
                fish -> put(fish, fish(AMBER), 100, 20),
                fish -> fish.runAction(targetedAction(fish.getChildren().get(0), spin)));
        show(
                "sequence(swim, callFunc(this::greet))",
                -90,
                0,
                fish -> fish.runAction(sequence(swim, callFunc(() -> say(fish).setString("Hello!")))));
        swimmer("callFuncN(n -> n.setScale(-1, 1))", sequence(swim, callFuncN(n -> n.setScale(-1, 1))));
        show("actionFloat(1.5, 0, 100, this::count)", 0, 0, fish -> {
            Label counter = say(fish);
            fish.runAction(actionFloat(1.5, 0, 100, value -> counter.setString(Math.round(value) + " %")));
        });
        show("new Wiggle(2), an IntervalAction", 0, 0, fish -> fish.runAction(new Wiggle(2)));
    }

    private void swimmer(String call, Action action) {
        show(call, -90, 0, fish -> fish.runAction(action));
    }

    private static Label say(Fish fish) {
        return put(fish, label("", CODE, AMBER), fish.getWidth() / 2, -28);
    }

    /** An action of our own: it rocks a node from side to side, less and less. */
    private static final class Wiggle extends IntervalAction {
        Wiggle(double duration) {
            super(duration);
        }

        @Override
        protected Motion newMotion(ActionTarget target) {
            return progress -> target.setRotation((float) (50 * (1 - progress) * Math.sin(10 * Math.PI * progress)));
        }
    }
}
