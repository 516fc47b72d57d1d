package org.copra2d.examples.quest;

import org.copra2d.math.Vec2;

/** Flies at the hero in zigzags, over walls and water. */
final class Bat extends Enemy {
    private Vec2 velocity = Vec2.ZERO;

    Bat(Level level) {
        super(level, "bat", 1);
        body.setPositionY(13);
        schedule(dt -> swerve(), 0.3);
    }

    @Override
    Vec2 velocity() {
        return velocity;
    }

    @Override
    void move(float dx, float dy) {
        setPosition(getPositionX() + dx, getPositionY() + dy);
    }

    private void swerve() {
        if (level.hero.isNear(this, 110)) {
            Vec2 whim = Vec2.fromHeading(getDirector().getRandom().nextFloat(360));
            velocity = towardsHero().times(52).plus(whim.times(44));
        } else {
            velocity = Vec2.ZERO;
        }
    }
}
