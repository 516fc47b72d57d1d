package org.copra2d.examples.towers;

import org.copra2d.input.GamepadButton;
import org.copra2d.input.GamepadEvent;
import org.copra2d.input.Key;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.scene.Node;
import org.copra2d.sprite.DrawNode;
import org.copra2d.text.Label;
import org.copra2d.text.TextAlignment;
import org.copra2d.ui.Button;
import org.copra2d.ui.MenuItem;
import org.copra2d.ui.ProgressBar;

/** The look that the title, the HUD and the menus share. It needs no file, so it can be shown during the loading. */
final class Widgets {
    static final Color INK = Color.rgb(0x3B2A2A);
    static final Color CREAM = Color.rgb(0xFFF6DC);
    static final Color GOLD = Color.rgb(0xFFD447);

    private Widgets() {}

    static <N extends Node> N place(Node parent, N child, float x, float y) {
        child.setPosition(x, y);
        parent.addChild(child);
        return child;
    }

    static Label outlined(String text, float size, Color color) {
        Label label = new Label(text, size);
        label.setColor(color);
        label.enableOutline(INK, 0.8f + size / 16);
        return label;
    }

    /** Returns dark, centred text that wraps at a width. */
    static Label prose(String text, float size, float width) {
        Label label = new Label(text, size);
        label.setColor(INK);
        label.setMaxLineWidth(width);
        label.setAlignment(TextAlignment.CENTER);
        return label;
    }

    /** Returns a rounded plate with a rim and a shadow, anchored at its middle. */
    static Node panel(float width, float height, Color color) {
        DrawNode panel = new DrawNode();
        Rect rect = new Rect(0, 0, width, height);
        panel.drawSolidRoundedRect(new Rect(0, -5, width, height), 18, INK.withAlpha(70));
        panel.drawSolidRoundedRect(rect, 18, color);
        panel.drawRoundedRect(rect, 18, 2.5f, INK);
        panel.setContentSize(width, height);
        panel.setAnchorPoint(0.5f, 0.5f);
        return panel;
    }

    static Button button(String text, Runnable onClick) {
        Button button = new Button(plate(text, Color.rgb(0xF1DDB0)), onClick);
        button.setName(text);
        return button.setLook(MenuItem.State.FOCUSED, plate(text, GOLD));
    }

    /** Puts a bar on a dark ground that is wider by {@code rim} on every side. */
    static Node framed(ProgressBar bar, float rim) {
        DrawNode frame = new DrawNode();
        float width = bar.getWidth() + 2 * rim;
        float height = bar.getHeight() + 2 * rim;
        frame.drawSolidRect(new Rect(-width / 2, -height / 2, width, height), INK);
        frame.addChild(bar);
        return frame;
    }

    /** Has a key and a gamepad's button do something, and nothing else. */
    static void shortcut(Node owner, Key key, GamepadButton button, Runnable action) {
        Runnable take = () -> {
            owner.listeners().stopPropagation();
            action.run();
        };
        owner.listeners().onKeyPressed(key, take);
        owner.listeners().on(GamepadEvent.Pressed.class, event -> {
            if (event.button() == button) {
                take.run();
            }
        });
    }

    private static Node plate(String text, Color color) {
        Node plate = panel(170, 46, color);
        place(plate, prose(text, 22, 0), 85, 23);
        return plate;
    }
}
