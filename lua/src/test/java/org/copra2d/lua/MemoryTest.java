package org.copra2d.lua;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.copra2d.scene.Node;
import org.junit.jupiter.api.Test;

class MemoryTest extends MemoryRig {
    /** Garbage gathers until a sweep begins, while it lasts, and again if it was made too late for that one. */
    private static final int UNSWEPT = 6 * Sweeper.LEAST_BETWEEN_SWEEPS;

    @Test
    void aHundredThousandFinishedNodesLeaveNothingOnEitherSide() {
        lua.eval(CHURN);
        churn(20_000);
        Usage before = settledUsage();
        List<WeakReference<Object>> samples = new ArrayList<>();
        for (int round = 0; round < 100; round++) {
            samples.addAll(churn(1000));
        }
        Usage after = settledUsage();

        assertThat(after.pairs()).isEqualTo(before.pairs());
        assertThat(after.registryEntries()).isEqualTo(before.registryEntries());
        assertThat(bytesWithoutRoomForIds() - before.luaBytes()).as("bytes").isLessThan(500_000);
        assertThat(samples).hasSize(1000).allMatch(sample -> sample.refersTo(null));
    }

    @Test
    void nodesThatJavaNeverSawAreFreedLittleByLittleWithoutItsCollector() {
        lua.eval(CHURN + """

                node:scheduleUpdate(function()
                  churn(20)
                  for _, child in ipairs(scene:getChildren()) do assert(child:getParent():getChildByName("none") == nil) end
                end)""");
        Peers peers = lua.session().peers;
        for (int frame = 0; frame < 1000; frame++) {
            frames(1);
            assertThat(peers.hasSleepingNodes()).isFalse();
            assertThat(peers.count()).isLessThan(UNSWEPT);
        }
        assertThat(peers.made()).isGreaterThan(10L * UNSWEPT);
    }

    /** Java's collector may run at any time or never, so the bound is that at which it is asked to. */
    @Test
    void nodesThatJavaHasSeenPileUpNoFurtherThanTheMemoryLimitAllows() {
        long limit = 32 << 20;
        long waiting = limit / Sweeper.BYTES_PER_SLEEPER;
        lua.setMemoryLimit(limit);
        lua.eval("""
                function spawn()
                  for _ = 1, 20 do
                    local made = cc.Node:create():addTo(node)
                    made.finish = function() made:removeFromParent() end
                    made:runAction(cc.CallFunc:create(made.finish))
                  end
                end""");
        Node parent = director.getRunningScene().getChildAt(0);
        Peers peers = lua.session().peers;
        int mostAsleep = 0;
        while (peers.made() < 8 * waiting) {
            lua.call("spawn");
            assertThat(parent.getChildren()).hasSize(20);
            frames(1);
            mostAsleep = Math.max(mostAsleep, peers.sleepers());
            // A sweep can be under way when the bound is reached, and the next waits for a quarter of the sleepers.
            assertThat((long) peers.count()).isLessThan(waiting * 3 / 2 + 2 * UNSWEPT);
        }
        assertThat(mostAsleep).isPositive();
    }

    @Test
    void aCoroutineOutlivesACollectionInOneThatItRuns() {
        run("""
                cc.Node:create():addTo(scene):startCoroutine(function(self)
                  waitFrame()
                  watched = setmetatable({ (coroutine.running()) }, { __mode = "v" })
                  self:removeFromParent()
                  coroutine.wrap(function() collectgarbage() print(watched[1] ~= nil) end)()
                end)""");
        frames(2);
        assertThat(printed).containsExactly("true");
    }

    @Test
    void askingWhetherTheKeysOfAWeakTableAreNullDoesNotKeepThem() {
        run("""
                seen = setmetatable({}, { __mode = "k" })
                node:scheduleUpdate(function()
                  for _ = 1, 20 do seen[cc.Node:create():addTo(scene):removeFromParent()] = true end
                  for gone in pairs(seen) do assert(tolua.isnull(gone)) end
                end)""");
        frames(300);
        assertThat(lua.session().peers.count()).isLessThan(UNSWEPT);
    }

