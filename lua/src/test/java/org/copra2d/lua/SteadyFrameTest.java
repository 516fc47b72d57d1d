package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SteadyFrameTest extends Rig {
    private static final int FRAMES = 20;
    private static final int MAX_ROUNDS = 60;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void scriptedMovementAllocatesNothingInJava(boolean forgiving) throws IOException {
        if (forgiving) {
            forgive();
        }
        savePicture("a.png", 8, 8);
        startScene();
        run("""
                local function move(sprite, dt)
                  local x, y = sprite:getPosition()
                  sprite:setPosition(x + dt, y):setPosition(cc.p(x + dt, y + 1)):move(x + dt, y)
                  sprite:setPositionY(sprite:getPositionY() + dt):setRotation(sprite:getRotation() + 1)
                  sprite:setScale(sprite:getScaleX()):setOpacity(sprite:getOpacity()):setLocalZOrder(1000)
                  sprite:setVisible(sprite:getParent() == scene and sprite:getLocalZOrder() == 1000)
                end
                sprites = {}
                for i = 1, 4 do sprites[i] = cc.Sprite:create("a.png"):addTo(scene) end
                sprites[1]:scheduleUpdate(function(dt) move(sprites[1], dt) end)
                director:getScheduler():scheduleScriptFunc(function(dt) move(sprites[2], dt) end, 0.05)
                sprites[3]:startCoroutine(function(self) while true do move(self, waitFrame()) end end)
                sprites[4]:startCoroutine(function(self) waitUntil(function() move(self, 1) end) end)""");

        assertThat(bytesOfASteadyRound()).isZero();
        assertThat(lua.eval("for _, each in ipairs(sprites) do assert(each:getPositionX() > 0.25) end return #sprites"))
                .isEqualTo(4L);
    }

    @Test
    void clearingADrawNodeAndDrawingItAgainAllocatesNothingInJava() {
        startScene();
        run("""
                local a, b, c, d, red = cc.p(10, 10), cc.p(90, 50), cc.p(10, 90), cc.p(30, 50), cc.c4f(1, 0, 0, 0.5)
                local node = cc.DrawNode:create():addTo(scene)
                node:scheduleUpdate(function()
                  node:clear():drawLine(a, b, red):drawRect(a, b, red):drawSolidRect(a, b, red):drawDot(a, 5, red)
                  node:drawSegment(a, b, 2, red):drawCircle(b, 9, 0, 12, true, red):drawSolidCircle(b, 9, 0, 12, red)
                  node:drawPolygon({ a, b, c, d }, 4, red, 1, red):drawPoints({ a, b }, 2, red)
                end)""");

        assertThat(bytesOfASteadyRound()).isZero();
        assertThat(director.getStats().quads()).isGreaterThan(200);
    }

    /** The JVM allocates on this thread as it links and compiles, but a frame that allocates does so in every round. */
    private long bytesOfASteadyRound() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long bytes = -1;
        for (int round = 0; round < MAX_ROUNDS && bytes != 0; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            frames(FRAMES);
            bytes = threads.getCurrentThreadAllocatedBytes() - before;
        }
        return bytes;
    }
}
