package org.copra2d.examples.shooter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.copra2d.examples.api.Example;
import org.copra2d.input.GamepadAxis;
import org.copra2d.input.GamepadButton;
import org.copra2d.input.GamepadEvent;
import org.copra2d.input.InputEvent;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.WindowEvent;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The rules, told in frames of 1/60 s. Each test starts in a game in which no time has gone by. */
class ShooterTest {
    private final Director director = Director.headless(new Size(Shooter.WIDTH, Shooter.HEIGHT));
    private Arcade arcade;
    private Playfield field;
    private Ship ship;

    @BeforeEach
    void startGame() {
        arcade = new Arcade(new Art(director.getAssets()), 1, false);
        director.runWithScene(arcade.newGame());
        frames(1);
        field = runningField();
        ship = field.ship();
    }

    @AfterEach
    void endGame() {
        director.end();
        frames(1);
    }

    @Test
    void theTitleWaitsForEnter() {
        director.popScene();
        Example.Result result = new Shooter().start(director, 1, false);
        frames(60);
        assertThat(result.describe()).isEqualTo("no game played");

        tap(Key.ENTER);
        assertThat(director.getRunningScene()).isInstanceOf(GameScene.class);
        assertThat(result.describe()).isEqualTo("score 0, wave 1, lives 3, game 1, best 0");
    }

    @Test
    void keysFlyTheShipAsFarAsTheEdge() {
        inject(new KeyEvent.Pressed(Key.A));
        frames(30);
        assertThat(ship.getPositionX()).isCloseTo(270 - Ship.SPEED / 2, within(0.01f));
        frames(30);
        assertThat(ship.getPosition()).isEqualTo(new Vec2(30, 130));
    }

    @Test
    void aDiagonalIsNoFasterThanAStraightLine() {
        Vec2 start = ship.getPosition();
        inject(new KeyEvent.Pressed(Key.UP), new KeyEvent.Pressed(Key.RIGHT));
        frames(30);
        assertThat(ship.getPosition().distanceTo(start)).isCloseTo(Ship.SPEED / 2, within(0.01f));
    }

    @Test
    void draggingFliesAndFires() {
        inject(new MouseEvent.Pressed(MouseButton.LEFT, new Vec2(100, 100)), new MouseEvent.Moved(new Vec2(150, 180)));
        frames(1);
        assertThat(ship.getPosition()).isEqualTo(new Vec2(320, 210));
        assertThat(field.bolts()).hasSize(1);

        inject(new MouseEvent.Released(MouseButton.LEFT, new Vec2(150, 180)));
        frames(60);
        assertThat(field.bolts()).isEmpty();
    }

    @Test
    void aGamepadFliesFiresAndPauses() {
        inject(
                new GamepadEvent.Connected(0, "pad"),
                new GamepadEvent.AxisMoved(0, GamepadAxis.LEFT_X, 0.5f),
                new GamepadEvent.AxisMoved(0, GamepadAxis.LEFT_Y, 0.1f),
                new GamepadEvent.Pressed(0, GamepadButton.SOUTH));
        frames(30);
        assertThat(ship.getPositionX()).isCloseTo(270 + Ship.SPEED / 4, within(0.01f));
        assertThat(ship.getPositionY()).as("inside the dead zone").isEqualTo(130);
        assertThat(field.bolts()).isNotEmpty();

        inject(new GamepadEvent.Pressed(0, GamepadButton.START));
        frames(1);
        assertThat(field.isTreePaused()).isTrue();
    }

    @Test
    void theGunFiresAtOnceAndThenEveryTwelfthFrame() {
        inject(new KeyEvent.Pressed(Key.SPACE));
        assertThat(framesUntil(() -> field.bolts().getChildrenCount() == 1)).isEqualTo(1);
        assertThat(framesUntil(() -> field.bolts().getChildrenCount() == 2)).isEqualTo(12);
        assertThat(framesUntil(() -> field.bolts().getChildrenCount() == 3)).isEqualTo(12);
    }

    @Test
    void tappingFiresNoFasterThanHolding() {
        for (int frame = 0; frame < 36; frame++) {
            tap(Key.SPACE);
        }
        assertThat(field.bolts()).hasSize(3);
    }

