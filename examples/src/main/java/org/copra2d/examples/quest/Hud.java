package org.copra2d.examples.quest;

import static org.copra2d.action.Actions.delayTime;
import static org.copra2d.action.Actions.fadeOut;
import static org.copra2d.action.Actions.fadeTo;
import static org.copra2d.action.Actions.sequence;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.math.Color;
import org.copra2d.scene.Layer;
import org.copra2d.scene.Node;
import org.copra2d.sprite.LayerColor;
import org.copra2d.sprite.Sprite;
import org.copra2d.text.Label;

/** Hearts, embers, coins, hints and the minimap. It is beside the world, so the camera does not move it. */
final class Hud extends Layer {
    private static final float TOP = Quest.HEIGHT - 14;

    private final Hero hero;
    private final List<Sprite> hearts = new ArrayList<>();
    private final List<Sprite> embers = new ArrayList<>();
    private final Label coins;
    private final Label hint;

    Hud(Level level) {
        Art art = level.art;
        hero = level.hero;
        Node panel = new LayerColor(Art.INK.withAlpha(170), 66, 32);
        panel.setPosition(5, TOP - 23);
        addChild(panel);
        for (int i = 0; i < Hero.HEARTS; i++) {
            hearts.add(art.still("heart", 15 + 11 * i, TOP - 1));
        }
        for (int i = 0; i < level.embers; i++) {
            embers.add(art.animated("ember", 15 + 11 * i, TOP - 14));
        }
        hearts.forEach(this::addChild);
        embers.forEach(this::addChild);
        addChild(art.still("coin", 49, TOP - 15));
        coins = art.label("0", Art.CREAM, 53, TOP - 15);
        coins.setAnchorPoint(0, 0.5f);
        addChild(coins);

        Minimap minimap = new Minimap(level);
        minimap.setPosition(Quest.WIDTH - minimap.getWidth() - 7, Quest.HEIGHT - minimap.getHeight() - 7);
        addChild(minimap);

        hint = art.label("", Art.CREAM, Quest.WIDTH / 2f, 16);
        addChild(hint);
        say("FIND " + level.embers + " EMBERS AND LIGHT THE BEACON");
        listeners().on(Level.Event.EMBER_FOUND, () -> {
            int left = level.embers - hero.embers();
            say(left == 0 ? "NOW TO THE BEACON!" : "AN EMBER! " + left + " MORE TO FIND");
        });
        listeners().on(Level.Event.WON, () -> say(""));
        scheduleUpdate();
    }

    @Override
    public void update(float dt) {
        light(hearts, hero.health());
        light(embers, hero.embers());
        coins.setString(String.valueOf(hero.coins()));
    }

    private void say(String text) {
        hint.setString(text);
        hint.stopAllActions();
        hint.runAction(sequence(fadeTo(0.1, 255), delayTime(4), fadeOut(0.5)));
    }

    private static void light(List<Sprite> icons, int count) {
        for (int i = 0; i < icons.size(); i++) {
            icons.get(i).setColor(i < count ? Color.WHITE : Color.BLACK);
            icons.get(i).setOpacity(i < count ? 255 : 150);
        }
    }
}
