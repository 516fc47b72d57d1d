package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** Scripts' own classes, modules and components. */
class ClassesTest extends Rig {
    @Test
    void aMethodComesFromTheClassThenItsBasesInOrderThenTheEngine() {
        run("""
                local First, Second = class("First"), class("Second")
                function First:show() return "first" end
                function Second:show() return "second" end
                function Second:getName() return "second" end
                local View = class("View", cc.Node, First, Second)
                local view = class("Derived", View):create()
                print(view:show(), view:getName(), view:getOpacity(), View.super == First, #View.__supers)
                print(iskindof(view, "Second"), iskindof(view, "cc.Node"), iskindof(view, "cc.Sprite"), iskindof(3, "View"))""");
        assertThat(printed).containsExactly("first\tsecond\t255\ttrue\t2", "true\ttrue\tfalse\tfalse");
    }

    @Test
    void aCreatingFunctionGetsTheArgumentsAndMayMakeAnotherClassesObject() {
        run("""
                local Inner = class("Inner", cc.Node, function(name) return cc.Node:create():setName(name) end)
                function Inner:inner() return "inner" end
                local Outer = class("Outer", function(name) return Inner.new(name) end)
                function Outer:ctor(name) print(name, self:getName(), self:inner(), self.class == Outer) end
                Outer:create("a")""");
        assertThat(printed).containsExactly("a\ta\tinner\ttrue");
        assertThat(errorOf("class('A', cc.Node, cc.Sprite)")).contains("#3", "a second base that makes the object");
        assertThat(errorOf("class('A', 'B')")).contains("class or function expected, got string");
    }

    @Test
    void aConstructorIsInheritedThoughItIsWrittenAfterTheSubclass() {
        run("""
                local Base = class("Base")
                local Derived = class("Derived", Base)
                function Base:ctor(text) print(text) end
                Derived.new("made")""");
        assertThat(printed).containsExactly("made");
    }

    @Test
    void anEngineClassIsThePlainScriptsSuper() {
        run("""
                local Hero = class("Hero", cc.Node)
                function Hero:setPositionX(x) Hero.super.setPositionX(self, 2 * x) end
                local hero = Hero:create()
                hero:setPositionX(4)
                print(hero:getPositionX())""");
        assertThat(printed).containsExactly("8.0");
    }

    @Test
    void addingAClassToATableKeepsWhatItHad() {
        run("""
                local object = setmetatable({}, { __index = function(_, key) return key end, __len = function() return 7 end })
                setmetatableindex(object, { added = 1 })
                print(object.added, object.other, #object)""");
        assertThat(printed).containsExactly("1\tother\t7");
    }

    @Test
    void importIsRelativeToTheModuleThatIsLoading() {
        save("app/Util.lua", "return 'util'");
        save("app/views/Part.lua", "return import('..Util')");
        save("app/views/Main.lua", "return import('.Part') .. import('.Part')");
        run("print(require('app/views/Main'), import('.Util', 'app.Game'))");
        assertThat(printed).containsExactly("utilutil\tutil");
        assertThat(errorOf("import('.Util')")).contains("while no module is loading");
    }

    @Test
    void aComponentsListenersRunInOrderUntilOneStopsTheEvent() {
        run("""
                local hero, second = cc.bind({}, "event"), nil
                hero:addEventListener("hit", function(event) print("a", event.name, event.tag) hero:removeEventListener(second) end, 7)
                second = select(2, hero:addEventListener("hit", function() print("b") end))
                hero:addEventListener("HIT", function(event) print("c", event.target == hero) event:stop() end)
                hero:addEventListener("hit", function() print("d") end)
                hero:dispatchEvent({ name = "Hit" })
                print(hero:hasEventListener("hit"), hero:removeEventListenersByEvent("hit"):hasEventListener("hit"))
                print(cc.unbind(hero, "event").dispatchEvent)""");
        assertThat(printed).containsExactly("a\tHIT\t7", "c\ttrue", "true\tfalse", "nil");
    }

    @Test
    void aPackageIsLoadedByNameAndBoundAfterThoseItDependsOn() {
        save("packages/shop/init.lua", """
                local Shop = class("Shop")
                Shop.depends = { "event" }
                function Shop:bind(target) print(type(target.dispatchEvent)) end
                return Shop""");
        run("cc.bind(cc.Node:create(), 'shop', 'shop') print(cc.load('shop').__cname)");
        assertThat(printed).containsExactly("function", "Shop");
    }

    @Test
    void forbiddenGlobalsCanStillBeExported() {
        assertThat(errorOf("cc.disable_global() cc.exports.score = 1 score = 2 print(score) socre = 3"))
                .startsWith("main.lua:1: new globals are forbidden: make 'socre' local");
        assertThat(printed).containsExactly("2");
    }

    @Test
    void aPlainScriptGetsTheFrameworkWhateverItsFolderHolds() {
        save("cocos/init.lua", "error('loaded')");
        save("cocos/framework/display.lua", "error('loaded')");
        run("require 'cocos.init' print(display.width, DEBUG, cc.exports == _G)");
        assertThat(printed).containsExactly("960.0\tnil\ttrue");
    }

    @Test
    void dumpLinesUpSortedKeysAndStopsAtCyclesAndDepth() {
        run("local map = { 5, name = 'a', deep = { deeper = {} } } map.me = map dump(map, 'map', 2)");
        assertThat(String.join("\n", printed)).isEqualTo("""
                main.lua:1: dump
                - "map" = {
                -     1      = 5
                -     "deep" = {
                -         "deeper" = *MAX NESTING*
                -     }
                -     "me"   = *REF*
                -     "name" = "a"
                - }""");
    }
}
