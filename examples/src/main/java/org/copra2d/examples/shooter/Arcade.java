package org.copra2d.examples.shooter;

import org.copra2d.scene.Director;
import org.copra2d.scene.Scene;
import org.copra2d.transition.Transitions;
import org.jspecify.annotations.Nullable;

/** Makes the scenes, and keeps what outlasts them: the art, the music and what is saved. */
final class Arcade {
    private static final double FADE_SECONDS = 0.4;

    private final Director director;
    private final Art art;
    private final Saved saved;
    private final boolean autoplay;
    private @Nullable Playfield latest;
    private int games;
    private int earlierBest;

    Arcade(Director director, Saved saved, boolean autoplay) {
        this.director = director;
        this.saved = saved;
        this.autoplay = autoplay;
        art = new Art(director.getAssets());
        applyVolume();
        Cue.preload(director.getAudio());
        director.getAudio().playMusic(Cue.TUNE, true);
    }

    Scene newTitle() {
        return new TitleScene(this, new Sky(art, director.getRandom()));
    }

    Scene newGame() {
        earlierBest = best();
        games++;
        latest = new Playfield(art, director.getRandom());
        return new GameScene(this, new Sky(art, director.getRandom()), latest);
    }

    void showTitle() {
        saved.offer(best());
        director.replaceScene(newTitle(), Transitions.crossFade(FADE_SECONDS));
    }

    void play() {
        director.replaceScene(newGame(), Transitions.crossFade(FADE_SECONDS));
    }

    void setSoundOn(boolean on) {
        saved.setSoundOn(on);
        applyVolume();
    }

    Art art() {
        return art;
    }

    Saved saved() {
        return saved;
    }

    boolean isAutoplay() {
        return autoplay;
    }

    /** Tells of this run alone, so that its replay says the same. */
    String describe() {
        if (latest == null) {
            return "no game played";
        }
        return "score " + latest.score() + ", wave " + latest.wave() + ", lives "
                + latest.ship().lives() + ", game " + games + ", best " + best();
    }

    private int best() {
        return latest == null ? 0 : Math.max(earlierBest, latest.score());
    }

    private void applyVolume() {
        director.getAudio().setMasterVolume(saved.isSoundOn() ? 1 : 0);
    }
}
