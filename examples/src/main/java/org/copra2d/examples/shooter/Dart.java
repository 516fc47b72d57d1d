package org.copra2d.examples.shooter;

import static org.copra2d.action.Actions.bezierBy;
import static org.copra2d.action.Actions.removeSelf;
import static org.copra2d.action.Actions.rotateBy;
import static org.copra2d.action.Actions.sequence;
import static org.copra2d.examples.shooter.Shooter.WIDTH;

/** Has no gun, but dives and sweeps across to the far side. */
final class Dart extends Enemy {
    private static final double FLIGHT_SECONDS = 3.6;

    Dart(Playfield field, float x) {
        super(field, "dart.png", 18, 1, 100);
        int side = x < WIDTH / 2f ? 1 : -1;
        setPosition(x, ABOVE);
        setRotation(side * 20);
        runAction(sequence(
                bezierBy(FLIGHT_SECONDS, side * -130, -330, side * -90, -600, side * 450, -760), removeSelf()));
        runAction(rotateBy(FLIGHT_SECONDS, side * -100));
    }
}
