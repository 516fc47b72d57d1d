package org.copra2d.testkit;

import org.copra2d.debug.Snapshot;
import org.copra2d.scene.Director;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * The state of a game when its test failed. It rides on the failure as a suppressed exception, which leaves the
 * failure's type, message and expected values alone, and prints with it even when tests run in parallel.
 */
final class GameReport extends Exception {
    private static final int MAX_ROWS = 40;

    GameReport(GameDriver game, ExtensionContext context) {
        super(describe(game, context), null, false, false);
    }

    private static String describe(GameDriver game, ExtensionContext context) {
        Director director = game.getDirector();
        String seed = "seed " + game.runner.seed()
                + (director.getSeed() == game.runner.seed()
                        ? ""
                        : " (the Director was then given " + director.getSeed() + ")");
        String test = context.getRequiredTestClass().getName() + "#"
                + context.getRequiredTestMethod().getName();
        return seed + ", " + game.runner.rate() + ", after " + director.getTotalFrames() + " frames"
                + "\nTo run it again: mvn test -Dtest='" + test + "' -D" + Settings.SEED + "=" + game.runner.seed()
                + " -Dsurefire.failIfNoSpecifiedTests=false"
                + "\n" + snapshot(director);
    }

    private static String snapshot(Director director) {
        if (director.hasEnded()) {
            return "The game has ended.";
        }
        try {
            director.getScheduler().claimThread();
            return Snapshot.of(director).toTable(MAX_ROWS);
        } catch (RuntimeException failure) {
            // A node's toString can throw, or a test that timed out be stuck in a frame. Neither may hide the failure.
            return "There is no snapshot: " + failure;
        }
    }
}
