package org.copra2d.examples.shooter;

import org.copra2d.text.Label;

/** Shows the saved high score, which a replay does not know and so must not check. */
final class HighScore extends Label {
    HighScore(Saved saved, float y) {
        super("HIGH SCORE  " + saved.highScore(), 18);
        setName("High score");
        setChecksummed(false);
        setColor(Art.GOLD);
        setPosition(Shooter.WIDTH / 2f, y);
    }
}
