package org.copra2d.examples.shooter;

import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.action.Actions.sequence;
import static org.copra2d.examples.shooter.Shooter.WIDTH;

import org.copra2d.action.Action;
import org.copra2d.action.Easing;
import org.copra2d.scheduler.Scheduler;

/** Stays until it is destroyed. It fires rings and aimed bursts by turns, and its rings come faster once it is hurt. */
final class Boss extends Enemy {
    Boss(Playfield field, int armour) {
        super(field, "boss.png", 72, armour, 5000);
        setPosition(WIDTH / 2f - 110, ABOVE);
        Action sweep = moveBy(3.5, 220, 0).ease(Easing.SINE_IN_OUT);
        runAction(repeatForever(sequence(sweep, sweep.reverse())));
        runAction(moveBy(2, 0, -250).ease(Easing.CUBIC_OUT));
        schedule(this::fireRing, 2);
        schedule(this::fireBurst, 2, Scheduler.REPEAT_FOREVER, 3);
    }

    @Override
    void takeHit() {
        super.takeHit();
        if (health() < 0.5) {
            // The timer keeps the time that it has waited, so saying this at every hit does not hold it back.
            schedule(this::fireRing, 1);
        }
    }

    private void fireRing(float dt) {
        float aim = headingToShip();
        for (int turn = 0; turn < 360; turn += 18) {
            shoot(aim + turn, 130);
        }
    }

    private void fireBurst(float dt) {
        float aim = headingToShip();
        timers().every(0.1, 3, 0, waited -> shoot(aim, 250));
    }
}
