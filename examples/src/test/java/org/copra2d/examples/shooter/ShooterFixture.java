package org.copra2d.examples.shooter;

import java.util.function.BooleanSupplier;
import org.copra2d.math.Vec2;
import org.copra2d.prefs.Preferences;
import org.copra2d.scene.Director;
import org.copra2d.scene.Scene;
import org.copra2d.testkit.GameDriver;
import org.copra2d.testkit.GameTest;
import org.junit.jupiter.api.BeforeEach;

/** Starts each test in a game in which no time has gone by, and has the means to stage things in it. */
@GameTest(width = Shooter.WIDTH, height = Shooter.HEIGHT)
abstract class ShooterFixture {
    GameDriver game;
    Arcade arcade;
    Scene scene;
    Playfield field;
    Ship ship;

    @BeforeEach
    void startGame(GameDriver driver) {
        game = driver;
        Director director = game.getDirector();
        arcade = new Arcade(director, new Saved(Preferences.inMemory()), false);
        scene = game.start(arcade.newGame());
        field = runningField();
        ship = field.ship();
    }

    final Playfield runningField() {
        return ((GameScene) game.getDirector().getRunningScene()).field();
    }

    /** Returns the seconds until a condition holds, while every enemy is taken away as soon as it comes. */
    final double clearUntil(String what, BooleanSupplier condition) {
        return game.advanceUntil(what, 60, () -> {
            field.enemies().removeAllChildren();
            return condition.getAsBoolean();
        });
    }

    final double clearUntilWave(int wave) {
        return clearUntil("wave " + wave + " starts", () -> field.wave() == wave);
    }

    /** Has no enemy come from now on, so that the ship lives whatever the seed. */
    final void keepThePeace() {
        field.schedule(dt -> field.enemies().removeAllChildren());
    }

    /** Puts the ship where no capsule falls, whatever the seed. */
    final void dodgeCapsules() {
        ship.setPositionX(30);
    }

    final void collect(Capsule.Kind kind) {
        Capsule capsule = new Capsule(field.art(), kind, 0);
        capsule.setPosition(ship.getPosition());
        field.capsules().add(capsule);
        game.advance(0);
    }

    final Enemy parked(Enemy enemy, Vec2 at) {
        enemy.stopAllActions();
        enemy.setPosition(at);
        field.enemies().add(enemy);
        return enemy;
    }

    final void shootAt(Body target, Group<Shot> shots) {
        shots.add(new Shot(field.art().sprite("orb.png"), target.getPosition(), 0, 0));
    }
}
