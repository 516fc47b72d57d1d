package org.copra2d.examples.quest;

import org.copra2d.math.Vec2;

/** A creature that hurts the hero when it touches her. */
abstract class Enemy extends Creature {
    Enemy(Level level, String tag, int health) {
        super(level, tag, health);
    }

    @Override
    public void fixedUpdate(float dt) {
        super.fixedUpdate(dt);
        if (!isReeling() && level.hero.isNear(this, 9 * getScaleX())) {
            level.hero.hurt(getPosition());
        }
    }

    @Override
    void hurt(Vec2 from) {
        level.getCamera().shake(1.5f, 0.15);
        Cue.HIT.play(this);
        super.hurt(from);
    }

    /** It reels for a moment, harmless, before it is gone. */
    @Override
    void die() {
        scheduleOnce(dt -> vanish(), 0.14);
    }

    /** Returns the way to the hero, with a length of 1. */
    final Vec2 towardsHero() {
        return level.hero.getPosition().minus(getPosition()).normalized();
    }

    private void vanish() {
        level.art.effects.smoke.playAt(level.air, chest()).setScale(getScaleX());
        level.dropLoot(getPosition(), 1);
        Cue.POOF.play(this);
        removeFromParent();
    }
}
