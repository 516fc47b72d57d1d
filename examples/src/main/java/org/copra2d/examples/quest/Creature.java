package org.copra2d.examples.quest;

import org.copra2d.action.Action;
import org.copra2d.effect.Flash;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.sprite.Sprite;
import org.copra2d.tiled.MovingBox;

/** What moves about and can be hurt. Its position is that of its feet. */
abstract class Creature extends Node {
    private static final float KNOCKBACK_SPEED = 150;

    final Level level;
    final Sprite body;
    final Flash flash = new Flash();
    private final MovingBox box;
    private final int fullHealth;
    private int health;
    private Vec2 knockback = Vec2.ZERO;

    Creature(Level level, String tag, int health) {
        this.level = level;
        this.health = health;
        fullHealth = health;
        box = new MovingBox(level.walls, 10, 8);
        body = level.art.animated(tag, 0, 6);
        body.setShader(flash);
        addChild(level.art.still("shadow", 0, 0));
        addChild(body);
        setInterpolated(true);
        scheduleFixedUpdate();
    }

    /** Returns the way that it wants to go, in points a second. */
    abstract Vec2 velocity();

    abstract void die();

    @Override
    public void fixedUpdate(float dt) {
        Vec2 velocity = isReeling() ? knockback : velocity();
        move(velocity.x() * dt, velocity.y() * dt);
    }

    /** Walks, and slides along any wall in the way. */
    void move(float dx, float dy) {
        box.move(this, dx, dy);
    }

    /** Takes a point of health, flashes, and reels away from the blow. */
    void hurt(Vec2 from) {
        health--;
        runAction(flash.once(0.3));
        level.art.effects.sparks.playAt(level.air, chest());
        knockback = getPosition().minus(from).normalized().times(KNOCKBACK_SPEED);
        scheduleOnce(dt -> {}, 0.15, "reeling");
        if (health == 0) {
            die();
        }
    }

    final void heal(int points) {
        health = Math.min(fullHealth, health + points);
    }

    final int health() {
        return health;
    }

    final boolean isReeling() {
        return isScheduled("reeling");
    }

    final Vec2 chest() {
        return getPosition().plus(body.getPosition());
    }

    /** Plays an animation in place of the present one. */
    final void show(Action animation) {
        body.stopAllActions();
        body.runAction(animation);
    }
}
