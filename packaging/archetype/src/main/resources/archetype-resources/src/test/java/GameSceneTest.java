package ${package};

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.copra2d.math.Vec2;
import org.copra2d.testkit.AtEveryRate;
import org.copra2d.testkit.GameDriver;
import org.copra2d.testkit.GameTest;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The test kit plays the game with no window and tells it the time, so no test waits. */
@GameTest(width = GameScene.WIDTH, height = GameScene.HEIGHT)
class GameSceneTest {
    private GameScene scene;

    @BeforeEach
    void start(GameDriver game) {
        scene = game.start(new GameScene(game.getDirector().getAssets()));
    }

    @AtEveryRate
    void theCoconutHopsAfterASecondAndAHalf(GameDriver game) {
        float ground = scene.coconut().getPositionY();

        game.advance(1.5);
        assertEquals(ground, scene.coconut().getPositionY());

        game.advance(0.4);
        assertTrue(scene.coconut().getPositionY() > ground + 100);
    }

    @Test
    void onlyAClickOnTheCoconutScores(GameDriver game) {
        game.tap(new Vec2(10, 10));
        assertEquals(0, scene.score());

        game.tap(scene.coconut());
        assertEquals(1, scene.score());
    }
}
