package org.copra2d.examples.shooter;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.copra2d.launcher.Game;
import org.copra2d.math.Size;
import org.copra2d.replay.Recorder;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.testkit.AtEveryRate;
import org.copra2d.testkit.GameDriver;
import org.copra2d.testkit.GameTest;
import org.copra2d.testkit.WithPixels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@GameTest(width = Shooter.WIDTH, height = Shooter.HEIGHT)
class AutoplayTest {
    @AtEveryRate
    void itScoresWithinFiveSeconds(GameDriver game) {
        Game.Result result = start(game);
        game.advance(5);
        assertThat(result.describe()).matches("score [1-9]\\d+, wave 1, lives 3, game 1, .*");
    }

    @AtEveryRate
    void itPicksUpBothPowerUps(GameDriver game) {
        start(game);
        Playfield field = fieldOf(game.getDirector());
        game.advanceUntil("it has the triple shot", 30, () -> field.ship().powerLeft() > 0);
        game.advanceUntil("it has bullet time", 30, () -> field.bulletTime().left() > 0);
        assertThat(field.enemySpeed()).isLessThan(0.5f);
    }

    @Test
    void theSeedAloneDecidesTheGame(GameDriver game) {
        Game.Result result = start(game);
        game.advance(40);
        assertThat(outcome(result, game.getDirector()))
                .isEqualTo(play(headless(1), 40))
                .isNotEqualTo(play(headless(2), 40));
    }

    @Test
    @WithPixels
    void itPlaysTheSameWithAndWithoutPixels(GameDriver game) {
        Game.Result result = start(game);
        game.advance(4);
        assertThat(outcome(result, game.getDirector())).isEqualTo(play(headless(1), 4));
    }

    @Test
    void aRecordedGameReplaysToTheSameEnd(GameDriver game, @TempDir Path folder) {
        Path file = folder.resolve("game.replay");
        Director recorded = headless(5);
        Recorder recorder = Recorder.start(recorded, file);
        String outcome = play(recorded, 20);
        recorder.close();

        game.replay(file, director -> new Shooter().start(director, true));
        Playfield field = fieldOf(game.getDirector());
        assertThat(outcome)
                .startsWith("score " + field.score() + ",")
                .endsWith(", at " + field.ship().getPosition());
    }

    @Test
    void gameFollowsGameAndNothingPilesUp(GameDriver game) {
        Director director = game.getDirector();
        Game.Result result = start(game);
        int timersOfANewGame = director.getStats().timers();

        game.advanceUntil("the third game starts", 1500, () -> {
            if (director.getTotalFrames() % 60 == 0) {
                assertThat(count(director.getRunningScene())).isLessThan(800);
                assertThat(director.getStats().timers()).isLessThan(40);
            }
            return result.describe().contains("game 3") && !director.isInTransition();
        });
        assertThat(director.getStats().timers()).isEqualTo(timersOfANewGame + 1 /* the gun's, by now */);
    }

    /** How well the autopilot does is a matter of luck, so these tests keep to one seed. */
    private static Game.Result start(GameDriver game) {
        game.getDirector().setSeed(1);
        Game.Result result = new Shooter().start(game.getDirector(), true);
        game.advance(0);
        return result;
    }

    /** Makes a second Director, for a game to compare with. */
    private static Director headless(long seed) {
        Director director = Director.headless(new Size(Shooter.WIDTH, Shooter.HEIGHT));
        director.setSeed(seed);
        return director;
    }

    private static String play(Director director, int seconds) {
        Game.Result result = new Shooter().start(director, true);
        for (int frame = 0; frame <= 60 * seconds; frame++) {
            director.mainLoop(1 / 60.0);
        }
        return outcome(result, director);
    }

    private static String outcome(Game.Result result, Director director) {
        return result.describe() + ", at " + fieldOf(director).ship().getPosition();
    }

    private static Playfield fieldOf(Director director) {
        return ((GameScene) director.getRunningScene()).field();
    }

    private static int count(Node node) {
        return 1 + node.getChildren().stream().mapToInt(AutoplayTest::count).sum();
    }
}
