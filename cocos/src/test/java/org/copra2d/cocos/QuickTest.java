package org.copra2d.cocos;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.copra2d.cocos.quick.QuickModule;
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
            cc.PACKAGE_NAME = "framework"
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

    @TempDir
    Path folder;

    @BeforeEach
    void openState() {
        lua = LuaScripts.inFolder(director, folder);
        lua.setOutput(printed::add);
        lua.setWarnings(printed::add);
        lua.install(binder -> {
            binder.startForgiving();
            new QuickModule().bind(binder);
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
        assertThat(lua.eval("pcall(require, 'my.NodeEx') return cc.Node.setTouchEnabled or cc.Node.removeTouchEvent"))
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

    @Test
    void aFrameworkThatHandlesInputItselfIsNotHiddenByALayersCalls() {
        lua.eval("""
                cc.PACKAGE_NAME = "framework"
                pcall(require, "framework.NodeEx")
                function cc.Node:setTouchEnabled() print("the framework's") end
                local layer = cc.Layer:create()
                layer:setTouchEnabled(true)
                scene:addChild(layer):setVisible(false)
                print(layer:isVisible(), layer:isVisible(true), layer:getCascadeBoundingBox().x)""");
        assertThat(printed).containsExactly("the framework's", "true\tfalse\t0.0");
    }

    @Test
    void theAppHearsOfTheBackgroundUnderQuicksName() {
        lua.eval(START + """
                local listener = cc.EventListenerCustom:create("APP_ENTER_BACKGROUND_EVENT", function() print("away") end)
                cc.EventDispatcher:addEventListenerWithFixedPriority(listener, 1)
                cc.EventDispatcher:dispatchEvent(cc.EventCustom:new(cc.EVENT_COME_TO_BACKGROUND))""");
        assertThat(printed).containsExactly("away");
    }

    @Test
    void aGameGoesOnWithoutItsNativeDialog() {
        lua.eval("cc.Native:createAlert('Quit', 'Sure?', 'Yes') cc.Native:showAlert(error) print('on')");
        assertThat(printed).hasSize(2).endsWith("on");
        assertThat(printed.get(0)).contains("'Quit: Sure?' is not shown");
    }

    @Test
    void nodesTakeTouchesAsSoonAsTheFrameworkHasNamedItsFolder() {
        assertThat(lua.eval("cc.PACKAGE_NAME = 'framework' return cc.Node.removeTouchEvent ~= nil"))
                .isEqualTo(true);
    }

    @Test
    void aSoundSourceSaysHowFarItIs() throws IOException {
        ByteBuffer wave = ByteBuffer.allocate(16_044).order(ByteOrder.LITTLE_ENDIAN);
        wave.put("RIFF".getBytes(UTF_8)).putInt(16_036).put("WAVEfmt ".getBytes(UTF_8));
        // One channel of 16 bits, for a second.
        wave.putInt(16).putInt(0x1_0001).putInt(8000).putInt(16_000).putInt(0x10_0002);
        wave.put("data".getBytes(UTF_8)).putInt(16_000);
        Files.write(folder.resolve("beep.wav"), wave.array());
        lua.eval("""
                Rapid2D_CAudio.newBuffer("beep.wav", function(buffer)
                  local source = Rapid2D_CAudio.newSource()
                  source:setVolume(0.5)
                  print(source:getStat())
                  source:play2d(buffer, false)
                  for _, step in ipairs({ "pause", "resume", "stop" }) do
                    source[step](source)
                    print(source:getStat())
                  end
                end)""");
        director.mainLoop(1 / 60.0);
        assertThat(printed).containsExactly("1", "3", "2", "4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            C:MD5("abc", false)                                             | 900150983cd24fb0d6963f7d28e17f72
            C:MD5File("abc.txt")                                            | 900150983cd24fb0d6963f7d28e17f72
            C:encodeBase64(C:MD5("abc", true), 16)                          | kAFQmDzST7DWlj99KOF/cg==
            C:decodeBase64("YWJj")                                          | abc
            C:encodeBase64(C:encryptXXTEA("high score", 10, "key", 3), 16)  | Lc9mQZrK3npdMkbpGlOyiw==
            C:decryptXXTEA(C:decodeBase64("Lc9mQZrK3npdMkbpGlOyiw=="), 16, "key", 3) | high score
            C:decryptXXTEA(C:decodeBase64("Lc9mQZrK3npdMkbpGlOyiw=="), 16, "bad", 3) | nil
            cc.HelperFunc:getFileData("abc.txt")                            | abc
            cc.HelperFunc:getFileData("none.txt")                           | nil
            """)
    void savedDataAreSignedAndScrambledAsQuickDidIt(String call, String result) throws IOException {
        Files.writeString(folder.resolve("abc.txt"), "abc");
        lua.eval("local C = cc.Crypto print(" + call + ")");
        assertThat(printed).containsExactly(result);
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