    @Test
    void whatSweepsHaveSeenRunningIsFreedOnceItStops() {
        int before = settledUsage().pairs();
        run("""
                for i = 1, 300 do
                  local made = cc.Node:create():addTo(i % 3 == 0 and scene or node):setTag(i % 3)
                  made:runAction(cc.Sequence:create(cc.Speed:create(cc.DelayTime:create(1), 2), cc.Hide:create()))
                end""");
        assertThat(settledUsage().pairs()).isEqualTo(before + 1500);
        run("for _, child in ipairs(node:getChildren()) do child:removeFromParent(child:getTag() == 1) end");
        assertThat(settledUsage().pairs()).isEqualTo(before + 500);
        frames(40);
        assertThat(settledUsage().pairs()).isEqualTo(before + 100);
    }

    /** Scripts and Java move nodes about while sweeps are under way, and keep them only by other nodes. */
    @Test
    void whatIsStillInUseSurvivesSweepsThatSpanFrames() {
        run("""
                local kept, serial = {}, 0
                local function make()
                  serial = serial + 1
                  local made = cc.Node:create():setTag(serial)
                  made.tag, made.action = serial, cc.DelayTime:create(1):setTag(serial)
                  return made
                end
                function verify(top)
                  assert(top.tag == top:getTag() and top.action:getTag() == top.tag)
                  for _, child in ipairs(top:getChildren()) do verify(child) end
                end
                function lend() return make():addChild(make()) end
                for i = 1, 100 do kept[i] = make() end
                node:scheduleUpdate(function()
                  for _ = 1, 10 do
                    local a, b = math.random(#kept), math.random(#kept)
                    local first, second, choice = kept[a], kept[b], math.random(4)
                    if choice <= 2 and not first:getParent() and not second:getParent() and a ~= b then
                      first:addChild(second)
                      kept[choice == 1 and a or b] = make()
                    elseif choice == 3 then
                      verify(first:getParent() or first)
                      kept[a] = make()
                    end
                    -- Enough garbage for Lua's own cycles to end in the middle of a frame.
                    local _ = ("x"):rep(math.random(4000)) .. serial
                  end
                end)""");
        List<Object> lent = new ArrayList<>();
        for (int frame = 0; frame < 2000; frame++) {
            frames(1);
            if (frame % 7 == 0) {
                lent.add(lua.call("lend"));
            }
            if (lent.size() > 30) {
                lua.call("verify", lent.remove(0));
            }
        }
        assertThat(faults).isEmpty();
        assertThat(lua.session().peers.made()).isGreaterThan(15_000);
        assertThat(lua.session().peers.count() - lua.session().peers.sleepers()).isLessThan(5000);
    }

    @Test
    void listenersOfFreedNodesCanStillBeRemovedByName() {
        run("""
                local dispatcher = director:getEventDispatcher()
                listener = cc.EventListenerCustom:create("ping", print)
                node:scheduleUpdate(function()
                  for _ = 1, 20 do dispatcher:addEventListenerWithSceneGraphPriority(listener:clone(), cc.Node:create()) end
                  if director:getTotalFrames() % 50 == 0 then dispatcher:removeCustomEventListeners("ping") end
                end)""");
        frames(300);
        assertThat(faults).isEmpty();
    }

    @Test
    void theSameMeasuresShowALeak() {
        lua.eval(CHURN);
        Usage before = settledUsage();
        lua.eval("LEAK = {}");
        List<WeakReference<Object>> samples = churn(3000);
        Usage after = settledUsage();
        assertThat(after.pairs() - before.pairs()).isGreaterThan(3000);
        assertThat(after.luaBytes() - before.luaBytes()).isGreaterThan(1_000_000);
        assertThat(samples).noneMatch(sample -> sample.refersTo(null));
    }

