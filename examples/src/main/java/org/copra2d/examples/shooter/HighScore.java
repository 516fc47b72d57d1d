package org.copra2d.examples.shooter;

import org.copra2d.text.Label;

/** Shows the saved high score. */
final class HighScore extends Label {
    HighScore(Saved saved, float y) {
        super("HIGH SCORE  " + saved.highScore(), 18);
        setName("High score");
        // Recordings of format 1 were made without this node, and must still verify.
        setChecksummed(false);
        setColor(Art.GOLD);
        setPosition(Shooter.WIDTH / 2f, y);
    }
}
