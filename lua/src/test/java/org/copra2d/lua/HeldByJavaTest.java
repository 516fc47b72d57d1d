package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.copra2d.lua.bind.LuaRef;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What only Java holds keeps all that it refers to in Lua, and nothing else. */
class HeldByJavaTest extends MemoryRig {
    private static final class Door {
        final List<LuaRef> bells = new ArrayList<>();
    }

    private static final class Holder extends Node {
        Node other;
    }

    private final List<Object> kept = new ArrayList<>();

    static Stream<Named<Function<Scene, Node>>> searches() {
        return Stream.of(
                Named.of("by index", scene -> scene.getChildAt(0)),
                Named.of("by name", scene -> scene.getChildByName("hero")),
                Named.of("by tag", scene -> scene.getChildByTag(5)),
                Named.of("at any depth", scene -> scene.getDescendantByName("hero")),
                Named.of("in the list", scene -> scene.getChildren().get(0)),
                Named.of("by type", scene -> scene.getChildren(Node.class).get(0)),
                Named.of(
                        "as a parent", scene -> scene.getDescendantByName("hat").getParent()));
    }

    @ParameterizedTest
    @MethodSource("searches")
    void aCleanedUpNodeThatJavaFoundKeepsItsClassAndFields(Function<Scene, Node> search) {
        run("""
                local Hero = class("Hero", cc.Node)
                function Hero:greet() return self.word end
                node:removeFromParent()
                local hero = Hero:create():addTo(scene):setName("hero"):setTag(5)
                hero.word = "kept"
                cc.Node:create():addTo(hero):setName("hat").word = "too"
                """);
        Node found = search.apply(director.getRunningScene());
        lua.eval("scene:removeAllChildren()");
        settledUsage();
        lua.set("back", found);
        run("print(back:greet(), back:getChildByName('hat').word, tolua.isnull(back))");
        assertThat(printed).containsExactly("kept\ttoo\ttrue");
    }

    @Test
    void aFoundNodeKeepsTheTreeThatItIsIn() {
        run("""
                node.word = "above"
                node:addChild(cc.Node:create(), 0, "hat"):addChild(cc.Node:create(), 0, "boot")
                node:getChildByName("boot").word = "beside"
                """);
        Node hat = director.getRunningScene().getDescendantByName("hat");
        run("node:removeFromParent() node = nil");
        settledUsage();
        lua.set("back", hat.getParent());
        run("print(back.word, back:getChildByName('boot').word)");
        assertThat(printed).containsExactly("above\tbeside");
    }

