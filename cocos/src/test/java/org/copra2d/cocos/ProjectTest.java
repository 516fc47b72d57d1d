package org.copra2d.cocos;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.copra2d.cocos.check.Finding;
import org.copra2d.file.WritableFolder;
import org.copra2d.jvm.Folders;
import org.copra2d.lua.LuaException;
import org.copra2d.lua.LuaScripts;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.render.Image;
import org.copra2d.scene.Director;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Small projects, from their folders to their first frames. */
class ProjectTest {
    @TempDir
    Path folder;

    private final List<String> printed = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private Director director;
    private LuaScripts lua;

    @AfterEach
    void end() {
        if (director != null) {
            director.end();
            director.mainLoop(0);
        }
    }

    @Test
    void configJsonGivesTheTitleTheEntryAndAWindowThatFollowsTheOrientation() {
        save("config.json", """
                \uFEFF{ "init_cfg": { "isLandscape": false, "name": "Kite", "width": 480, "height": 320,\r
                  "entry": "src/start.lua" } }""");
        save("src/start.lua", "");
        assertThat(open().getTitle("other")).isEqualTo("Kite");
        assertThat(open().getEntry()).isEqualTo("src/start.lua");
        assertThat(open().getWindowSize()).isEqualTo(new Size(320, 480));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            config.lua | CC_DESIGN_RESOLUTION = { width = 640, height = 1136 }       | 640 | 1136
            config.lua | CONFIG_SCREEN_WIDTH = 640 CONFIG_SCREEN_HEIGHT = 960        | 640 | 960
            main.lua   | cc.GLViewImpl:createWithRect("a", cc.rect(0, 0, 900, 600))  | 900 | 600
            main.lua   | -- view:setDesignResolutionSize(320, 480, 2)                | 960 | 640
            """)
    void withoutConfigJsonTheWindowIsWhatTheScriptsState(String file, String code, int width, int height) {
        save("src/main.lua", "");
        save("src/" + file, code);
        assertThat(open().getWindowSize()).isEqualTo(new Size(width, height));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            config.json   | { "init_cfg": { "width": 9                    | config.json: it is not whole JSON at line 1
            config.json   | { "init_cfg": {} } }                          | config.json: it is not whole JSON at line 1
            config.json   | ' '                                           | config.json: the file is empty
            config.json   | { "init_cfg": { "width": 0, "height": 9 } }   | init_cfg.width must be a number from 1 to 16,384, but is 0
            config.json   | { "init_cfg": { "entry": "../a.lua" } }       | is outside the game's folder
            scripts/main.lua | --                                         | as a game for quick-cocos2d-x 2 does
            src/main.luac | XXTEA                                         | main.luac: the file is compiled or encrypted
            src/other.lua | print(1)                                      | has no src/main.lua
            """)
    void aFolderThatCannotStartSaysWhy(String file, String text, String why) {
        save(file, text);
        assertThatThrownBy(this::open).isInstanceOf(ProjectException.class).hasMessageContaining(why);
    }

    @Test
    void theSourceIsRunWhereConfigJsonNamesCompiledScripts() {
        save("config.json", "{ \"init_cfg\": { \"entry\": \"bytecode/main.lua\" } }");
        save("bytecode/main.lua", "\033LJ");
        play("print('source')");
        assertThat(printed).containsExactly("source");
    }

    @Test
    void scriptsAndPicturesAreFoundInSrcAndResInAnyLetterCase() throws IOException {
        save("src/App/Hero.lua", "return 'hero'");
        Files.createDirectories(folder.resolve("res/Art"));
        new Image(6, 4).savePng(folder.resolve("res/Art/Ship.PNG"));
        play(
                "print(require 'app.hero', require 'src/app/Hero.lua', cc.Sprite:create('art/ship.png'):getContentSize().width)");
        assertThat(printed).containsExactly("hero\thero\t6");
        assertThat(warnings).isEmpty();
    }

    @Test
    void aScriptChoosesItsDesignResolution() {
        save("config.json", "{ \"init_cfg\": { \"width\": 1000, \"height\": 500 } }");
        play("""
                local director = cc.Director:getInstance()
                local view = director:getOpenGLView()
                local function show(size) print(size.width .. "x" .. size.height) end
                show(view:getFrameSize())
                view:setDesignResolutionSize(320, 481, cc.ResolutionPolicy.FIXED_WIDTH)
                show(director:getWinSize())
                view:setDesignResolutionSize(400, 400, cc.ResolutionPolicy.NO_BORDER)
                show(director:getWinSize())
                show(director:getVisibleSize())
                show(view:getViewPortRect())
                print(director:getVisibleOrigin().y, view:getScaleX())
                director:setAnimationInterval(1 / 30)""");
        assertThat(printed).containsExactly("1000x500", "320x160", "400x400", "400x200", "1000x1000", "100\t2.5");
        assertThat(director.getVisibleRegion()).isEqualTo(new Rect(0, 100, 400, 200));
        assertThat(director.getScreen().getFrameLimit()).hasValue(30);
    }

