package org.copra2d.examples.shooter;

import org.copra2d.input.GamepadButton;
import org.copra2d.input.GamepadEvent;
import org.copra2d.input.Key;
import org.copra2d.input.WindowEvent;
import org.copra2d.scene.Scene;
import org.copra2d.transition.Transitions;
import org.jspecify.annotations.Nullable;

/** One game, from its first wave to its game over. The next game is a new scene. */
final class GameScene extends Scene {
    private final Arcade arcade;
    private final Sky sky;
    private final Playfield field;
    private @Nullable Prompt pausePrompt;

    GameScene(Arcade arcade, Sky sky, Playfield field) {
        this.arcade = arcade;
        this.sky = sky;
        this.field = field;
        addChild(sky);
        addChild(field);
        addChild(new Hud(field));
        field.ship().addChild(arcade.isAutoplay() ? new Autopilot(field) : new Controls(field.ship()));

        listeners().on(Playfield.Event.SHIP_LOST, this::endGame);
        listeners().onKeyPressed(key -> {
            if (key == Key.P || key == Key.ESCAPE) {
                togglePause();
            }
        });
        listeners().on(GamepadEvent.Pressed.class, event -> {
            if (event.button() == GamepadButton.START) {
                togglePause();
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

    private void togglePause() {
        if (pausePrompt == null) {
            pauseGame();
        } else {
            pausePrompt.answer();
        }
    }

    /** Every update, timer and action under the playfield stops. The prompt is beside it, so that goes on moving. */
    private void pauseGame() {
        if (pausePrompt == null && field.ship().lives() > 0) {
            field.pauseTree();
            sky.pauseTree();
            pausePrompt = Prompt.toResume(this::resumeGame);
            addChild(pausePrompt);
        }
    }

    private void resumeGame() {
        field.resumeTree();
        sky.resumeTree();
        pausePrompt = null;
    }

    /** The playfield goes on in slow motion, while this scene's own timers keep normal time. */
    private void endGame() {
        field.setTimeScale(0.3);
        scheduleOnce(this::offerAnotherGame, 1.5);
    }

    private void offerAnotherGame(float dt) {
        Prompt prompt = Prompt.toPlayAgain(field.score(), arcade.best(), this::restart);
        addChild(prompt);
        if (arcade.isAutoplay()) {
            prompt.timers().after(2, waited -> prompt.answer());
        }
    }

    private void restart() {
        getDirector().replaceScene(arcade.newGame(), Transitions.crossFade(0.4));
    }
}
