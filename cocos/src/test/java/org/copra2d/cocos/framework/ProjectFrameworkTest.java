package org.copra2d.cocos.framework;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.copra2d.cocos.dialect.Lua51;
import org.copra2d.lua.LuaScripts;
import org.copra2d.lua.bind.Binder;
import org.copra2d.scene.Director;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectFrameworkTest {
    private static final String INIT = "CC_USE_FRAMEWORK = true require 'cocos.init' ";

    private final Director director = Director.headless();
    private final List<String> printed = new ArrayList<>();
    private Path folder;
    private LuaScripts lua;

    @BeforeEach
    void openState(@TempDir Path temporary) {
        folder = temporary;
        lua = LuaScripts.inFolder(director, folder);
        lua.setOutput(printed::add);
        lua.setWarnings(printed::add);
        lua.install(Binder::startForgiving);
        lua.install(new Lua51());
        lua.install(new ProjectFramework());
    }

    @AfterEach
    void endDirector() {
        director.end();
        director.mainLoop(0);
    }

    private void save(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    /** Returns what a script prints, with spaces for tabs. */
    private String run(String script) throws IOException {
        save("main.lua", script);
        printed.clear();
        lua.run("main.lua");
        return String.join("\n", printed).replace('\t', ' ');
    }

    @Test
    void aProjectGetsOnlyAsMuchAsItAsksFor() throws IOException {
        String probe = "print(type(class), type(ccp), type(display), type(cc.Node.addTo), cc.KeyCode.KEY_W)";
        assertThat(run(probe)).isEqualTo("nil nil nil nil 146");
        assertThat(run("require 'cocos.init' " + probe)).isEqualTo("function function nil nil 146");
        assertThat(run("require 'cocos.framework.init' " + probe)).isEqualTo("function function table function 146");
    }

    @Test
    void theConfigurationSetsTheDesignAndForbidsGlobals() throws IOException {
        assertThat(run("""
                CC_DISABLE_GLOBAL, CC_DESIGN_RESOLUTION = true, { width = 100, height = 320, autoscale = "FIXED_HEIGHT" }
                """ + INIT + "cc.exports.score = 1 print(display.width, display.height, score, DEBUG)"))
                .isEqualTo("480 320 1 0");
        assertThatThrownBy(() -> run("stray = 1")).hasMessageContaining("cc.exports.stray");
    }

    @Test
    void aScriptOfTheProjectsOwnTakesThePlaceOfOurs() throws IOException {
        save("cocos/framework/display.lua", "return { width = 'mine' }");
        assertThat(run(INIT + "print(display.width, type(transition.moveTo))")).isEqualTo("mine function");
    }

    @Test
    void anEngineClassIsNoSuper() throws IOException {
        assertThat(run(INIT + "local Hero = class('Hero', cc.Node) print(Hero.super, Hero:create():getOpacity())"))
                .isEqualTo("nil 255");
    }

    @Test
    void theErrorHandlerPrintsWhatItReturns() throws IOException {
        assertThat(run(INIT + "xpcall(function() error('lost') end, __G__TRACKBACK__)"))
                .startsWith("main.lua:1: lost\nstack traceback:");
    }

    @Test
    void anAppShowsTheViewFromTheFirstRootThatHasIt() throws IOException {
        save("views/MainScene.lua", """
                local Main = class("Main", cc.load("mvc").ViewBase)
                function Main:onCreate() print(self:getName(), self:getApp().title) end
                function Main:onEnter() print("entered") end
                return Main""");
        run(INIT + """
                CC_SHOW_FPS = true
                local App = class("App", cc.load("mvc").AppBase)
                function App:onCreate() self.title = "game" end
                App:create({ viewsRoot = { "patch", "views" } }):run()""");
        director.mainLoop(0);
        assertThat(printed).containsExactly("MainScene\tgame", "entered");
        assertThat(director.isDisplayStats()).isTrue();
    }

    @Test
    void aViewThatFailsToLoadIsNotCalledMissing() throws IOException {
        save("app/views/Broken.lua", "require 'absent'");
        run(INIT + "app = cc.load('mvc').AppBase:create()");
        assertThatThrownBy(() -> run("app:run('Broken')"))
                .hasMessageStartingWith("app/views/Broken.lua:1: module 'absent' not found");
        assertThatThrownBy(() -> run("app:run('Other')")).hasMessageContaining("no view 'Other' in app.views");
    }

    @Test
    void oldNamesFollowFromTheNewOnes() throws IOException {
        assertThat(run(INIT + """
                local node = CCNode:create()
                node:setZOrder(3)
                print(node:getLocalZOrder(), CCDirector.sharedDirector() == cc.Director:getInstance())
                print(ccpMult(ccpAdd(ccp(1, 2), ccp(3, 4)), 2).y, CCRectMake(1, 2, 3, 4).width, ccc3(1, 2, 3).b)
                print(kCCTextAlignmentRight, kCCTexture2DPixelFormat_RGBA4444, kTargetMacOS, kLanguageKorean)""")).isEqualTo("3 true\n12 3 3\n2 8 2 8");
    }

    @Test
    void constantsOfMissingClassesCanBeRead() throws IOException {
        assertThat(run(INIT + """
                print(ccui.TouchEventType.ended, ccui.RelativeAlign.locationBelowCenter, ccs.MovementEventType.complete)
                print(cc.Handler.EVENT_PHYSICS_CONTACT_BEGIN, cc.PHYSICSBODY_MATERIAL_DEFAULT.density, cc.PhysicsMaterial(1, 2, 3).friction)""")).isEqualTo("2 20 1\n53 0.1 3");
    }

    @Test
    void aGameOfTheFirstVersionsGetsTheirClass() throws IOException {
        assertThat(run("""
                require "Cocos2d"
                local Base = class("Base", "")
                Base.items = {}
                local Derived = class("Derived", Base)
                Derived.items[1] = "own"
                print(Base.create, #Base.items, Derived.super == Base, Derived.new().items[1])
                local Ship = class("Ship", function() return cc.Node:create() end)
                function Ship:ctor() print("never") end
                Ship.lives = 3
                local boss = class("Boss", Ship).new()
                Ship.lives = 0
                print(boss.lives, boss:getOpacity(), CCNode == cc.Node)""")).isEqualTo("nil 0 true own\n3 255 true");
    }

    @Test
    void suchAGameKeepsTheGlobalsThatItHasSetAlready() throws IOException {
        assertThat(run("class, ccp = 1, 2 require 'Cocos2dConstants.lua' print(class, ccp)"))
                .isEqualTo("1 2");
    }
}
