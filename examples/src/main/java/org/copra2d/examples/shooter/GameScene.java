package org.copra2d.examples.shooter;

import org.copra2d.input.GamepadButton;
import org.copra2d.input.GamepadEvent;
import org.copra2d.input.Key;
import org.copra2d.input.WindowEvent;
import org.copra2d.scene.Scene;

/** One game, from its first wave to its game over. The next game is a new scene. */
final class GameScene extends Scene {
    private final Arcade arcade;
    private final Playfield field;

    GameScene(Arcade arcade, Sky sky, Playfield field) {
        this.arcade = arcade;
        this.field = field;
        addChild(sky);
        addChild(field);
        addChild(new Hud(field));
        field.ship().addChild(arcade.isAutoplay() ? new Autopilot(field) : new Controls(field.ship()));

        listeners().on(Playfield.Event.SHIP_LOST, this::endGame);
        listeners().onKeyPressed(key -> {
            if (key == Key.P || key == Key.ESCAPE) {
                pauseGame();
            }
        });
        listeners().on(GamepadEvent.Pressed.class, event -> {
            if (event.button() == GamepadButton.START) {
                pauseGame();
            }
        });
        listeners().on(WindowEvent.FocusChanged.class, event -> {
            if (!event.focused()) {
                pauseGame();
            }
        });
    }

    Playfield field() {
        return field;
    }

    /** A score counts however its game is left, even by closing the window. */
    @Override
    public void onExit() {
        arcade.saved().offer(field.score());
    }

    /** Every update, timer, action and listener of the scene stops, save the menu's. */
    private void pauseGame() {
        if (field.ship().lives() > 0) {
            pauseTree();
            addChild(new PauseMenu(arcade, this::resumeTree));
        }
    }

    /** The playfield goes on in slow motion, while this scene's own timers keep normal time. */
    private void endGame() {
        field.setTimeScale(0.3);
        scheduleOnce(this::offerAnotherGame, 1.5);
    }

    private void offerAnotherGame(float dt) {
        arcade.saved().offer(field.score());
        addChild(new GameOver(arcade, field.score()));
    }
}
