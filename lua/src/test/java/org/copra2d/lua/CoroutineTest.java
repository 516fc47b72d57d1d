package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.scheduler.Scheduled;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CoroutineTest extends Rig {
    @BeforeEach
    void start() {
        startScene();
        lua.eval("function now(...) print(director:getTotalFrames(), ...) end");
    }

    @Test
    void aCoroutineRunsAtOnceUpToItsFirstWait() {
        run("""
                node:startCoroutine(function(self, a, b, c)
                  print(self == node, a, b, c)
                  now(wait(0.5))
                  waitFrame()
                  now()
                  coroutine.yield()
                  now()
                end, 1, nil, 3)
                print("started")""");
        frames(60);
        assertThat(printed).containsExactly("true\t1\tnil\t3", "started", "30\t0.5", "31", "32");
        assertThat(director.getScheduler().getTimerCount()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {24, 30, 50, 60, 144})
    void aLoopOfWaitsDoesNotSlip(int rate) {
        run("count = 0 node:startCoroutine(function() while true do wait(0.07) count = count + 1 end end)");
        for (int frame = 1; frame <= 7 * rate; frame++) {
            director.mainLoop(1.0 / rate);
            assertThat(lua.eval("return count")).isEqualTo(frame * 100L / (7L * rate));
        }
    }

    @Test
    void aLongFrameIsNotMadeUpInABurst() {
        run("node:startCoroutine(function() while true do wait(0.1) now() end end)");
        director.mainLoop(10);
        frames(7);
        assertThat(printed).containsExactly("1", "2", "7");
    }

    @Test
    void aWaitIsOneTimerThatIsNotCalledMeanwhile() {
        run("node:startCoroutine(function() wait(10) end)");
        frames(100);
        List<Long> calls = new ArrayList<>();
        director.getScheduler().forEachEntry(entry -> calls.add(entry.calls()));
        assertThat(calls).containsExactly(0L);
    }

    @Test
    void waitsFollowTheNodesPauseAndTimeScale() {
        run("scene:setTimeScale(0.5) node:startCoroutine(function() wait(0.5) now() end)");
        frames(30);
        run("scene:pauseTree()");
        frames(100);
        run("scene:resumeTree()");
        frames(100);
        assertThat(printed).containsExactly("160");
    }

    @Test
    void waitUntilAsksOnceAStep() {
        run("""
                local asked = 0
                node:startCoroutine(function() waitUntil(function() asked = asked + 1 return asked == 4 end) now() end)""");
        frames(10);
        assertThat(printed).containsExactly("3");
    }

    @Test
    void waitForActionGoesOnInTheStepWhereTheActionEnds() {
        run("""
                node:startCoroutine(function()
                  now(waitForAction(cc.MoveBy:create(0.5, cc.p(10, 0))), node:getPositionX())
                  now(waitForAction(node:runAction(cc.MoveBy:create(0.5, cc.p(10, 0)))), node:getPositionX())
                  now(waitForAction(scene:runAction(cc.DelayTime:create(0.5))))
                  now(waitForAction(cc.DelayTime:create(100)))
                end)""");
        frames(100);
        run("node:stopAllActions()");
        frames(5);
        assertThat(printed).containsExactly("30\ttrue\t10.0", "60\ttrue\t20.0", "91\ttrue", "101\tfalse");
    }

    @ParameterizedTest
    @ValueSource(strings = {"wait(0.1)", "waitFrame()", "waitForAction(cc.DelayTime:create(0.1))"})
    void cleanupEndsACoroutineAndClosesItsVariables(String wait) {
        run("""
                routine = node:startCoroutine(function()
                  local _ <close> = setmetatable({}, { __close = function() print("closed", node:getTag()) end })
                  %s
                  print("never")
                end)
                node:removeFromParent()
                print(routine:isActive())
                scene:addChild(node)""".replace("%s", wait));
        frames(30);
        assertThat(printed).containsExactly("closed\t-1", "false");
    }

    @Test
    void aCoroutineThatRemovesItsNodeEndsAtItsNextWait() {
        run("""
                node:startCoroutine(function()
                  waitFrame()
                  node:removeFromParent()
                  scene:addChild(node)
                  print("still here")
                  waitFrame()
                  print("never")
                end)""");
        frames(5);
        assertThat(printed).containsExactly("still here");
    }

    @Test
    void aNodeThatIsTakenOutWithoutCleanupKeepsItsWait() {
        run("node:startCoroutine(function() wait(0.5) now() end)");
        frames(10);
        run("node:removeFromParent(false)");
        frames(100);
        run("scene:addChild(node)");
        frames(100);
        assertThat(printed).containsExactly("130");
    }

    @Test
    void coroutinesCanBeStoppedSinglyOrTogether() {
        run("""
                local function count(_, name) while true do waitFrame() print(name) end end
                node:startCoroutine(count, "a"):stop()
                node:startCoroutine(count, "b")""");
        frames(2);
        run("node:stopAllCoroutines()");
        frames(2);
        assertThat(printed).containsExactly("b", "b");
    }

    @Test
    void anErrorEndsOnlyItsCoroutineAndHasItsTraceback() {
        run("""
                local function fail() error("boom") end
                node:startCoroutine(function() waitFrame() fail() end)
                node:startCoroutine(function() fail() end)
                node:startCoroutine(function() pcall(wait, 0) print("fine") end)""");
        frames(3);
        assertThat(printed).containsExactly("fine");
        assertThat(takeFaults())
                .satisfiesExactly(
                        first -> assertThat(first).contains("main.lua:1: boom", "main.lua:3: in"),
                        second -> assertThat(second).contains("main.lua:1: boom", "main.lua:2: in"));
    }

    @Test
    void aWaitIsRefusedOutsideItsNodesCoroutine() {
        assertThat(errorOf("wait(1)")).startsWith("main.lua:1: 'wait' works only in");
        run("""
                node:startCoroutine(function()
                  mine = coroutine.running()
                  print(pcall(coroutine.wrap(function() waitFrame() end)))
                  print(pcall(wait, -1))
                  wait(1)
                end)""");
        assertThat(printed.get(0)).contains("'waitFrame' works only in");
        assertThat(printed.get(1)).contains("main.lua:4: bad argument #1 to 'wait' (seconds from 0");
        assertThat(errorOf("coroutine.resume(mine)")).contains("cannot resume a coroutine that belongs to a node");
    }

    @Test
    void aWaitForAFrameIsRefusedWhereItCannotYieldToItsNodeAndWorksAfterwards() {
        run("""
                node:startCoroutine(function()
                  waitFrame()
                  print(pcall(table.sort, { 1, 2 }, function() waitFrame() end))
                  coroutine.wrap(function()
                    scene:startCoroutine(function() waitFrame() now("inner") end)
                    print(pcall(function() waitFrame() end))
                  end)()
                  waitFrame(7)
                  now("outer")
                end)""");
        frames(3);
        assertThat(printed.get(0)).startsWith("false\tmain.lua:3: 'waitFrame' works only in");
        assertThat(printed.get(1)).startsWith("false\tmain.lua:6: 'waitFrame' works only in");
        assertThat(printed.subList(2, printed.size())).containsExactly("2\touter", "2\tinner");
        assertThat(takeWarnings()).containsExactly("main.lua:8: warning: waitFrame: argument #1 is not used");
    }

    @Test
    void toolsSeeTheLineOfEachWaitForAFrame() {
        run("""
                node:startCoroutine(function()
                  waitFrame()
                  pcall(waitFrame)
                  wait(0)
                  waitUntil(function() return false end)
                end)""");
        List<String> names = new ArrayList<>();
        for (int frame = 0; frame < 4; frame++) {
            director.getScheduler().forEachEntry(entry -> names.add(Scheduled.nameOf(entry.callback())));
            frames(1);
        }
        assertThat(names)
                .map(name -> name.replace("coroutine at main.lua:", ""))
                .containsExactly("2", "3", "4", "5");
    }

    @Test
    void aCoroutineSurvivesACollectionThatItAsksForAfterLosingItsNode() {
        run("""
                cc.Node:create():addTo(scene):startCoroutine(function(self)
                  waitFrame()
                  self:removeFromParent()
                  self = nil
                  coroutine.wrap(function() for _ = 1, 3 do collectgarbage() end end)()
                  print("still here")
                end)""");
        frames(2);
        assertThat(printed).containsExactly("still here");
    }

    @Test
    void plainCoroutinesWorkAndMayCallTheEngine() {
        run("""
                local outer = coroutine.wrap(function(a)
                  local inner = coroutine.create(function() node:setTag(coroutine.yield(node:getTag())) end)
                  print(coroutine.resume(inner))
                  local b = coroutine.yield(a + 1)
                  print(coroutine.resume(inner, b), coroutine.status(inner), coroutine.resume(inner))
                  error({ code = 7 })
                end)
                print(outer(1))
                print(select(2, pcall(outer, 5)).code, node:getTag(), pcall(outer))""");
        assertThat(printed)
                .containsExactly(
                        "true\t-1",
                        "2",
                        "true\tdead\tfalse\tcannot resume dead coroutine",
                        "7\t5\tfalse\tcannot resume dead coroutine");
    }
}
