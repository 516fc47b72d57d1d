package org.copra2d.examples.shooter;

import java.util.List;
import org.copra2d.math.Color;
import org.copra2d.replay.NotChecksummed;
import org.copra2d.scene.Node;
import org.copra2d.sprite.Sprite;
import org.copra2d.ui.Button;
import org.copra2d.ui.Menu;
import org.copra2d.ui.MenuItem;
import org.copra2d.ui.Toggle;

/** A column of menu items in the game's style. It shows a saved setting, so a replay checks only what it does. */
final class Choices extends Menu implements NotChecksummed {
    private final Arcade arcade;

    /** Makes an empty menu whose middle is at the height {@code y}. */
    Choices(Arcade arcade, float y) {
        this.arcade = arcade;
        setPosition(Shooter.WIDTH / 2f, y);
        schedule(this::dimAllButTheFocus);
    }

    Choices button(String caption, Runnable chosen) {
        return add(caption, new Button(plate(caption), () -> {
            Cue.CLICK.play(this);
            chosen.run();
        }));
    }

    Choices soundToggle() {
        Toggle toggle = new Toggle(List.of(plate("Sound on"), plate("Sound off")), index -> {
            arcade.setSoundOn(index == 0);
            Cue.CLICK.play(this);
        });
        toggle.setSelectedIndex(arcade.saved().isSoundOn() ? 0 : 1);
        return add("Sound", toggle);
    }

    private Choices add(String name, MenuItem item) {
        item.setName(name);
        addChild(item);
        alignItemsVertically(10);
        return this;
    }

    private Node plate(String caption) {
        Sprite plate = arcade.art().sprite("button.png");
        plate.addChild(Art.label(caption, 21, Color.WHITE, plate.getWidth() / 2, plate.getHeight() / 2));
        return plate;
    }

    private void dimAllButTheFocus(float dt) {
        for (int i = 0; i < getChildrenCount(); i++) {
            Node item = getChildAt(i);
            item.setRgb(item == getFocus() ? 0xFFFFFF : 0x8890B8);
        }
    }
}
