package org.copra2d.examples.shooter;

import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.removeSelf;
import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.action.Actions.scaleTo;
import static org.copra2d.action.Actions.sequence;
import static org.copra2d.examples.shooter.Shooter.HEIGHT;

import org.copra2d.sprite.Sprite;

/** A power-up, as it drifts down the screen. */
final class Capsule extends Body {
    /** What it gives. */
    enum Kind {
        TRIPLE_SHOT,
        BULLET_TIME
    }

    final Kind kind;

    Capsule(Art art, Kind kind, float x) {
        super(32);
        this.kind = kind;
        boolean triple = kind == Kind.TRIPLE_SHOT;
        Sprite glow = art.light("glow.png", triple ? Art.GOLD : Art.MINT);
        glow.runAction(repeatForever(sequence(scaleTo(0.4, 2), scaleTo(0.4, 1.4f))));
        addChild(glow);
        addChild(art.sprite(triple ? "capsule.png" : "time-capsule.png"));
        setPosition(x, HEIGHT + 40);
        runAction(sequence(moveBy(5, 0, -HEIGHT - 80), removeSelf()));
    }
}
