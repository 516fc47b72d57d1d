package org.copra2d.examples.shooter;

import static org.copra2d.action.Actions.fadeTo;
import static org.copra2d.action.Actions.moveTo;
import static org.copra2d.examples.shooter.Shooter.HEIGHT;
import static org.copra2d.examples.shooter.Shooter.WIDTH;

import org.copra2d.action.Easing;
import org.copra2d.input.GamepadButton;
import org.copra2d.input.GamepadEvent;
import org.copra2d.input.Key;
import org.copra2d.math.Color;
import org.copra2d.scene.Node;
import org.copra2d.sprite.LayerColor;
import org.copra2d.text.Label;

/** Slides in over a paused game. It is a child of the paused scene, and moves and listens because it is on real time. */
final class PauseMenu extends LayerColor {
    private static final double SLIDE_SECONDS = 0.3;
    private static final float BUTTON_WIDTH = 260;
    private static final float BUTTON_HEIGHT = 54;
    private static final int PLAIN = 45;
    private static final int HOVERED = 100;

    private final Runnable resumed;

    PauseMenu(Runnable resumed, Runnable restart) {
        super(Art.NIGHT.withAlpha(0));
        this.resumed = resumed;
        setRealTime(true);
        runAction(fadeTo(SLIDE_SECONDS, 190));

        Node panel = new Node();
        panel.addChild(Art.heading("PAUSED", Color.WHITE, 470));
        panel.addChild(button("Resume", "P", 365, this::close));
        panel.addChild(button("Restart", "R", 295, restart));
        panel.setPosition(0, HEIGHT - 295);
        panel.runAction(moveTo(SLIDE_SECONDS, 0, 0).ease(Easing.CUBIC_OUT));
        addChild(panel);

        listeners().onKeyPressed(key -> {
            if (key == Key.P || key == Key.ESCAPE || key == Key.ENTER || key == Key.KEYPAD_ENTER) {
                close();
            } else if (key == Key.R) {
                restart.run();
            }
        });
        listeners().on(GamepadEvent.Pressed.class, event -> {
            if (event.button() == GamepadButton.START || event.button() == GamepadButton.SOUTH) {
                close();
            } else if (event.button() == GamepadButton.BACK) {
                restart.run();
            }
        });
    }

    private void close() {
        removeFromParent();
        resumed.run();
    }

    private static Node button(String caption, String key, float y, Runnable chosen) {
        LayerColor button = new LayerColor(Art.CYAN.withAlpha(PLAIN), BUTTON_WIDTH, BUTTON_HEIGHT);
        button.setName(caption);
        button.setPosition((WIDTH - BUTTON_WIDTH) / 2, y);
        button.addChild(new LayerColor(Art.CYAN, 4, BUTTON_HEIGHT));
        Label text = Art.label(caption, 24, Color.WHITE, 26, BUTTON_HEIGHT / 2);
        text.setAnchorPoint(0, 0.5f);
        button.addChild(text);
        button.addChild(Art.label(key, 17, Art.CYAN, BUTTON_WIDTH - 28, BUTTON_HEIGHT / 2));
        button.listeners().onTap(chosen);
        button.listeners().onHover(over -> button.setOpacity(over ? HOVERED : PLAIN));
        return button;
    }
}
