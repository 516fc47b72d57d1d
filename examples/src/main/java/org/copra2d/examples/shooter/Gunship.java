package org.copra2d.examples.shooter;

import static org.copra2d.action.Actions.callFunc;
import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.removeSelf;
import static org.copra2d.action.Actions.repeat;
import static org.copra2d.action.Actions.sequence;

import org.copra2d.action.Action;
import org.copra2d.action.Easing;

/** Comes to a stop, strafes while it fires fans of orbs, and backs away if it has lived that long. */
final class Gunship extends Enemy {
    Gunship(Playfield field, float x) {
        super(field, "gunship.png", 34, 8, 500);
        setPosition(x, ABOVE);
        Action arrive = moveBy(1.2, 0, -230).ease(Easing.CUBIC_OUT);
        Action strafe = moveBy(1.5, 70, 0).ease(Easing.SINE_IN_OUT);
        runAction(sequence(
                arrive,
                callFunc(() -> schedule(this::fire, 1.5, 3, 0.1)),
                repeat(sequence(strafe, strafe.reverse()), 2),
                arrive.reverse(),
                removeSelf()));
    }

    private void fire(float dt) {
        for (int place = -2; place <= 2; place++) {
            shoot(STRAIGHT_DOWN + 18 * place, 150);
        }
    }
}
