package org.copra2d.lua;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.copra2d.scene.Node;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MemoryTest extends Rig {
    private static final int PER_FRAME = 100;

    /** Every way in which a node, its callbacks and the engine can hold each other. */
    private static final String CHURN = """
            local shared, dispatcher = cc.DelayTime:create(100), director:getEventDispatcher()
            local scheduler = director:getScheduler()
            local function touch(node)
              local listener = cc.EventListenerTouchOneByOne:create()
              listener:registerScriptHandler(function() return node end, cc.Handler.EVENT_TOUCH_BEGAN)
              dispatcher:addEventListenerWithSceneGraphPriority(listener, node)
            end
            local kinds = {
              function(node) node:scheduleUpdate(function() node:removeFromParent() end) scene:addChild(node) end,
              function(node) touch(node) scene:addChild(node) node:removeFromParent() end,
              function(node) node:runAction(shared) node:scheduleUpdate(function() return node end) end,
              function(node) node.never = cc.Sequence:create(shared, cc.CallFunc:create(function() return node end)) end,
              function(node) node:addChild(cc.Node:create():registerScriptHandler(function() return node end)) end,
              function(node) scene:addChild(node) node:runAction(cc.Sequence:create(cc.CallFunc:create(function() return node end), cc.RemoveSelf:create())) end,
              function(node) scene:addChild(node) node:startCoroutine(function() waitFrame() node:removeFromParent() wait(9) end) end,
              function(node) node.routine = node:startCoroutine(function() wait(9) end) end,
              function(node) coroutine.wrap(function() node:setTag(1) coroutine.yield() end)() end,
              function(node) local id id = scheduler:scheduleScriptFunc(function() scheduler:unscheduleScriptEntry(id) return node end, 0) end,
            }
            function churn(count)
              for i = 1, count do
                local node = cc.Node:create()
                node.self = node
                last = node
                kinds[i % #kinds + 1](node)
                if LEAK then LEAK[#LEAK + 1] = node end
              end
              return last
            end""";

    private record Usage(long luaBytes, long registryEntries, int pairs) {}

    @BeforeEach
    void start() {
        startScene();
    }

    @Test
    void aHundredThousandFinishedNodesLeaveNothingOnEitherSide() {
        lua.setMemoryLimit(32 << 20);
        lua.eval(CHURN);
        churn(20_000);
        Usage before = settledUsage();
        int mostPairs = 0;
        List<WeakReference<Object>> samples = new ArrayList<>();
        for (int round = 0; round < 100; round++) {
            samples.addAll(churn(1000));
            mostPairs = Math.max(mostPairs, lua.session().peers.count());
        }
        Usage after = settledUsage();

        assertThat(mostPairs)
                .as("pairs at any time, with no collection asked for")
                .isLessThan(50_000);
        assertThat(after.pairs()).isEqualTo(before.pairs());
        assertThat(after.registryEntries()).isEqualTo(before.registryEntries());
        assertThat(bytesWithoutRoomForIds() - before.luaBytes()).as("bytes").isLessThan(500_000);
        assertThat(samples).hasSize(1000).allMatch(sample -> sample.refersTo(null));
    }

    @Test
    void nodesThatJavaWasNeverGivenAreFreedLittleByLittleWithoutItsCollector() {
        lua.eval(CHURN + " node:scheduleUpdate(function() churn(20) end)");
        Peers peers = lua.session().peers;
        for (int frame = 0; frame < 1000; frame++) {
            frames(1);
            assertThat(peers.sleepers()).isZero();
            assertThat(peers.count()).isLessThan(3000);
        }
        assertThat(peers.made()).isGreaterThan(20_000);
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
    void aNodeThatJavaFoundByItselfIsPlainOnceItIsCleanedUpAndFreed() {
        run("node.word = 'lost' node = nil");
        Node found = director.getRunningScene().getChildAt(0);
        found.removeFromParent(false);
        settledUsage();
        lua.set("back", found);
        run("print(back.word) scene:addChild(back) back:removeFromParent()");
        run("back:startCoroutine(function() waitFrame() print('never') end)");
        lua.set("back", null);
        settledUsage();
        settledUsage();
        director.getRunningScene().addChild(found);
        frames(2);
        lua.set("back", found);
        run("print(back.word)");
        assertThat(printed).containsExactly("lost", "nil");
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
    void aNodeThatOnlyJavaHoldsKeepsItsFieldsAndCallbacks() {
        run("""
                local friend = cc.Node:create():setTag(3)
                node.friend = friend
                node:scheduleUpdate(function() print("update", friend:getTag()) end)
                """);
        Node held = (Node) lua.eval("local given = node node = nil return given");
        held.removeFromParent(false);
        settledUsage();
        director.getRunningScene().addChild(held);
        frames(1);
        held.removeFromParent();
        settledUsage();
        lua.set("back", held);
        run("print(back.friend:getTag())");
        assertThat(printed).containsExactly("update\t3", "3");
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
    void aNodeThatJavaKeepsUsingDoesNotGatherGarbage() {
        lua.eval(CHURN + " function use(node) node.uses = (node.uses or 0) + 1 return node.uses end");
        Node held = new Node();
        for (int round = 0; round < 10; round++) {
            lua.call("use", held);
            churn(500);
            lua.eval("collectgarbage()");
        }
        lua.call("use", held);
        assertThat(settledUsage().pairs()).isLessThan(1500);
        assertThat(lua.call("use", held)).isEqualTo(12L);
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

    /** Returns a node of each frame. */
    private List<WeakReference<Object>> churn(int count) {
        List<WeakReference<Object>> samples = new ArrayList<>();
        for (int made = 0; made < count; made += PER_FRAME) {
            // The last node is of another kind each time.
            samples.add(new WeakReference<>(lua.call("churn", PER_FRAME + made / PER_FRAME % 10)));
            frames(1);
        }
        return samples;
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

    private Usage settledUsage() {
        Session session = lua.session();
        lua.eval("last = nil");
        for (int round = 0; round < 10; round++) {
            session.sweeper.purge();
        }
        System.gc();
        long entries = 0;
        session.stack.pushNil();
        while (session.stack.next(session.stack.registry)) {
            entries++;
            session.stack.pop(1);
        }
        assertThat(session.stack.top()).as("values left on Lua's stack").isEqualTo(Machine.RECORDS);
        return new Usage(session.heapBytes(), entries, session.peers.count());
    }
}
