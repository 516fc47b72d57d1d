package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import org.copra2d.replay.Recorder;
import org.copra2d.scheduler.TimeSource;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Prints the figures of docs/lua.md. Its name keeps it out of the ordinary build. */
class SpeedReport extends Rig {
    @ParameterizedTest
    @CsvSource({"0.5, 0", "0.5, 200000", "10, 0"})
    void framesOfAGameThatMakesThreeHundredSpritesASecond(double lifetime, int tables) throws IOException {
        savePicture("a.png", 8, 8);
        startScene();
        run("""
                local lifetime, texture = %s, cc.TextureCache:addImage("a.png")
                data, gone = {}, 0
                for i = 1, %d do data[i] = { x = i, y = i } end
                local Bullet = class("Bullet", function() return cc.Sprite:createWithTexture(texture) end)
                function Bullet:ctor()
                  local finish = cc.CallFunc:create(function() gone = gone + 1 self:removeFromParent() end)
                  self:runAction(cc.Sequence:create(cc.MoveBy:create(lifetime, cc.p(0, 600)), finish))
                end
                scene:scheduleUpdate(function() for _ = 1, 5 do scene:addChild(Bullet.new()) end end)
                """.formatted(lifetime, tables));
        long[] nanos = sortedFrames(1200, 3600);
        System.out.printf(
                "%.0f sprites, %d tables: median %.2f ms, 99.9%% %.1f ms, longest %.1f ms%n",
                300 * lifetime,
                tables,
                nanos[nanos.length / 2] / 1e6,
                nanos[nanos.length * 999 / 1000] / 1e6,
                nanos[nanos.length - 1] / 1e6);
        assertThat((Long) lua.eval("return gone")).isGreaterThan(20_000);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void tablesOfAScript(boolean recorded) {
        if (recorded) {
            Recorder.inMemory(director, Map.of());
        }
        lua.define("now", arguments -> TimeSource.system().nanoTime());
        run("""
                local list, map, point, units, added = {}, {}, { x = 1, y = 2, z = 3 }, {}, 0
                for i = 1, 10000 do list[i], map["k" .. i], units[i] = i, i, {} end
                local function time(name, work)
                  local best = math.huge
                  for _ = 1, 20 do local start = now() work() best = math.min(best, now() - start) end
                  printf("%s: %.2f ms", name, best / 1e6)
                end
                local function sum(...) local total = 0 for _, value in ... do total = total + value end end
                time("pairs over a list", function() sum(pairs(list)) end)
                time("pairs over a map", function() sum(pairs(map)) end)
                time("next over a map", function() sum(next, map) end)
                time("pairs over a map with a new key", function() added = added - 1 map[added] = 1 sum(pairs(map)) end)
                time("pairs over a point", function() for _ = 1, 10000 do sum(pairs(point)) end end)
                time("stores", function() for i = 1, 10000 do list[i] = i end end)
                time("emptying", function()
                  local set = {}
                  for i = 1, 10000 do set[-i] = true end
                  for _ = 1, 10000 do set[next(set)] = nil end
                end)
                time("sort", function()
                  for i = 1, 10000 do units[i].y = i * 7919 % 10007 end
                  table.sort(units, function(a, b) return a.y < b.y end)
                end)""");
        System.out.println((recorded ? "Recorded: " : "Not recorded: ") + printed);
        assertThat(printed).hasSize(8);
    }

    private long[] sortedFrames(int warmUp, int count) {
        frames(warmUp);
        TimeSource clock = TimeSource.system();
        long[] nanos = new long[count];
        for (int frame = 0; frame < count; frame++) {
            long start = clock.nanoTime();
            frames(1);
            nanos[frame] = clock.nanoTime() - start;
        }
        Arrays.sort(nanos);
        return nanos;
    }
}
