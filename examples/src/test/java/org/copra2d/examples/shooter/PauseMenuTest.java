package org.copra2d.examples.shooter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.input.GamepadButton;
import org.copra2d.input.GamepadEvent;
import org.copra2d.input.Key;
import org.copra2d.input.WindowEvent;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.testkit.AtEveryRate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PauseMenuTest extends ShooterFixture {
    private static final String SECOND_GAME = "score 0, wave 1, lives 3, game 2, best 0";

    @AtEveryRate
    void itSlidesInFromAboveTheScreenInThreeTenthsOfASecond() {
        collect(Capsule.Kind.BULLET_TIME);
        game.press(Key.P);
        assertThat(heightOf("Main menu")).isGreaterThanOrEqualTo(Shooter.HEIGHT);
        game.advance(0.25);
        assertThat(heightOf("Main menu")).isStrictlyBetween(224f, 300f);
        game.advance(0.05);
        assertThat(heightOf("Main menu")).isEqualTo(223);
    }

    @AtEveryRate
    void theRestOfTheSceneGetsNoTimeAndNoInput() {
        game.hold(Key.SPACE);
        game.advance(2.5);
        List<Node> layers = scene.getChildren();
        List<String> before = looks(layers);

        game.press(Key.P);
        game.hold(Key.LEFT);
        game.tap(new Vec2(20, 20));
        game.advance(5);
        assertThat(scene.getChildren()).hasSize(layers.size() + 1);
        assertThat(looks(layers)).isEqualTo(before);

        game.press(Key.P);
        game.advanceFrames(1);
        assertThat(looks(layers)).isNotEqualTo(before);
        assertThat(scene.getChildren()).isEqualTo(layers);
    }

    @AtEveryRate
    void powerUpsDoNotRunDownMeanwhile() {
        ship.powerUp();
        collect(Capsule.Kind.BULLET_TIME);
        game.advance(2);
        game.press(Key.ESCAPE);
        game.advance(15);
        game.press(Key.ESCAPE);
        game.advance(2);
        assertThat(ship.powerLeft()).isEqualTo(0.5);
        assertThat(field.bulletTime().left()).isEqualTo(1 - 0.8);
    }

    @ParameterizedTest
    @EnumSource(names = {"P", "ESCAPE", "ENTER"})
    void aKeyResumes(Key key) {
        game.press(Key.P);
        assertThat(scene.isTreePaused()).isTrue();
        game.press(key);
        assertThat(scene.isTreePaused()).isFalse();
    }

    @Test
    void aClickOnResumeGoesOnWithoutFiring() {
        game.press(Key.P);
        game.advance(0.3);
        game.tap(scene.getDescendantByName("Resume"));
        game.advanceFrames(1);
        assertThat(scene.isTreePaused()).isFalse();
        assertThat(scene.getDescendantByName("Resume")).isNull();
        assertThat(field.bolts()).isEmpty();
    }

    @Test
    void aDoubleClickOnRestartStartsOneNewGame() {
        game.press(Key.P);
        game.advance(0.3);
        Node restart = scene.getDescendantByName("Restart");
        game.tap(restart);
        game.tap(restart);
        game.advance(0.5);
        assertThat(arcade.describe()).isEqualTo(SECOND_GAME);
        assertThat(scene.isRunning()).isFalse();
    }

    @Test
    void rRestartsOnlyFromTheMenuAndTheNewGameMoves() {
        game.press(Key.R);
        assertThat(arcade.describe()).contains("game 1");
        game.press(Key.P);
        game.press(Key.R);
        assertThat(arcade.describe()).isEqualTo(SECOND_GAME);
        game.advance(2);
        assertThat(runningField().enemies()).isNotEmpty();
    }

    @Test
    void mainMenuGoesToTheTitleWhichShowsTheScoreJustMade() {
        shootAt(parked(new Dart(field, 0), new Vec2(100, 500)), field.bolts());
        game.advanceFrames(1);
        game.press(Key.P);
        game.press(Key.UP);
        game.press(Key.ENTER);
        game.advance(0.5);
        Node title = game.getDirector().getRunningScene();
        assertThat(title).isInstanceOf(TitleScene.class);
        assertThat(((HighScore) title.getDescendantByName("High score")).getString())
                .endsWith(" 100");
    }

    @Test
    void aGamepadPausesResumesAndRestarts() {
        game.send(new GamepadEvent.Connected(0, "pad"));
        press(GamepadButton.START);
        assertThat(scene.isTreePaused()).isTrue();
        press(GamepadButton.START);
        assertThat(scene.isTreePaused()).isFalse();
        press(GamepadButton.START);
        press(GamepadButton.BACK);
        assertThat(arcade.describe()).isEqualTo(SECOND_GAME);
    }

    @Test
    void losingTheFocusOpensOneMenuWhichStaysUntilThePlayerGoesOn() {
        int layers = scene.getChildrenCount();
        game.send(new WindowEvent.FocusChanged(false), new WindowEvent.FocusChanged(true));
        game.send(new WindowEvent.FocusChanged(false), new WindowEvent.FocusChanged(true));
        assertThat(scene.isTreePaused()).isTrue();
        assertThat(scene.getChildrenCount()).isEqualTo(layers + 1);

        game.press(Key.P);
        assertThat(scene.isTreePaused()).isFalse();
    }

    private void press(GamepadButton button) {
        game.send(new GamepadEvent.Pressed(0, button), new GamepadEvent.Released(0, button));
    }

    private float heightOf(String button) {
        return scene.getDescendantByName(button)
                .convertToWorldSpace(new Vec2(0, 0))
                .y();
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
