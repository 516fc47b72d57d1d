package org.copra2d.examples.quest;

import org.copra2d.scene.Director;
import org.copra2d.transition.Transitions;
import org.jspecify.annotations.Nullable;

/** Starts each game, and keeps what outlasts them. */
final class Story {
    final Art art;
    final boolean autoplay;
    private final Director director;
    private @Nullable Level latest;
    private int games;

    Story(Director director, boolean autoplay) {
        this.director = director;
        this.autoplay = autoplay;
        art = new Art(director.getAssets());
        Cue.preload(director.getAudio());
    }

    GameScene newGame() {
        games++;
        latest = new Level(art);
        return new GameScene(this, latest);
    }

    void play() {
        director.replaceScene(newGame(), Transitions.fade(0.6, Art.INK));
    }

    String describe() {
        if (latest == null) {
            return "no game played";
        }
        Hero hero = latest.hero;
        return "embers " + hero.embers() + ", coins " + hero.coins() + ", hearts " + hero.health() + ", game " + games;
    }
}
