package org.copra2d.examples.shooter;

import static org.assertj.core.api.Assertions.assertThat;

import org.copra2d.desktop.Desktop;
import org.copra2d.desktop.testing.NeedsOpenGl;
import org.copra2d.examples.api.Example;
import org.copra2d.math.Size;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.junit.jupiter.api.Test;

class AutoplayTest {
    @Test
    void itScoresWithinFiveSeconds() {
        assertThat(play(headless(), 1, 300)).matches("score [1-9]\\d+, wave 1, lives 3, game 1, .*");
    }

    @Test
    void theSeedAloneDecidesTheGame() {
        String first = play(headless(), 1, 2400);
        assertThat(play(headless(), 1, 2400)).isEqualTo(first);
        assertThat(play(headless(), 2, 2400)).isNotEqualTo(first);
    }

    @Test
    @NeedsOpenGl
    void itPlaysTheSameWithAndWithoutPixels() {
        try (Desktop desktop = Desktop.openOffscreen(new Shooter().window())) {
            assertThat(play(desktop.getDirector(), 1, 240)).isEqualTo(play(headless(), 1, 240));
        }
    }

    @Test
    void gameFollowsGameAndNothingPilesUp() {
        Director director = headless();
        Example.Result result = new Shooter().start(director, 1, true);
        director.mainLoop(1 / 60.0);
        int timersOfANewGame = director.getStats().timers();

        for (int frame = 0; !result.describe().contains("game 3"); frame++) {
            assertThat(frame).as("frames before the third game").isLessThan(100_000);
            director.mainLoop(1 / 60.0);
            if (frame % 60 == 0) {
                assertThat(count(director.getRunningScene())).isLessThan(800);
                assertThat(director.getStats().timers()).isLessThan(40);
            }
        }
        while (director.isInTransition()) {
            director.mainLoop(1 / 60.0);
        }
        assertThat(director.getStats().timers()).isEqualTo(timersOfANewGame + 1 /* the gun's, by now */);
    }

    private static Director headless() {
        return Director.headless(new Size(Shooter.WIDTH, Shooter.HEIGHT));
    }

    /** Returns the result, followed by where the ship has got to. */
    private static String play(Director director, long seed, int frames) {
        Example.Result result = new Shooter().start(director, seed, true);
        for (int frame = 0; frame < frames; frame++) {
            director.mainLoop(1 / 60.0);
        }
        Ship ship = ((GameScene) director.getRunningScene()).field().ship();
        return result.describe() + ", at " + ship.getPosition();
    }

    private static int count(Node node) {
        return 1 + node.getChildren().stream().mapToInt(AutoplayTest::count).sum();
    }
}
