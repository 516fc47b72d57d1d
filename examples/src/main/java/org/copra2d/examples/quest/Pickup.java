package org.copra2d.examples.quest;

import static org.copra2d.action.Actions.jumpBy;

import java.util.Locale;
import org.copra2d.scene.Node;
import org.copra2d.sprite.Sprite;

/** Something that the hero collects by walking over it. */
final class Pickup extends Node {
    enum Kind {
        COIN,
        HEART,
        EMBER
    }

    final Kind kind;
    private final Level level;

    Pickup(Level level, Kind kind) {
        this.level = level;
        this.kind = kind;
        Sprite picture = level.art.animated(kind.name().toLowerCase(Locale.ROOT), 0, 6);
        picture.runAction(jumpBy(0.35, 0, 0, 10, 1));
        addChild(level.art.still("shadow", 0, 0));
        addChild(picture);
        if (kind == Kind.EMBER) {
            level.art.effects.glow.playAt(picture, 5, 5);
        }
        // It is seen to pop out before it can be taken.
        scheduleOnce(dt -> scheduleFixedUpdate(), 0.25);
    }

    @Override
    public void fixedUpdate(float dt) {
        if (level.hero.isNear(this, 12)) {
            Effects effects = level.art.effects;
            (kind == Kind.EMBER ? effects.glitter : effects.sparks).playAt(level.air, getPosition());
            (kind == Kind.EMBER ? Cue.EMBER : Cue.PICKUP).play(this);
            level.hero.collect(kind);
            removeFromParent();
        }
    }
}
