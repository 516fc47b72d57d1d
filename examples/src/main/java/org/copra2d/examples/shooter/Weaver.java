package org.copra2d.examples.shooter;

import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.removeSelf;
import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.action.Actions.sequence;

import org.copra2d.action.Action;
import org.copra2d.action.Easing;
import org.copra2d.scheduler.Scheduler;

/** Sways down the screen, and now and then takes one shot at the ship. */
final class Weaver extends Enemy {
    /** Makes one that flies {@code behind} points after the leader of its squad. */
    Weaver(Playfield field, float x, float behind) {
        super(field, "weaver.png", 23, 2, 200);
        setPosition(x - 35, ABOVE - 40 + behind);
        // Moves that run at once add up: this fall and this sway make a wavy line.
        Action sway = moveBy(1.1, 70, 0).ease(Easing.SINE_IN_OUT);
        runAction(repeatForever(sequence(sway, sway.reverse())));
        runAction(sequence(moveBy(7.5, 0, -ABOVE - 40), removeSelf()));
        schedule(this::fire, 2.5, Scheduler.REPEAT_FOREVER, 1.2);
    }

    private void fire(float dt) {
        shoot(headingToShip(), 180);
    }
}