    @Test
    void aGamesOwnFrameworkFindsTheBareEngineAndBuildsClassesOnPeers() {
        save("src/cocos/init.lua", """
                assert(display == nil and class == nil and cc.Node[".isclass"])
                function ccui.Widget:onTouch() end
                function derive(native, methods)
                  local object = native:create()
                  object.early = 1
                  setmetatable(tolua.getpeer(object), { __index = methods })
                  return object
                end""");
        play("""
                require "cocos.init"
                local hero = derive(cc.Sprite, { getTag = function() return "own" end })
                hero.late = 2
                local peer = tolua.getpeer(hero)
                print(type(hero), tolua.type(hero), hero:getTag(), hero:isVisible(), peer.early, peer.late)
                cc.Node.setTag = nil
                print(tolua.getcfunction(hero, "setTag") ~= nil, tolua.iskindof(hero, "cc.Node"), tolua.iskindof(hero, "cc.Layer"))""");
        assertThat(printed).containsExactly("userdata\tcc.Sprite\town\ttrue\t1\t2", "true\ttrue\tfalse");
    }

    @Test
    void anOldFrameworksKeyNamesGetTheCodesThatAreSent() {
        save("src/cocos/Cocos2dConstants.lua", "cc.KeyCodeKey = {} cc.KeyCode = { KEY_W = 143 }");
        play("require 'cocos.Cocos2dConstants' print(cc.KeyCode.KEY_W, cc.KeyCodeKey[147])");
        assertThat(printed).containsExactly("146\tKEY_W");
    }

    @Test
    void aFieldThatIsNoNumberCountsAsZero() {
        play("print(cc.LayerColor:create({ r = {}, g = 2, b = 3, a = 4 }):getColor().r)");
        assertThat(printed).containsExactly("0");
        assertThat(warnings).singleElement().asString().contains("'r'", "is table, which counts as 0");
    }

