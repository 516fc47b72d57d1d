package org.copra2d.examples.towers;

import static org.copra2d.action.Actions.scaleTo;
import static org.copra2d.action.Actions.sequence;

import java.util.function.IntSupplier;
import org.copra2d.scene.Node;
import org.copra2d.sprite.Sprite;
import org.copra2d.text.Label;

/** Shows the lives, the gold and the wave. */
final class Hud extends Node {
    static final float ROW = Towers.HEIGHT - 34;

    Hud(Playfield field) {
        Art art = field.art();
        Node panel = Widgets.place(this, Widgets.panel(310, 42, Widgets.CREAM), 171, ROW);
        Widgets.place(panel, new Gauge(art.sprite("heart"), field::lives, ""), 28, 21);
        Widgets.place(panel, new Gauge(art.sprite("coin"), field::gold, ""), 108, 21);
        Widgets.place(panel, new Gauge(art.sprite("flag"), field.waves()::number, " / " + Waves.COUNT), 206, 21);
        // So that it still catches up when the end of the game pauses the scene.
        setRealTime(true);
    }

    /** A number, and an icon that jumps when it changes. */
    private static final class Gauge extends Node {
        private final Sprite icon;
        private final IntSupplier value;
        private final String unit;
        private final Label label;
        private int shown;

        Gauge(Sprite icon, IntSupplier value, String unit) {
            this.icon = icon;
            this.value = value;
            this.unit = unit;
            shown = value.getAsInt();
            addChild(icon);
            label = Widgets.place(this, Widgets.prose(shown + unit, 21, 0), 19, 0);
            label.setAnchorPoint(0, 0.5f);
            scheduleUpdate();
        }

        @Override
        public void update(float dt) {
            if (shown != value.getAsInt()) {
                shown = value.getAsInt();
                label.setString(shown + unit);
                icon.runAction(sequence(scaleTo(0.06, 1.3f), scaleTo(0.15, 1)));
            }
        }
    }
}