    @Test
    void anEnemyScoresOnceWhenItsArmourIsGone() {
        Enemy weaver = parked(new Weaver(field, 0, 0), new Vec2(100, 500));
        shootAt(weaver, field.bolts());
        frames(1);
        assertThat(weaver.health()).isEqualTo(0.5);
        assertThat(field.score()).isZero();

        shootAt(weaver, field.bolts());
        shootAt(weaver, field.bolts());
        frames(1);
        assertThat(field.enemies()).isEmpty();
        assertThat(field.score()).isEqualTo(200);
        assertThat(field.bolts()).as("the shot that was not needed").hasSize(1);
    }

    @Test
    void aWaveSendsItsSquadsOnTime() {
        assertThat(framesUntil(() -> has(Dart.class)))
                .as("the banner, and a dart's wait")
                .isEqualTo(60 + 12);
        assertThat(framesUntil(() -> has(Weaver.class))).isEqualTo(78 - 12);
        assertThat(framesUntil(() -> has(Gunship.class))).isEqualTo(78);
    }

    @Test
    void theNextWaveComesAfterTheLastSquadACheckAndARest() {
        assertThat(clearUntilWave(2)).isEqualTo(60 + 7 * 78 + 30 + 60);
        assertThat(field.pace()).isEqualTo(1.08f);
    }

    @Test
    void theFourthWaveIsABossThatMustBeDestroyed() {
        clearUntilWave(4);
        assertThat(framesUntil(() -> has(Boss.class))).isEqualTo(60);
        for (int frame = 0; frame < 1200; frame++) {
            frames(1);
            field.orbs().removeAllChildren();
        }
        assertThat(field.wave()).isEqualTo(4);

        field.enemies().removeAllChildren();
        assertThat(clearUntilWave(5)).isEqualTo(30 + 60);
    }

    @Test
    void aCapsuleGivesATripleShotForExactlyEightSeconds() {
        assertThat(clearUntil(() -> field.capsules().getChildrenCount() == 1)).isEqualTo(180);
        field.capsules().forEach(capsule -> capsule.setPosition(ship.getPosition()));
        clearUntil(() -> ship.powerLeft() == 1);
        assertThat(field.capsules()).isEmpty();

        tap(Key.SPACE);
        assertThat(field.bolts()).hasSize(3);
        assertThat(1 + clearUntil(() -> ship.powerLeft() <= 0.5)).isEqualTo(240);
        assertThat(clearUntil(() -> ship.powerLeft() == 0)).isEqualTo(240);
        tap(Key.SPACE);
        assertThat(field.bolts()).hasSize(1);
    }

    @Test
    void theBarShowsWhatIsLeftOfThePowerUp() {
        Node bar = director.getRunningScene().getDescendantByName("TRIPLE SHOT");
        Node filling = bar.getChildren().get(2);
        assertThat(bar.isVisible()).isFalse();

        ship.powerUp();
        frames(120);
        assertThat(bar.isVisible()).isTrue();
        assertThat(filling.getWidth()).isEqualTo(150);
    }

    @Test
    void aSecondCapsuleStartsTheTimeAgain() {
        ship.powerUp();
        frames(100);
        ship.powerUp();
        assertThat(clearUntil(() -> ship.powerLeft() == 0)).isEqualTo(480);
    }

    @Test
    void thePowerUpDoesNotRunDownWhilePaused() {
        ship.powerUp();
        frames(120);
        tap(Key.P);
        frames(1000);
        assertThat(ship.powerLeft()).isEqualTo(0.75);

        inject(new KeyEvent.Pressed(Key.ESCAPE));
        assertThat(clearUntil(() -> ship.powerLeft() == 0)).isEqualTo(360);
    }

    @Test
    void pauseFreezesEverythingButItsPrompt() {
        inject(new KeyEvent.Pressed(Key.SPACE));
        frames(280);
        List<Node> layers = director.getRunningScene().getChildren();
        List<String> before = looks(layers);

        tap(Key.P);
        List<Node> prompt = director.getRunningScene().getChildren().subList(layers.size(), layers.size() + 1);
        List<String> promptBefore = looks(prompt);
        inject(new KeyEvent.Pressed(Key.LEFT));
        frames(300);
        assertThat(looks(layers)).isEqualTo(before);
        assertThat(looks(prompt)).isNotEqualTo(promptBefore);

        tap(Key.P);
        assertThat(looks(layers)).isNotEqualTo(before);
        assertThat(director.getRunningScene().getChildren()).isEqualTo(layers);
    }

