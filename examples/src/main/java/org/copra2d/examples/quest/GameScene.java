package org.copra2d.examples.quest;

import static org.copra2d.action.Actions.actionFloat;

import org.copra2d.action.Easing;
import org.copra2d.effect.Grey;
import org.copra2d.input.WindowEvent;
import org.copra2d.math.Color;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;

/** One game, until the beacon is lit or the last heart is lost. The next game is a new scene. */
final class GameScene extends Scene {
    final Level level;
    private final Story story;
    private final Node pilot;
    private final Banner paused;

    GameScene(Story story, Level level) {
        this.story = story;
        this.level = level;
        addChild(level);
        addChild(new Hud(level));
        pilot = story.autoplay ? new Autopilot(level) : new Controls(level.hero);
        level.addChild(pilot);

        paused = new Banner(story.art, "PAUSED", Art.CREAM, "PRESS P TO GO ON");
        paused.setVisible(false);
        addChild(paused);
        Controls.onPause(this, () -> setPaused(!paused.isVisible()));
        listeners().on(WindowEvent.FocusChanged.class, event -> {
            if (!event.focused()) {
                setPaused(true);
            }
        });
        listeners().on(Level.Event.WON, this::win);
        listeners().on(Level.Event.LOST, this::lose);
    }

    private void setPaused(boolean pause) {
        paused.setVisible(pause);
        if (pause) {
            level.pauseTree();
        } else {
            level.resumeTree();
        }
    }

    private void win() {
        level.getCamera().follow(level.beacon);
        level.getCamera().setDeadZone(0, 0);
        level.getCamera().setSmoothing(0.5);
        runAction(actionFloat(1.5, 1, 2, level.getCamera()::setZoom).ease(Easing.SINE_IN_OUT));
        end(Cue.WON, "THE BEACON BURNS!", Art.GOLD);
    }

    private void lose() {
        Grey grey = new Grey();
        level.setTreeShader(grey);
        runAction(actionFloat(1, 0, 1, grey::setAmount));
        end(Cue.LOST, "THE WOOD GROWS COLD", Art.RED);
    }

    /** The island lives on, and can no longer be paused. The banner waits, so that a late swing does not skip it. */
    private void end(Cue jingle, String heading, Color color) {
        pilot.removeFromParent();
        level.hero.retire();
        listeners().pauseAll();
        getDirector().getAudio().stopMusic();
        jingle.play(this);
        scheduleOnce(dt -> offerAnotherGame(heading, color), 1.2);
    }

    private void offerAnotherGame(String heading, Color color) {
        String text = "COINS " + level.hero.coins() + "     PRESS SPACE TO PLAY AGAIN";
        Banner banner = new Banner(story.art, heading, color, text);
        Controls.onAction(banner, story::play);
        addChild(banner);
        if (story.autoplay) {
            scheduleOnce(dt -> story.play(), 3);
        }
    }
}
