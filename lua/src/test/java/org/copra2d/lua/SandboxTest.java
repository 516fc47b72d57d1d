package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SandboxTest extends Rig {
    @BeforeEach
    void putFilesBesideTheGame() throws IOException {
        Files.writeString(folder.resolveSibling("secret.lua"), "return 'secret'");
        savePicture("../secret.png", 2, 2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "java",
                "host",
                "records",
                "debug.sethook",
                "debug.getregistry",
                "debug.getinfo",
                "os.execute",
                "os.exit",
                "os.getenv",
                "os.tmpname",
                "os.setlocale",
                "io.popen",
                "io.output",
                "io.read",
                "package.loadlib",
                "package.searchers",
                "package.loaded.debug",
                "string.dump",
                "('').dump",
                "load('return java')()"
            })
    void whatLeadsOutOfTheSandboxIsNotThere(String name) {
        assertThat(lua.eval("return " + name + " == nil")).isEqualTo(true);
    }

    @Test
    void nothingThatAScriptCanReachIsAJavaObject() {
        lua.define("fail", arguments -> {
            throw new IllegalStateException("no");
        });
        assertThat(lua.eval("""
                pcall(fail)
                local seen, count = {}, 0
                local function visit(value)
                  assert(type(value) ~= "userdata")
                  if type(value) == "table" and not seen[value] then
                    seen[value], count = true, count + 1
                    visit(getmetatable(value))
                    for key, each in next, value do visit(key) visit(each) end
                  end
                end
                visit({ _G, getmetatable(""), cc.Node:create() })
                return count > 100""")).isEqualTo(true);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dofile(NAME .. '.lua')",
                "loadfile(NAME .. '.lua')",
                "io.open(NAME .. '.lua')",
                "io.open(NAME .. '.lua', 'w')",
                "io.lines(NAME .. '.lua')",
                "package.path = NAME .. '.?' require('lua')",
                "cc.Sprite:create(NAME .. '.png')",
                "cc.Label:createWithTTF('', NAME .. '.png', 9)",
                "ccexp.AudioEngine:play2d(NAME .. '.png')",
                "cc.FileUtils:getInstance():isFileExist(NAME .. '.png')"
            })
    void noFileOutsideTheFolderCanBeReached(String call) throws IOException {
        List<String> names = new ArrayList<>(List.of(
                "../secret",
                "a/../../secret",
                "..\\secret",
                folder.resolveSibling("secret").toString()));
        if (canLink()) {
            Files.createSymbolicLink(folder.resolve("up"), folder.getParent());
            Files.createSymbolicLink(folder.resolve("link.lua"), folder.resolveSibling("secret.lua"));
            Files.createSymbolicLink(folder.resolve("link.png"), folder.resolveSibling("secret.png"));
            names.addAll(List.of("up/secret", "link"));
        }
        for (String name : names) {
            lua.set("NAME", name);
            assertThat(errorOf(call)).as(name).contains("is outside the game's folder");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "os.remove(NAME)",
                "os.rename(NAME, 'a')",
                "cc.FileUtils:writeStringToFile('', NAME)",
                "cc.FileUtils:createDirectory(NAME)",
                "cc.FileUtils:removeDirectory(NAME)"
            })
    void nothingOutsideTheWritableFolderCanBeChanged(String call) {
        for (String name : List.of("../a", "/writable/../a", "/game/../a", "C:\\a", folder.resolveSibling("a") + "")) {
            lua.set("NAME", name);
            assertThat(errorOf(call)).as(name).contains("is outside the game's folder");
        }
    }

    @Test
    void aSheetOrAFontCannotNameAPictureOutsideTheFolder() {
        save("sheet.json", """
                {"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}}}, "meta": {"image": "../secret.png"}}""");
        save("font.fnt", """
                info size=2
                common lineHeight=2 base=2 scaleW=2 scaleH=2 pages=1
                page id=0 file="../secret.png"
                char id=65 x=0 y=0 width=1 height=1 xoffset=0 yoffset=0 xadvance=1 page=0""");
        assertThat(errorOf("cc.SpriteFrameCache:getInstance():addSpriteFrames('sheet.json')"))
                .contains("outside the game's folder");
        assertThat(errorOf("cc.Label:createWithBMFont('font.fnt', 'A')")).contains("outside the game's folder");
    }

    @Test
    void searchPathsStayInsideTheFolder() {
        save("src/app/one.lua", "return 1");
        assertThat(errorOf("cc.FileUtils:getInstance():addSearchPath('..')")).contains("outside the game's folder");
        assertThat(lua.eval("cc.FileUtils:getInstance():addSearchPath('src/') return require('app.one')"))
                .isEqualTo(1L);
    }

    @Test
    void compiledChunksAreRefused() {
        assertThat(lua.eval("return select(2, load('\\27Lua', 'x', 'b'))"))
                .asString()
                .contains("attempt to load a binary chunk");
        assertThat(errorOf("\033LuaT"))
                .isEqualTo("main.lua: the file is compiled or encrypted Lua, and only source text is loaded");
    }

    @Test
    void aTableCannotPassForANode() {
        assertThat(errorOf("""
                local real = cc.Node:create()
                for id = 0, 5 do assert(not pcall(cc.Node.getTag, setmetatable({}, { real, id }))) end
                setmetatable(real, {})""")).contains("main.lua:3: cannot change a protected metatable");
    }

    @Test
    void aScriptMayForbidNewGlobalsAndBreakItsOwnLibrary() {
        run("""
                string.find, string.gsub, table.concat, type, getmetatable("").__index = nil
                setmetatable(_G, { __newindex = error, __index = error })
                print(cc.Node:create():setTag(3):getTag())""");
        assertThat(printed).containsExactly("3");
        assertThat(errorOf("error('boom')")).startsWith("main.lua:1: boom");
    }

    @Test
    void chanceComesFromTheDirectorUnlessTheScriptSeedsIt() {
        String draw =
                "return { math.random(), math.random(6), math.random(-5, 5), math.random(0), math.random(math.mininteger, math.maxinteger) }";
        director.setSeed(7);
        Object first = lua.eval(draw);
        assertThat(lua.eval(draw)).isNotEqualTo(first);
        Object seeded = lua.eval("math.randomseed(42) " + draw);
        assertThat(lua.eval("math.randomseed(42) " + draw)).isEqualTo(seeded);
        director.setSeed(7);
        assertThat(lua.eval("math.randomseed() " + draw)).isEqualTo(first);
        assertThat(lua.eval("local seen = {} for i = 1, 200 do seen[math.random(2, 4) - 1] = true end return seen"))
                .isEqualTo(List.of(true, true, true));
        assertThat(errorOf("math.random(2, 1)")).contains("bad argument #2 to 'random' (interval is empty)");
    }

    private boolean canLink() {
        return folder.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
