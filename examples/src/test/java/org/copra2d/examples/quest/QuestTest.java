package org.copra2d.examples.quest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.copra2d.camera.Camera;
import org.copra2d.input.GamepadAxis;
import org.copra2d.input.GamepadButton;
import org.copra2d.input.GamepadEvent;
import org.copra2d.input.Key;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.testkit.AtEveryRate;
import org.copra2d.testkit.GameDriver;
import org.copra2d.testkit.GameTest;
import org.copra2d.text.Label;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@GameTest(width = Quest.WIDTH, height = Quest.HEIGHT)
class QuestTest {
    private GameDriver game;
    private Level level;
    private Hero hero;

    /** Each test starts on an island with no enemies, and brings its own. */
    @BeforeEach
    void startGame(GameDriver driver) {
        game = driver;
        level = game.start(new Story(game.getDirector(), false).newGame()).level;
        level.things.getChildren(Enemy.class).forEach(Node::removeFromParent);
        hero = level.hero;
    }

    @AtEveryRate(
            hz = {30, 144},
            jitter = false)
    void theHeroWalksNoFasterOnADiagonal() {
        Vec2 start = hero.getPosition();
        game.hold(Key.RIGHT);
        game.hold(Key.UP);
        game.advance(0.5);

        assertThat(hero.getPosition().distanceTo(start)).isCloseTo(Hero.SPEED / 2, within(1.5f));
        assertThat(hero.getPositionY() - start.y()).isCloseTo(hero.getPositionX() - start.x(), within(0.01f));
    }

    @Test
    void aWallStopsTheHeroAndTheSwordDoesNotCutIt() {
        putHeroIn(48, 15);
        game.hold(Key.UP);
        game.advance(0.5);
        game.press(Key.SPACE);
        game.advance(0.5);

        assertThat(hero.getPositionY()).isEqualTo(level.map.boundsOf(48, 13).y() - 4);
    }

    @Test
    void aBushStopsTheHeroUntilSheCutsIt() {
        putHeroIn(51, 15);
        game.hold(Key.UP);
        game.advance(0.5);
        assertThat(level.map.cellAt(hero.getPosition()).row()).isEqualTo(14);

        game.press(Key.SPACE);
        game.advance(0.7);
        assertThat(level.map.cellAt(hero.getPosition()).row()).isLessThan(13);
    }

    @Test
    void theHeroIsDrawnBehindWhatStandsBelowHer() {
        Node beacon = level.map.getObjectLayer("Things").getNode(level.map.getObject("beacon"));
        putHeroIn(27, 21);
        assertThat(level.things.getChildren()).containsSubsequence(hero, beacon);
        putHeroIn(27, 23);
        assertThat(level.things.getChildren()).containsSubsequence(beacon, hero);
    }

    @Test
    void theCameraFollowsTheHeroButShowsNothingBeyondTheMap() {
        Camera camera = level.getCamera();
        putHeroIn(27, 28);
        game.advance(1);
        assertThat(camera.getPosition().distanceTo(hero.getPosition())).isLessThan(15);

        putHeroIn(56, 5);
        game.advance(1);
        assertThat(camera.getVisibleRect().maxX()).isCloseTo(level.map.getWidth(), within(0.5f));
        assertThat(camera.getVisibleRect().maxY()).isCloseTo(level.map.getHeight(), within(0.5f));
    }

    @Test
    void aBlowFlashesAnEnemyAndHurtsItAndTheLastOneLeavesLoot() {
        Enemy toadstool = level.place(new Toadstool(level), hero.getPosition().plus(new Vec2(0, -20)));
        int pickups = level.things.getChildren(Pickup.class).size();
        game.press(Key.SPACE);
        game.advance(0.1);
        assertThat(toadstool.health()).isEqualTo(2);
        assertThat(toadstool.flash.getAmount()).isGreaterThan(0.8f);
        assertThat(toadstool.body.getShader()).isSameAs(toadstool.flash);

        game.advance(0.3);
        assertThat(toadstool.flash.getAmount()).isZero();
        for (int i = 0; i < 2; i++) {
            game.press(Key.SPACE);
            game.advance(0.3);
        }
        assertThat(toadstool.isRunning()).isFalse();
        assertThat(level.things.getChildren(Pickup.class)).hasSizeGreaterThan(pickups);
    }

    @Test
    void aHitFlashesTheHeroThrowsHerBackAndCostsOneHeartOnly() {
        Vec2 start = hero.getPosition();
        level.place(new Toadstool(level), start.plus(new Vec2(-4, 0)));
        game.advance(0.05);
        assertThat(hero.flash.getAmount()).isGreaterThan(0.8f);

        game.advance(0.3);
        assertThat(hero.health()).isEqualTo(Hero.HEARTS - 1);
        assertThat(hero.getPositionX()).isGreaterThan(start.x() + 15);
    }

    @Test
    void theLastHeartEndsTheGameAndSpaceThenStartsAnother() {
        level.place(new Bat(level), hero.getPosition());
        level.place(new Toadstool(level), hero.getPosition().plus(new Vec2(30, 0)));
        game.advanceUntil("she has no hearts left", 30, () -> hero.health() == 0);
        game.press(Key.SPACE);
        game.advance(1.3);
        assertThat(banner()).isEqualTo("THE WOOD GROWS COLD");
        assertThat(hero.health()).isZero();

        game.press(Key.SPACE);
        game.advance(0.7);
        assertThat(((GameScene) game.getDirector().getRunningScene()).level.hero.health())
                .isEqualTo(Hero.HEARTS);
    }

    @Test
    void theBeaconBurnsOnlyOnceSheBringsEveryEmber() {
        game.advance(0.3);
        for (Pickup ember : level.things.getChildren(Pickup.class)) {
            putHeroIn(27, 23);
            assertThat(hero.isRetired()).isFalse();
            hero.teleport(ember.getPositionX(), ember.getPositionY());
            game.advance(0.05);
        }
        putHeroIn(27, 23);
        game.advance(1.3);

        assertThat(banner()).isEqualTo("THE BEACON BURNS!");
    }

    @Test
    void aGamepadWalksPausesAndGoesOn() {
        float start = hero.getPositionX();
        game.send(new GamepadEvent.Connected(0, "pad"), new GamepadEvent.AxisMoved(0, GamepadAxis.LEFT_X, 0.5f));
        GamepadEvent[] pause = {
            new GamepadEvent.Pressed(0, GamepadButton.START), new GamepadEvent.Released(0, GamepadButton.START)
        };
        game.send(pause);
        game.advance(0.5);
        assertThat(banner()).isEqualTo("PAUSED");
        assertThat(hero.getPositionX()).isEqualTo(start);

        game.send(pause);
        game.advance(0.5);
        assertThat(hero.getPositionX() - start).isCloseTo(Hero.SPEED / 4, within(1f));
    }

    private void putHeroIn(int column, int row) {
        hero.setPosition(level.map.centerOf(column, row));
        game.advance(0.05);
    }

    /** Returns the heading of the banner that shows, or nothing. */
    private String banner() {
        return game.getDirector().getRunningScene().getChildren(Banner.class).stream()
                .filter(Node::isVisible)
                .map(banner -> banner.getChildren(Label.class).get(0).getString())
                .findFirst()
                .orElse("");
    }
}
