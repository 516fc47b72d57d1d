package org.copra2d.examples.quest;

import static org.copra2d.action.Actions.blink;
import static org.copra2d.action.Actions.delayTime;
import static org.copra2d.action.Actions.sequence;
import static org.copra2d.action.Actions.targetedAction;

import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;

/** The girl in the red hood. {@link Controls} or the {@link Autopilot} tell her where to walk and when to swing. */
final class Hero extends Creature {
    static final int HEARTS = 5;
    static final float SPEED = 84;
    private static final float SWORD_RADIUS = 18;
    private static final double SAFE_SECONDS = 1;

    private Vec2 steering = Vec2.ZERO;
    private Vec2 facing = new Vec2(0, -1);
    private String pose = "";
    private int embers;
    private int coins;
    private boolean retired;

    Hero(Level level) {
        super(level, "stand-down", HEARTS);
    }

    /** Has her walk at a share of her speed. A diagonal is no faster than a straight line. */
    void steer(Vec2 way) {
        steering = way.length() > 1 ? way.normalized() : way;
        if (isScheduled("swinging")) {
            return;
        }
        boolean walks = !way.equals(Vec2.ZERO);
        if (walks) {
            boolean sideways = Math.abs(way.x()) >= Math.abs(way.y());
            facing = sideways ? new Vec2(Math.signum(way.x()), 0) : new Vec2(0, Math.signum(way.y()));
        }
        pose(walks ? "walk" : "stand");
    }

    void swing() {
        if (!isScheduled("swinging")) {
            pose("attack");
            Cue.SWING.play(this);
            scheduleOnce(dt -> strike(), 0.06);
            scheduleOnce(dt -> pose("stand"), 0.22, "swinging");
        }
    }

    @Override
    Vec2 velocity() {
        return isScheduled("swinging") ? Vec2.ZERO : steering.times(SPEED);
    }

    /** After a blow she is safe for a moment, and blinks. */
    @Override
    void hurt(Vec2 from) {
        if (!isScheduled("safe")) {
            scheduleOnce(dt -> {}, SAFE_SECONDS, "safe");
            runAction(sequence(delayTime(0.3), targetedAction(body, blink(SAFE_SECONDS - 0.3, 6))));
            level.getCamera().shake(4, 0.3);
            Cue.OUCH.play(this);
            super.hurt(from);
        }
    }

    @Override
    void die() {
        level.art.effects.smoke.playAt(level.air, chest());
        setVisible(false);
        getDirector().dispatchEvent(Level.Event.LOST);
    }

    void collect(Pickup.Kind kind) {
        switch (kind) {
            case COIN -> coins++;
            case HEART -> heal(1);
            case EMBER -> {
                embers++;
                heal(HEARTS);
                getDirector().dispatchEvent(Level.Event.EMBER_FOUND);
            }
        }
    }

    /** Has her stand still for good. Nothing notices her from now on. */
    void retire() {
        retired = true;
        steer(Vec2.ZERO);
    }

    boolean isRetired() {
        return retired;
    }

    /** Tells whether she is still in the game, and within so many points of a node. */
    boolean isNear(Node node, float distance) {
        return !retired && getPosition().distanceTo(node.getPosition()) < distance;
    }

    int embers() {
        return embers;
    }

    int coins() {
        return coins;
    }

    private void strike() {
        Vec2 blade = getPosition().plus(facing.times(12));
        for (Enemy enemy : level.enemies.near(blade.x(), blade.y(), SWORD_RADIUS)) {
            enemy.hurt(getPosition());
        }
        level.spores.near(blade.x(), blade.y(), SWORD_RADIUS).forEach(Spore::burst);
        level.cut(blade, 7);
    }

    /** The sheet has each pose facing up, down and to the right. */
    private void pose(String name) {
        String tag = name + (facing.y() > 0 ? "-up" : facing.y() < 0 ? "-down" : "-side");
        body.setFlippedX(facing.x() < 0);
        if (!tag.equals(pose)) {
            pose = tag;
            show(level.art.loop(tag));
        }
    }
}
