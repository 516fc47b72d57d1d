package org.copra2d.examples.snake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.copra2d.input.Key;
import org.copra2d.input.TouchEvent;
import org.copra2d.input.WindowEvent;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.testkit.AtEveryRate;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SteeringTest extends SnakeFixture {
    @BeforeEach
    void setOff() {
        play();
        assertThat(step()).isEqualTo("6,7");
    }

    @Test
    void theArrowsAndWasdTurnIt() {
        Key[] keys = {Key.UP, Key.LEFT, Key.W, Key.RIGHT, Key.W, Key.D, Key.DOWN, Key.D, Key.S, Key.A};
        String[] cells = {"6,8", "5,8", "5,9", "6,9", "6,10", "7,10", "7,9", "8,9", "8,8", "7,8"};
        for (int i = 0; i < keys.length; i++) {
            game.press(keys[i]);
            assertThat(step()).as("after %s", keys[i]).isEqualTo(cells[i]);
        }
    }

    @Test
    void itCannotReverse() {
        game.press(Key.LEFT);
        assertThat(step()).isEqualTo("7,7");

        game.press(Key.UP);
        game.press(Key.DOWN);
        assertThat(steps(2)).containsExactly("7,8", "7,9");
    }

    @AtEveryRate
    void twoTurnsWithinAStepMakeAUTurnAndAThirdIsDropped() {
        game.press(Key.UP);
        game.press(Key.LEFT);
        game.press(Key.UP);

        assertThat(steps(3)).containsExactly("6,8", "5,8", "4,8");
    }

    @Test
    void theKeyOfItsHeadingDoesNotDelayTheNextTurn() {
        game.press(Key.RIGHT);
        game.press(Key.DOWN);

        assertThat(step()).isEqualTo("6,6");
    }

    @Test
    void oneStrokeMakesSeveralTurnsAndAShakyTapNone() {
        game.send(touch(TouchEvent.Phase.BEGAN, 400, 300), touch(TouchEvent.Phase.MOVED, 402, 310));
        assertThat(step()).isEqualTo("7,7");

        game.send(touch(TouchEvent.Phase.MOVED, 405, 260));
        game.send(touch(TouchEvent.Phase.MOVED, 360, 255));
        assertThat(steps(2)).containsExactly("7,6", "6,6");
    }

    @AtEveryRate
    void theHeadGlidesAtSixCellsASecondRoundCornersToo() {
        Node head = (Node) value("scene.snake.head");
        game.press(Key.UP);
        game.press(Key.LEFT);
        for (int i = 0; i < 14; i++) {
            float x = head.getPositionX();
            float y = head.getPositionY();
            game.advance(0.04);
            assertThat(Math.abs(head.getPositionX() - x) + Math.abs(head.getPositionY() - y))
                    .isCloseTo(0.04f * 6 * 40, within(0.01f));
        }
    }

    @Test
    void aPauseHoldsItAndIgnoresTurns() {
        game.press(Key.P);
        double progress = number("scene.progress");
        game.press(Key.W);
        game.advance(5);
        assertThat(number("scene.progress")).isEqualTo(progress);
        assertThat(head()).isEqualTo("6,7");

        game.press(Key.ESCAPE);
        game.advance(0.5);
        assertThat(number("scene.progress"))
                .as("while the player finds the snake")
                .isEqualTo(progress);
        assertThat(step()).isEqualTo("7,7");
    }

    @Test
    void theButtonsPauseAndGoOn() {
        game.tap(find("Pause"));
        game.advance(1);
        assertThat(head()).isEqualTo("6,7");

        game.tap(find("Go on"));
        assertThat(find("Go on")).isNull();
        assertThat(step()).isEqualTo("7,7");
    }

    @Test
    void leavingTheWindowPausesIt() {
        game.send(new WindowEvent.FocusChanged(false));
        game.advance(1);

        assertThat(head()).isEqualTo("6,7");
        assertThat(find("Go on")).isNotNull();
    }

    private static TouchEvent touch(TouchEvent.Phase phase, float x, float y) {
        return new TouchEvent(phase, 1, new Vec2(x, y));
    }
}
