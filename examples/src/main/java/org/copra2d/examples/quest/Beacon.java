package org.copra2d.examples.quest;

import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;

/** The goal. The map has its picture, and this node lights it when the hero comes with all the embers. */
final class Beacon extends Node {
    private final Level level;

    Beacon(Level level) {
        this.level = level;
        scheduleFixedUpdate();
    }

    @Override
    public void fixedUpdate(float dt) {
        if (level.hero.embers() == level.embers && level.hero.isNear(this, 24)) {
            Vec2 bowl = getPosition().plus(new Vec2(0, 15));
            level.art.effects.fire.playAt(level.air, bowl).setScale(2.2f);
            level.art.effects.glitter.withBurst(300).playAt(level.air, bowl).setScale(2);
            level.getCamera().shake(4, 0.8);
            unscheduleFixedUpdate();
            getDirector().dispatchEvent(Level.Event.WON);
        }
    }
}
