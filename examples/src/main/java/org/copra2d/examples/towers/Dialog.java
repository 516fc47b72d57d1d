package org.copra2d.examples.towers;

import static org.copra2d.action.Actions.scaleTo;

import org.copra2d.action.Easing;
import org.copra2d.scene.Node;
import org.copra2d.sprite.LayerColor;
import org.copra2d.ui.Button;
import org.copra2d.ui.Menu;

/** A heading, a line or two and some buttons, over the dimmed map. It goes on while its scene is paused. */
final class Dialog extends LayerColor {
    private final Node panel = Widgets.panel(440, 230, Widgets.CREAM);

    Dialog(String heading, String text) {
        super(Widgets.INK.withAlpha(110));
        setRealTime(true);
        Widgets.place(this, panel, Towers.WIDTH / 2f, Towers.HEIGHT / 2f);
        Widgets.place(panel, Widgets.outlined(heading, 52, Widgets.GOLD), 220, 180);
        Widgets.place(panel, Widgets.prose(text, 20, 360), 220, 114);
        panel.setScale(0.7f);
        panel.runAction(scaleTo(0.3, 1).ease(Easing.BACK_OUT));
    }

    /** Adds a line in small print. It has no part in the game, so a recording does not check it. */
    void note(String text) {
        Node note = Widgets.place(panel, Widgets.prose(text, 15, 0), 220, 91);
        note.setOpacity(180);
        note.setChecksummed(false);
    }

    Dialog with(Button... buttons) {
        Widgets.place(panel, new Menu(buttons), 220, 48).alignItemsHorizontally(24);
        return this;
    }
}
