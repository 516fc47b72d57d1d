package org.copra2d.cocos;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.copra2d.input.InputEvent;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.TouchEvent;
import org.copra2d.input.TouchEvent.Phase;
import org.copra2d.lua.LuaScripts;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Director;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuickTest {
    private static final String START = """
            cc.FRAMEWORK_NAME = "Quick-Cocos2dx-Community"
            function pad(name, parent)
              local node = cc.Node:create():setContentSize(100, 100):setName(name):setTouchEnabled(true)
              parent:addChild(node)
              node:addNodeEventListener(2, function(event) print(name .. ":" .. event.name) return true end)
              return node
            end
            """;

    private final Director director = Director.headless();
    private final List<String> printed = new ArrayList<>();
    private LuaScripts lua;

    @BeforeEach
    void openState(@TempDir Path folder) {
        lua = LuaScripts.inFolder(director, folder);
        lua.setOutput(printed::add);
        lua.setWarnings(printed::add);
        lua.install(binder -> {
            binder.startForgiving();
            binder.runScript(QuickTest.class, "quick.lua");
        });
        lua.eval("scene = cc.Scene:create() cc.Director:getInstance():runWithScene(scene)");
        director.mainLoop(0);
    }

    @AfterEach
    void endDirector() {
        director.end();
        director.mainLoop(0);
    }

    @Test
    void aGameWithoutQuickFindsNoneOfIt() {
        assertThat(lua.eval("cc.FRAMEWORK_NAME = 'mine' return cc.Node.setTouchEnabled or cc.Node.removeTouchEvent"))
                .isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --                                                    | top:began top:ended
            top:setTouchSwallowEnabled(false)                     | top:began low:began top:ended low:ended
            top:setTouchEnabled(false)                            | low:began low:ended
            top:removeTouchEvent()                                | low:began low:ended
            top:setPositionX(60)                                  | low:began low:ended
            group:setLocalZOrder(-1)                              | low:began low:ended
            group:setVisible(false)                               | low:began low:ended
            group:setTouchCaptureEnabled(false)                   | low:began low:ended
            low:setGlobalZOrder(1)                                | low:began low:ended
            group:setTouchMode(1):addNodeEventListener(3, function(e) print(e.phase) end) | capturing low:began low:ended
            top:setContentSize(0, 0):addChild(cc.Node:create():setContentSize(60, 60))   | top:began top:ended
            top:removeAllNodeEventListeners():addNodeEventListener(2, function(e) print(e.name, e.x) end) | began\t50.0
            cc.EventDispatcher:removeAllEventListeners() collectgarbage() | top:began top:ended
            """)
    void aTouchGoesFromTheTopDownToTheNodesThatItHits(String change, String heard) {
        lua.eval(START + """
                group, low = cc.Node:create(), pad("low", scene)
                top = pad("top", group)
                low:addChild(group)
                """ + change);
        send(touch(Phase.BEGAN, 0), touch(Phase.ENDED, 0));
        assertThat(String.join(" ", printed)).isEqualTo(heard);
    }

    @Test
    void aNodeThatTakesAllTouchesHearsOfFurtherFingers() {
        lua.eval(START + """
                pad("all", scene):setTouchMode(0):addNodeEventListener(2, function(event)
                  print(select(2, next(event.points)).id)
                end)""");
        send(touch(Phase.BEGAN, 5), touch(Phase.BEGAN, 6), touch(Phase.ENDED, 5), touch(Phase.ENDED, 6));
        assertThat(String.join(" ", printed)).isEqualTo("all:began 0 all:added 1 all:removed 0 all:ended 1");
    }

    @Test
    void aTouchWhoseEndATransitionTookDoesNotBlockTheNext() {
        lua.eval(START + "pad('old', scene)");
        send(touch(Phase.BEGAN, 0));
        lua.eval("""
                local next = cc.Scene:create()
                pad("new", next)
                cc.Director:getInstance():replaceScene(cc.TransitionFade:create(0.05, next))""");
        for (int frame = 0; frame < 9; frame++) {
            director.mainLoop(1 / 60.0);
        }
        send(touch(Phase.ENDED, 0), touch(Phase.BEGAN, 0));
        assertThat(printed).containsExactly("old:began", "new:began");
    }

    @Test
    void aFrameworkThatKeepsItsOwnListenersIsGivenTheEventsAndTheEnginesFunctions() {
        lua.eval(START + """
                function cc.Node:EventDispatcher(kind, event) print(kind .. event.name) return true end
                function cc.Node:setTouchEnabled(on) tolua.getcfunction(self, "setTouchEnabled")(self, on) end
                scene:setTouchEnabled(true)""");
        send(touch(Phase.BEGAN, 0));
        assertThat(printed).containsExactly("3began", "2began");
    }

    @Test
    void anOlderFrameworkHasTheEngineKeepItsListenersForLayersToo() {
        lua.eval(START + """
                local layer = cc.Layer:create()
                local handle = layer:addNodeEventListener(0, function(event) print(event.name) end)
                layer:addNodeEventListener(1, function() print("frame") layer:unscheduleUpdate() end)
                layer:addNodeEventListener(2, function(event) print(event.name) end)
                layer:addNodeEventListener(6, function(event) print(event.key) end)
                scene:addChild(layer:scheduleUpdate():setKeyboardEnabled(true):setTouchEnabled(true))
                layer:removeNodeEventListener(handle):removeFromParent(false)
                scene:addChild(layer)""");
        send(new KeyEvent.Pressed(Key.ESCAPE), new KeyEvent.Released(Key.ESCAPE), touch(Phase.BEGAN, 0));
        assertThat(printed).containsExactly("enter", "enterTransitionFinish", "frame", "back", "began");
    }

    @Test
    void aCascadeBoxIsInWorldPointsAndLeavesOutWhatIsHidden() {
        lua.eval(START + """
                local group = cc.Node:create():setPosition(10, 20):setScale(2)
                pad("a", group)
                pad("b", group):setPosition(50, -10)
                pad("hidden", group):setPosition(900, 900):setVisible(false)
                local box = group:getCascadeBoundingBox()
                print(box.x, box.y, box.width, box.height)""");
        assertThat(printed).containsExactly("10.0\t0.0\t300.0\t220.0");
    }

    private static InputEvent touch(Phase phase, int id) {
        return new TouchEvent(phase, id, new Vec2(50, 50));
    }

    private void send(InputEvent... events) {
        for (InputEvent event : events) {
            director.getInput().inject(event);
            director.mainLoop(1 / 60.0);
        }
    }
}
