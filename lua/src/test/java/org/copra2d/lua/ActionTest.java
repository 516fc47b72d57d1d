package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The classes of actions. */
class ActionTest extends Rig {
    @BeforeEach
    void start() {
        startScene();
        lua.eval("""
                function move(seconds) return cc.MoveBy:create(seconds or 1, cc.p(100, 0)) end
                function say(word) return cc.CallFunc:create(function() print(word) end) end
                corner = { cc.p(0, 0), cc.p(160, 0), cc.p(160, 320) }""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cc.CardinalSplineTo:create(2, corner, 0)                          | node:getPositionY()         | -20
            cc.CardinalSplineBy:create(1, corner, 0):reverse()                | node:getPositionY()         | -320
            cc.CatmullRomTo:create(2, corner)                                 | node:getPositionY()         | -10
            cc.CatmullRomBy:create(1, corner)                                 | node:getPositionX()         | 160
            cc.RotateBy:create(1, 10, 80)                                     | node:getRotationSkewY()     | 40
            cc.RotateTo:create(1, 10, 80)                                     | node:getRotationSkewX()     | 5
            cc.RotateBy:create(1, { x = 0, y = 0, z = 30 })                   | node:getRotation()          | 15
            cc.ScaleTo:create(1, 2, 3, 1)                                     | node:getScaleY()            | 2
            cc.ResizeTo:create(1, cc.size(8, 4))                              | node:getContentSize().width | 4
            cc.ActionFloat:create(1, 2, 6, function(v) node.value = v end)    | node.value                  | 4
            cc.OrbitCamera:create(1, 1, 0, 0, 120, 0, 0)                      | node:getScaleX()            | 0.5
            cc.OrbitCamera:create(1, 1, 0, 0, 120, 90, 0)                     | node:getScaleY()            | 0.5
            cc.EaseBezierAction:create(move()):setBezierParamer(0, 1, 1, 1)   | node:getPositionX()         | 87.5
            cc.EaseIn:create(move(), 2):setRate(3)                            | node:getPositionX()         | 12.5
            cc.EaseIn:create(move(), 2):reverse()                             | node:getPositionX()         | -75
            cc.EaseIn:create(move(), 2):reverse():reverse():clone()           | node:getPositionX()         | 25
            move():setDuration(9):setDuration(2)                              | node:getPositionX()         | 25
            cc.Repeat:create(say('no'), 2):setInnerAction(move(0.25))         | node:getPositionX()         | 200
            cc.RepeatForever:create(cc.RepeatForever:create(move(0.25)))      | node:getPositionX()         | 200
            cc.Sequence:create({ cc.Speed:create(move(), 2) })                | node:getPositionX()         | 100
            cc.TargetedAction:create(node, move()):setForcedTarget(scene)     | scene:getPositionX()        | 50
            cc.Follow:createWithOffset(scene, 7, 0) | node:getPositionX() - director:getWinSize().width / 2 | 7
            cc.Follow:create(scene, cc.rect(-9, 0, 9999, 9999))               | node:getPositionX()         | 9
            """)
    void anActionIsWhereItShouldBeAfterHalfASecond(String action, String reading, double expected) {
        lua.eval("node:runAction(" + action + ")");
        frames(30);
        assertThat(((Number) lua.eval("return " + reading)).doubleValue()).isCloseTo(expected, within(1e-3));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            move()                                  | cc.MoveBy           | cc.MoveBy
            cc.FadeIn:create(1)                     | cc.FadeIn           | cc.FadeOut
            cc.Hide:create()                        | cc.Hide             | cc.Show
            cc.Spawn:create(move())                 | cc.Spawn            | cc.Spawn
            cc.EaseBackOut:create(move())           | cc.EaseBackOut      | cc.EaseBackIn
            cc.EaseElasticIn:create(move(), 0.5)    | cc.EaseElasticIn    | cc.EaseElasticOut
            cc.Speed:create(move(), 2)              | cc.Speed            | cc.Speed
            schedule(node, print, 1):getInnerAction() | cc.Sequence       | cc.Sequence
            schedule(node, print, 1)                | cc.RepeatForever    | cc.RepeatForever
            """)
    void aCloneAndAReverseHaveTheirTrueClasses(String action, String cloned, String reversed) {
        run("local a = " + action + " print(tolua.type(a:clone()), tolua.type(a:reverse()))");
        assertThat(printed).containsExactly(cloned + "\t" + reversed);
    }

    @Test
    void whatAScriptAddsToAParentClassReachesItsActions() {
        run("""
                function cc.ActionInterval:kind() return "interval" end
                function cc.ActionInstant:kind() return "instant" end
                function cc.MoveBy:kind() return "move" end
                print(cc.EaseOut:create(move(), 2):kind(), say():kind(), cc.MoveTo:create(1, cc.p(0, 0)):kind())""");
        assertThat(printed).containsExactly("interval\tinstant\tmove");
    }

    @Test
    void aPartKnowsHowFarItHasGot() {
        run("""
                first, second = move(), move()
                whole = cc.Sequence:create(first, cc.Speed:create(second, 0.5))
                function report()
                  print(first:isDone(), second:isDone(), whole:isDone(), second:getElapsed(), second:getTarget() == node)
                end
                report()
                node:runAction(whole)""");
        for (int frames : new int[] {30, 90, 60}) {
            frames(frames);
            lua.eval("report()");
        }
        assertThat(printed)
                .containsExactly(
                        "false\tfalse\tfalse\t0.0\tfalse",
                        "false\tfalse\tfalse\t0.0\tfalse",
                        "true\tfalse\tfalse\t0.5\ttrue",
                        "true\ttrue\ttrue\t1.0\tfalse");
        assertThat(lua.eval("return whole:getOriginalTarget() == node")).isEqualTo(true);
    }

    @Test
    void aSpeedChangesWhileItRuns() {
        run("inner = move(10) speed = node:runAction(cc.Speed:create(inner, 0))");
        frames(60);
        run("speed:setSpeed(5)");
        frames(60);
        run("print(node:getPositionX(), speed:getSpeed(), speed:getInnerAction() == inner, inner:getElapsed())");
        assertThat(printed).containsExactly("50.0\t5.0\ttrue\t5.0");
    }

    @Test
    void aChangeToAPartReachesTheWholeAtItsNextRunButNotAClone() {
        run("""
                part = move()
                whole = cc.Repeat:create(part, 2)
                twin = whole:clone()
                part:setDuration(3)
                print(whole:getDuration(), twin:getDuration(), twin:getInnerAction() == part)
                node:runAction(whole)
                part:setDuration(4)""");
        assertThat(printed).containsExactly("6.0\t2.0\tfalse");
        assertThat(takeWarnings()).singleElement().asString().contains("main.lua:7", "next time");
        assertThat(errorOf("whole:setInnerAction(cc.Repeat:create(whole, 1))")).contains("inside itself");
    }

    @Test
    void theFunctionsInACopyOutliveTheOriginal() {
        run("node:runAction(cc.Repeat:create(cc.Sequence:create(move(), say('kept')), 2):clone():getInnerAction())");
        lua.eval("collectgarbage()");
        frames(60);
        assertThat(printed).containsExactly("kept");
    }

    @Test
    void theDeepestActionWorksAndADeeperOneIsRefused() {
        run("""
                deep = move()
                for i = 1, 999 do deep = cc.RepeatForever:create(deep) end
                node:runAction(deep:clone():reverse())""");
        frames(30);
        assertThat(lua.eval("return node:getPositionX()")).isEqualTo(-50.0);
        assertThat(errorOf("cc.RepeatForever:create(deep)")).contains("1,000 deep");
    }

    @Test
    void aCallGetsItsNodeAndItsDataOnlyIfThereIsAny() {
        run("""
                local function count(...) print(select("#", ...), (...) == node) end
                node:runAction(cc.Sequence:create(cc.CallFunc:create(count), cc.CallFunc:create(count, {})))""");
        frames(1);
        assertThat(printed).containsExactly("1\ttrue", "2\ttrue");
    }

    @Test
    void aCardThatIsTurnedEdgeOnComesBackAtItsOwnScale() {
        run("""
                node:setScale(3):runAction(cc.Sequence:create(
                  cc.OrbitCamera:create(0.5, 1, 0, 0, 90, 0, 0), cc.OrbitCamera:create(0.5, 1, 0, 270, 90, 0, 0)))""");
        frames(60);
        assertThat(lua.eval("return node:getScaleX()")).isEqualTo(3.0);
    }

    @Test
    void onlyInAProjectDoesASequenceGoOnAfterItsNodesRemoval() {
        String script = """
                for i = 1, 2 do
                  local child = cc.Node:create()
                  scene:addChild(child)
                  child:runAction(cc.Sequence:create(move(0.1), cc.RemoveSelf:create(),
                    cc.CallFunc:create(function() print("next") end), move(0.001), say("never")))
                end""";
        run(script);
        frames(30);
        assertThat(printed).isEmpty();
        forgive();
        run(script);
        frames(30);
        assertThat(printed).containsExactly("next", "next");
        assertThat(takeWarnings()).singleElement().asString().contains("main.lua:5", "removal");
    }

    @Test
    void aProjectsScheduleThatStopsItselfIsNotCalledAgainInThatStep() {
        forgive();
        run("schedule(node, function() print('once') node:stopAllActions() end, 0.001)");
        frames(2);
        assertThat(printed).containsExactly("once");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cc.Sequence:create(cc.RepeatForever:create(move()), move()):getDuration() | never ends    | 1.0
            cc.EaseSineIn:create(cc.RepeatForever:create(move())):getDuration()       | never ends    | 0.0
            cc.MoveTo:create(1, cc.p(0, 0)):reverse()                                 | has no reverse | nil
            node:runAction(nil)                                                       | is nil        | nil
            cc.Speed:create(move(), -1):getSpeed()                                    | backwards     | 0.0
            cc.FadeTo:create(1, 256):getDuration()                                    | 0 to 255      | 1.0
            cc.Repeat:create(move(), -1):getDuration() > 1e9                          | 0 or more     | true
            director:getScheduler():unscheduleScriptEntry(nil) ~= nil                 | is nil        | true
            """)
    void aMistakeIsAnErrorButInAProjectOneWarning(String expression, String words, String result) {
        assertThat(errorOf("print(" + expression + ")")).contains("main.lua:1", words);
        forgive();
        run("print(" + expression + ")");
        assertThat(printed).containsExactly(result);
        assertThat(takeWarnings()).singleElement().asString().contains(words);
    }
}
