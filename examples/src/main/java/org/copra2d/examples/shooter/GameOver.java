package org.copra2d.examples.shooter;

import static org.copra2d.action.Actions.fadeTo;
import static org.copra2d.action.Actions.scaleTo;

import org.copra2d.action.Easing;
import org.copra2d.math.Color;
import org.copra2d.sprite.LayerColor;
import org.copra2d.text.Label;

/** Shows the score beside the high score, and offers another game. The autopilot takes the offer. */
final class GameOver extends LayerColor {
    GameOver(Arcade arcade, int score) {
        super(Art.NIGHT.withAlpha(0));
        runAction(fadeTo(0.25, 170));

        Label heading = Art.heading("GAME OVER", Color.WHITE, 500);
        heading.setScale(0.7f);
        heading.runAction(scaleTo(0.3, 1).ease(Easing.BACK_OUT));
        addChild(heading);
        addChild(Art.label("SCORE  " + score, 26, Color.WHITE, Shooter.WIDTH / 2f, 432));
        addChild(new HighScore(arcade.saved(), 396));
        addChild(new Choices(arcade, 300).button("Play again", arcade::play).button("Main menu", arcade::showTitle));

        if (arcade.isAutoplay()) {
            scheduleOnce(dt -> arcade.play(), 2);
        }
    }
}
