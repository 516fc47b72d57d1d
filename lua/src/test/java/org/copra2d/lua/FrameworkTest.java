package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.copra2d.action.Actions;
import org.copra2d.action.Easing;
import org.copra2d.input.TouchEvent;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What a game that comes from cocos2d-x takes for granted. */
class FrameworkTest extends Rig {
    @BeforeEach
    void start() throws IOException {
        savePicture("a.png", 40, 20);
        startScene();
    }

    @Test
    void theUsualMainScriptRuns() {
        save("src/Game.lua", "return 'src'");
        save("patch/Game.lua", "return 'patch'");
        run("""
                local files = cc.FileUtils:getInstance()
                files:setPopupNotify(false)
                files:addSearchPath("src")
                files:addSearchPath("patch", true)
                require "cocos.init"
                cc.exports.game = require "Game.lua"
                printf("%s %d", game, 2)
                print(select(2, xpcall(function() error("lost") end, __G__TRACKBACK__)))""");
        assertThat(printed).startsWith("patch 2", "main.lua:8: lost", "stack traceback:");
    }

    @Test
    void helpersOfTablesStringsAndPointsGiveTheirUsualResults() {
        run("""
                local list = { 1, 2, 2, 3, 2 }
                print(table.indexof(list, 2), table.indexof(list, 2, 4), table.indexof(list, 9), table.nums({ 1, a = 2 }))
                print(table.removebyvalue(list, 2), table.getn(list), table.removebyvalue(list, 2, true), table.concat(list))
                print(table.concat(("a..b."):split("."), "|"), math.round(2.5), math.round(-2.6))
                local ring = setmetatable({ node = node, inner = {} }, { __index = { kind = "ring" } })
                ring.self = ring
                local twin = clone(ring)
                print(twin.self == twin, twin.inner ~= ring.inner, twin.node == node, twin.kind)
                local turned = cc.pRotateByAngle(cc.p(3, 1), cc.p(1, 1), math.pi / 2)
                printf("%.1f %.1f %.0f", turned.x, turned.y, math.deg(cc.pGetAngle(cc.p(1, 0), cc.p(0, -2))))""");
        assertThat(printed)
                .containsExactly(
                        "2\t5\tfalse\t2", "1\t4\t2\t13", "a||b|\t3\t-3", "true\ttrue\ttrue\tring", "1.0 3.0 -90");
    }

    @Test
    void displayBuildsASceneThatHearsTouches() {
        run("""
                local next = display.newScene()
                local layer = display.newLayer(display.COLOR_RED):addTo(next):onTouch(function(event)
                  print(event.name, event.x, event.y)
                  return true
                end)
                local sprite = display.newSprite("a.png"):align(display.RIGHT_TOP, display.cx, display.top):addTo(layer, 1, 7)
                print(layer:getChildByTag(7):getBoundingBox().x, sprite:hide():isVisible(), layer:getColor().g)
                display.runScene(next, "fade", 0.1)""");
        frames(20);
        Vec2 place = new Vec2(5, 6);
        inject(new TouchEvent(TouchEvent.Phase.BEGAN, 0, place), new TouchEvent(TouchEvent.Phase.ENDED, 0, place));
        assertThat(printed).containsExactly("440.0\tfalse\t0", "began\t5.0\t6.0", "ended\t5.0\t6.0");
    }

    @Test
    void numbersAndNilsAreTakenAsTheOlderLuaGaveThem() {
        run("""
                local defaults = cc.UserDefault:getInstance():setIntegerForKey("best", 7 / 2)
                print(cc.Label:create():setString(10 / 2):getString(), cc.Label:create():setString(0.5):getString())
                print(defaults:getIntegerForKey("best"), node:setVisible(node.unset):isVisible())""");
        assertThat(printed).containsExactly("5\t0.5", "3\tfalse");
        assertThat(errorOf("node:setVisible()")).contains("boolean expected, got no value");
        assertThat(errorOf("print(('%d'):format(1.5))")).contains("use math.floor");
    }

    @Test
    void eachEasingIsTheEnginesOfThatName() throws ReflectiveOperationException {
        List<String> names = Stream.of(
                        "Sine Exponential Back Bounce Elastic QuadraticAction CubicAction QuarticAction QuinticAction CircleAction"
                                .split(" "))
                .flatMap(family -> Stream.of(family + "In", family + "Out", family + "InOut"))
                .toList();
        for (String name : names) {
            String constant = name.replace("Action", "").replaceAll("(?<=.)(?=[A-Z])", "_");
            Easing easing = (Easing)
                    Easing.class.getField(constant.toUpperCase(Locale.ROOT)).get(null);
            Node twin = new Node();
            director.getRunningScene().addChild(twin);
            twin.runAction(Actions.moveBy(1, 100, 0).ease(easing));
            lua.eval("node = cc.Node:create():addTo(scene) node:runAction(cc.Ease" + name
                    + ":create(cc.MoveBy:create(1, cc.p(100, 0))))");
            director.mainLoop(0.3);
            assertThat(lua.eval("return node:getPositionX()")).as(name).isEqualTo((double) twin.getPositionX());
        }
    }

    @Test
    void sortedPairsHasOneOrderAndSkipsWhatIsRemoved() {
        run("""
                local older, newer = cc.Node:create(), cc.Node:create()
                local map = { "one", [0.5] = "half", b = "b", a = "a", gone = 1, [true] = "yes", [false] = "no", [{}] = "last" }
                map[newer], map[older] = "newer", "older"
                pairs = sortedPairs
                for _, value in pairs(map) do
                  map.gone = nil
                  io.write(value, " ")
                end
                print()""");
        assertThat(printed).containsExactly("half one a b no yes older newer last ");
    }
}
