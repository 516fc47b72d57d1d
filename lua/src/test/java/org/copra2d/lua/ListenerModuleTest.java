package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.Set;
import org.copra2d.input.InputEvent;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.TouchEvent;
import org.copra2d.input.TouchEvent.Phase;
import org.copra2d.math.Vec2;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ListenerModuleTest extends Rig {
    private static final Vec2 AT = new Vec2(100, 40);
    private static final InputEvent DOWN = new MouseEvent.Pressed(MouseButton.LEFT, AT);
    private static final InputEvent UP = new MouseEvent.Released(MouseButton.LEFT, AT);

    @BeforeEach
    void start() {
        startScene();
        lua.eval("""
                dispatcher = director:getEventDispatcher()
                function say(word) return function() print(word) return true end end
                function listen(kind, handlers, place)
                  local listener = cc["EventListener" .. kind]:create()
                  for name, fn in pairs(handlers) do listener:registerScriptHandler(fn, cc.Handler["EVENT_" .. name]) end
                  if math.type(place) then
                    dispatcher:addEventListenerWithFixedPriority(listener, place)
                  else
                    dispatcher:addEventListenerWithSceneGraphPriority(listener, place or node)
                  end
                  return listener
                end""");
    }

    @Test
    void aClickIsOneTouchObjectWithIdZeroAndThenTheMouse() {
        run("""
                listen("Mouse", { MOUSE_DOWN = function(event) print("down") event:stopPropagation() end,
                  MOUSE_MOVE = function(event) print("move", event:getMouseButton()) end }, -1)
                listen("Mouse", { MOUSE_DOWN = error })
                listen("TouchAllAtOnce", { TOUCHES_BEGAN = function(touches) print("all", touches[1] == first) end }, -1)
                listen("TouchOneByOne", {
                  TOUCH_BEGAN = function(touch) print("began", touch:getId(), touch == first) first = touch return true end,
                  TOUCH_MOVED = function(touch, event) print("moved", touch == first, first:getDelta().x, event:getEventCode()) end })""");
        inject(DOWN, new MouseEvent.Moved(new Vec2(120, 40)), UP, new MouseEvent.Moved(AT));
        assertThat(takePrinted())
                .containsExactly("began\t0\tfalse", "all\ttrue", "down", "moved\ttrue\t20.0\t1", "move\t0", "move\t-1");
        inject(DOWN);
        assertThat(printed).startsWith("began\t0\tfalse");
    }

    @Test
    void aFingerTakesTheLowestIdThatIsFree() {
        run("listen('TouchOneByOne', { TOUCH_BEGAN = function(touch) print(touch:getId()) end })");
        inject(
                new TouchEvent(Phase.BEGAN, 70, AT),
                new TouchEvent(Phase.BEGAN, 80, AT),
                new TouchEvent(Phase.ENDED, 70, AT),
                new TouchEvent(Phase.BEGAN, 90, AT));
        assertThat(printed).containsExactly("0", "1", "0");
    }

    @Test
    void theWheelHasCocosSignsAndAProjectGetsItsUpsideDownLocation() {
        run("""
                listen("Mouse", { MOUSE_SCROLL = function(e)
                  print(e:getScrollX(), e:getScrollY(), e:getCursorY(), e:getLocationInView().y, e:getLocation().y)
                end })""");
        inject(new MouseEvent.Scrolled(-1, 0, AT));
        forgive();
        inject(new MouseEvent.Scrolled(0, 1, AT));
        assertThat(printed).containsExactly("1.0\t0.0\t40.0\t40.0\t40.0", "0.0\t-1.0\t40.0\t40.0\t600.0");
    }

    @Test
    void everyKeySendsTheCodeThatItsConstantHas() {
        run("listen('Keyboard', { KEYBOARD_PRESSED = function(code) heard = code end })");
        Set<Key> unnumbered = EnumSet.range(Key.POWER, Key.UNKNOWN);
        unnumbered.remove(Key.KEYPAD_EQUALS);
        for (Key key : Key.values()) {
            String name = (unnumbered.contains(key) ? "NONE" : key.name())
                    .replace("NON_US_BACKSLASH", "GRAVE")
                    .replace("KEYPAD_EQUALS", "EQUALS")
                    .replace("DIGIT_", "")
                    .replace("KEYPAD_", "KP_")
                    .replaceAll("^(LEFT|RIGHT|UP|DOWN)$", "$1_ARROW")
                    .replace("PAGE_", "PG_")
                    .replace("EQUALS", "EQUAL")
                    .replace("BACKSLASH", "BACK_SLASH")
                    .replace("CONTROL", "CTRL")
                    .replace("LEFT_META", "HYPER")
                    .replace("_SCREEN", "");
            inject(new KeyEvent.Pressed(key));
            assertThat(lua.eval("return heard")).as(name).isEqualTo(lua.eval("return cc.KeyCode.KEY_" + name));
        }
        run("dispatcher:dispatchEvent(cc.EventKeyboard:new(146, true)) assert(heard == cc.KeyCode.KEY_W)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --                                                                     | first node scene key
            dispatcher:setPriority(first, 1)                                       | node scene first key
            first:setSwallowTouches(true)                                          | first key
            first:setEnabled(false)                                                | node scene key
            dispatcher:pauseEventListenersForTarget(scene)                         | first node key
            dispatcher:pauseEventListenersForTarget(scene, true)                   | first
            dispatcher:pauseEventListenersForTarget(scene, true) node:resume()     | first node key
            dispatcher:pauseEventListenersForTarget(node):resumeEventListenersForTarget(scene, true) | first node scene key
            dispatcher:removeEventListenersForTarget(node)                         | first scene
            dispatcher:removeEventListenersForTarget(scene, true)                  | first
            dispatcher:removeEventListenersForType(cc.EVENT_TOUCH_ONE_BY_ONE)      | key
            dispatcher:removeAllEventListeners()                                   | ''
            dispatcher:setEnabled(false)                                           | ''
            dispatcher:setEnabled(false):setEnabled(true)                          | first node scene key
            dispatcher:removeEventListener(first):addEventListenerWithSceneGraphPriority(first:clone(), scene) | node scene first key
            """)
    void theDispatcherSaysWhoHears(String calls, String heard) {
        run("""
                first = listen("TouchOneByOne", { TOUCH_BEGAN = say("first") }, -1)
                listen("TouchOneByOne", { TOUCH_BEGAN = say("node") })
                listen("TouchOneByOne", { TOUCH_BEGAN = say("scene") }, scene)
                listen("Keyboard", { KEYBOARD_PRESSED = say("key") })
                collectgarbage()
                """ + calls);
        inject(DOWN, UP, new KeyEvent.Pressed(Key.A));
        assertThat(String.join(" ", printed)).isEqualTo(heard);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pauseEventListenersForTarget(scene, true)
            removeEventListenersForTarget(scene, true)
            removeAllEventListeners()
            setEnabled(false)
            """)
    void theDispatcherSilencesMenusToo(String call) {
        run("""
                local item = cc.MenuItemFont:create("Quit"):registerScriptTapHandler(say("chosen"))
                node:addChild(cc.Menu:create(item):setPosition(100, 40))""");
        inject(DOWN, UP);
        run("dispatcher:" + call);
        inject(DOWN, UP);
        assertThat(printed).containsExactly("chosen");
    }

    @Test
    void theEndOfATransitionEnablesTheDispatcher() {
        run("dispatcher:setEnabled(false) director:replaceScene(cc.TransitionFade:create(0.1, cc.Scene:create()))");
        frames(3);
        assertThat(lua.eval("return dispatcher:isEnabled()")).isEqualTo(false);
        frames(9);
        assertThat(lua.eval("return dispatcher:isEnabled()")).isEqualTo(true);
    }

    @Test
    void customEventsComeFromScriptsAndFromTheDirector() {
        run("""
                dispatcher:addCustomEventListener("director_after_update", function(event) print(event:getEventName()) end)
                dispatcher:addCustomEventListener("ping", function(event) print("ping") event:stopPropagation() end)
                dispatcher:addCustomEventListener("ping", error)
                dispatcher:dispatchCustomEvent("ping")
                print(dispatcher:hasEventListener("ping"), dispatcher:removeCustomEventListeners("ping"):hasEventListener("ping"))""");
        frames(1);
        assertThat(printed).containsExactly("ping", "true\tfalse", "director_after_update");
    }

    @Test
    void customListenersAreFoundByTheirNamesAndByTheNodesThatTheyAreOnNow() {
        run("""
                local nodes, listeners = {}, {}
                for i = 1, 20 do
                  nodes[i], listeners[i] = cc.Node:create(), cc.EventListenerCustom:create("hit " .. i, say(i))
                  node:addChild(nodes[i])
                  dispatcher:addEventListenerWithSceneGraphPriority(listeners[i], nodes[i])
                end
                dispatcher:removeEventListener(listeners[2]):addEventListenerWithSceneGraphPriority(listeners[2], nodes[3])
                dispatcher:removeEventListenersForTarget(nodes[2]):removeEventListenersForTarget(nodes[4])
                dispatcher:removeCustomEventListeners("hit 5")
                nodes[6]:removeFromParent()
                for i = 1, 7 do
                  assert(dispatcher:hasEventListener("hit " .. i) == (i < 4 or i == 7))
                  dispatcher:dispatchCustomEvent("hit " .. i)
                end""");
        assertThat(printed).containsExactly("1", "2", "3", "7");
    }

    @Test
    void aProjectsNodeThatLeavesHearsNothingMoreOfItsTouch() {
        run("listen('TouchOneByOne', { TOUCH_BEGAN = say('began'), TOUCH_CANCELLED = say('cancelled') })");
        inject(DOWN);
        run("node:removeFromParent() scene:addChild(node)");
        forgive();
        inject(UP, DOWN);
        run("node:removeFromParent()");
        assertThat(printed).containsExactly("began", "cancelled", "began");
    }

    @Test
    void aLayersOlderCallsHearTouchesInEitherModeAndTheBackKey() {
        run("""
                layer = cc.Layer:create():setTouchEnabled(true):setKeypadEnabled(true):registerScriptKeypadHandler(print)
                scene:addChild(layer:registerScriptTouchHandler(function(...) print(...) return true end))
                listen("TouchOneByOne", { TOUCH_BEGAN = say("below") })""");
        inject(DOWN, UP, new KeyEvent.Pressed(Key.ESCAPE), new KeyEvent.Released(Key.ESCAPE));
        assertThat(takePrinted()).containsExactly("began\t100.0\t40.0", "ended\t100.0\t40.0", "backClicked");
        run("layer:registerScriptTouchHandler(function(name, all) print(name, table.unpack(all)) end, true)");
        inject(DOWN);
        run("layer:setTouchEnabled(false)");
        inject(UP);
        assertThat(printed).containsExactly("below", "began\t100.0\t40.0\t0");
    }
}