    @Test
    void aNodeThatAParentOrAModuleWasGivenKeepsItsFields() {
        lua.set("parent", new Node() {
            @Override
            public void addChild(Node child, int z) {
                kept.add(child);
                super.addChild(child, z);
            }
        });
        lua.install(binder -> {
            binder.function("keep(nodes: cc.Node[])", in -> kept.addAll(in.objects(Node.class)));
            binder.classNamed("cc.Node", Node.class)
                    .method("keep()", (node, in) -> kept.add(node))
                    .maker("kept()", in -> keep(new Node()));
        });
        run("""
                local function named(made, word) made.word = word return made end
                named(cc.Node:create(), "child"):addTo(parent):removeFromParent()
                keep({ named(cc.Node:create(), "argument") })
                named(cc.Node:create(), "self"):keep()
                named(cc.Node:kept(), "result")""");
        settledUsage();
        lua.set("back", kept);
        run("for _, each in ipairs(back) do print(each.word) end");
        assertThat(printed).containsExactly("child", "argument", "self", "result");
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
    void aFoundNodeKeepsItsListenersAndWhatWasStartedOnIt() {
        Node found = director.getRunningScene().getChildAt(0);
        run("""
                local friend = cc.Node:create():setTag(3)
                local function tell(what) return function() print(what .. friend:getTag()) end end
                local listener = cc.EventListenerCustom:create("ping", tell("listener"))
                director:getEventDispatcher():addEventListenerWithSceneGraphPriority(listener, node)
                node:removeFromParent()
                node:runAction(cc.Sequence:create(cc.DelayTime:create(0.02), cc.CallFunc:create(tell("action"))))
                performWithDelay(node, tell("timer"), 0.04)
                node:startCoroutine(function() wait(0.06) tell("coroutine")() end)
                node = nil""");
        settledUsage();
        director.getRunningScene().addChild(found);
        frames(6);
        run("director:getEventDispatcher():dispatchCustomEvent('ping')");
        assertThat(printed).containsExactly("action3", "timer3", "coroutine3", "listener3");
    }

    /** Each stores {@code friend} so that {@code node:get()} returns it. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "node.get = function() return friend end",
                "node.set = { [friend] = true } function node:get() return (next(self.set)) end",
                "node.box = setmetatable({}, { __index = { friend } }) function node:get() return self.box[1] end",
                "node:setUserObject(friend) node.get = node.getUserObject",
                "tolua.setpeer(node, { get = function() return friend end })",
                "node.get = coroutine.wrap(function() return friend end)",
                "node.get = coroutine.wrap(function(own) coroutine.yield() return own end) node.get(friend)",
                "node.get = coroutine.wrap(function(...) coroutine.yield() return ... end) node.get(friend)",
                "side = setmetatable({ [node] = friend }, { __mode = 'k' }) function node:get() return side[self] end",
                "node.side = setmetatable({ [scene] = friend }, { __mode = 'k' }) function node:get() return self.side[scene] end",
                "node.list = {} for i = 1, 5000 do node.list[i] = { i == 4321 and friend } end"
                        + " function node:get() return self.list[4321][1] end",
                "node.chain = friend for _ = 1, 5000 do node.chain = { node.chain } end"
                        + " function node:get() local link = self.chain while link[1] do link = link[1] end return link end",
                "local shared = { { friend } } node.shared, cc.Scene:create().shared, cc.Scene:create().shared = shared, shared, shared"
                        + " function node:get() return self.shared[1][1] end",
            })
    void aHeldNodeKeepsWhatItRefersTo(String store) {
        Node found = director.getRunningScene().getChildAt(0);
        run("local friend = cc.Node:create():setTag(3) friend.word = 'whole' " + store);
        run("node:removeFromParent() node = nil");
        settledUsage();
        lua.set("back", found);
        run("local friend = back:get() print(friend:getTag(), friend.word)");
        assertThat(printed).containsExactly("3\twhole");
    }

    @Test
    void aHeldNodeKeepsNoneOfTheGarbageOfItsTime() {
        run("""
                local Bullet, level = class("Bullet", cc.Node), { name = "first" }
                local side = setmetatable({}, { __mode = "k" })
                function Bullet:side() return side[self] end
                function spawn()
                  local shared = { level }
                  for _ = 1, 500 do
                    local bullet = Bullet:create():addTo(node)
                    bullet.shared, bullet.text, side[bullet] = shared, ("x"):rep(2000), function() return bullet end
                  end
                end""");
        Usage before = settledUsage();
        lua.call("spawn");
        List<WeakReference<Node>> all = director.getRunningScene().getChildAt(0).getChildren().stream()
                .map(WeakReference::new)
                .toList();
        Node held = all.get(250).get();
        lua.eval("node:removeAllChildren()");
        // The sweep of a game in play, and one run of Java's collector.
        for (int frame = 0;
                lua.session().peers.sleepers() == 0 || lua.session().sweeper.isSweeping();
                frame++) {
            assertThat(frame).isLessThan(1000);
            frames(1);
        }
        System.gc();
        assertThat(all).filteredOn(each -> !each.refersTo(null)).hasSize(1);

        Usage after = settledUsage();
        assertThat(after.pairs()).isEqualTo(before.pairs() + 1);
        assertThat(after.luaBytes() - before.luaBytes()).isLessThan(100_000);
        lua.set("back", held);
        assertThat(lua.eval("return back:side()() == back and back.shared[1].name"))
                .isEqualTo("first");
    }

    @Test
    void aGameThatAlwaysHoldsNewNodesHoldsOnlyThose() {
        lua.eval(CHURN + " function fresh() local made = cc.Node:create() made.self = made return made end");
        int before = settledUsage().pairs();
        for (int round = 0; round < 20; round++) {
            kept.add(lua.call("fresh"));
            churn(300);
        }
        frames(3);
        assertThat(settledUsage().pairs()).isEqualTo(before + 20);
        kept.clear();
        assertThat(settledUsage().pairs()).isEqualTo(before);
    }

    @Test
    void aCycleThroughAJavaFieldIsFreed() {
        lua.install(binder -> binder.type("game.Holder", Holder.class)
                .maker("create()", in -> new Holder())
                .method("keep(other: cc.Node)", (holder, in) -> holder.other = in.object(Node.class))
                .getter("get(): cc.Node", holder -> holder.other));
        int before = settledUsage().pairs();
        run("holder = game.Holder:create() local other = cc.Node:create() other.holder = holder holder:keep(other)");
        assertThat(settledUsage().pairs()).isEqualTo(before + 2);
        assertThat(lua.eval("return holder:get().holder == holder")).isEqualTo(true);
        settledUsage();
        run("holder = nil");
        assertThat(settledUsage().pairs()).isEqualTo(before);
    }

    /** The node's record keeps the listener in Lua, and the listener keeps the node in Java. */
    @Test
    void aCycleIsFreedThoughOneHalfFellAsleepBeforeTheOther() {
        int before = settledUsage().pairs();
        run("""
                local owner = cc.Node:create():addTo(scene):removeFromParent(false)
                listener = cc.EventListenerCustom:create("ping", print)
                director:getEventDispatcher():addEventListenerWithSceneGraphPriority(listener, owner)""");
        assertThat(settledUsage().pairs()).isEqualTo(before + 2);
        run("listener = nil");
        assertThat(settledUsage().pairs()).isEqualTo(before);
    }

    @Test
    void aFrameThatRefersToItsOwnSpriteIsFreed() throws IOException {
        savePicture("a.png", 2, 2);
        run("cc.TextureCache:addImage('a.png')");
        int before = settledUsage().pairs();
        run("""
                local frame = cc.SpriteFrame:create("a.png", cc.rect(0, 0, 1, 1))
                frame.sprite = cc.Sprite:createWithSpriteFrame(frame)""");
        assertThat(settledUsage().pairs()).isEqualTo(before);
    }

    @Test
    void whatJavaGivesBackIsAsItWasWhetherOrNotTheCollectorsRan() throws IOException {
        savePicture("a.png", 2, 2);
        kept.add(director.getRunningScene().getChildAt(0));
        run("""
                cc.TextureCache:addImage("a.png")
                node:retain():removeFromParent()
                node, young = nil, cc.Node:create()
                function describe(old)
                  local names = { [young] = "young", [cc.TextureCache:addImage("a.png")] = "texture", [old] = "old" }
                  for _, name in sortedPairs(names) do print(name) end
                  print(old:getReferenceCount(), tolua.isnull(old))
                end""");
        lua.call("describe", kept.get(0));
        List<String> atOnce = takePrinted();
        settledUsage();
        lua.call("describe", kept.get(0));
        assertThat(printed).isEqualTo(atOnce).containsExactly("old", "texture", "young", "2\tfalse");
    }

    @Test
    void aFieldIsFinalizedOnlyOnceJavaHasLetGo() {
        kept.add(director.getRunningScene().getChildAt(0));
        run(
                "node.file = setmetatable({}, { __gc = function() print('closed') end }) node:removeFromParent() node = nil");
        run("collectgarbage() collectgarbage()");
        assertThat(printed).isEmpty();
        kept.clear();
        run("collectgarbage() collectgarbage()");
        assertThat(printed).containsExactly("closed");
    }

    @Test
    void aCachedTextureKeepsItsFieldsUntilItIsUnloaded() throws IOException {
        savePicture("a.png", 2, 2);
        int before = settledUsage().pairs();
        run(
                "local texture = cc.TextureCache:addImage('a.png') texture.icon, texture.self = cc.Node:create():setTag(3), texture");
        settledUsage();
        run("print(cc.TextureCache:addImage('a.png').icon:getTag())");
        assertThat(printed).containsExactly("3");
        run("cc.TextureCache:removeUnusedTextures()");
        assertThat(settledUsage().pairs()).isEqualTo(before);
    }

    @Test
    void aModulesObjectKeepsItsCallbacksWhileJavaHoldsIt() {
        bindDoors();
        int before = settledUsage().pairs();
        run("""
                local door, sign = game.Door:create():keep(), cc.Node:create():setTag(3)
                door.word = "open"
                door:onKnock(function() print(door.word, sign:getTag()) end)""");
        settledUsage();
        lua.set("back", kept.get(0));
        run("back:knock()");
        assertThat(printed).containsExactly("open\t3");
        lua.set("back", null);
        kept.clear();
        assertThat(settledUsage().pairs()).isEqualTo(before);
    }

    @Test
    void aModulesObjectOnACycleLivesByItsCallbackAndIsFreedWithIt() {
        bindDoors();
        int before = settledUsage().pairs();
        run("""
                local house = cc.Node:create():setTag(3)
                house.door = game.Door:create():keep():onRing(function() print(house:getTag()) end)""");
        settledUsage();
        ((Door) kept.get(0)).bells.forEach(LuaRef::callWith);
        assertThat(printed).containsExactly("3");
        kept.clear();
        assertThat(settledUsage().pairs()).isEqualTo(before);
    }

    /** Java finds, keeps and gives back nodes that refer to each other, in every phase of the sweeps. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void nodesThatJavaGivesBackAtAnyTimeAreWhole(int seed) {
        run("math.randomseed(" + seed + ")" + """
                local recent, serial = {}, 0
                local function make()
                  serial = serial + 1
                  local made = cc.Node:create():setTag(serial)
                  made.tag, made.action = serial, cc.DelayTime:create(1):setTag(serial)
                  return made
                end
                local function any() return recent[math.random(#recent)] end
                function verify(each, seen)
                  if each and not seen[each] then
                    seen[each] = true
                    assert(each.tag == each:getTag() and each.action:getTag() == each.tag)
                    verify(each.friend, seen)
                    verify(each.get and each.get(), seen)
                    verify(each:getParent() ~= node and each:getParent(), seen)
                    for _, child in ipairs(each:getChildren()) do verify(child, seen) end
                  end
                end
                function takeBack(given)
                  -- The friend leaves before anything is asked of it.
                  if given.friend then recent[math.random(#recent)], given.friend = given.friend, nil end
                  verify(given, {})
                end
                for i = 1, 40 do recent[i] = make() end
                node:scheduleUpdate(function()
                  node:removeAllChildren()
                  for _ = 1, 10 do
                    local made, other, choice = make(), any(), math.random(8)
                    if choice == 1 then
                      made.friend = other
                    elseif choice == 2 then
                      local box = { other }
                      made.get = function() return box[1] end
                      any().get = made.get
                    elseif choice == 3 and not other:getParent() then
                      made:addChild(other)
                    elseif choice == 4 then
                      verify(other, {})
                    end
                    recent[math.random(#recent)] = made:addTo(node)
                    -- Enough garbage for Lua's own cycles to end in the middle of a frame.
                    local _ = ("x"):rep(math.random(4000)) .. serial
                  end
                end)""");
        Random random = new Random(seed);
        Node parent = director.getRunningScene().getChildAt(0);
        for (int frame = 1; frame <= 1500; frame++) {
            frames(1);
            kept.add(parent.getChildAt(random.nextInt(10)));
            if (kept.size() > 60) {
                lua.call("takeBack", kept.remove(random.nextInt(kept.size())));
            }
            if (frame % 100 == 0) {
                System.gc();
            }
        }
        assertThat(faults).isEmpty();
        assertThat(lua.session().peers.count())
                .isLessThan((int) lua.session().peers.made() / 5);
    }

    @Test
    void aScriptThatCollectsInEveryFrameSoonStopsRunningJavasCollector() {
        kept.add(lua.eval("return cc.Node:create()"));
        run("node:scheduleUpdate(function() collectgarbage() end)");
        WeakReference<Object> early = new WeakReference<>(new Object());
        frames(20);
        assertThat(early.refersTo(null)).isTrue();
        int collections = 0;
        for (int frame = 0; frame < 20; frame++) {
            WeakReference<Object> witness = new WeakReference<>(new Object());
            frames(1);
            collections += witness.refersTo(null) ? 1 : 0;
        }
        assertThat(collections).as("those that the JVM chose to run").isLessThan(10);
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

    private void bindDoors() {
        lua.install(binder -> binder.type("game.Door", Door.class)
                .maker("create()", in -> new Door())
                .method("keep()", (door, in) -> kept.add(door))
                .method("onKnock(fn: function)", (door, in) -> in.self().put("knock", in.value()))
                .method("knock()", (door, in) -> in.self().get("knock").callWith())
                .method(
                        "onRing(fn: function)",
                        (door, in) -> door.bells.add(in.self().hold(in.value()))));
    }

    private Node keep(Node node) {
        kept.add(node);
        return node;
    }
}