    @Test
    void losingTheFocusPausesUntilThePlayerGoesOn() {
        inject(new WindowEvent.FocusChanged(false), new WindowEvent.FocusChanged(true));
        inject(new WindowEvent.FocusChanged(false), new WindowEvent.FocusChanged(true));
        frames(1);
        assertThat(field.isTreePaused()).isTrue();

        Vec2 anywhere = new Vec2(20, 20);
        inject(new MouseEvent.Pressed(MouseButton.LEFT, anywhere), new MouseEvent.Released(MouseButton.LEFT, anywhere));
        frames(1);
        assertThat(field.isTreePaused()).isFalse();
    }

    @Test
    void aHitCostsOneLifeAndShieldsTheShipForTwoSeconds() {
        parked(new Dart(field, 0), ship.getPosition());
        shootAt(ship, field.orbs());
        frames(1);
        assertThat(ship.lives()).isEqualTo(2);
        assertThat(framesUntil(() -> !ship.isShielded())).isEqualTo(120);
        assertThat(ship.lives()).isEqualTo(2);
        frames(1);
        assertThat(ship.lives()).isEqualTo(1);
    }

    @Test
    void theLastLifeEndsTheGameAndEnterStartsANewOne() {
        shootAt(parked(new Dart(field, 0), new Vec2(100, 500)), field.bolts());
        parked(new Dart(field, 0), ship.getPosition());
        framesUntil(ship::isGone);
        tap(Key.P);
        tap(Key.ENTER);
        assertThat(field.isTreePaused()).isFalse();
        frames(600);
        assertThat(arcade.describe()).isEqualTo("score 100, wave 1, lives 0, game 1, best 100");

        inject(new KeyEvent.Pressed(Key.ENTER), new KeyEvent.Pressed(Key.SPACE));
        frames(30);
        assertThat(arcade.describe()).isEqualTo("score 0, wave 1, lives 3, game 2, best 100");
        assertThat(field.isRunning()).isFalse();
        assertThat(runningField().isRunning()).isTrue();
    }

    private Playfield runningField() {
        return ((GameScene) director.getRunningScene()).field();
    }

    private void frames(int count) {
        for (int frame = 0; frame < count; frame++) {
            director.mainLoop(1 / 60.0);
        }
    }

    private int framesUntil(BooleanSupplier condition) {
        for (int count = 1; count <= 10_000; count++) {
            frames(1);
            if (condition.getAsBoolean()) {
                return count;
            }
        }
        throw new AssertionError("It did not happen in 10,000 frames");
    }

    /** Counts frames while every enemy is taken away as soon as it comes. */
    private int clearUntil(BooleanSupplier condition) {
        return framesUntil(() -> {
            field.enemies().removeAllChildren();
            return condition.getAsBoolean();
        });
    }

    private int clearUntilWave(int wave) {
        return clearUntil(() -> field.wave() == wave);
    }

    private void inject(InputEvent... events) {
        List.of(events).forEach(director.getInput()::inject);
    }

    /** Presses and releases a key within one frame. */
    private void tap(Key key) {
        inject(new KeyEvent.Pressed(key), new KeyEvent.Released(key));
        frames(1);
    }

    private boolean has(Class<? extends Enemy> kind) {
        return field.enemies().getChildren().stream().anyMatch(kind::isInstance);
    }

    private Enemy parked(Enemy enemy, Vec2 at) {
        enemy.stopAllActions();
        enemy.setPosition(at);
        field.enemies().add(enemy);
        return enemy;
    }

    private void shootAt(Body target, Group<Shot> shots) {
        shots.add(new Shot(field.art().sprite("orb.png"), target.getPosition(), 0, 0));
    }

    private static List<String> looks(List<Node> nodes) {
        List<String> looks = new ArrayList<>();
        for (Node node : nodes) {
            looks.add(node + " " + node.getBoundingBox() + " " + node.getDisplayedColor() + " " + node.isVisible());
            looks.addAll(looks(node.getChildren()));
        }
        return looks;
    }
}
