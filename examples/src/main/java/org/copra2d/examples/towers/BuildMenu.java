package org.copra2d.examples.towers;

import static java.util.Objects.requireNonNull;
import static org.copra2d.action.Actions.scaleTo;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.copra2d.action.Easing;
import org.copra2d.math.Color;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Layer;
import org.copra2d.sprite.DrawNode;
import org.copra2d.sprite.Sprite;
import org.copra2d.text.Label;
import org.copra2d.ui.Button;
import org.copra2d.ui.Menu;
import org.copra2d.ui.MenuItem;

/** The choices for one plot, in an arc over it. The game goes on meanwhile, and a tap anywhere else closes it. */
final class BuildMenu extends Layer {
    /** What is shown while a button has the focus. */
    private record Explanation(float range, String blurb) {}

    private final Playfield field;
    private final Menu menu = new Menu();
    private final DrawNode reach = new DrawNode();
    private final Map<MenuItem, Explanation> explanations = new HashMap<>();
    private final Sprite halo;
    private final Label caption = Widgets.prose("", 15, 380);

    BuildMenu(Playfield field, Vec2 plot) {
        this.field = field;
        Widgets.place(this, reach, plot.x(), plot.y());
        Widgets.place(this, menu, plot.x(), plot.y());
        Widgets.place(this, Widgets.panel(410, 46, Widgets.CREAM), 548, Hud.ROW);
        Widgets.place(this, caption, 548, Hud.ROW);

        halo = field.art().sprite("halo");
        menu.addChild(halo);

        // What is too dear can still be read about.
        menu.setDisabledItemsFocusable(true);
        Tower tower = field.towerOn(plot);
        if (tower == null) {
            offerTower(Tower.Kind.ARROW, plot).setPosition(-68, 48);
            offerTower(Tower.Kind.CANNON, plot).setPosition(0, 76);
            offerTower(Tower.Kind.FROST, plot).setPosition(68, 48);
        } else {
            offerChanges(tower);
        }
        menu.onFocus(this::explain);
        menu.onCancel(this::removeFromParent);
        listeners().onTap(this::removeFromParent);
        menu.setScale(0.6f);
        menu.runAction(scaleTo(0.18, 1).ease(Easing.BACK_OUT));
    }

    private Button offerTower(Tower.Kind kind, Vec2 plot) {
        return offer("buy-" + Art.nameOf(kind), kind.price, kind.range, kind.blurb, () -> field.build(kind, plot));
    }

    private void offerChanges(Tower tower) {
        Tower.Kind kind = tower.kind;
        if (tower.level() < Tower.TOP_LEVEL) {
            String blurb = String.format(
                    Locale.ROOT,
                    "Upgrade: it fires every %.1f s instead of every %.1f s.",
                    kind.interval(tower.level() + 1),
                    kind.interval(tower.level()));
            offer("upgrade", tower.upgradePrice(), kind.range, blurb, () -> field.upgrade(tower))
                    .setPosition(-52, 62);
        }
        String blurb = "Sell it for " + tower.refund() + " gold.";
        offer("sell", -tower.refund(), kind.range, blurb, () -> field.sell(tower))
                .setPosition(52, 62);
    }

    /** Adds a button that is enabled while there is gold enough. A negative price is paid to the player. */
    private Button offer(String name, int price, float range, String blurb, Runnable deal) {
        Sprite look = field.art().sprite(name);
        String tag = price < 0 ? "+" + -price : String.valueOf(price);
        Label label = Widgets.place(look, Widgets.outlined(tag, 18, Color.WHITE), look.getWidth() / 2, 5);
        Button button = new Button(look, () -> {
            deal.run();
            removeFromParent();
        });
        button.setName(name);
        look.setCascadeColorEnabled(false);
        button.onState(state -> {
            boolean tooDear = state == MenuItem.State.DISABLED;
            look.setRgb(tooDear ? 0xA0A0A8 : 0xFFFFFF);
            look.setScale(state == MenuItem.State.PRESSED ? 0.92f : 1);
            label.setRgb(tooDear ? 0xFF8A80 : 0xFFFFFF);
        });
        button.setEnabled(price <= field.gold());
        button.schedule(dt -> button.setEnabled(price <= field.gold()));
        explanations.put(button, new Explanation(range, blurb));
        menu.addChild(button);
        return button;
    }

    private void explain(MenuItem button) {
        Explanation shown = requireNonNull(explanations.get(button));
        halo.setPosition(button.getPosition());
        caption.setString(shown.blurb());
        reach.clear();
        reach.drawSolidCircle(Vec2.ZERO, shown.range(), Color.WHITE.withAlpha(55));
        reach.drawCircle(Vec2.ZERO, shown.range(), 2, Color.WHITE);
    }
}
