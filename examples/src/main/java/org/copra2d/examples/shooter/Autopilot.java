package org.copra2d.examples.shooter;

import static org.copra2d.examples.shooter.Shooter.WIDTH;

import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;

/** Flies the ship when no one is at the keyboard. It thinks only a few times a second, so in the end it loses. */
final class Autopilot extends Node {
    private static final Vec2 HOME = new Vec2(WIDTH / 2f, 140);
    private static final float DODGE = 70;

    private final Playfield field;
    private final Ship ship;
    private Vec2 goal = HOME;

    Autopilot(Playfield field) {
        this.field = field;
        ship = field.ship();
        ship.holdTrigger(true);
        schedule(this::think, 0.15);
        scheduleUpdateWithPriority(Playfield.STEER_FIRST);
    }

    @Override
    public void update(float dt) {
        Vec2 way = goal.minus(ship.getPosition());
        Vec2 step = way.normalized().times(Math.min(Ship.SPEED, 10 * way.length()) * dt);
        ship.fly(step.x(), step.y());
    }

    /** Heads for where it would like to be, unless one of eight ways out is safer. */
    private void think(float dt) {
        Vec2 here = ship.getPosition();
        Vec2 wish = wish();
        goal = here.plus(wish.minus(here).normalized().times(Math.min(DODGE, wish.distanceTo(here))));
        float lowest = goal.distanceTo(wish) + danger(goal);
        for (int heading = 0; heading < 360; heading += 45) {
            Vec2 escape = here.plus(Vec2.fromHeading(heading).times(DODGE));
            float cost = escape.distanceTo(wish) + danger(escape);
            if (cost < lowest) {
                lowest = cost;
                goal = escape;
            }
        }
    }

    /** Returns the place of a capsule within reach, or else a place under the oldest enemy ahead. */
    private Vec2 wish() {
        for (Capsule capsule : field.capsules()) {
            if (capsule.getPositionY() < 400) {
                return capsule.getPosition();
            }
        }
        for (Enemy enemy : field.enemies()) {
            if (enemy.isOnScreen(-80) && enemy.getPositionY() > HOME.y() + 120) {
                return new Vec2(enemy.getPositionX(), HOME.y());
            }
        }
        return HOME;
    }

    /** Adds up the near misses of the next half second, on the way to a place and then at it. */
    private float danger(Vec2 place) {
        Vec2 here = ship.getPosition();
        float danger = 0;
        for (int tenths = 1; tenths <= 5; tenths++) {
            Vec2 then = here.plus(place.minus(here).times(Math.min(1, tenths / 3f)));
            for (Shot orb : field.orbs()) {
                Vec2 orbThen = orb.getPosition().plus(orb.velocity.times(tenths / 10f * field.enemySpeed()));
                danger += 20 * Math.max(0, 38 - then.distanceTo(orbThen));
            }
            for (Enemy enemy : field.enemies()) {
                danger += 3 * Math.max(0, enemy.radius + 70 - then.distanceTo(enemy.getPosition()));
            }
        }
        return danger;
    }
}
