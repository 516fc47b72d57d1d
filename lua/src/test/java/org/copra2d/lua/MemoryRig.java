package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;

/** A running scene, with ways to make garbage and to measure what is left of it. */
abstract class MemoryRig extends Rig {
    static final int PER_FRAME = 100;

    /** Every way in which a node, its callbacks and the engine can hold each other. */
    static final String CHURN = """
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

    record Usage(long luaBytes, long registryEntries, int pairs) {}

    @BeforeEach
    void start() {
        startScene();
    }

    /** Returns a node of each frame. */
    List<WeakReference<Object>> churn(int count) {
        List<WeakReference<Object>> samples = new ArrayList<>();
        for (int made = 0; made < count; made += PER_FRAME) {
            // The last node is of another kind each time.
            samples.add(new WeakReference<>(lua.call("churn", PER_FRAME + made / PER_FRAME % 10)));
            frames(1);
        }
        return samples;
    }

    Usage settledUsage() {
        Session session = lua.session();
        lua.eval("last = nil");
        for (int round = 0; round < 2; round++) {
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
