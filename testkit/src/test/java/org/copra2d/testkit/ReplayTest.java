package org.copra2d.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.prefs.Preferences;
import org.copra2d.replay.DivergenceException;
import org.copra2d.replay.Recorder;
import org.copra2d.replay.RecordingException;
import org.copra2d.scene.Director;
import org.copra2d.scene.Scene;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@GameTest
class ReplayTest {
    @TempDir
    Path folder;

    private Path file;
    private float recordedX;

    /** Starts at a random place, and jumps when space is pressed. */
    private static void start(Director director, float jump) {
        Scene scene = new Scene();
        scene.setPositionX(director.getRandom().nextInt(1000));
        scene.listeners().onKeyPressed(Key.SPACE, () -> scene.setPositionX(scene.getPositionX() + jump));
        director.runWithScene(scene);
    }

    @BeforeEach
    void record() {
        file = folder.resolve("jump.replay");
        Director director = Director.headless();
        director.setSeed(77);
        Recorder recorder = Recorder.start(director, file);
        start(director, 10);
        for (int frame = 1; frame <= 20; frame++) {
            director.getInput()
                    .inject(frame == 12 ? new KeyEvent.Pressed(Key.SPACE) : new KeyEvent.Released(Key.SPACE));
            director.mainLoop(0.02);
        }
        recorder.close();
        recordedX = director.getRunningScene().getPositionX();
    }

    @AtEveryRate
    void aRecordingBringsItsOwnSeedAndFramesAndTheTestCanPlayOn(GameDriver game) {
        game.replay(file, director -> start(director, 10));
        Scene scene = game.getDirector().getRunningScene();
        assertThat(game.getDirector().getTotalFrames()).isEqualTo(20);
        assertThat(scene.getPositionX()).isEqualTo(recordedX);

        game.press(Key.SPACE);
        assertThat(scene.getPositionX()).isEqualTo(recordedX + 10);
    }

    @Test
    void aGameThatHasChangedFailsAtTheFrameWhereItDiffers(GameDriver game) {
        assertThatThrownBy(() -> game.replay(file, director -> start(director, 11)))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("frame 12: the position of Scene is (" + (recordedX + 1) + ", 0.0)")
                .hasCauseInstanceOf(DivergenceException.class);
    }

    @Test
    void aRecordingBringsTheSavedValuesAndLeavesTheTestersAlone(GameDriver game) {
        Preferences prefs = Preferences.open(folder.resolve("preferences.txt"));
        prefs.setInt("level", 3);
        Consumer<Director> nextLevel = director -> {
            Scene scene = new Scene();
            scene.setTag(prefs.getInt("level", 1));
            prefs.setInt("level", scene.getTag() + 1);
            director.runWithScene(scene);
        };
        Director first = Director.headless();
        Recorder recorder = Recorder.start(first, file);
        nextLevel.accept(first);
        first.mainLoop(0.02);
        recorder.close();
        prefs.setInt("level", 9);
        prefs.flush();

        game.replay(file, nextLevel);

        assertThat(game.getDirector().getRunningScene().getTag()).isEqualTo(3);
        assertThat(prefs.getInt("level", 1)).isEqualTo(9);
    }

    @Test
    void aMissingOrEmptyRecordingDoesNotPass(GameDriver game) {
        Path other = folder.resolve("other.replay");
        assertThatThrownBy(() -> game.replay(other, director -> start(director, 10)))
                .isInstanceOf(RecordingException.class)
                .hasMessageContaining("other.replay");

        Recorder.start(Director.headless(), other).close();
        assertThatThrownBy(() -> game.replay(other, director -> start(director, 10)))
                .hasMessageContaining("has no frames");
    }

    @Test
    void startingTheGameMustRunNoFrame(GameDriver game) {
        assertThatIllegalStateException()
                .isThrownBy(() -> game.replay(file, director -> game.start(new Scene())))
                .withMessageContaining("must only call runWithScene");
    }
}
