package org.copra2d.examples.snake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.copra2d.audio.Playback;
import org.copra2d.input.Key;
import org.junit.jupiter.api.Test;

class RulesTest extends SnakeFixture {
    @Test
    void fruitScoresMakesItLongerAndIsServedAgain() {
        play();
        assertThat(steps(7)).endsWith("12,7");
        assertThat(number("scene.board.length")).isEqualTo(3);

        step();

        assertThat(number("scene.board.length")).isEqualTo(4);
        assertThat(value("scene.scoreLabel:getString()")).isEqualTo("1");
        assertThat(value("scene.board.fruit.kind")).isEqualTo("orange");
        assertThat(number("scene.board:speed()")).isGreaterThan(6);
        assertThat(game.getDirector().getAudio().getPlaybacks())
                .map(Playback::getSound)
                .contains(game.getDirector().getAudio().preload("snake/res/eat.wav"));
    }

    @Test
    void everyFifthFruitBringsACakeWorthFive() {
        play();
        run("scene.board.fruitsEaten = 3");
        feed();
        assertThat(value("scene.board.cake")).isNull();
        feed();

        run("scene.board.cake.x, scene.board.cake.y, scene.board.fruit.y = 10, 7, 1");
        steps(2);

        assertThat(number("scene.board.score")).isEqualTo(7);
        assertThat(value("scene.dishes.cake")).isNull();
    }

    @Test
    void aCakeThatIsLeftGoesAway() {
        play();
        run("scene.board.fruitsEaten = 4");
        feed();
        run("scene.board.cake.y, scene.board.fruit.y = 1, 2");
        Key[] round = {Key.UP, Key.LEFT, Key.DOWN, Key.RIGHT};
        for (int i = 0; i < 31; i++) {
            assertThat(value("scene.dishes.cake")).isNotNull();
            game.press(round[i % round.length]);
            step();
        }

        assertThat(value("scene.dishes.cake")).isNull();
        assertThat(number("scene.board.length"))
                .as("a snake that has chased its tail all the while")
                .isEqualTo(4);
        assertThat(hasCrashed()).isFalse();
    }

    @Test
    void theTailTakesUpAsManyBeadsAsTheHeadLays() {
        play();
        step();
        double parts = number("scene.snake:getChildrenCount()");

        steps(5);

        assertThat(number("scene.snake:getChildrenCount()")).isCloseTo(parts, within(4.0));
    }

    @Test
    void theHemEndsTheGameAndAgainStartsAfresh() {
        play();
        feed();
        game.press(Key.UP);
        awaitResult();
        assertThat(head()).isEqualTo("7,13");

        game.press(Key.ENTER);
        awaitTransition();

        assertThat(number("scene.board.score")).isZero();
        assertThat(number("scene.board.length")).isEqualTo(3);
        assertThat(step()).isEqualTo("6,7");
    }

    @Test
    void bitingItselfEndsTheGame() {
        play();
        feed();
        feed();
        game.press(Key.UP);
        game.press(Key.LEFT);
        steps(2);
        game.press(Key.DOWN);

        awaitResult();

        assertThat(head()).isEqualTo("8,8");
    }

    @Test
    void foodIsNeverServedOnTheSnakeEvenWhenItFillsTheBlanket() {
        showTitle();

        // It goes up and down the columns, and back along the bottom row.
        Object end = lua.eval("""
                local Board = require("Board")
                Board.COLUMNS, Board.ROWS = 6, 7
                local board = Board:create()
                board.fruit.x = 6
                repeat
                    board:arrive()
                    for _, food in pairs({ board.fruit, board.cake }) do assert(board:isFree(food, board.length)) end
                    local x, y = board.trail[1].x, board.trail[1].y
                    if y == 1 then board:turn(x == 1 and Board.UP or Board.LEFT)
                    elseif x % 2 == 1 then board:turn(y == 7 and Board.RIGHT or Board.UP)
                    else board:turn(y == 2 and x < 6 and Board.RIGHT or Board.DOWN) end
                until not board:depart()
                return board.length
                """);

        assertThat(end).isEqualTo(6L * 7);
    }

    @Test
    void aHigherScoreBecomesTheBestAndALowerDoesNot() {
        saved.setInt("best", 1);
        play();
        feed();
        assertThat(value("scene.newBest")).isNull();
        feed();
        assertThat(value("scene.newBest")).isEqualTo(true);
        game.press(Key.UP);
        awaitResult();
        game.press(Key.ENTER);
        awaitTransition();

        feed();

        assertThat(saved.getInt("best", 0)).isEqualTo(2);
        assertThat(value("scene.bestLabel:getString()")).isEqualTo("2");
    }

    @Test
    void theTitleTurnsTheSoundOffAndQuits() {
        showTitle();

        game.tap(find("Sound"));
        assertThat(saved.getBoolean("sound", true)).isFalse();
        assertThat(game.getDirector().getAudio().getMusicVolume()).isZero();

        game.tap(find("Quit"));
        game.getDirector().mainLoop(0);
        assertThat(game.getDirector().hasEnded()).isTrue();
    }

    @Test
    void aPausedGameThatIsLeftForTheTitleLeavesNoTimerBehind() {
        showTitle();
        int atTheTitle = game.getDirector().getScheduler().getTimerCount();
        game.press(Key.ENTER);
        awaitTransition();
        feed();
        game.press(Key.P);
        game.advance(0.5);

        game.tap(find("Title"));
        awaitTransition();

        assertThat(game.getDirector().getScheduler().getTimerCount()).isEqualTo(atTheTitle);
    }
}
