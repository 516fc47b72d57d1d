package org.copra2d.lua;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.copra2d.file.WritableFolder;
import org.copra2d.jvm.Folders;
import org.copra2d.replay.Recorder;
import org.copra2d.replay.Recording;
import org.copra2d.replay.Replay;
import org.copra2d.scene.Director;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedDataReplayTest {
    private static final String GAME = """
            local saved = cc.UserDefault:getInstance()
            local path = cc.FileUtils:getInstance():getWritablePath() .. "runs.txt"
            local level = saved:getIntegerForKey("level", 1)
            saved:setIntegerForKey("level", level + 1)
            assert(io.open(path, "a")):write("run " .. level .. ";"):close()
            local scene = cc.Scene:create()
            cc.Director:getInstance():runWithScene(scene)
            performWithDelay(scene, function()
                local text = "level " .. level .. ", " .. cc.FileUtils:getInstance():getStringFromFile(path)
                scene:addChild(cc.Label:createWithSystemFont(text, "", 20))
                print(text)
            end, 0.1)""";

    private final List<String> printed = new ArrayList<>();

    @Test
    void aReplayGetsTheValuesAndFilesThatTheScriptReadAndSavesNone(@TempDir Path home) throws IOException {
        WritableFolder player = Folders.writable(home);
        record(player);
        Recording second = record(player);
        record(player);
        String preferences = player.at("preferences.txt").readText(1);
        printed.clear();

        for (WritableFolder folder : List.of(player, WritableFolder.inMemory())) {
            Director director = Director.headless();
            Replay replay = Replay.start(director, second);
            start(director, folder);
            replay.playToEnd();
            end(director);
        }

        assertThat(printed).containsExactly("level 2, run 1;run 2;", "level 2, run 1;run 2;");
        assertThat(player.at("runs.txt").readText(1)).isEqualTo("run 1;run 2;run 3;");
        assertThat(player.at("preferences.txt").readText(1))
                .isEqualTo(preferences)
                .contains("level = 4");
    }

    private Recording record(WritableFolder saves) throws IOException {
        Director director = Director.headless();
        Recorder recorder = Recorder.inMemory(director, Map.of());
        start(director, saves);
        for (int frame = 0; frame < 4; frame++) {
            director.mainLoop(0.1);
        }
        end(director);
        return Recording.of("game", recorder.toBytes());
    }

    private void start(Director director, WritableFolder saves) throws IOException {
        WritableFolder scripts = WritableFolder.inMemory();
        scripts.write("main.lua", GAME.getBytes(UTF_8));
        LuaScripts lua = LuaScripts.inFolder(director, scripts);
        lua.setWritableFolder(saves);
        lua.setOutput(printed::add);
        lua.run("main.lua");
    }

    private static void end(Director director) {
        director.end();
        director.mainLoop(0);
    }
}
