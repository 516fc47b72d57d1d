package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.ZoneId;
import java.util.List;
import org.copra2d.replay.DivergenceException;
import org.copra2d.replay.Recorder;
import org.junit.jupiter.api.Test;

class ReplayTest extends RecordedRig {
    private static final String SCENE = "scene = cc.Scene:create() cc.Director:getInstance():runWithScene(scene)\n";

    @Test
    void walksAndSortsThatDrawRandomNumbersReplay() {
        printedTwice(5, SCENE + """
                local byName, set, list = {}, {}, {}
                for i = 1, 300 do
                  list[i] = {}
                  byName["unit" .. i], byName[tostring(list[i])], set[list[i]] = list[i], list[i], true
                end
                scene:scheduleUpdate(function()
                  for _, unit in pairs(byName) do unit.y = math.random(20) end
                  for unit in next, set do unit.x = math.random(1000) end
                  table.sort(list, function(a, b) return a.y < b.y end)
                  print(list[1].x, list[150].x, list[300].x)
                end)""");
    }

    @Test
    void clocksAndTheHeapsSizeReplay() {
        printedTwice(5, SCENE + """
                math.randomseed(os.time() + math.floor(os.clock() * 1e6))
                scene:scheduleUpdate(function()
                  local spins, start = 0, os.clock()
                  while os.clock() < start + 0.001 do spins = spins + 1 end
                  print(spins, math.random(1000), os.date(), collectgarbage("count"), collectgarbage("step"),
                    cc.Director:getInstance():getSecondsPerFrame())
                end)""");
    }

    @Test
    void aReplayHasTheTimeZoneOfItsRecording() {
        lua.settings.zone = ZoneId.of("Asia/Tokyo");
        Recorder recorder = record();
        run(SCENE + "print(os.date('%H', 0), os.time({ year = 1970, month = 1, day = 1, hour = 9 }))");
        frames(1);
        recorder.close();
        assertThat(replay(scripts -> scripts.settings.zone = ZoneId.of("UTC"))).containsExactly("09\t0");
    }

    @Test
    void addressesReplayAndTellObjectsApart() {
        List<String> lines = printedTwice(1, SCENE + """
                local map, named = {}, setmetatable({}, { __tostring = function() return "a name" end })
                print(map)
                print(("%5.1f%% %s|%-16p|%s|%p"):format(1, map, map, named, 1))
                print({}, print, scene)""");
        String address = lines.get(0).substring("table: ".length());
        assertThat(lines.get(1)).isEqualTo("  1.0% table: " + address + "|" + address + "  |a name|(null)");
        assertThat(lines.get(2))
                .matches("table: 0x\\w{12}\tfunction: 0x\\w{12}\tcc.Scene: 0x\\w{12}")
                .doesNotContain(address);
    }

    @Test
    void finalizersRunInTheFramesInWhichTheyWereRecorded() {
        String script = SCENE + """
                local frame = 0
                scene:scheduleUpdate(function()
                  frame = frame + 1
                  local born = frame
                  setmetatable({}, { __gc = function() print(born, frame) end })
                  for _ = 1, garbage do local _ = ("x"):rep(4000) end
                end)""";
        Recorder recorder = record();
        lua.set("garbage", 100);
        run(script);
        frames(40);
        recorder.close();
        assertThat(replay(scripts -> scripts.set("garbage", 0))).isNotEmpty().isEqualTo(printed);
    }

    @Test
    void aCacheDropsInAReplayWhatItDroppedInTheRecording() throws IOException {
        savePicture("a.png", 2, 2);
        Recorder recorder = record();
        run(SCENE + """
                local cache = cc.Director:getInstance():getTextureCache()
                kept = { cache:addImage("a.png") }
                kept = keeps and kept
                cache:removeUnusedTextures()
                print(cache:getTextureForKey("a.png"))""");
        frames(1);
        recorder.close();
        assertThat(replay(scripts -> scripts.set("keeps", true)))
                .isEqualTo(printed)
                .containsExactly("nil");
    }

    @Test
    void aRecordingKeepsNoRemovedSpritesPictureInUse() throws IOException {
        savePicture("a.png", 2, 2);
        record();
        run(SCENE + "scene:addChild(cc.Sprite:create('a.png'))");
        frames(2);

        assertThat(lua.eval("""
                local director = cc.Director:getInstance()
                director:getRunningScene():removeAllChildren()
                director:getTextureCache():removeUnusedTextures()
                return director:getTextureCache():getTextureForKey("a.png") == nil""")).isEqualTo(true);
    }

    @Test
    void aStateThatIsOlderThanItsRecordingSaysSoOnce() {
        lua.set("level", 3);
        record();
        frames(3);
        assertThat(takeWarnings()).singleElement().asString().contains("used before the recording");
    }

    @Test
    void aWalkOfAWeakTableIsNamedOnceTheCollectorHasChangedIt() {
        record();
        run("""
                local weak, kept = setmetatable({}, { __mode = "k" }), {}
                function walk() for _ in pairs(weak) do end collectgarbage() end
                weak[kept] = true
                function add() weak[{}] = kept end""");
        lua.eval("walk() walk()");
        assertThat(warnings).isEmpty();
        lua.eval("add() walk() walk() add() walk() walk()");
        assertThat(takeWarnings())
                .singleElement()
                .asString()
                .startsWith("main.lua:2: warning: walking this weak table");
    }

    @Test
    void aTableWithWeakValuesIsNamedIfTheReplayDiverges() {
        Recorder recorder = record();
        run(SCENE + """
                local cache = setmetatable({}, { __mode = "v" })
                cache.entry = {}
                if collects then collectgarbage() end
                scene:setVisible(cache.entry ~= nil)""");
        frames(1);
        recorder.close();
        assertThatThrownBy(() -> replay(scripts -> scripts.set("collects", true)))
                .isInstanceOf(DivergenceException.class)
                .hasMessageContaining("main.lua:2: a table with weak values");
    }
}
