package org.copra2d.examples.snake;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.copra2d.input.Key;
import org.copra2d.lua.LuaScripts;
import org.copra2d.math.Size;
import org.copra2d.replay.Recorder;
import org.copra2d.replay.Recording;
import org.copra2d.replay.Replay;
import org.copra2d.scene.Director;
import org.copra2d.testkit.AtEveryRate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WholeGameTest extends SnakeFixture {
    private static final String STATE = """
            local board = cc.Director:getInstance():getRunningScene().board
            local words = { board.score, board.fruit.x, board.fruit.y }
            for _, cell in ipairs(board.trail) do table.insert(words, cell.x .. "," .. cell.y) end
            return table.concat(words, " ")
            """;

    @AtEveryRate
    void theAutopilotPlaysTheSameGameAtAnyFrameRate() {
        lua.set("AUTOPLAY", true);
        showTitle();
        game.advanceUntil("it has eaten", 60, () -> number("scene.board.fruitsEaten") == 8);

        Director other = Director.headless(new Size(840, 660));
        other.setSeed(game.getDirector().getSeed());
        LuaScripts slow = LuaScripts.onClassPath(other, "snake");
        slow.set("AUTOPLAY", true);
        slow.run("main.lua");
        other.mainLoop(0);
        String hungry = "return cc.Director:getInstance():getRunningScene().board.fruitsEaten < 8";
        for (int frame = 0; frame < 600 && slow.eval(hungry).equals(true); frame++) {
            other.mainLoop(0.1);
        }

        assertThat(lua.eval(STATE)).isEqualTo(slow.eval(STATE));
        end(other);
    }

    @Test
    void theAutopilotStartsAgainAfterACrash() {
        lua.set("AUTOPLAY", true);
        showTitle();
        run("scene.board.isFree = function() return false end");
        awaitResult();

        game.advanceUntil("the next game comes", 3, () -> !hasCrashed());

        assertThat(step()).isEqualTo("6,7");
    }

    @Test
    void aPlayersGameReplaysWithoutTheirBestScoreAndSettings(@TempDir Path folder) {
        Path file = folder.resolve("snake.replay");
        saved.setInt("best", 40);
        saved.setBoolean("sound", false);
        Recorder recorder = Recorder.start(game.getDirector(), file);
        play();
        steps(9);
        game.press(Key.P);
        game.advance(0.5);
        game.press(Key.P);
        game.press(Key.UP);
        awaitResult();
        game.advance(0.5);
        recorder.close();

        Recording recording = Recording.open(file);
        Director other = Director.headless(recording.getSize());
        Replay replay = Replay.start(other, recording);
        LuaScripts replayed = LuaScripts.onClassPath(other, "snake");
        replayed.run("main.lua");
        replay.playToEnd();

        assertThat(replayed.eval(STATE)).isEqualTo(lua.eval(STATE)).asString().contains("14,13");
        end(other);
    }

    private static void end(Director director) {
        director.end();
        director.mainLoop(0);
    }
}
