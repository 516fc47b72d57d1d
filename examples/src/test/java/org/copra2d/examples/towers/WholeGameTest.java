package org.copra2d.examples.towers;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.launcher.Game;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.replay.Recorder;
import org.copra2d.replay.Recording;
import org.copra2d.replay.Replay;
import org.copra2d.scene.Director;
import org.copra2d.ui.Button;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Plays the game from its start, as the launcher does. */
class WholeGameTest {
    private final List<Director> directors = new ArrayList<>();

    @AfterEach
    void endDirectors() {
        for (Director director : directors) {
            director.end();
            director.mainLoop(0);
        }
    }

    @Test
    void theAutopilotWinsAndStartsAgain() {
        assertThat(autoplay(1, 4800)).endsWith("game 2, won 1");
    }

    @Test
    void theSeedDecidesTheGame() {
        assertThat(autoplay(7, 1200)).isEqualTo(autoplay(7, 1200));
        autoplay(8, 1200);
        assertThat(creepsOf(directors.get(0)))
                .isNotEmpty()
                .isEqualTo(creepsOf(directors.get(1)))
                .isNotEqualTo(creepsOf(directors.get(2)));
    }

    @Test
    @Timeout(60)
    void playIsEnabledWhenTheArtHasLoadedInTheBackground() {
        Director director = newDirector();
        Game.Result result = new Towers().start(director, false);
        director.mainLoop(0);
        Button play = (Button) director.getRunningScene().getDescendantByName("Play");
        assertThat(play.isEnabled()).isFalse();
        while (!play.isEnabled()) {
            director.mainLoop(0);
        }
        assertThat(result.describe()).isEqualTo("no game played");
        press(director, Key.ENTER);
        assertThat(result.describe()).isEqualTo("wave 0, lives 15, gold 240, game 1, won 0");
    }

    @Test
    void aGameThatWasRecordedFromTheLoadingScreenReplays(@TempDir Path folder) {
        Path file = folder.resolve("towers.replay");
        Director director = newDirector();
        Game.Result played;
        try (Recorder recorder = Recorder.start(director, file)) {
            played = new Towers().start(director, false);
            run(director, 2);
            Stream.of(Key.ENTER, Key.ENTER, Key.ENTER, Key.N).forEach(key -> press(director, key));
            assertThat(recorder.getFailure()).isNull();
        }

        Director again = newDirector();
        Replay replay = Replay.start(again, Recording.open(file));
        Game.Result replayed = new Towers().start(again, false);
        replay.playToEnd();
        assertThat(replayed.describe()).startsWith("wave 1").isEqualTo(played.describe());
    }

    /** Presses a key, and lets a few seconds pass. */
    private static void press(Director director, Key key) {
        director.getInput().inject(new KeyEvent.Pressed(key));
        director.getInput().inject(new KeyEvent.Released(key));
        run(director, 200);
    }

    private String autoplay(long seed, int frames) {
        Director director = newDirector();
        director.setSeed(seed);
        Game.Result result = new Towers().start(director, true);
        run(director, frames);
        return result.describe();
    }

    private Director newDirector() {
        Director director = Director.headless(new Size(Towers.WIDTH, Towers.HEIGHT));
        directors.add(director);
        return director;
    }

    private static void run(Director director, int frames) {
        for (int frame = 0; frame < frames; frame++) {
            director.mainLoop(1 / 60.0);
        }
    }

    private static List<Vec2> creepsOf(Director director) {
        return ((GameScene) director.getRunningScene())
                .field().creepsNear(Vec2.ZERO, 2000).stream()
                        .map(Creep::getPosition)
                        .toList();
    }
}
