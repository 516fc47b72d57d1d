package org.copra2d.examples.quest;

import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.tiled.MovingBox;

/** A toadstool's shot. It bursts on the hero, on her sword, on a wall, or when it is spent. */
final class Spore extends Node {
    private final Level level;
    private final Vec2 velocity;
    private final MovingBox box;

    Spore(Level level, Vec2 velocity) {
        this.level = level;
        this.velocity = velocity;
        box = new MovingBox(level.walls, 2, 2);
        addChild(level.art.animated("spore", 0, 5));
        setInterpolated(true);
        scheduleFixedUpdate();
        scheduleOnce(dt -> burst(), 2);
    }

    @Override
    public void fixedUpdate(float dt) {
        boolean blocked = box.move(this, velocity.x() * dt, velocity.y() * dt);
        if (level.hero.isNear(this, 7)) {
            level.hero.hurt(getPosition());
            burst();
        } else if (blocked) {
            burst();
        }
    }

    void burst() {
        level.art
                .effects
                .smoke
                .playAt(level.air, getPositionX(), getPositionY() + 5)
                .setScale(0.4f);
        removeFromParent();
    }
}
