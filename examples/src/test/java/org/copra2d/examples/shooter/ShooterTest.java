package org.copra2d.examples.shooter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.input.GamepadAxis;
import org.copra2d.input.GamepadButton;
import org.copra2d.input.GamepadEvent;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.launcher.Game;
import org.copra2d.math.Vec2;
import org.copra2d.render.SpriteFrame;
import org.copra2d.scene.Node;
import org.copra2d.sprite.Sprite;
import org.copra2d.testkit.AtEveryRate;
import org.copra2d.ui.ProgressBar;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ShooterTest extends ShooterFixture {
    @ParameterizedTest
    @EnumSource(names = {"ENTER", "SPACE"})
    void theTitleWaitsForOneKey(Key key) {
        game.getDirector().popScene();
        Game.Result result = new Shooter().start(game.getDirector(), false);
        game.advance(1);
        assertThat(result.describe()).isEqualTo("no game played");

        game.press(key);
        assertThat(game.getDirector().getRunningScene()).isInstanceOf(GameScene.class);
        assertThat(result.describe()).isEqualTo("score 0, wave 1, lives 3, game 1, best 0");
    }

    @AtEveryRate
    void keysFlyTheShipAsFarAsTheEdge() {
        game.hold(Key.A);
        game.advance(0.5);
        assertThat(ship.getPositionX()).isCloseTo(270 - Ship.SPEED / 2, within(0.01f));
        game.advance(0.5);
        assertThat(ship.getPosition()).isEqualTo(new Vec2(30, 130));
    }

    @AtEveryRate
    void aDiagonalIsNoFasterThanAStraightLine() {
        Vec2 start = ship.getPosition();
        game.hold(Key.UP);
        game.hold(Key.RIGHT);
        game.advance(0.5);
        assertThat(ship.getPosition().distanceTo(start)).isCloseTo(Ship.SPEED / 2, within(0.01f));
    }

    @Test
    void draggingFliesAndFires() {
        game.send(
                new MouseEvent.Pressed(MouseButton.LEFT, new Vec2(100, 100)), new MouseEvent.Moved(new Vec2(150, 180)));
        assertThat(ship.getPosition()).isEqualTo(new Vec2(320, 210));
        assertThat(field.bolts()).hasSize(1);

        game.send(new MouseEvent.Released(MouseButton.LEFT, new Vec2(150, 180)));
        game.advance(1);
        assertThat(field.bolts()).isEmpty();
    }

    @Test
    void aGamepadFliesAndFires() {
        game.send(
                new GamepadEvent.Connected(0, "pad"),
                new GamepadEvent.AxisMoved(0, GamepadAxis.LEFT_X, 0.5f),
                new GamepadEvent.AxisMoved(0, GamepadAxis.LEFT_Y, 0.1f),
                new GamepadEvent.Pressed(0, GamepadButton.SOUTH));
        game.advance(0.5);
        assertThat(ship.getPositionX()).isCloseTo(270 + Ship.SPEED / 4, within(0.01f));
        assertThat(ship.getPositionY()).as("inside the dead zone").isEqualTo(130);
        assertThat(field.bolts()).isNotEmpty();
    }

    @AtEveryRate
    void theGunFiresAtOnceAndThenFiveTimesASecond() {
        game.hold(Key.SPACE);
        for (int shots = 1; shots <= 3; shots++) {
            assertThat(field.bolts()).hasSize(shots);
            game.advance(0.199);
            assertThat(field.bolts()).hasSize(shots);
            game.advance(0.001);
        }
    }

    @Test
    void aTapShorterThanAFrameFires() {
        game.send(new KeyEvent.Pressed(Key.SPACE), new KeyEvent.Released(Key.SPACE));
        assertThat(field.bolts()).hasSize(1);
    }

    @Test
    void tappingFiresNoFasterThanHolding() {
        for (int frame = 0; frame < 36; frame++) {
            game.press(Key.SPACE);
            game.advanceFrames(1);
        }
        assertThat(field.bolts()).hasSize(3);
    }

    @Test
    void anEnemyScoresOnceWhenItsArmourIsGone() {
        Enemy weaver = parked(new Weaver(field, 0, 0), new Vec2(100, 500));
        shootAt(weaver, field.bolts());
        game.advanceFrames(1);
        assertThat(weaver.health()).isEqualTo(0.5);
        assertThat(field.score()).isZero();

        shootAt(weaver, field.bolts());
        shootAt(weaver, field.bolts());
        game.advanceFrames(1);
        assertThat(field.enemies()).isEmpty();
        assertThat(field.score()).isEqualTo(200);
        assertThat(field.bolts()).as("the shot that was not needed").hasSize(1);
    }

    @Test
    void aWaveSendsItsSquadsOnTime() {
        assertThat(secondsUntil(Dart.class)).as("the banner, and a dart's wait").isEqualTo(1.2);
        assertThat(secondsUntil(Weaver.class)).isEqualTo(1.1);
        assertThat(secondsUntil(Gunship.class)).isEqualTo(1.3);
    }

    @AtEveryRate(
            hz = {30, 60},
            jitter = false)
    void theNextWaveComesAfterTheLastSquadACheckAndARest() {
        dodgeCapsules();
        assertThat(clearUntilWave(2)).isEqualTo(1 + 7 * 1.3 + 0.5 + 1);
        assertThat(field.enemySpeed()).isEqualTo(1.08f);
    }

    @Test
    void theFourthWaveIsABossThatMustBeDestroyed() {
        dodgeCapsules();
        field.schedule(dt -> field.orbs().removeAllChildren());
        clearUntilWave(4);
        assertThat(secondsUntil(Boss.class)).isEqualTo(1);
        game.advance(20);
        assertThat(field.wave()).isEqualTo(4);
        assertThat(clearUntilWave(5)).isEqualTo(0.5 + 1);
    }

    @Test
    void theTwoKindsOfCapsuleComeOnTheirOwnTimers() {
        dodgeCapsules();
        assertThat(secondsUntil(Capsule.Kind.TRIPLE_SHOT)).isEqualTo(3);
        assertThat(secondsUntil(Capsule.Kind.BULLET_TIME)).isEqualTo(2);
        field.capsules().removeAllChildren();
        assertThat(secondsUntil(Capsule.Kind.TRIPLE_SHOT)).isEqualTo(23 - 5);
        assertThat(secondsUntil(Capsule.Kind.BULLET_TIME)).isEqualTo(30 - 23);
    }

    @AtEveryRate
    void aCapsuleGivesATripleShotForExactlyEightSeconds() {
        keepThePeace();
        dodgeCapsules();
        collect(Capsule.Kind.TRIPLE_SHOT);
        assertThat(field.capsules()).isEmpty();
        game.press(Key.SPACE);
        assertThat(field.bolts()).hasSize(3);

        game.advance(4);
        assertThat(ship.powerLeft()).isEqualTo(0.5);
        game.advance(3.999);
        assertThat(ship.powerLeft()).isPositive();
        game.advance(0.001);
        game.press(Key.SPACE);
        assertThat(field.bolts()).hasSize(1);
    }

    @AtEveryRate
    void theBarShowsWhatIsLeftOfThePowerUp() {
        Node bar = scene.getDescendantByName("TRIPLE SHOT");
        assertThat(bar.isVisible()).isFalse();

        ship.powerUp();
        game.advance(2);
        assertThat(bar.isVisible()).isTrue();
        assertThat(bar.getChildren(ProgressBar.class).get(0).getProgress()).isEqualTo(0.75);
    }

    @Test
    void aSecondCapsuleStartsTheTimeAgain() {
        dodgeCapsules();
        ship.powerUp();
        game.advance(1.5);
        ship.powerUp();
        assertThat(clearUntil("it runs out", () -> ship.powerLeft() == 0)).isEqualTo(8);
    }

    @AtEveryRate
    void aHitCostsOneLifeAndShieldsTheShipForTwoSeconds() {
        parked(new Dart(field, 0), ship.getPosition());
        shootAt(ship, field.orbs());
        game.advanceFrames(1);
        assertThat(ship.lives()).isEqualTo(2);
        game.advance(1.999);
        assertThat(ship.isShielded()).isTrue();
        game.advance(0.001);
        assertThat(ship.lives()).isEqualTo(2);
        game.advanceFrames(1);
        assertThat(ship.lives()).isEqualTo(1);
    }

    @Test
    void theLastLifeEndsTheGameAndEnterStartsANewOne() {
        shootAt(parked(new Dart(field, 0), new Vec2(100, 500)), field.bolts());
        parked(new Dart(field, 0), ship.getPosition());
        game.advanceUntil("the ship is lost", 5, ship::isGone);
        game.press(Key.P);
        assertThat(scene.isTreePaused()).isFalse();
        game.press(Key.ENTER);
        game.hold(Key.SPACE);
        game.advance(10);
        game.release(Key.SPACE);
        assertThat(arcade.describe()).isEqualTo("score 100, wave 1, lives 0, game 1, best 100");

        game.press(Key.ENTER);
        game.advance(0.5);
        assertThat(arcade.describe()).isEqualTo("score 0, wave 1, lives 3, game 2, best 100");
        assertThat(field.isRunning()).isFalse();
        assertThat(runningField().isRunning()).isTrue();
    }

    @Test
    void noShotScoresAfterTheLastLife() {
        ship.loseLife();
        ship.loseLife();
        game.advance(2);
        parked(new Dart(field, 0), new Vec2(ship.getPositionX(), 400));
        game.press(Key.SPACE);
        shootAt(ship, field.orbs());
        game.advance(3);
        assertThat(arcade.describe()).startsWith("score 0, wave 1, lives 0");
    }

    @Test
    void anExplosionShowsEachOfItsFramesAndIsGone() {
        Effects effects = new Effects(field.art(), game.getDirector().getRandom());
        scene.addChild(effects);
        effects.explode(new Vec2(100, 100), 1, Art.FIRE);
        Sprite fire = (Sprite) effects.getChildAt(1);
        List<SpriteFrame> shown = new ArrayList<>();
        game.advanceUntil("it is gone", 1, () -> {
            shown.add(fire.getSpriteFrame());
            return effects.getChildrenCount() == 0;
        });
        assertThat(shown.stream().distinct())
                .hasSize(12)
                .isEqualTo(field.art().blast.getFrames());
    }

    private double secondsUntil(Class<? extends Enemy> kind) {
        return game.advanceUntil(
                "a " + kind.getSimpleName() + " comes",
                5,
                () -> field.enemies().getChildren().stream().anyMatch(kind::isInstance));
    }

    private double secondsUntil(Capsule.Kind kind) {
        return clearUntil(
                kind + " drops",
                () -> field.capsules().getChildren().stream().anyMatch(capsule -> ((Capsule) capsule).kind == kind));
    }
}
