package org.copra2d.lua;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.copra2d.jvm.Folders;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How scripts find, read and write files. */
class FilesTest extends Rig {
    @BeforeEach
    void nameTheService() {
        lua.eval("files = cc.FileUtils:getInstance() home = files:getWritablePath()");
    }

    @Test
    void aFileIsReadInEveryFormat() {
        save("level.txt", "one\r\n12 3.5\nrest");
        run("""
                for line in io.lines("level.txt") do io.write(line, "|") end
                local file <close> = io.open("level.txt")
                print(file:read(2), file:read(), file:read("n"), file:read("*n"), #file:read("a"), file:read())
                print(file:seek("end"), file:seek("set", 1), file:read(1, "L"))
                print(io.open("none.txt"))""");
        assertThat(printed)
                .containsExactly(
                        "one|12 3.5|rest|on\te\t12\t3.5\t5\tnil",
                        "16\t1\tn\te\r",
                        "",
                        "nil\tnone.txt: No such file or directory");
    }

    @Test
    void whatIsWrittenComesBack() throws IOException {
        run("""
                io.open(home .. "saves/a.txt", "wb"):write("abc", 12, "\\0\\200"):close()
                io.open(home .. "saves/a.txt", "a"):write("!"):close()
                local file = io.open(home .. "saves/a.txt", "r+")
                file:write("X")
                print(io.type(file), file:read(2), file:close(), io.type(file), (pcall(file.read, file)))""");
        assertThat(printed).containsExactly("file\tbc\ttrue\tclosed file\tfalse");
        assertThat(writable.read("saves/a.txt", 1)).containsExactly('X', 'b', 'c', '1', '2', 0, 200, '!');
    }

    @Test
    void aFileThatIsNeverClosedIsSavedByTheNextFrameOrTheEnd() throws IOException {
        run("log = io.open(home .. 'log', 'w') log:write('one')");
        frames(1);
        assertThat(saved("log")).isEqualTo("one");
        lua.eval("log:write(' two')");
        lua.close();
        assertThat(saved("log")).isEqualTo("one two");
    }

    @Test
    void anOldSaveStaysWholeUntilTheNewOneIsWritten() throws IOException {
        writable.write("save", "old".getBytes(UTF_8));
        run("file = io.open(home .. 'save', 'w') file:write('n')");
        assertThat(saved("save")).isEqualTo("old");
        lua.eval("file:write('ew'):close()");
        assertThat(saved("save")).isEqualTo("new");
    }

    @Test
    void aWriteToTheGamesFolderIsReadBackAndLeavesItsSourcesAlone() {
        save("res/scores.txt", "1");
        run("""
                files:addSearchPath("res")
                io.open(files:fullPathForFilename("scores.txt"), "a"):write("2"):close()
                io.open("new.txt", "w"):write("3"):close()
                print(files:getStringFromFile("scores.txt"), io.open("new.txt"):read("a"), files:isFileExist(home .. "new.txt"))""");
        assertThat(printed).containsExactly("12\t3\tfalse");
        assertThat(folder.resolve("res/scores.txt")).hasContent("1");
        assertThat(folder.resolve("new.txt")).doesNotExist();
    }

    @Test
    void eachGameSavesInAFolderOfItsOwnUnlessItIsGivenOne() throws IOException {
        Path other = Files.createDirectory(folder.resolveSibling("other"));
        String load =
                "return { cc.UserDefault:getInstance():getIntegerForKey('level'), io.open('/writable/a') ~= nil }";
        try (LuaScripts bare = LuaScripts.inFolder(director, folder)) {
            bare.eval("io.open('/writable/a', 'w'):close() cc.UserDefault:getInstance():setIntegerForKey('level', 7)");
        }
        try (LuaScripts again = LuaScripts.inFolder(director, folder);
                LuaScripts another = LuaScripts.inFolder(director, other)) {
            assertThat(again.eval(load)).isEqualTo(List.of(7L, true));
            assertThat(another.eval(load)).isEqualTo(List.of(0L, false));
        }
    }

    @Test
    void gamesInJarsShareSavesOnlyWithTheirOwnVersions() throws IOException {
        assertThat(applicationIn("snake-1.0.jar", "main.lua"))
                .isEqualTo(applicationIn("snake-1.1-SNAPSHOT.jar", "app/a.lua"))
                .isNotEqualTo(applicationIn("tetris-1.0.jar", "main.lua"));
    }

    @Test
    void aFlushThatFailsWarnsOnceAndIsTriedAgain() throws IOException {
        writable.makeFolder("preferences.txt");
        run("""
                saved = cc.UserDefault:getInstance():setIntegerForKey("level", 7)
                saved:flush()
                saved:flush()""");
        assertThat(takeWarnings()).singleElement().asString().contains("main.lua:2:", "cannot be saved");

        writable.removeFolder("preferences.txt");
        lua.close();
        assertThat(saved("preferences.txt")).contains("level = 7");
    }

    @Test
    void textThatIsNotUtf8IsRefusedWhereItIsUsedAndNamesItsFile() throws IOException {
        String texts = "-- \u00E9t\u00E9\nreturn { size = 'Gr\u00F6\u00DFe', plain = 'ok' }";
        Files.writeString(folder.resolve("texts.lua"), texts, ISO_8859_1);
        run("texts = require('texts') cc.Node:create():setName(texts.plain):setName(('\u00E9'):sub(1, 1))");
        String use = "\ncc.Node:create():setName('1 ' .. texts.size)";
        assertThat(errorOf(use)).startsWith("main.lua:2: texts.lua is not UTF-8");

        forgive();
        run(use + use);
        assertThat(takeWarnings()).singleElement().asString().contains("texts.lua is not UTF-8");
    }

