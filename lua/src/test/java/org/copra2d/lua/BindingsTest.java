package org.copra2d.lua;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.TouchEvent;
import org.copra2d.input.WindowEvent;
import org.copra2d.math.Vec2;
import org.copra2d.prefs.Preferences;
import org.copra2d.scene.Node;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BindingsTest extends Rig {
    /** A second of silence. */
    static byte[] silentWav() {
        int rate = 8000;
        ByteBuffer wav = ByteBuffer.allocate(44 + 2 * rate).order(ByteOrder.LITTLE_ENDIAN);
        wav.put("RIFF".getBytes(UTF_8))
                .putInt(36 + 2 * rate)
                .put("WAVEfmt ".getBytes(UTF_8))
                .putInt(16);
        wav.putShort((short) 1)
                .putShort((short) 1)
                .putInt(rate)
                .putInt(2 * rate)
                .putShort((short) 2)
                .putShort((short) 16);
        return wav.put("data".getBytes(UTF_8)).putInt(2 * rate).array();
    }

    @BeforeEach
    void start() throws IOException {
        savePicture("a.png", 40, 20);
        startScene();
    }

    @Test
    void anExtensionMayHaveAnotherCaseAndTheRestOfANameMayNot() throws IOException {
        savePicture("Ship.PNG", 30, 20);

        assertThat(lua.eval("return cc.Sprite:create('Ship.png'):getContentSize().width == 30"))
                .isEqualTo(true);
        assertThat((String) lua.eval("return select(2, pcall(cc.Sprite.create, cc.Sprite, 'ship.png'))"))
                .contains("there is 'Ship.PNG'", "letter case");
    }

    private Node node() {
        return (Node) lua.eval("return node");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            node:setPosition("a", 1)           | bad argument #1 to 'cc.Node:setPosition' (cc.p or number expected, got string)
            node:setPosition(1)                | bad argument #2 to 'cc.Node:setPosition' (number expected, got no value)
            node:setPosition({ x = 1 })        | bad argument #1 to 'cc.Node:setPosition' (cc.p expected, but its field 'y' is nil)
            node:setPosition(0 / 0, 1)         | cc.Node:setPosition:
            node.setTag(1)                     | bad self for 'cc.Node:setTag' (cc.Node expected, got number): call it with a colon
            cc.Sprite.create("a.png")          | bad self for 'cc.Sprite:create' (table expected, got string): call it with a colon
            node:addChild(cc.Show:create())    | bad argument #1 to 'cc.Node:addChild' (cc.Node expected, got cc.Show)
            node:addChild(scene)               | cc.Node:addChild: cannot add
            node:setTag(1 << 40)               | bad argument #1 to 'cc.Node:setTag' (a number that fits 32 bits expected
            node:scheduleUpdate()              | bad argument #1 to 'cc.Node:scheduleUpdate' (function expected, got no value)
            schedule(node, print, -1)          | bad argument #3 to 'schedule' (seconds from 0 to 100 years expected, got -1.0)
            cc.Sequence:create(nil, node)      | bad argument #1 to 'cc.Sequence:create' (cc.Action or table of cc.Action expected, got nil)
            cc.Sequence:create({ 1 })          | bad argument #1 to 'cc.Sequence:create' (table of cc.Action expected, but it holds a number)
            cc.Sprite:create("none.png")       | cc.Sprite:create: there is no file 'none.png' in
            cc.Sprite:create("main.lua")       | cc.Sprite:create:
            cc.Sprite:createWithSpriteFrameName("x") | cc.Sprite:createWithSpriteFrameName: cc.SpriteFrameCache has no frame 'x'
            cc.p(1)                            | bad argument #2 to 'cc.p' (number expected, got nil)
            cc.pAdd(cc.p(1, 1), node)          | bad argument #2 to 'cc.pAdd' (cc.p expected, got cc.Node)
            cc.EventListenerKeyboard:create():registerScriptHandler(print, cc.Handler.EVENT_TOUCH_BEGAN) | cc.EventListener:registerScriptHandler: the cc.Handler 40 is not
            os.exit(3)                         | attempt to call a nil value (field 'exit'): the sandbox has no os.exit
            node:setComponent()                | attempt to call a nil value (method 'setComponent'): neither Copra's Lua API nor the script
            cc.Sprite3D:create()               | attempt to index a nil value (field 'Sprite3D'): Copra's Lua API has no cc.Sprite3D
            """)
    void aWrongCallNamesItsLineItsFunctionAndItsArgument(String call, String message) {
        assertThat(errorOf("\n" + call)).startsWith("main.lua:2: " + message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PositionX | 3.5
            PositionY | 3.5
            Rotation | 90.0
            Scale | 2.0
            ScaleX | 2.0
            ScaleY | 2.0
            SkewX | 5.0
            SkewY | 5.0
            Opacity | 9
            Tag | 9
            Name | "n"
            LocalZOrder | -2
            GlobalZOrder | 1.5
            TimeScale | 0.5
            AnchorPoint | cc.p(0.25, 1.0)
            ContentSize | cc.size(3.0, 4.0)
            Color | cc.c4b(1, 2, 3, 255)
            """)
    void aPropertyReadsBackWhatWasSet(String property, String value) {
        assertThat(lua.eval("return node:set" + property + "(" + value + "):get" + property + "()"))
                .isEqualTo(lua.eval("return " + value));
    }

    @Test
    void theTreeIsBuiltAndSearchedAsInCocos() {
        run("""
                local a, b = cc.Node:create(), cc.LayerColor:create(cc.c4b(1, 2, 3, 4), 10, 20)
                node:setPosition(cc.p(5, 6)):addChild(a, 2, 7):addChild(b, 1, "b")
                print(node:getChildByTag(7) == a, node:getChildren()[1] == b, tolua.type(b), b:getOpacity(), node:getPosition())
                print(b:convertToWorldSpace(cc.p(1, 1)).x, b:getBoundingBox().height, cc.Layer:create():getContentSize().width)
                b:retain()
                node:removeChildByTag(7):removeChildByName("b"):removeChildByTag(8)
                print(node:getChildrenCount(), tolua.isnull(a), tolua.isnull(b), tolua.isnull(node), tolua.isnull(nil))
                print(tolua.isnull(cc.Node:create():addChild(a) and a))""");
        assertThat(printed)
                .containsExactly(
                        "true\ttrue\tcc.LayerColor\t4\t5.0\t6.0",
                        "6.0\t20.0\t960.0",
                        "0\ttrue\tfalse\tfalse\ttrue",
                        "false");
    }

    @Test
    void classesInheritFromEachOtherFromNodesAndFromCreators() {
        run("""
                local Base = class("Base")
                function Base:ctor(n) self.n = n end
                function Base:twice() return 2 * self.n end
                local Derived = class("Derived", Base)
                function Derived:twice() return Derived.super.twice(self) + 1 end
                print(Base.new(1):twice(), Derived:create(2):twice(), Derived.new().class.__cname)

                local Hero = class("Hero", function(file) return cc.Sprite:create(file) end, Base)
                function Hero:ctor() self.n = 4 self:enableNodeEvents() end
                function Hero:onEnter() print("entered", self:isFlippedX(), self:twice()) end
                local Boss = class("Boss", Hero)
                function Boss:setTag(tag) return cc.Node.setTag(self, tag + 1) end
                scene:addChild(Boss:create("a.png"):setTag(1))
                print(scene:getChildByTag(2).class == Boss)

                local Stage = class("Stage", cc.Layer)
                function Stage:ctor(name) self:setName(name) end
                local Level = class("Level", function() return Stage:create("inner") end)
                print(tolua.type(Stage:create("s")), Level.new():getName(), Level.new().unset)""");
        assertThat(printed).containsExactly("2\t5\tDerived", "entered\tfalse\t8", "true", "cc.Layer\tinner\tnil");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cc.MoveTo:create(1, cc.p(8, 4))                               | node:getPositionY() | 2
            cc.MoveBy:create(1, cc.p(8, 4)):reverse()                     | node:getPositionX() | -4
            cc.JumpBy:create(1, cc.p(0, 0), 30, 1)                        | node:getPositionY() | 30
            cc.JumpTo:create(1, cc.p(10, 0), 30, 1)                       | node:getPositionX() | 5
            cc.BezierBy:create(1, { cc.p(0, 8), cc.p(0, 8), cc.p(0, 0) }) | node:getPositionY() | 6
            cc.RotateBy:create(1, 90):clone()                             | node:getRotation()  | 45
            cc.ScaleTo:create(1, 3)                                       | node:getScaleY()    | 2
            cc.ScaleBy:create(1, 3, 5)                                    | node:getScaleY()    | 3
            cc.SkewTo:create(1, 10, 20)                                   | node:getSkewY()     | 10
            cc.FadeTo:create(1, 55)                                       | node:getOpacity()   | 155
            cc.TintTo:create(1, 55, 0, 0)                                 | node:getColor().r   | 155
            cc.TintTo:create(1, cc.c3b(0, 55, 0))                         | node:getColor().g   | 155
            cc.EaseIn:create(cc.RotateBy:create(1, 80), 3)                | node:getRotation()  | 10
            cc.EaseQuadraticActionOut:create(cc.RotateBy:create(1, 80))   | node:getRotation()  | 60
            cc.Speed:create(cc.RotateBy:create(1, 80), 0.5)               | node:getRotation()  | 20
            cc.Repeat:create(cc.RotateBy:create(0.1, 1), 3)               | node:getRotation()  | 3
            cc.RepeatForever:create(cc.RotateBy:create(0.1, 1))           | node:getRotation()  | 5
            cc.Spawn:create(cc.Place:create(cc.p(7, 0)), cc.Hide:create(), nil) | node:getPositionX() | 7
            cc.TargetedAction:create(scene, cc.RotateTo:create(1, 10))    | scene:getRotation() | 5
            """)
    void anActionIsWhereItShouldBeAfterHalfASecond(String action, String reading, double expected) {
        lua.eval("node:runAction(" + action + ")");
        frames(30);
        assertThat(((Number) lua.eval("return " + reading)).doubleValue())
                .isBetween(expected - 0.001, expected + 0.001);
    }

    @Test
    void actionsAreFoundAndStoppedByThemselvesOrByTag() {
        run("""
                local function start(tag) return node:runAction(cc.DelayTime:create(9)):setTag(tag) end
                local first, second, third = start(1), start(1), start(2), start(3), start(3)
                node:stopActionByTag(1):stopAction(third):stopAllActionsByTag(3):stopAction(nil)
                print(node:getActionByTag(1) == second, first:isDone(), second:isDone(), node:getNumberOfRunningActions())""");
        assertThat(printed).containsExactly("true\tfalse\tfalse\t1");
    }

    @Test
    void spritesComeFromFilesAndSheetsAndAreAnimated() {
        save("sheet.json", """
                {"frames": {"one": {"frame": {"x": 0, "y": 0, "w": 10, "h": 5}}, "two": {"frame": {"x": 10, "y": 0, "w": 20, "h": 5}}},
                 "meta": {"image": "a.png"}}""");
        run("""
                cache = cc.SpriteFrameCache:getInstance()
                cache:addSpriteFrames("sheet.json")
                local animation = cc.Animation:createWithSpriteFrames({ cache:getSpriteFrame("one"), cache:getSpriteFrame("two") }, 0.1)
                cc.AnimationCache:getInstance():addAnimation(animation:setLoops(-1), "walk")
                sprite = cc.Sprite:createWithSpriteFrameName("one")
                sprite:runAction(cc.Animate:create(cc.AnimationCache:getInstance():getAnimation("walk")))
                scene:addChild(sprite)
                print(cc.Sprite:create("a.png", cc.rect(0, 0, 4, 2)):getContentSize().width, cache:getSpriteFrame("none"))
                print(sprite:getTexture() == director:getTextureCache():addImage("a.png"), sprite:getTexture():getPixelsWide())
                local empty = cc.Sprite:create()
                print(empty:getContentSize().width, empty:setTextureRect(cc.rect(0, 0, 9, 9)):getContentSize().width, empty:setTexture("a.png"):getContentSize().width)""");
        frames(20);
        assertThat(lua.eval("return sprite:getSpriteFrame() == cache:getSpriteFrame('two')"))
                .isEqualTo(true);
        assertThat(printed).containsExactly("4.0\tnil", "true\t40", "0.0\t9.0\t40.0");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "drawDot(a, 3, red)",
                "drawLine(a, b, red)",
                "drawSegment(a, b, 2, red)",
                "drawRect(b, a, red)",
                "drawSolidRect(a, b, red)",
                "drawCircle(a, 9, 0, 20, false, 1, 1, red)",
                "drawSolidCircle(a, 9, 0, 20, red)",
                "drawTriangle(a, b, c, red)",
                "drawPoly({ a, b, c }, 3, true, red)",
                "drawSolidPoly({ a, b, c }, 3, red)",
                "drawPolygon({ a, b, c }, 3, red, 1, red)"
            })
    void aDrawNodeTakesCocosArguments(String call) {
        run(
                "local a, b, c, red = cc.p(10, 10), cc.p(50, 30), cc.p(10, 60), cc.c4f(1, 0, 0, 1) scene:addChild(cc.DrawNode:create():"
                        + call + ")");
        frames(1);
        assertThat(director.getStats().drawCalls()).isEqualTo(1);
    }

    @Test
    void aTouchListenerClaimsAndSwallows() {
        run("""
                local dispatcher = node:getEventDispatcher()
                one = cc.EventListenerTouchOneByOne:create()
                one:setSwallowTouches(true)
                one:registerScriptHandler(function(touch, event) return event:getCurrentTarget() == node and touch:getLocation().x < 100 end, cc.Handler.EVENT_TOUCH_BEGAN)
                one:registerScriptHandler(function(touch) print("moved", touch:getDelta().x, touch:getStartLocation().x) end, cc.Handler.EVENT_TOUCH_MOVED)
                one:registerScriptHandler(function(touch) print("ended", node:convertTouchToNodeSpace(touch).x) end, cc.Handler.EVENT_TOUCH_ENDED)
                dispatcher:addEventListenerWithSceneGraphPriority(one, node:setPositionX(5))
                local all = cc.EventListenerTouchAllAtOnce:create()
                all:registerScriptHandler(function(touches) print("all", #touches, touches[1]:getId()) end, cc.Handler.EVENT_TOUCHES_ENDED)
                dispatcher:addEventListenerWithFixedPriority(all, 1)""");
        inject(
                new TouchEvent(TouchEvent.Phase.BEGAN, 0, new Vec2(10, 0)),
                new TouchEvent(TouchEvent.Phase.MOVED, 0, new Vec2(30, 0)),
                new TouchEvent(TouchEvent.Phase.ENDED, 0, new Vec2(30, 0)));
        tap(new Vec2(200, 0));
        assertThat(takePrinted()).containsExactly("moved\t20.0\t10.0", "ended\t25.0", "all\t1\t0");
        run("node:getEventDispatcher():removeEventListener(one)");
        tap(new Vec2(10, 0));
        assertThat(printed).containsExactly("all\t1\t0");
    }

    @Test
    void keysTheMouseAndCustomEventsReachTheirListeners() {
        run("""
                dispatcher = director:getEventDispatcher()
                keys = cc.EventListenerKeyboard:create()
                keys:registerScriptHandler(function(code) print(code == cc.KeyCode.KEY_LEFT_ARROW, cc.KeyCodeKey[code + 1]) end, cc.Handler.EVENT_KEYBOARD_PRESSED)
                dispatcher:addEventListenerWithSceneGraphPriority(keys, node)
                local mouse = cc.EventListenerMouse:create()
                mouse:registerScriptHandler(function(event) print(event:getMouseButton() == cc.MouseButton.BUTTON_RIGHT, event:getCursorY()) end, cc.Handler.EVENT_MOUSE_DOWN)
                dispatcher:addEventListenerWithSceneGraphPriority(mouse, node)
                dispatcher:addEventListenerWithFixedPriority(cc.EventListenerCustom:create("won", function(event) print(event:getEventName(), event.score) end), 1)
                function send(name) local event = cc.EventCustom:new(name) event.score = 3 dispatcher:dispatchEvent(event) end
                send("won") send("lost")""");
        inject(
                new KeyEvent.Pressed(Key.LEFT),
                new KeyEvent.Pressed(Key.DIGIT_1),
                new MouseEvent.Pressed(MouseButton.RIGHT, new Vec2(1, 2)));
        run("keys:setEnabled(false) dispatcher:removeCustomEventListeners('won') send('won')");
        inject(new KeyEvent.Pressed(Key.A));
        run("keys:setEnabled(true) dispatcher:removeEventListenersForTarget(node)");
        inject(new KeyEvent.Pressed(Key.B));
        assertThat(printed).containsExactly("won\t3", "true\tKEY_LEFT_ARROW", "false\tKEY_1", "true\t2.0");
    }

    @Test
    void theWindowsFocusIsHeardAsCustomEvents() {
        run("""
                for _, side in ipairs({ "background", "foreground" }) do
                  local listener = cc.EventListenerCustom:create("event_come_to_" .. side, function(event) print(event:getEventName()) end)
                  director:getEventDispatcher():addEventListenerWithSceneGraphPriority(listener, node)
                end""");
        inject(new WindowEvent.FocusChanged(false), new WindowEvent.FocusChanged(true));
        assertThat(printed).containsExactly("event_come_to_background", "event_come_to_foreground");
    }

    @Test
    void scenesChangeThroughTransitions() {
        Node first = node();
        run("director:replaceScene(cc.TransitionSlideInL:create(0.5, cc.Scene:create():setName('next')))");
        frames(20);
        assertThat(director.isInTransition() && first.isRunning()).isTrue();
        frames(20);
        assertThat(director.getScenes()).extracting(Node::getName).containsExactly("next");
        assertThat(first.isRunning()).isFalse();
        run("director:endToLua()");
        frames(1);
        assertThat(director.hasEnded()).isTrue();
    }

    @Test
    void userDefaultsAreSavedWhenTheStateCloses() {
        Path file = folder.resolve("prefs.txt");
        lua.setPreferences(Preferences.open(file));
        run("""
                local saved = cc.UserDefault:getInstance()
                saved:setIntegerForKey("best", 12):setStringForKey("name", "蛇🐍"):setBoolForKey("on", true):setFloatForKey("f", 0.1)
                print(saved:getIntegerForKey("best"), saved:getIntegerForKey("none", 4), saved:getBoolForKey("on"), saved:getFloatForKey("f"))""");
        lua.close();
        assertThat(printed).containsExactly("12\t4\ttrue\t0.1");
        assertThat(Preferences.open(file).getString("name", "")).isEqualTo("蛇🐍");
    }

    @Test
    void pointsAndRectanglesHaveTheirHelpers() {
        run("""
                local a, box = cc.p(3, 4), cc.rect(0, 0, 10, 4)
                print(cc.pGetLength(a), cc.pNormalize(a).x, cc.pGetDistance(a, cc.pMul(a, 2)), cc.pLerp(a, cc.p(5, 0), 0.5).x, cc.pCross(a, cc.p(1, 0)))
                print(cc.rectContainsPoint(box, a), cc.rectIntersectsRect(box, cc.rect(11, 0, 1, 1)), cc.rectGetMidX(box), cc.rectUnion(box, cc.rect(-2, 0, 1, 1)).width, cc.clampf(9, 5, 0))""");
        assertThat(printed).containsExactly("5.0\t0.6\t5.0\t4.0\t-4", "true\tfalse\t5.0\t12\t5");
    }

    private void tap(Vec2 point) {
        inject(new TouchEvent(TouchEvent.Phase.BEGAN, 0, point), new TouchEvent(TouchEvent.Phase.ENDED, 0, point));
    }
}