    @Test
    void collectgarbageFreesNodesAtOnce() {
        assertThat(lua.eval("""
                collectgarbage()
                local before = collectgarbage("count")
                for i = 1, 1000 do local node = cc.Node:create() node.self, node.text = node, ("x"):rep(3000) .. i end
                local grown = collectgarbage("count")
                collectgarbage()
                return { grown - before > 3000, collectgarbage("count") - before < 100 }""")).isEqualTo(List.of(true, true));
    }

    @Test
    void aNodeInTheSceneKeepsItsFieldsAndItsIdentity() {
        run("""
                node.score, node.spare, names = 7, cc.Node:create():setTag(3), setmetatable({ [node] = "hero" }, { __mode = "k" })
                node:setName("hero")
                node:runAction(cc.Sequence:create({ cc.DelayTime:create(0.1), cc.CallFunc:create(function(self, data) print(self.score, data.x) end, { x = 1 }) }))
                node = nil""");
        settledUsage();
        frames(10);
        run(
                "local found = scene:getChildByName('hero') print(found.score, found.spare:getTag(), found.unset, names[found], found:getParent() == scene)");
        assertThat(printed).containsExactly("7\t1", "7\t3\tnil\thero\ttrue");
    }

    @Test
    void aTreeInNoSceneLivesByAnyOfItsNodes() {
        run("""
                local top, sibling = cc.Node:create(), cc.Node:create()
                leaf = cc.Node:create()
                top:addChild(leaf):addChild(sibling, 0, "sibling")
                sibling.word = 'kept'""");
        settledUsage();
        assertThat(lua.eval("return leaf:getParent():getChildByName('sibling').word"))
                .isEqualTo("kept");
    }

    @Test
    void aSceneLowerOnTheStackAndATransitionsSceneAreKept() {
        run("""
                local top = cc.Scene:create()
                scene.word, top.word = "below", "above"
                change, scene, node = cc.TransitionFade:create(0.1, top), nil, nil""");
        settledUsage();
        run("director:pushScene(change) change = nil");
        frames(20);
        settledUsage();
        run("print(director:getRunningScene().word) director:popScene()");
        frames(1);
        run("print(director:getRunningScene().word)");
        assertThat(printed).containsExactly("above", "below");
    }

    @Test
    void aFewNodesWithLargeFieldsAreFreedBeforeTheyFillTheMemory() {
        lua.setMemoryLimit(64 << 20);
        run(
                "local big = string.rep('x', 1000):rep(1000) n = 0 node:scheduleUpdate(function() n = n + 1 cc.Node:create().data = big .. n end)");
        frames(300);
        assertThat(lua.eval("return n")).isEqualTo(300L);
    }

    @Test
    void aClosedStateLetsGoOfJavasNodes() {
        Node own = new Node();
        lua.set("own", own);
        WeakReference<Object> session = new WeakReference<>(lua.session());
        run("own:scheduleUpdate(print) schedule(own, print, 1) own:startCoroutine(function() wait(1) end)");
        lua.close();
        frames(1);
        System.gc();
        assertThat(session.refersTo(null)).isTrue();
        assertThat(own.getNumberOfRunningActions()).isZero();
    }

    /**
     * The two tables by id keep the room of their fullest moment, which depends on when Java's collector ran. Filling
     * them has Lua size them anew, and the same filling of two empty tables shows what to take off for it.
     */
    private long bytesWithoutRoomForIds() {
        String measure = """
                local function bytesAfterFilling(tables)
                  for _, filled in ipairs(tables) do
                    for i = 1, 100000 do filled[i + 0.5] = true end
                    for i = 1, 100000 do filled[i + 0.5] = nil end
                  end
                  collectgarbage()
                  return heapBytes()
                end
                local empty = { {}, {} }
                local bytes = bytesAfterFilling({ records, reachable })
                return bytes - (bytesAfterFilling(empty) - bytes)""";
        Stack stack = lua.session().stack;
        assertThat(stack.pushChunk(measure.getBytes(UTF_8), "measure")).isTrue();
        assertThat(stack.protectedCall(0, 1, 0)).as(() -> stack.toText(-1)).isTrue();
        long bytes = stack.toInteger(-1);
        stack.pop(1);
        return bytes;
    }
}
