package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.copra2d.scene.Director;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavingTest extends Rig {
    private static final String GAME = """
            director = cc.Director:getInstance()
            scheduler, scene, left, right = director:getScheduler(), cc.Scene:create(), cc.Node:create(), cc.Node:create()
            local function says(word)
              return function(dt)
                print(word, type(dt) == "number" and dt or "", left:getPositionX(), math.random(1000))
                calls = (calls or 0) + 1
                if calls == saveAt then save() end
              end
            end
            functions = { fire = says("fire"), burn = says("burn"), spawn = says("spawn"), tick = says("tick") }
            walk = cc.RepeatForever:create(cc.Sequence:create(cc.MoveBy:create(0.2, cc.p(8, 0)), cc.CallFunc:create(says("step"))))
            left:scheduleUpdate(says("left"))
            right:scheduleUpdate(says("right"))

            function start()
              director:runWithScene(scene:addChild(left):addChild(right))
              left:runAction(walk)
              schedule(right, functions.fire, 0.1)
              schedule(left, functions.fire, 0.1)
              performWithDelay(right, functions.burn, 0.45)
              scheduler:scheduleScriptFunc(functions.spawn, 0.07)
              scheduler:scheduleScriptFunc(functions.tick, 0)
            end

            function save()
              saved = { left:saveTimers(functions), right:saveTimers(functions), scheduler:saveTimers(functions),
                        left:saveAction(walk), math.getrandomstate() }
            end

            function enter() director:runWithScene(scene:addChild(right):addChild(left)) end

            function load(saved)
              scheduler:restoreTimers(saved[3], functions)
              right:restoreTimers(saved[2], functions)
              left:restoreTimers(saved[1], functions)
              left:restoreAction(saved[4], walk)
              math.setrandomstate(saved[5])
            end""";

    @BeforeEach
    void start() {
        startScene();
        lua.eval("scheduler = director:getScheduler() function fire() print('fire') end");
    }

    @ParameterizedTest
    @ValueSource(ints = {17, 18, 19, 20, 21, 22, 23})
    void aGameSavedInACallbackGoesOnInAnotherDirector(int saveAt) {
        Director first = Director.headless();
        LuaScripts unbroken = open(first);
        unbroken.eval("saveAt = " + saveAt + " start()");
        first.mainLoop(0);
        int frames = 0;
        for (; unbroken.eval("return saved") == null; frames++) {
            first.mainLoop(1 / 60.0);
        }
        Object saved = unbroken.eval("return saved");
        List<String> expected = playAndEnd(first, 40 - frames);

        Director second = Director.headless();
        LuaScripts loaded = open(second);
        loaded.call("enter");
        second.mainLoop(0);
        loaded.call("load", saved);
        assertThat(playAndEnd(second, 40 - frames))
                .anyMatch(line -> line.startsWith("burn"))
                .isEqualTo(expected.subList(saveAt, expected.size()));
    }

    @Test
    void anActionRunsFromItsElapsedTimeWithNoPastCall() {
        run("""
                walk = cc.Sequence:create(cc.CallFunc:create(fire), cc.MoveBy:create(2, cc.p(100, 0)), cc.CallFunc:create(fire))
                print(node:runActionFrom(walk, 0.5):getElapsed(), node:getPositionX())""");
        director.mainLoop(1.5);
        assertThat(printed).containsExactly("0.5\t25.0", "fire");
        assertThat(lua.eval("return walk:isDone()")).isEqualTo(true);
    }

    @Test
    void runningFromTheMiddleReplacesTheNodesRunOfThatAction() {
        run("node:runActionFrom(schedule(node, fire, 1), 10.75)");
        director.mainLoop(1);
        assertThat(printed).containsExactly("fire");
    }

    @Test
    void aSpeedKeepsItsFactorAndAPausedActionItsPause() {
        run("""
                local function newSlide() return cc.Speed:create(cc.MoveBy:create(10, cc.p(100, 0)), 1) end
                local slide = node:runActionFrom(newSlide(), 1)
                slide:setSpeed(2)
                node:getActionManager():pauseTarget(node)
                other = cc.Node:create()
                scene:addChild(other)
                copy = other:restoreAction(node:saveAction(slide), newSlide())""");
        director.mainLoop(1);
        lua.eval("other:getActionManager():resumeTarget(other)");
        director.mainLoop(1);
        assertThat(lua.eval("return { copy:getSpeed(), copy:getElapsed(), other:getPositionX() }"))
                .isEqualTo(List.of(2.0, 3.0, 30.0));
    }

    @Test
    void restoredTimersReplaceTheOldOnesAndCanBeStopped() {
        run("""
                local functions = { fire = fire }
                schedule(node, fire, 1):setTag(7)
                id = scheduler:scheduleScriptFunc(fire, 1)
                local ofNode, ofScheduler = node:saveTimers(functions), scheduler:saveTimers(functions)
                scheduler:scheduleScriptFunc(function() print("later") end, 0)
                restored = node:restoreTimers(ofNode, functions)
                scheduler:restoreTimers(ofScheduler, functions)
                collectgarbage()""");
        director.getScheduler().after(0, dt -> printed.add("java"));
        director.mainLoop(1);
        assertThat(takePrinted()).containsExactly("fire", "java", "fire");
        lua.eval("assert(restored.fire == node:getActionByTag(7)) node:stopAction(restored.fire)");
        lua.eval("scheduler:unscheduleScriptEntry(id)");
        director.mainLoop(1);
        assertThat(printed).isEmpty();
    }

    @Test
    void whatCannotBeSavedIsNamedByItsLine() {
        assertThat(errorOf("schedule(node, function() end, 1)\nnode:saveTimers({ fire = fire })"))
                .contains("main.lua:2", "the function at main.lua:1 has no name");
        assertThat(errorOf("scheduler:scheduleScriptFunc(function() end, 1)\nscheduler:saveTimers()"))
                .contains("the function at main.lua:1 has no name");
        assertThat(errorOf("scene:startCoroutine(function() wait(1) end)\nscene:saveTimers()"))
                .contains("coroutine at main.lua:1");
        assertThat(errorOf("""
                local walker = cc.Node:create()
                walker:startCoroutine(function() waitForAction(cc.DelayTime:create(1)) end)
                walker:saveTimers()""")).contains("coroutine at main.lua:2");
        assertThat(errorOf("node:saveAction(cc.Hide:create())")).contains("has not run the action");
        assertThat(errorOf("node:saveTimers({ fire })")).contains("a function under a number");
    }

    @Test
    void aRefusedTextChangesNothing() {
        run("""
                schedule(node, fire, 1)
                scheduler:scheduleScriptFunc(fire, 1)
                ofNode, ofScheduler = node:saveTimers({ fire = fire }), scheduler:saveTimers({ fire = fire })""");
        assertThat(errorOf("node:restoreTimers(ofNode, { shoot = fire })")).contains("calls fire", "[shoot]");
        assertThat(errorOf("scheduler:restoreTimers(ofScheduler)")).contains("calls fire");
        assertThat(errorOf("node:restoreTimers(ofScheduler)")).contains("begins with \"copra-lua-scheduler\"");
        assertThat(errorOf("node:restoreTimers(ofNode:sub(1, -3), { fire = fire })"))
                .contains("damaged");
        assertThat(errorOf("math.setrandomstate('12')")).contains("main.lua:1", "must begin with copra-random");
        director.mainLoop(1);
        assertThat(printed).containsExactly("fire", "fire");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "42"})
    void theRandomStateBringsBackTheSameNumbersFromEitherGenerator(String seed) {
        run("math.randomseed(" + seed + ")\n" + """
                for _ = 1, 20 do
                  local state = math.getrandomstate()
                  local first = math.random(0)
                  if first % 2 == 0 then math.randomseed() else math.randomseed(1) end
                  math.setrandomstate(state .. "\\r\\n")
                  assert(math.random(0) == first)
                  print(first)
                end""");
        assertThat(printed).hasSize(20).doesNotHaveDuplicates();
    }

    @Test
    void aSeedGivesLuasOwnNumbersWhetherOrNotTheStateIsSaved() {
        run("""
                math.randomseed(42)
                local sum = 0
                for i = 1, 300 do
                  sum = sum * 31 + math.random(i) + math.random(-i, i * i * i * i * i * i)
                  math.getrandomstate()
                end
                print(sum, math.random(), math.random(0))""");
        assertThat(printed).containsExactly("-4044993578800923347\t0.93960793090569\t2007928495751904657");
    }

    @Test
    void randomStatesOfFormat1KeepOpening() {
        run("math.setrandomstate('copra-random 1 seeded a=1 b=2 c=3 d=4 end 88d28eb0') print(math.random(0))");
        assertThat(printed).containsExactly("11520");
        run("math.setrandomstate('copra-random 1 director state=12345 end a305d2d4')");
        assertThat(director.getRandomState()).isEqualTo(12_345);
    }

    @Test
    void javaCanUnscheduleAllOfTheSchedulersTimersAScriptsToo() {
        run("scheduler:scheduleScriptFunc(function() print('gone') end, 0)");
        director.getScheduler().timers().unscheduleAll();
        director.mainLoop(1);
        assertThat(printed).isEmpty();
        assertThat(lua.eval("return scheduler:saveTimers()")).asString().doesNotContain("timer id");
    }

    @Test
    void aGamesOwnLoadLeavesRequireAlone() {
        save("level.lua", "return 7");
        run("function load() error('not for scripts') end print((require('level')))");
        assertThat(printed).containsExactly("7");
    }

    @Test
    void textsOfFormat1KeepOpening() {
        run("""
                node:restoreTimers([[copra-lua-timers 1
                  node timers=copra-timers%00201%0020clock%0020lastPlace%003d2%0020end%00209ff8c01b
                  timer name=fire interval=705600000 repeats=1
                  run=copra-action%00201%0020run%0020time%003d176400000%0020place%003d1%0020end%0020b1bc0f30
                  end 84753366]], { fire = fire })
                scheduler:restoreTimers([[copra-lua-scheduler 1 scheduler lastId=1
                  timers=copra-timers%00201%0020clock%0020lastPlace%003d2%0020scheduler%0020timer%0020name%003d1\
                %0020anonymous%003d1%0020script%003d1%0020interval%003d705600000%0020due%003d529200000\
                %0020place%003d2%0020waited%003d176400000%0020end%002079f32517
                  timer id=1 name=fire end b45f51e3]], { fire = fire })""");
        director.mainLoop(0.5);
        assertThat(takePrinted()).isEmpty();
        director.mainLoop(0.25);
        assertThat(printed).containsExactly("fire", "fire");
    }

    private LuaScripts open(Director other) {
        LuaScripts scripts = LuaScripts.inFolder(other, folder);
        scripts.setOutput(printed::add);
        scripts.eval(GAME);
        return scripts;
    }

    private List<String> playAndEnd(Director other, int frames) {
        for (int frame = 0; frame < frames; frame++) {
            other.mainLoop(1 / 60.0);
        }
        other.end();
        other.mainLoop(0);
        return takePrinted();
    }
}
