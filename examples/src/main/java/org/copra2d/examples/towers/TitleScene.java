package org.copra2d.examples.towers;

import static org.copra2d.action.Actions.fadeIn;
import static org.copra2d.action.Actions.repeatForever;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.math.Color;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.copra2d.sprite.LayerColor;
import org.copra2d.sprite.Sprite;
import org.copra2d.transition.Transitions;
import org.copra2d.ui.Button;
import org.copra2d.ui.Menu;
import org.copra2d.ui.ProgressBar;

/** The title and the rules, which are shown while the art loads in the background. */
final class TitleScene extends Scene {
    private static final float MIDDLE = Towers.WIDTH / 2f;
    private static final Color GRASS = Color.rgb(0x8FD05A);
    private static final String RULES = "Ten waves of creeps are on the road to the keep. Choose a plot to build on it,"
            + " and a tower to make it fire faster.";
    private static final String KEYS =
            "Mouse, arrows and Enter, or a gamepad\nN next wave  ·  F fast-forward  ·  P pause";

    private final Node scenery = new Node();
    private final Node status = new Node();
    private final ProgressBar bar = new ProgressBar(300, 10);
    private final List<Button> buttons = new ArrayList<>();

    TitleScene(Campaign campaign) {
        addChild(new LayerColor(GRASS));
        addChild(scenery);
        Widgets.place(this, Widgets.panel(520, 330, Widgets.CREAM), MIDDLE, 275);
        Widgets.place(this, Widgets.outlined("Clover Keep", 80, Widgets.GOLD), MIDDLE, 446);
        Widgets.place(this, Widgets.prose(RULES, 21, 440), MIDDLE, 345);
        Widgets.place(this, Widgets.prose(KEYS, 16, 0), MIDDLE, 270).setOpacity(180);
        if (campaign.hasSavedGame()) {
            buttons.add(Widgets.button(
                    "Continue", () -> campaign.savedGame().ifPresentOrElse(this::play, this::apologise)));
        }
        buttons.add(Widgets.button(buttons.isEmpty() ? "Play" : "New game", () -> play(campaign.newGame())));
        Widgets.place(this, new Menu(buttons.toArray(Button[]::new)), MIDDLE, 155)
                .alignItemsHorizontally(24);
        buttons.forEach(button -> button.setEnabled(false));

        bar.setColor(GRASS);
        bar.setProgress(0);
        status.addChild(Widgets.framed(bar, 2));
        Widgets.place(this, status, MIDDLE, 212);
    }

    @Override
    public void onEnter() {
        Art.inBackground(getDirector().getAssets())
                .onProgress(bar::setProgress)
                .onDone(this::welcome)
                .start(timers().executor());
    }

    private void play(GameScene game) {
        getDirector().replaceScene(game, Transitions.crossFade(0.4));
    }

    private void apologise() {
        buttons.get(0).setEnabled(false);
        status.removeAllChildren();
        status.addChild(Widgets.prose("The saved game cannot be read.", 18, 0));
    }

    private void welcome() {
        buttons.forEach(button -> button.setEnabled(true));
        Art art = new Art(getDirector());
        Sprite map = art.map();
        map.setOpacity(0);
        map.runAction(fadeIn(0.5));
        scenery.addChild(map);

        status.removeAllChildren();
        for (String creep : List.of("beetle", "wasp", "slime")) {
            Sprite marcher = art.sprite(creep + "-0");
            marcher.runAction(repeatForever(art.animation(creep, 0.1)));
            Widgets.place(status, marcher, 60 * (status.getChildrenCount() - 1), -12);
        }
    }
}
