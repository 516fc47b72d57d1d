package org.copra2d.examples.quest;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.math.Size;
import org.copra2d.replay.Recorder;
import org.copra2d.scene.Director;
import org.copra2d.testkit.AtEveryRate;
import org.copra2d.testkit.GameDriver;
import org.copra2d.testkit.GameTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@GameTest(width = Quest.WIDTH, height = Quest.HEIGHT)
class WholeGameTest {
    @AtEveryRate(hz = 15, jitter = false)
    void theAutopilotWinsOnTheIslandAsItIsShipped(GameDriver game) {
        Level level = game.start(new Story(game.getDirector(), true).newGame()).level;

        game.advanceUntil("the game ends", 120, level.hero::isRetired);

        assertThat(level.hero.health()).isPositive();
        assertThat(level.hero.embers()).isEqualTo(3);
        assertThat(level.hero.getPosition().distanceTo(level.beacon.getPosition()))
                .isLessThan(24);
    }

    @Test
    void aRecordingThatStartsAtTheTitleVerifies(GameDriver game, @TempDir Path folder) {
        Path file = folder.resolve("walk.replay");
        Director first = Director.headless(new Size(Quest.WIDTH, Quest.HEIGHT));
        Recorder recorder = Recorder.start(first, file);
        new Quest().start(first, false);
        for (int frame = 0; frame < 100; frame++) {
            if (frame == 20) {
                first.getInput().inject(new KeyEvent.Pressed(Key.RIGHT));
            } else if (frame % 12 == 1) {
                first.getInput().inject(new KeyEvent.Pressed(Key.SPACE));
                first.getInput().inject(new KeyEvent.Released(Key.SPACE));
            }
            first.mainLoop(1 / 20.0);
        }
        recorder.close();

        game.replay(file, director -> new Quest().start(director, false));

        Hero hero = level(game.getDirector()).hero;
        assertThat(hero.getPosition()).isEqualTo(level(first).hero.getPosition());
        assertThat(hero.getPositionX()).isGreaterThan(300);
    }

    private static Level level(Director director) {
        return ((GameScene) director.getRunningScene()).level;
    }
}
