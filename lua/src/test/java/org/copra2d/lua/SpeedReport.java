package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Arrays;
import org.copra2d.scheduler.TimeSource;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