    @Test
    void aSyntaxErrorInAnotherEncodingSaysSo() throws IOException {
        Files.writeString(folder.resolve("gbk.lua"), "return '\u00B1\\'", ISO_8859_1);
        Files.writeString(folder.resolve("wide.lua"), "return 1", UTF_16LE);
        assertThat(errorOf("require('gbk')")).contains("gbk.lua:1:", "not UTF-8");
        assertThat(errorOf("require('wide')")).contains("wide.lua: the file is UTF-16");
    }

    @Test
    void filesAndFoldersAreMadeMovedListedAndRemoved() {
        run("""
                assert(files:createDirectory(home .. "a/b") and files:isDirectoryExist(home .. "a/b/"))
                assert(files:writeStringToFile("return 7", home .. "a/x.lua") and dofile(home .. "a/x.lua") == 7)
                assert(files:renameFile(home .. "a/", "x.lua", "y.lua") and os.rename(home .. "a/y.lua", home .. "a/b/z"))
                print(table.concat(files:listFilesRecursively(home .. "a"), " "), files:getFileSize(home .. "a/b/z"))
                print(os.remove(home .. "a/b/z"), files:removeFile(home .. "a/b/z"), files:removeDirectory(home .. "a/"))
                print(files:isDirectoryExist(home .. "a"), files:getFileSize("none"))""");
        assertThat(printed).containsExactly("/writable/a/b/ /writable/a/b/z\t8", "true\tfalse\ttrue", "false\t-1");
    }

    @Test
    void searchPathsComeAfterTheGamesFolderAndResolutionsLieAboveTheFile() {
        List.of("a.txt", "res/a.txt", "res/img/b.txt", "res/img/hd/b.txt").forEach(name -> save(name, ""));
        run("""
                local function show() print(files:fullPathForFilename("a.txt"), files:fullPathForFilename("img/b.txt")) end
                files:addSearchPath("res/")
                show()
                local paths = files:getSearchPaths()
                files:setSearchPaths({ paths[2] })
                files:setSearchResolutionsOrder({ "hd" })
                show()""");
        assertThat(printed)
                .containsExactly("/game/a.txt\t/game/res/img/b.txt", "/game/res/a.txt\t/game/res/img/hd/b.txt");
    }

    @Test
    void aPlistIsATable() {
        run("""
                assert(files:writeValueMapToFile({ name = "<a&b>", list = { 1, 2.5 }, on = true }, home .. "a.plist"))
                local read = files:getValueMapFromFile(home .. "a.plist")
                print(read.name, read.list[1], read.list[2], read.on)""");
        assertThat(printed).containsExactly("<a&b>\t1\t2.5\ttrue");
    }

    @ParameterizedTest
    @ValueSource(strings = {"app.Hero", "app/Hero", "app/Hero.lua", "app.Hero.luac", "app\\\\Hero", "app.Bare"})
    void requireTakesEverySpellingAndHasOneResult(String module) {
        save("app/Hero.lua", "return select('#', ...)");
        save("app/Bare", "return 1");
        assertThat(lua.eval("return { require('" + module + "') }")).isEqualTo(List.of(1L));
    }

    @Test
    void compiledAndEncryptedModulesAreRefusedAsSuch() {
        save("a.luac", "\033LJ\002");
        save("b.lua", "XXTEA\003\020q\001");
        assertThat(errorOf("require 'a'")).contains("a.luac: the file is compiled or encrypted");
        assertThat(errorOf("require 'b'")).contains("b.lua: the file is compiled or encrypted");
    }

    @Test
    void anOldProjectFindsNothingOutsideItsFoldersAndGoesOn() {
        forgive();
        run("""
                files:addSearchPath("../res")
                print(files:isFileExist("/sdcard/a"))
                print((io.open("../a", "w")))""");
        assertThat(printed).containsExactly("false", "nil");
        assertThat(takeWarnings()).hasSize(3).allMatch(line -> line.contains("is outside the game's folder"));
    }

    @Test
    void anOldProjectThatRunsAFileOutsideItsFoldersIsToldWhyItCannot() {
        forgive();
        assertThat(errorOf("dofile('/sdcard/a.lua')"))
                .startsWith("main.lua:1: '/sdcard/a.lua' is outside the game's folder");
        assertThat(takeWarnings()).hasSize(1);
    }

    @Test
    void savedValuesAreReadAsAnyType() {
        run("""
                local saved = cc.UserDefault:getInstance()
                saved:setFloatForKey("a", 12.5):setStringForKey("b", "7 up"):setIntegerForKey("c", 7):setBoolForKey("d", true)
                saved:setStringForKey("e", "\\200\\0")
                print(saved:getIntegerForKey("a"), saved:getIntegerForKey("b"), saved:getStringForKey("c"))
                print(saved:getStringForKey("a"), saved:getStringForKey("d"), saved:getBoolForKey("c", true))
                print(saved:getStringForKey("e") == "\\200\\0", saved:getDoubleForKey("none", 2.5))""");
        assertThat(printed).containsExactly("12\t7\t7", "12.500000\ttrue\tfalse", "true\t2.5");
    }

    private String applicationIn(String jarName, String script) throws IOException {
        Path jar = folder.resolve(jarName);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
            zip.putNextEntry(new ZipEntry("game/" + script));
        }
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
            Thread.currentThread().setContextClassLoader(loader);
            return Session.applicationOf(director, Folders.onClassPath("game").ignoringCase());
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }

    private String saved(String name) throws IOException {
        return new String(writable.read(name, 1), UTF_8);
    }
}
