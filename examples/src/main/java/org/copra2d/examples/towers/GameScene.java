package org.copra2d.examples.towers;

import java.util.List;
import java.util.function.IntConsumer;
import org.copra2d.input.GamepadButton;
import org.copra2d.input.Key;
import org.copra2d.input.WindowEvent;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Scene;
import org.copra2d.sprite.Sprite;
import org.copra2d.transition.Transitions;
import org.copra2d.ui.Button;
import org.copra2d.ui.Menu;
import org.copra2d.ui.MenuItem;
import org.copra2d.ui.RadialProgress;
import org.copra2d.ui.Toggle;
import org.jspecify.annotations.Nullable;

/** One game. The plots and the buttons in the corner are one menu, so the arrows and a gamepad reach them all. */
final class GameScene extends Scene {
    static final double FAST = 3;

    private final Campaign campaign;
    private final Art art;
    private final Playfield field;
    private final Menu menu = new Menu();
    private final Toggle speed;
    private @Nullable BuildMenu buildMenu;

    GameScene(Campaign campaign, Art art, Playfield field) {
        this.campaign = campaign;
        this.art = art;
        this.field = field;
        addChild(art.map());
        addChild(menu);
        addChild(field);
        addChild(new Hud(field));

        for (Vec2 plot : Meadow.PLOTS) {
            Button button = new Button(art.sprite("plot"), () -> openBuildMenu(plot));
            Widgets.place(
                    menu, button.setLook(MenuItem.State.FOCUSED, art.sprite("plot-lit")), plot.x(), plot.y() + 14);
        }
        addWaveButton();
        speed = toggle("speed", "slow", "fast", 800, index -> field.setTimeScale(index == 0 ? 1 : FAST));
        toggle("sound", "loud", "mute", 858, index -> art.setMuted(index == 1)).setSelectedIndex(art.isMuted() ? 1 : 0);
        Widgets.place(menu, new Button(art.sprite("pause"), this::pauseGame), 916, Hud.ROW)
                .setName("pause");

        Widgets.shortcut(this, Key.F, GamepadButton.NORTH, speed::activate);
        Widgets.shortcut(this, Key.N, GamepadButton.WEST, field.waves()::callEarly);
        Widgets.shortcut(this, Key.P, GamepadButton.START, this::pauseGame);
        listeners().onKeyPressed(Key.ESCAPE, this::pauseGame);
        listeners().on(WindowEvent.FocusChanged.class, event -> {
            if (!event.focused()) {
                pauseGame();
            }
        });
        listeners().on(Playfield.Outcome.class, this::endGame);

        if (campaign.isAutoplay()) {
            speed.activate();
            field.addChild(new Autopilot(field));
        }
    }

    /** So closing the window loses nothing. */
    @Override
    public void onExit() {
        campaign.save();
    }

    Playfield field() {
        return field;
    }

    private Toggle toggle(String name, String off, String on, float x, IntConsumer onChange) {
        Toggle toggle = new Toggle(List.of(art.sprite(off), art.sprite(on)), onChange);
        toggle.setName(name);
        return Widgets.place(menu, toggle, x, Hud.ROW);
    }

    /** Stands where the creeps come in, with a ring that runs down to the next wave. */
    private void addWaveButton() {
        Waves waves = field.waves();
        Sprite look = art.sprite("call");
        Widgets.place(look, new RadialProgress(art.frame("call-ring")), look.getWidth() / 2, look.getHeight() / 2)
                .follow(waves::restLeft);
        Button button = Widgets.place(menu, new Button(look, waves::callEarly), 44, 492);
        button.setName("call");
        button.setVisible(waves.isResting());
        button.schedule(dt -> button.setVisible(waves.isResting()));
    }

    private void openBuildMenu(Vec2 plot) {
        closeBuildMenu();
        buildMenu = new BuildMenu(field, plot);
        addChild(buildMenu);
    }

    private void closeBuildMenu() {
        if (buildMenu != null) {
            buildMenu.removeFromParent();
        }
    }

    private void pauseGame() {
        campaign.save();
        Dialog dialog = new Dialog("Paused", "The creeps will wait for you.");
        if (!campaign.isAutoplay()) {
            dialog.note("The game is saved, so you can quit and continue later.");
        }
        Runnable resume = () -> {
            dialog.removeFromParent();
            resumeTree();
        };
        Widgets.shortcut(dialog, Key.P, GamepadButton.START, resume);
        Widgets.shortcut(dialog, Key.ESCAPE, GamepadButton.EAST, resume);
        show(dialog.with(Widgets.button("Resume", resume), Widgets.button("Restart", this::restart)));
    }

    private void endGame(Playfield.Outcome outcome) {
        campaign.save();
        boolean won = outcome == Playfield.Outcome.VICTORY;
        art.play(won ? Art.Cue.VICTORY : Art.Cue.DEFEAT);
        Dialog dialog = won
                ? new Dialog(
                        "Victory!",
                        "Clover Keep stands, with " + field.lives() + " of its " + Playfield.FIRST_LIVES + " lives.")
                : new Dialog(
                        "Defeat",
                        "The keep fell in wave " + field.waves().number() + ". Try a frost spire beside a mortar.");
        show(dialog.with(Widgets.button("Play again", this::restart), Widgets.button("Quit", getDirector()::end)));
        if (campaign.isAutoplay()) {
            dialog.timers().after(3, dt -> restart());
        }
    }

    /** Everything stops but the dialog, which is on real time. */
    private void show(Dialog dialog) {
        closeBuildMenu();
        pauseTree();
        addChild(dialog);
    }

    private void restart() {
        getDirector().replaceScene(campaign.newGame(), Transitions.crossFade(0.4));
    }
}
