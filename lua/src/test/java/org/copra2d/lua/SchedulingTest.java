package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.scene.Node;
import org.copra2d.scheduler.CallbackException;
import org.copra2d.scheduler.Scheduled;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SchedulingTest extends Rig {
    @BeforeEach
    void start() {
        startScene();
        lua.eval("scheduler = director:getScheduler()");
    }

    @Test
    void aScriptTimerFiresOnExactFramesUntilItIsUnscheduled() {
        run("""
                local calls, id = 0
                id = scheduler:scheduleScriptFunc(function(dt)
                  calls = calls + 1
                  print(director:getTotalFrames(), string.format("%.3f", dt))
                  if calls == 3 then scheduler:unscheduleScriptEntry(id) scheduler:unscheduleScriptEntry(id) end
                end, 0.1, false)
                scheduler:scheduleScriptFunc(function() print("paused") end, 0, true)""");
        frames(60);
        assertThat(printed).containsExactly("6\t0.100", "12\t0.100", "18\t0.100");
    }

    @Test
    void aStepRunsActionsThenUpdatesByPriorityThenJavasTimersThenScriptTimers() {
        run("""
                scheduler:scheduleScriptFunc(function() print("script timer") end, 0, false)
                node:scheduleUpdateWithPriorityLua(function() print("lua 1") end, 1)
                scene:scheduleUpdateWithPriorityLua(function() print("lua -1") end, -1)
                performWithDelay(node, function() print("action") end, 0)""");
        director.getScheduler().every(0, dt -> printed.add("java timer"));
        director.getScheduler().timers().scheduleUpdate(dt -> printed.add("java 0"), 0);
        frames(1);
        assertThat(printed).containsExactly("action", "lua -1", "java 0", "lua 1", "java timer", "script timer");
    }

    @Test
    void aNodeHasOneUpdate() {
        run("node:scheduleUpdate(function() print('a') end) node:scheduleUpdate(function() print('b') end)");
        frames(2);
        run("node:unscheduleUpdate()");
        frames(2);
        assertThat(printed).containsExactly("b", "b");
    }

    @Test
    void scheduleAndPerformWithDelayAreActionsThatGetTheirNode() {
        run("""
                schedule(node, function(self) print(director:getTotalFrames(), self == node) end, 0.1)
                performWithDelay(node, function() print("once") end, 0.15)
                performWithDelay(node, function() print("never") end, 1)""");
        frames(12);
        run("print(node:getNumberOfRunningActions()) node:stopAllActions()");
        frames(90);
        assertThat(printed).containsExactly("6\ttrue", "once", "12\ttrue", "2");
    }

    @Test
    void scheduleWithNoIntervalCallsOnceAStep() {
        run("schedule(node, function() print('x') end, 0)");
        frames(3);
        assertThat(printed).hasSize(3);
    }

    @Test
    void aHandlerHearsTheLifecycleOfANodeMadeInJavaToo() {
        Node made = new Node();
        lua.set("made", made);
        run("made:registerScriptHandler(print) scene:addChild(made)");
        made.removeFromParent();
        assertThat(printed).containsExactly("enter", "enterTransitionFinish", "exitTransitionStart", "exit", "cleanup");
    }

    @Test
    void handlersStillRunWhenTheDirectorEndsAndThenTheStateIsClosed() {
        run("node:registerScriptHandler(print)");
        director.end();
        frames(1);
        assertThat(printed).containsExactly("exitTransitionStart", "exit", "cleanup");
        assertThatThrownBy(() -> lua.eval("return 1")).hasMessage("the Lua state is closed");
    }

    @Test
    void toolsSeeEachCallbacksFileAndLine() {
        run("""
                scheduler:scheduleScriptFunc(function() end, 1, false)
                local function update() end
                node:scheduleUpdate(handler(node, update))
                schedule(node, function() end, 1)
                node:startCoroutine(function()
                  wait(5)
                end)""");
        List<String> names = new ArrayList<>();
        director.getScheduler().forEachEntry(entry -> names.add(Scheduled.nameOf(entry.callback())));
        assertThat(names)
                .containsExactlyInAnyOrder(
                        "main.lua:1",
                        "main.lua:2",
                        "repeatForever(sequence(main.lua:4, callFuncN()))",
                        "coroutine at main.lua:6");
    }

    @Test
    void anErrorRobsNoOtherCallbackAndItsOwnStaysScheduled() {
        director.getScheduler().setErrorHandler(null);
        run("""
                local function inner() error("boom") end
                scheduler:scheduleScriptFunc(function() inner() end, 0, false)
                scheduler:scheduleScriptFunc(function() print("second") end, 0, false)""");
        for (int frame = 0; frame < 2; frame++) {
            assertThatThrownBy(() -> frames(1))
                    .isInstanceOf(CallbackException.class)
                    .hasCauseInstanceOf(LuaException.class)
                    .hasMessageContainingAll("main.lua:1: boom", "stack traceback:", "main.lua:2: in function");
        }
        assertThat(printed).containsExactly("second", "second");
    }

    @Test
    void anErrorInAHookDoesNotCutShortTheScriptThatSetItOff() {
        run("""
                local child = cc.Node:create()
                child:registerScriptHandler(function(event) if event == "enter" then error("boom") end end)
                scene:addChild(child)
                print("went on")""");
        assertThat(printed).containsExactly("went on");
        assertThat(takeFaults()).singleElement().asString().contains("main.lua:2: boom");
    }
}