    @Test
    void aFrameworkThatNumbersItsHandlersAnewGetsTheEnginesNumbers() {
        save("src/cocos/Cocos2dConstants.lua", "cc.Handler = { EVENT_KEYBOARD_PRESSED = 11 }");
        play("require 'cocos.Cocos2dConstants' print(cc.Handler.EVENT_KEYBOARD_PRESSED)");
        assertThat(printed).containsExactly("38");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cc.PhysicsBody:createBox(cc.size(1, 1)) | cc.PhysicsBody:createBox: Copra has no physics
            cc.Scene:createWithPhysics()            | cc.Scene.createWithPhysics: Copra has no physics
            ccui.TextAtlas:create()                 | ccui.TextAtlas:create: Copra has no such widget
            cc.XMLHttpRequest:new():open("GET", "") | cc.XMLHttpRequest:open: scripts have no network; a script given to --with
            require("socket").tcp()                 | socket.tcp: scripts have no network
            require("luaj").callStaticMethod()      | luaj.callStaticMethod: it is native code
            require("ffi")                          | native code, which scripts cannot load, but a script given to --with
            io.popen("ls")                          | io.popen: scripts start no other program
            Ads:show()                              | if the game's own C++ defined Ads, a script given to --with
            """)
    void whatCopraLacksSaysWhatItIs(String call, String message) {
        assertThatThrownBy(() -> play(call))
                .isInstanceOf(LuaException.class)
                .hasMessageStartingWith("src/main.lua:1: ")
                .hasMessageContaining(message);
    }

    @Test
    void aPreloadedScriptStandsInForNativeCode() {
        save("src/main.lua", "Ads:show() print(require('socket').tcp())");
        start();
        lua.preload("stand-ins.lua", """
                Ads = { show = function() print("no ad") end }
                package.preload.socket = function() return { tcp = function() return "offline" end } end""".getBytes(UTF_8));
        lua.run("src/main.lua");
        assertThat(printed).containsExactly("no ad", "offline");
    }

    @Test
    void aCommandIsNotRunAndWritingMakesItsFoldersAnyway() {
        play("""
                local folder = cc.FileUtils:getInstance():getWritablePath() .. "saves"
                os.execute("mkdir " .. folder)
                io.output(folder .. "/a.txt")
                io.write(4 / 2)
                io.output():close()
                io.stdout:write(io.open(folder .. "/a.txt"):read("*a"), "\\n")""");
        assertThat(printed).containsExactly("2");
        assertThat(warnings).singleElement().asString().startsWith("src/main.lua:2: warning: os.execute: ");
    }

    @Test
    void aMistakeInsideABundledFrameworkIsLaidAtTheLineThatCalledIt() {
        save("src/cocos/display.lua", "function newSprite(file) local made = cc.Sprite:create(file) return made end");
        play("require 'cocos.display'\nnewSprite('a.png')\nnewSprite('b.png')");
        assertThat(warnings).hasSize(2).last().asString().startsWith("src/main.lua:3: warning: ");
    }

    @Test
    void checkNamesUnsupportedClassesAndModulesWithoutRunningAnything() {
        save("src/main.lua", "error('ran')\nrequire 'socket'\ncc.TMXMapInfo:create('a.tmx')");
        assertThat(open().check())
                .map(Finding::toString)
                .containsExactly(
                        "src/main.lua:2: require \"socket\": only its gettime works, since scripts have no network",
                        "src/main.lua:3: cc.TMXMapInfo: Copra reads tile maps only through cc.TMXTiledMap");
    }

    @Test
    void aFileThatComesWithTheGameIsFoundInTheWritableFolderAndIsNeverChanged() throws IOException {
        save("levels.txt", "first");
        save("config.json", "{}");
        play("""
                local name = cc.FileUtils:getWritablePath() .. "levels.txt"
                print(io.open(name):read("*a"))
                io.open(name, "a"):write(" second"):close()
                print(cc.FileUtils:getStringFromFile(name))
                print(os.remove(name), io.open(name):read("*a"))
                print(cc.FileUtils:isFileExist("/writable/config.json"), cc.FileUtils:isDirectoryExist("/writable/src"))
                """);
        assertThat(printed).containsExactly("first", "first second", "true\tfirst", "false\tfalse");
        assertThat(Files.readString(folder.resolve("levels.txt"))).isEqualTo("first");
    }

    @Test
    void anErrorHandlerThatFailsRunsOnceAndBothErrorsAreKept() {
        play("""
                local calls = 0
                local _, why = xpcall(function() error("no hero") end, function() calls = calls + 1 error("no log") end)
                print(calls .. " " .. why:gsub("\\n", " "))
                """);
        assertThat(printed)
                .containsExactly("1 src/main.lua:2: no hero The error handler failed too: src/main.lua:2: no log");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Sprite", "DrawNode", "Menu", "MenuItem", "LayerGradient", "Animation", "EventListenerMouse"})
    void newMakesAnObjectOfItsOwnClass(String name) {
        play("print(tolua.type(cc." + name + ":new()))");
        assertThat(printed).containsExactly("cc." + name);
    }

    @Test
    void aColourBeyondAByteKeepsItsLowBits() {
        play(
                "local color = cc.Node:create():setColor({r = 300, g = -2, b = 255}):getColor() print(color.r, color.g, color.b)");
        assertThat(printed).containsExactly("44\t254\t255");
        assertThat(warnings).singleElement().asString().contains("'r' of 300 is not from 0 to 255, and counts as 44");
    }

    @Test
    void aGameGoesOnWithoutAZoomAHiddenPointerOrAScreenCapture() {
        play("""
                local view = cc.Director:getOpenGLView()
                view:setFrameZoomFactor(0.5)
                view:setCursorVisible(false)
                view:setIMEKeyboardState(false)
                cc.utils:captureScreen(print, "score.png")
                print(view:getFrameZoomFactor())
                """);
        assertThat(printed).containsExactly("1", "true\t/writable/score.png");
        assertThat(warnings).hasSize(2);
    }

    private CocosProject open() {
        return CocosProject.open(Folders.onDisk(folder));
    }

    private void start() {
        director = Director.headless(open().getWindowSize());
        lua = open().newScripts(director);
        lua.setWritableFolder(WritableFolder.inMemory());
        lua.setOutput(printed::add);
        lua.setWarnings(warnings::add);
    }

    private void play(String main) {
        save("src/main.lua", main);
        start();
        lua.run(open().getEntry());
        for (int frame = 0; frame < 3; frame++) {
            director.mainLoop(1 / 60.0);
        }
    }

    private void save(String name, String text) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.writeString(folder.resolve(name), text);
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }
}
