package org.copra2d.examples.shooter;

import java.util.List;
import org.copra2d.math.Color;
import org.copra2d.scene.Node;
import org.copra2d.sprite.Sprite;
import org.copra2d.ui.Button;
import org.copra2d.ui.Menu;
import org.copra2d.ui.MenuItem;
import org.copra2d.ui.Toggle;

/** A column of menu items in the game's style. */
final class Choices extends Menu {
    private final Arcade arcade;

    /** Makes an empty menu whose middle is at the height {@code y}. */
    Choices(Arcade arcade, float y) {
        this.arcade = arcade;
        // Recordings of format 1 were made without this node, and must still verify.
        setChecksummed(false);
        setPosition(Shooter.WIDTH / 2f, y);
        onChoose(item -> Cue.CLICK.play(this));
    }

    Choices button(String caption, Runnable chosen) {
        return add(caption, new Button(plate(caption), chosen));
    }

    Choices soundToggle() {
        Toggle toggle =
                new Toggle(List.of(plate("Sound on"), plate("Sound off")), index -> arcade.setSoundOn(index == 0));
        toggle.setSelectedIndex(arcade.saved().isSoundOn() ? 0 : 1);
        return add("Sound", toggle);
    }

    private Choices add(String name, MenuItem item) {
        item.setName(name);
        item.onState(state -> item.setRgb(state == MenuItem.State.FOCUSED ? 0xFFFFFF : 0x7880A8));
        addChild(item);
        alignItemsVertically(10);
        return this;
    }

    private Node plate(String caption) {
        Sprite plate = arcade.art().sprite("button.png");
        plate.addChild(Art.label(caption, 21, Color.WHITE, plate.getWidth() / 2, plate.getHeight() / 2));
        return plate;
    }
}
