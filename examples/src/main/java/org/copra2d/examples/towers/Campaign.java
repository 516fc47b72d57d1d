package org.copra2d.examples.towers;

import java.util.Optional;
import org.copra2d.scene.Director;
import org.jspecify.annotations.Nullable;

/** Makes one game after another, keeps count of them, and saves the latest. */
final class Campaign {
    private final Director director;
    private final boolean autoplay;
    private final SaveSlot slot;
    private @Nullable Playfield latest;
    private int games;
    private int earlierWins;

    Campaign(Director director, boolean autoplay) {
        this.director = director;
        this.autoplay = autoplay;
        slot = new SaveSlot(director);
        director.getAssets().setDefaultDensity(Art.DENSITY);
    }

    /** Loads at once whatever is not loaded yet. */
    GameScene newGame() {
        return begin(new Playfield(new Art(director), director.getRandom()));
    }

    boolean hasSavedGame() {
        return slot.isFilled();
    }

    /** Returns nothing if the saved game cannot be read. */
    Optional<GameScene> savedGame() {
        return slot.load(new Art(director)).map(this::begin);
    }

    /** Saves the latest game, or forgets it once it is decided. The autopilot leaves the player's game alone. */
    void save() {
        if (latest == null || autoplay) {
            return;
        }
        if (latest.outcome() == null) {
            slot.save(latest);
        } else {
            slot.clear();
        }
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

    private GameScene begin(Playfield field) {
        earlierWins = wins();
        games++;
        latest = field;
        return new GameScene(this, field.art(), field);
    }

    private int wins() {
        return earlierWins + (latest != null && latest.outcome() == Playfield.Outcome.VICTORY ? 1 : 0);
    }
}
