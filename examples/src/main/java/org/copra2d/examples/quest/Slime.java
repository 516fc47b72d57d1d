package org.copra2d.examples.quest;

import static org.copra2d.action.Actions.callFunc;
import static org.copra2d.action.Actions.delayTime;
import static org.copra2d.action.Actions.jumpBy;
import static org.copra2d.action.Actions.sequence;
import static org.copra2d.action.Actions.targetedAction;

import org.copra2d.math.Vec2;
import org.copra2d.tiled.MapProperties;

/** Squats, and then hops at the hero. In the map, a slime may have a {@code health} and a {@code size} of its own. */
final class Slime extends Enemy {
    private Vec2 velocity = Vec2.ZERO;

    Slime(Level level, MapProperties properties) {
        super(level, "slime", properties.getInt("health", 2));
        setScale(properties.getFloat("size", 1));
    }

    /** Each has a beat of its own, so that a group does not hop as one. */
    @Override
    public void onEnter() {
        schedule(dt -> hop(), getDirector().getRandom().nextDouble(0.9, 1.3));
    }

    @Override
    Vec2 velocity() {
        return velocity;
    }

    private void hop() {
        if (level.hero.isNear(this, 100)) {
            show(sequence(level.art.once("slime-hop"), callFunc(() -> show(level.art.loop("slime")))));
            runAction(sequence(
                    delayTime(0.3),
                    callFunc(() -> velocity = towardsHero().times(85 * getScaleX())),
                    targetedAction(body, jumpBy(0.3, 0, 0, 7, 1)),
                    callFunc(this::land)));
        }
    }

    private void land() {
        velocity = Vec2.ZERO;
        if (getScaleX() > 1) {
            level.getCamera().shake(3, 0.25);
        }
    }
}
