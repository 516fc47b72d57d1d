package org.copra2d.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A random game that is saved anywhere and loaded into a new Director goes on as the unbroken one does. */
class SavedGamePropertyTest {
    private static final int SEEDS = Integer.getInteger("copra.seeds", 150);
    private static final int FRAMES = 60;

    @Test
    void aGameSavedBetweenFramesMakesTheSameCallsWithTheSameDt() {
        check(false);
    }

    @Test
    void aGameSavedInsideACallbackMakesTheSameCallsWithTheSameDt() {
        check(true);
    }

    private static void check(boolean insideCallback) {
        long compared = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(seed);
            double[] deltas = random.ints(FRAMES, 0, 12)
                    .mapToDouble(kind -> kind == 0 ? 0 : kind == 1 ? 0.13 : kind < 4 ? 1 / 59.94 : 1 / 60.0)
                    .toArray();
            RandomGame unbroken = RandomGame.start(seed);
            play(unbroken, deltas, 0);
            List<String> calls = unbroken.log;

            // The game is saved twice, so that the second save is that of a loaded game.
            RandomGame game = RandomGame.start(seed);
            int frame = 0;
            int made = 0;
            for (int round = 0; round < 2; round++) {
                for (int plain = random.nextInt(FRAMES / 4) + round; plain > 0 && frame < FRAMES; plain--) {
                    game.director.mainLoop(deltas[frame++]);
                }
                if (insideCallback) {
                    game.saveInCall(1 + random.nextInt(12));
                    while (game.saved == null && frame < FRAMES) {
                        game.director.mainLoop(deltas[frame++]);
                    }
                }
                RandomGame.Saved saved = game.saved != null ? game.saved : game.save();
                assertThat(game.log).as("seed " + seed).isEqualTo(calls.subList(made, made + game.log.size()));
                made += saved.calls();
                game = RandomGame.load(saved, random);
            }
            play(game, deltas, frame);
            assertThat(game.log).as("seed " + seed).isEqualTo(calls.subList(made, calls.size()));
            compared += game.log.size();
        }
        assertThat(compared).isGreaterThan(200L * SEEDS);
    }

    private static void play(RandomGame game, double[] deltas, int from) {
        for (int frame = from; frame < deltas.length; frame++) {
            game.director.mainLoop(deltas[frame]);
        }
    }
}
