package org.copra2d.cocos.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.copra2d.cocos.CocosProject;
import org.copra2d.file.Folder;
import org.copra2d.jvm.Folders;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectCheckTest {
    private Path project;

    @BeforeEach
    void makeFolder(@TempDir Path temporary) {
        project = temporary;
    }

    @Test
    void namesThatNobodyDefinesAreListedByFileAndLine() throws IOException {
        save("src/main.lua", """
                local Sprite = cc.Sprite
                local hero = Sprite:createWithMagic("hero.png")
                hero:setPosition(1, 2):levitate():levitate()
                print(cc.Wand:create(), cc.KeyCode.KEY_SPELL, cc.KeyCode.KEY_A)
                showAds(("text"):upper())""");
        assertThat(check())
                .map(Finding::toString)
                .containsExactly(
                        "src/main.lua:2: cc.Sprite:createWithMagic: neither Copra nor the project defines it",
                        "src/main.lua:3: :levitate: no class of Copra or of the project has it",
                        "src/main.lua:4: cc.KeyCode.KEY_SPELL: neither Copra nor the project defines it",
                        "src/main.lua:4: cc.Wand: neither Copra nor the project defines it",
                        "src/main.lua:5: showAds: neither Copra nor the project defines it");
    }

    @Test
    void whatQuicksEngineGaveNodesIsKnown() throws IOException {
        save("src/main.lua", "cc.Node:create():setTouchSwallowEnabled(true):levitate()");
        assertThat(whats()).containsExactly(":levitate");
    }

    @Test
    void whatIsUnsupportedIsListedWithWhatItIs() throws IOException {
        save("src/main.lua", """
                local Request = class("Request", cc.XMLHttpRequest)
                cc.WebSocket:createByAddress("")
                os.execute("mkdir saves")
                require "socket.http" require "ffi"
                require "cocos.cocos2d.luaj\"""");
        save("src/cocos/cocos2d/luaj.lua", "return {}");
        assertThat(check())
                .map(Finding::toString)
                .containsExactly(
                        "src/main.lua:1: cc.XMLHttpRequest: scripts have no network",
                        "src/main.lua:2: cc.WebSocket: scripts have no network",
                        "src/main.lua:3: os.execute: scripts start no other program",
                        "src/main.lua:4: require \"ffi\": it is native code, which scripts cannot load",
                        "src/main.lua:4: require \"socket.http\": scripts have no network",
                        "src/main.lua:5: require \"cocos.cocos2d.luaj\": it is native code, which scripts cannot load");
    }

    @Test
    void ourFrameworkCountsAndNoneOfTheProjectRuns() throws IOException {
        save("src/main.lua", """
                require "config" require "cocos.init"
                local App = class("App", cc.load("mvc").AppBase)
                App:create():enterScene(display.newSprite():addTo(display.newLayer()), display.newUnicorn())""");
        save("src/config.lua", "error('it ran')");
        save("src/cocos/cocos2d/functions.lua", "error('it ran')");
        save("src/mobdebug.lua", "require('socket').tcp():accept()");
        assertThat(whats()).containsExactly("display.newUnicorn");
    }

    @Test
    void whatTheProjectDefinesAnywhereCounts() throws IOException {
        save("src/main.lua", """
                local hero = ...
                cc.Sprite.sparkle(cc.Wand.LONG, hero:levitate(), hero:hover(), showAds(), display.newStar(), Shop.open())
                require("app.magic")""");
        save("src/app/Magic.lua", """
                local Node = cc.Node
                function Node:sparkle() end
                cc.Wand, _G.showAds = { LONG = 1 }, print
                local Hero = { hover = print }
                function Hero:levitate() end
                rawset(_G, "Shop", {})
                local own = {}
                function own.newStar() end
                display = own""");
        assertThat(whats()).isEmpty();
    }

    @Test
    void commentsStringsLocalsAndTestedNamesAreNoUses() throws IOException {
        save("src/main.lua", """
                local hero = ... -- cc.Wand:create()
                print("cc.Wand:create()", [[hero:levitate()]], unset)
                local function cast(cc) return cc.Wand end
                if jit and cc.Wand then jit.off(cc.Wand:create()) end
                if hero.levitate then hero:levitate() end""");
        assertThat(whats()).isEmpty();
    }

    @Test
    void aBundledFrameworkDefinesButItsUsesAreNotListed() throws IOException {
        save("src/main.lua", "require 'cocos.init' cc.wave()");
        save("src/cocos/init.lua", "function cc.wave() return cc.Wand:create():levitate() end");
        assertThat(check()).isEmpty();
    }

    @Test
    void aFolderThatNoScriptNamesDefinesNothing() throws IOException {
        save("src/main.lua", "require('levels.' .. 1):levitate()");
        save("src/levels/1.lua", "return cc.Wand");
        save("src/editor-stubs/Node.lua", "function Node:levitate() end function broken(#");
        assertThat(whats()).containsExactly("cc.Wand", ":levitate");
    }

    @Test
    void aRequireThatNothingSatisfiesIsListed() throws IOException {
        save("src/main.lua", """
                require "app.views.TITLE" require "src/app/views/Title.lua" require "Title" require "Scene"
                require "json" require "bit" require "cjson.safe" pcall(require, "optional")
                require "app.Lost\"""");
        save("src/app/views/Title.lua", "");
        save("res/Scene.lua", "");
        assertThat(whats()).containsExactly("require \"app.Lost\"");
    }

    @Test
    void aFileWithNoExtensionIsAScriptOnlyIfItIsRequired() throws IOException {
        save("src/main.lua", "require('app.Hero'):levitate()");
        save("src/app/Hero", "return { levitate = cc.Wand }");
        save("src/app/LICENSE", "Permission is given");
        assertThat(whats()).containsExactly("cc.Wand");
    }

    @Test
    void filesThatCannotBeLoadedAreNamedAsWhatTheyAre() throws IOException {
        save("src/a.lua", "\u00ef\u00bb\u00bflocal s = 'a\\.' .. 1\r\nlocal = 2");
        save("src/b.luac", "\u001bLJ\u0001\u0002");
        save("src/c.lua", "\u001bLuaQ\u0000");
        save("src/d.luac", "XXTEA\u0091\u0007");
        save("src/e.lua", "\u00ff\u00fex\u0000");
        save("src/f.lua", "#!/usr/bin/lua\nreturn 1");
        save("src/f.luac", "\u001bLJ");
        assertThat(check())
                .map(Finding::toString)
                .containsExactly(
                        "src/a.lua:2: syntax error: <name> expected near '='",
                        "src/b.luac:1: compiled script: it is LuaJIT's bytecode, and Copra runs only source text",
                        "src/c.lua:1: compiled script: it is Lua's bytecode, and Copra runs only source text",
                        "src/d.luac:1: encrypted script: it is not text, and Copra runs only source text",
                        "src/e.lua:1: UTF-16 script: save it as UTF-8");
    }

    private void save(String name, String bytes) throws IOException {
        Files.createDirectories(project.resolve(name).getParent());
        Files.writeString(project.resolve(name), bytes, ISO_8859_1);
    }

    private List<String> whats() throws IOException {
        return check().stream().map(Finding::what).toList();
    }

    private List<Finding> check() throws IOException {
        Folder folder = Folders.onDisk(project);
        if (folder.kind("src/main.lua") == Folder.Kind.NONE) {
            save("src/main.lua", "");
        }
        return CocosProject.open(folder).check();
    }
}
