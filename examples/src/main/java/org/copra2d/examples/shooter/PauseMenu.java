package org.copra2d.examples.shooter;

import static org.copra2d.action.Actions.fadeTo;
import static org.copra2d.action.Actions.moveTo;
import static org.copra2d.examples.shooter.Shooter.HEIGHT;

import org.copra2d.action.Easing;
import org.copra2d.input.GamepadButton;
import org.copra2d.input.GamepadEvent;
import org.copra2d.input.Key;
import org.copra2d.math.Color;
import org.copra2d.scene.Node;
import org.copra2d.sprite.LayerColor;

/** Slides in over a paused game. It is a child of the paused scene, and moves and listens because it is on real time. */
final class PauseMenu extends LayerColor {
    private static final double SLIDE_SECONDS = 0.3;

    private final Runnable resumed;

    PauseMenu(Arcade arcade, Runnable resumed) {
        super(Art.NIGHT.withAlpha(0));
        this.resumed = resumed;
        setRealTime(true);
        runAction(fadeTo(SLIDE_SECONDS, 190));

        Node panel = new Node();
        panel.addChild(Art.heading("PAUSED", Color.WHITE, 500));
        panel.addChild(new Choices(arcade, 330)
                .button("Resume", this::close)
                .button("Restart", arcade::play)
                .soundToggle()
                .button("Main menu", arcade::showTitle));
        panel.setPosition(0, HEIGHT - 220);
        panel.runAction(moveTo(SLIDE_SECONDS, 0, 0).ease(Easing.CUBIC_OUT));
        addChild(panel);

        listeners().onKeyPressed(key -> {
            if (key == Key.P || key == Key.ESCAPE) {
                close();
            } else if (key == Key.R) {
                arcade.play();
            }
        });
        listeners().on(GamepadEvent.Pressed.class, event -> {
            if (event.button() == GamepadButton.START) {
                close();
            } else if (event.button() == GamepadButton.BACK) {
                arcade.play();
            }
        });
    }

    private void close() {
        removeFromParent();
        resumed.run();
    }
}
