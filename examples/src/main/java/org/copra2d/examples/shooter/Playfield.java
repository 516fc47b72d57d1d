package org.copra2d.examples.shooter;

import static org.copra2d.examples.shooter.Shooter.WIDTH;

import java.util.List;
import java.util.random.RandomGenerator;
import org.copra2d.replay.Checksum;
import org.copra2d.replay.Checksummed;
import org.copra2d.scene.Node;
import org.copra2d.scheduler.Scheduler;

/** Everything that flies, and the rules for what happens when two things touch. */
final class Playfield extends Node implements Checksummed {
    /** What the playfield tells whoever listens. */
    enum Event {
        SHIP_LOST
    }

    // Updates run by priority: pilots steer, everything moves at the default of 0, and then collisions are found.
    static final int STEER_FIRST = -1;
    private static final int COLLIDE_LAST = 1;

    private final Art art;
    private final RandomGenerator random;
    private final Group<Capsule> capsules = new Group<>();
    private final Group<Shot> bolts = new Group<>();
    private final Group<Enemy> enemies = new Group<>();
    private final Group<Shot> orbs = new Group<>();
    private final Ship ship;
    private final Effects effects;

    /** All that bullet time slows: the enemies, their explosions, their shots and the waves that send them. */
    private final Node foes = new Node();

    private final Effects blasts;
    private final Waves waves;
    private final BulletTime bulletTime;
    private int score;

    Playfield(Art art, RandomGenerator random) {
        this.art = art;
        this.random = random;
        ship = new Ship(art, bolts::add);
        effects = new Effects(art, random);
        blasts = new Effects(art, random);
        waves = new Waves(this, random);
        bulletTime = new BulletTime(foes, () -> effects.ripple(ship.getPosition(), 3, Art.MINT));
        // From back to front: nothing solid may hide an enemy's shot.
        List.of(enemies, blasts, orbs, waves).forEach(foes::addChild);
        List.of(bulletTime, bolts, capsules, ship, foes, effects).forEach(this::addChild);
        scheduleUpdateWithPriority(COLLIDE_LAST);
        timers().every(20, Scheduler.REPEAT_FOREVER, 3, dt -> drop(Capsule.Kind.TRIPLE_SHOT));
        timers().every(25, Scheduler.REPEAT_FOREVER, 5, dt -> drop(Capsule.Kind.BULLET_TIME));
    }

    @Override
    public void update(float dt) {
        for (Enemy enemy : enemies) {
            for (Shot bolt : bolts) {
                if (bolt.touches(enemy) && enemy.isOnScreen(0)) {
                    hit(enemy, bolt);
                }
            }
            if (enemy.touches(ship)) {
                hitShip();
            }
        }
        for (Shot orb : orbs) {
            if (orb.touches(ship)) {
                orb.removeFromParent();
                hitShip();
            }
        }
        for (Capsule capsule : capsules) {
            if (capsule.touches(ship)) {
                collect(capsule);
            }
        }
    }

    private void collect(Capsule capsule) {
        capsule.removeFromParent();
        if (capsule.kind == Capsule.Kind.BULLET_TIME) {
            bulletTime.start();
            Cue.BULLET_TIME.play(this);
        } else {
            ship.powerUp();
            Cue.TRIPLE_SHOT.play(this);
            effects.ripple(ship.getPosition(), 1.6f, Art.GOLD);
        }
    }

    private void hit(Enemy enemy, Shot bolt) {
        bolt.removeFromParent();
        effects.sparks(bolt.getPosition(), 4, 0.5f, Art.CYAN);
        enemy.takeHit();
        if (enemy.health() == 0) {
            enemy.removeFromParent();
            score += enemy.points;
            blasts.explode(enemy.getPosition(), enemy.radius / 18, Art.FIRE);
            effects.showPoints(enemy.getPosition(), enemy.points);
            runAction(Effects.shake(enemy.radius / 10));
            Cue.BLAST.play(this);
        } else {
            Cue.HIT.play(this);
        }
    }

    private void hitShip() {
        if (!ship.isShielded()) {
            effects.explode(ship.getPosition(), 2, Art.CYAN);
            runAction(Effects.shake(9));
            Cue.CRASH.play(this);
            ship.loseLife();
            if (ship.lives() == 0) {
                waves.removeFromParent();
                // The score is final, so no shot may still land.
                bolts.removeAllChildren();
                getDirector().dispatchEvent(Event.SHIP_LOST);
            }
        }
    }

    private void drop(Capsule.Kind kind) {
        capsules.add(new Capsule(art, kind, random.nextFloat(100, WIDTH - 100)));
    }

    /** Sets how fast a wave is: the enemies' flight, their guns and their shots alike. */
    void setPace(double pace) {
        enemies.setTimeScale(pace);
        orbs.setTimeScale(pace);
    }

    /** Returns how fast the enemies' time runs beside the ship's: scales multiply down the tree. */
    float enemySpeed() {
        return (float) (foes.getTimeScale() * enemies.getTimeScale());
    }

    @Override
    public void addTo(Checksum checksum) {
        checksum.add("score", score);
        checksum.add("wave", wave());
    }

    int score() {
        return score;
    }

    int wave() {
        return waves.number();
    }

    Art art() {
        return art;
    }

    Ship ship() {
        return ship;
    }

    BulletTime bulletTime() {
        return bulletTime;
    }

    Effects effects() {
        return effects;
    }

    Group<Enemy> enemies() {
        return enemies;
    }

    /** Returns the ship's shots. */
    Group<Shot> bolts() {
        return bolts;
    }

    /** Returns the enemies' shots. */
    Group<Shot> orbs() {
        return orbs;
    }

    Group<Capsule> capsules() {
        return capsules;
    }
}
