package org.copra2d.examples.towers;

import org.copra2d.scene.Director;
import org.jspecify.annotations.Nullable;

/** Makes one game after another, and keeps count of them. */
final class Campaign {
    private final Director director;
    private final boolean autoplay;
    private @Nullable Playfield latest;
    private int games;
    private int earlierWins;

    Campaign(Director director, boolean autoplay) {
        this.director = director;
        this.autoplay = autoplay;
        director.getAssets().setDefaultDensity(Art.DENSITY);
    }

    /** Loads at once whatever is not loaded yet. */
    GameScene newGame() {
        Art art = new Art(director);
        earlierWins = wins();
        games++;
        latest = new Playfield(art, director.getRandom());
        return new GameScene(this, art, latest);
    }

    boolean isAutoplay() {
        return autoplay;
    }

    String describe() {
        if (latest == null) {
            return "no game played";
        }
        return "wave " + latest.waves().number() + ", lives " + latest.lives() + ", gold " + latest.gold() + ", game "
                + games + ", won " + wins();
    }

    private int wins() {
        return earlierWins + (latest != null && latest.outcome() == Playfield.Outcome.VICTORY ? 1 : 0);
    }
}
