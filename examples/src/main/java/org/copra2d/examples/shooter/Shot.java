package org.copra2d.examples.shooter;

import org.copra2d.math.Vec2;
import org.copra2d.sprite.Sprite;

/** Flies in a straight line until it leaves the screen. */
final class Shot extends Body {
    final Vec2 velocity;

    /** The heading is in degrees, clockwise from straight up, and the speed is in points a second. */
    Shot(Sprite look, Vec2 from, float heading, float speed) {
        super(6);
        velocity = Vec2.fromHeading(heading).times(speed);
        setPosition(from);
        setRotation(heading);
        addChild(look);
        scheduleUpdate();
    }

    @Override
    public void update(float dt) {
        setPosition(getPositionX() + velocity.x() * dt, getPositionY() + velocity.y() * dt);
        if (!isOnScreen(24)) {
            removeFromParent();
        }
    }
}
