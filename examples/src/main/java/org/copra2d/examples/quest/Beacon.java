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
            Vec2 bowl = getPosition().plus(new Vec2(0, 16));
            Effects effects = level.art.effects;
            effects.glow.withSize(30, 110).playAt(level.air, bowl);
            effects.fire.withArea(13, 2).withRate(160).withSpeed(32, 14).playAt(level.air, bowl);
            effects.glitter.withBurst(400).withSpeed(240, 200).playAt(level.air, bowl);
            level.getCamera().shake(4, 0.8);
            unscheduleFixedUpdate();
            getDirector().dispatchEvent(Level.Event.WON);
        }
    }
}
