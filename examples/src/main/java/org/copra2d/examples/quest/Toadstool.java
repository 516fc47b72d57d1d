package org.copra2d.examples.quest;

import static org.copra2d.action.Actions.callFunc;
import static org.copra2d.action.Actions.sequence;

import org.copra2d.math.Vec2;

/** Is rooted to its spot, and spits spores at the hero. */
final class Toadstool extends Enemy {
    Toadstool(Level level) {
        super(level, "toadstool", 3);
        schedule(dt -> takeAim(), 1.8);
    }

    @Override
    Vec2 velocity() {
        return Vec2.ZERO;
    }

    @Override
    void move(float dx, float dy) {}

    private void takeAim() {
        if (level.hero.isNear(this, 110)) {
            show(sequence(level.art.once("toadstool-spit"), callFunc(() -> show(level.art.loop("toadstool")))));
            scheduleOnce(dt -> spit(), 0.3);
        }
    }

    private void spit() {
        level.place(new Spore(level, towardsHero().times(80)), getPosition());
        Cue.SPIT.play(this);
    }
}
