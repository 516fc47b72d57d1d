package org.copra2d.examples.shooter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.copra2d.input.Key;
import org.copra2d.math.Vec2;
import org.copra2d.prefs.Preferences;
import org.copra2d.replay.Recorder;
import org.copra2d.replay.Recording;
import org.copra2d.replay.Replay;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.testkit.GameDriver;
import org.copra2d.testkit.GameTest;
import org.copra2d.ui.Toggle;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@GameTest(width = Shooter.WIDTH, height = Shooter.HEIGHT)
class SavedTest {
    private GameDriver game;
    private Director director;
    private Path file;

    @BeforeEach
    void prepare(GameDriver driver, @TempDir Path folder) {
        game = driver;
        director = game.getDirector();
        file = folder.resolve("Starlane/preferences.txt");
    }

    @Test
    void theTitleShowsWhatWasSaved() {
        save(4200, false);
        start();
        assertThat(highScoreShown()).endsWith(" 4200");
        assertThat(((Toggle) find("Sound")).getSelectedIndex()).isEqualTo(1);
        assertThat(director.getAudio().getMasterVolume()).isZero();
    }

    @Test
    void theSoundToggleActsAndSavesAtOnce() {
        start();
        game.tap(find("Sound"));
        assertThat(director.getAudio().getMasterVolume()).isZero();
        assertThat(onDisk().isSoundOn()).isFalse();
        game.press(Key.ENTER);
        assertThat(director.getAudio().getMasterVolume()).isEqualTo(1);
        assertThat(onDisk().isSoundOn()).isTrue();
    }

    @Test
    void aHigherScoreIsSavedAtGameOver() {
        save(50, true);
        start();
        lose(score100());
        assertThat(onDisk().highScore()).isEqualTo(100);
        assertThat(highScoreShown()).endsWith(" 100");
    }

    @Test
    void aLowerScoreLeavesTheHighScore() {
        save(4200, true);
        start();
        lose(score100());
        assertThat(onDisk().highScore()).isEqualTo(4200);
    }

    @Test
    void closingTheWindowInMidGameSavesTheScore() {
        start();
        score100();
        director.end();
        director.mainLoop(0);
        assertThat(onDisk().highScore()).isEqualTo(100);
    }

    @Test
    void theGameGoesOnWhenNothingCanBeSaved() throws IOException {
        start();
        Files.writeString(file.getParent(), "a file where the folder should be");
        lose(score100());
        assertThat(file.getParent()).isRegularFile();
        assertThat(highScoreShown()).endsWith(" 100");
        game.press(Key.ENTER);
        game.advance(0.5);
        assertThat(field().ship().lives()).isEqualTo(Ship.LIVES);
    }

    @Test
    void aReplayElsewhereGetsTheSettingsThatTheRecordedGameHad() {
        save(4_200_000, false);
        Path recorded = file.resolveSibling("game.replay");
        Recorder recorder = Recorder.start(director, recorded);
        start();
        game.tap(find("Sound"));
        game.tap(find("Play"));
        game.advanceUntil("the ship is lost", 600, () -> find("Play again") != null);
        game.tap(find("Main menu"));
        game.advance(1);
        recorder.close();

        Recording recording = Recording.open(recorded);
        Director other = Director.headless(recording.getSize());
        Replay replay = Replay.start(other, recording);
        new Shooter().start(other, false);
        replay.playToEnd();
        assertThat(other.getRunningScene()).isInstanceOf(TitleScene.class);
        assertThat(other.getAudio().getMasterVolume()).isEqualTo(1);
        assertThat(director.getAudio().getMasterVolume()).isEqualTo(1);
    }

    private void save(int highScore, boolean sound) {
        onDisk().offer(highScore);
        onDisk().setSoundOn(sound);
    }

    private Saved onDisk() {
        return new Saved(Preferences.open(file));
    }

    private void start() {
        new Shooter(() -> Preferences.open(file)).start(director, false);
        game.advance(0);
    }

    private Playfield score100() {
        game.press(Key.ENTER);
        game.advance(0.5);
        Playfield field = field();
        Enemy dart = new Dart(field, 0);
        dart.stopAllActions();
        dart.setPosition(new Vec2(field.ship().getPositionX(), 300));
        field.enemies().add(dart);
        game.press(Key.SPACE);
        game.advanceUntil("the dart is hit", 1, dart::isGone);
        return field;
    }

    private void lose(Playfield field) {
        game.advanceUntil("the game is over", 10, () -> {
            field.orbs()
                    .add(new Shot(field.art().sprite("orb.png"), field.ship().getPosition(), 0, 0));
            return find("Play again") != null;
        });
    }

    private Playfield field() {
        return ((GameScene) director.getRunningScene()).field();
    }

    private String highScoreShown() {
        return ((HighScore) find("High score")).getString();
    }

    private Node find(String name) {
        return director.getRunningScene().getDescendantByName(name);
    }
}
