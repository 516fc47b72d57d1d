package org.copra2d.benchmarks.cliffs;

import java.util.List;
import java.util.function.IntConsumer;
import org.copra2d.lua.LuaScripts;

/** The calls of a script. Each is a line of Lua, with the names that {@code herd.lua} gives it. */
final class LuaCalls {
    private static final String PLAIN = "";

    /** Not an update: calling one for each node would drown the calls that are timed. */
    private static final String BUSY = "wait(node, 1)";

    private static final String LISTENING = "listen(node, 'all') listen(node, 'own ' .. i) claim(node)";

    private LuaCalls() {}

    static List<Call> all() {
        return List.of(
                call("remove and add", PLAIN, "replace(i)"),
                call("remove and add, with actions", BUSY, "replace(i)"),
                call("remove and add, with listeners", LISTENING, "replace(i)"),
                call("to another parent and back", BUSY, "reparent(node, elsewhere) reparent(node, parent)"),
                call("setLocalZOrder, far", PLAIN, "node:setLocalZOrder(anyZ())"),
                call("getChildByTag after setLocalZOrder", PLAIN, "walk(node) assert(parent:getChildByTag(i) == node)"),
                call("getChildByName", PLAIN, "assert(parent:getChildByName(node:getName()) == node)"),
                call("removeChildByTag and add", PLAIN, "parent:removeChildByTag(i) spawn(i)"),
                onAll("getChildren", PLAIN, "assert(#parent:getChildren() == size)"),
                onAll("enumerateChildren", PLAIN, "parent:enumerateChildren('nobody', error)"),
                onAll("removeAllChildren and add", PLAIN, "parent:removeAllChildren() for j = 1, size do spawn(j) end"),
                call("setPosition", PLAIN, "node:setPosition(i % 1280, -anyZ())"),
                call("setVisible", PLAIN, "node:setVisible(not node:isVisible())"),
                call("setGlobalZOrder", PLAIN, "node:setGlobalZOrder(anyZ())"),
                call("convertToWorldSpace", PLAIN, "node:convertToWorldSpace(cc.p(1, 2))"),
                call("setUserObject", PLAIN, "node:setUserObject(elsewhere)"),
                call("pause and resume", BUSY, "node:pause() node:resume()"),
                call("setTimeScale", BUSY, "node:setTimeScale(3 - node:getTimeScale())"),
                call("run and stop an action, by tag", BUSY, "node:stopActionByTag(1) wait(node, 1)"),
                call("the same, with every action on one node", "wait(parent, i)", "restart(parent, i)"),
                call("scheduleScriptFunc and unscheduleScriptEntry", "schedule(i)", "schedule(i)"),
                call("add and remove a listener", LISTENING, "events:removeEventListener(listen(node, 'all'))"),
                call("the same, with a fixed priority", "listenFixed(i)", "listenFixed(i)"),
                call("an event that one hears", LISTENING, "events:dispatchCustomEvent('own ' .. i)"),
                call("the same, after remove and add", LISTENING, "replace(i) events:dispatchCustomEvent('own ' .. i)"),
                onAll("an event that all hear", LISTENING, "replace(i) events:dispatchCustomEvent('all')"),
                call("hasEventListener", LISTENING, "assert(not events:hasEventListener('nobody'))"),
                call(
                        "removeCustomEventListeners",
                        LISTENING,
                        "events:removeCustomEventListeners('own ' .. i) listen(node, 'own ' .. i)"),
                call(
                        "removeEventListenersForTarget",
                        LISTENING,
                        "events:removeEventListenersForTarget(node) listen(node, 'all')"),
                held(call("mouse held: remove and add", LISTENING, "addAndRemove(elsewhere, claim(cc.Node:create()))")),
                call("add an item to a menu", "item(i)", "item(i)"));
    }

    /**
     * @param setUp what is done to each new {@code node}, whose number is {@code i}
     * @param once what is timed, for each {@code node} in turn
     */
    private static Call call(String name, String setUp, String once) {
        return new Call("Lua: " + name, false, (director, size) -> {
            LuaScripts lua = LuaScripts.onClassPath(director, "org/copra2d/benchmarks/cliffs");
            lua.run("herd.lua");
            lua.eval("start(%d, function(node, i) %s end, function(node, i) %s end)".formatted(size, setUp, once));
            director.mainLoop(0);
            return count -> lua.call("makeCalls", count);
        });
    }

    private static Call onAll(String name, String setUp, String once) {
        return Herd.onAll(call(name, setUp, once));
    }

    private static Call held(Call call) {
        return new Call(call.name(), call.wholeCrowd(), (director, size) -> {
            IntConsumer calls = call.builder().build(director, size);
            InputCalls.press(director);
            return calls;
        });
    }
}
