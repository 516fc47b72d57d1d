package org.copra2d.examples.shooter;

import java.util.random.RandomGenerator;
import org.copra2d.scene.Scene;
import org.jspecify.annotations.Nullable;

/** Makes the scenes, and keeps what outlasts them: the source of chance and the best score. */
final class Arcade {
    private final Art art;
    private final RandomGenerator random;
    private final boolean autoplay;
    private @Nullable Playfield latest;
    private int games;
    private int earlierBest;

    Arcade(Art art, RandomGenerator random, boolean autoplay) {
        this.art = art;
        this.random = random;
        this.autoplay = autoplay;
    }

    Scene newTitle() {
        return new TitleScene(this, art, new Sky(art, random));
    }

    Scene newGame() {
        earlierBest = best();
        games++;
        latest = new Playfield(art, random);
        return new GameScene(this, new Sky(art, random), latest);
    }

    boolean isAutoplay() {
        return autoplay;
    }

    int best() {
        return latest == null ? 0 : Math.max(earlierBest, latest.score());
    }

    String describe() {
        if (latest == null) {
            return "no game played";
        }
        return "score " + latest.score() + ", wave " + latest.wave() + ", lives "
                + latest.ship().lives() + ", game " + games + ", best " + best();
    }
}
