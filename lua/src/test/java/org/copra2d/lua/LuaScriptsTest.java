package org.copra2d.lua;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LuaScriptsTest extends Rig {
    private static final String TEXT = "蛇 🐍 é \0 end";

    @Test
    void javaCallsFunctionsAndMethodsAndGetsTheirResults() {
        run("""
                game = { score = 5 }
                function game:add(points) self.score = self.score + points return self.score end
                function echo(...) return ... end""");
        Node node = new Node();
        assertThat(lua.call("game:add", 2)).isEqualTo(7L);
        assertThat(lua.call("echo")).isNull();
        assertThat(lua.callAll(
                        "echo",
                        null,
                        true,
                        1,
                        0.5f,
                        Long.MAX_VALUE,
                        "x",
                        node,
                        List.of(1, List.of()),
                        Map.of("k", node),
                        new Vec2(1, 2)))
                .containsExactly(
                        null,
                        true,
                        1L,
                        0.5,
                        Long.MAX_VALUE,
                        "x",
                        node,
                        List.of(1L, List.of()),
                        Map.of("k", node),
                        Map.of("x", 1.0, "y", 2.0));
        assertThatThrownBy(() -> lua.call("game.nothing.here"))
                .isInstanceOf(LuaException.class)
                .hasMessage("cannot call 'game.nothing.here': it is nil");
    }

    @Test
    void aScriptCallsJavasFunctionsWhichMayCallBack() {
        lua.define("java_side.twice", arguments -> (Long) lua.call("double", arguments.get(0)) * 2);
        run("function double(n) return 2 * n end print(java_side.twice(3), coroutine.wrap(java_side.twice)(4))");
        assertThat(printed).containsExactly("12\t16");
    }

    @Test
    void whatAJavaFunctionThrowsIsALuaErrorAndItsCause() {
        RuntimeException thrown = new ArithmeticException(TEXT);
        lua.define("fail", arguments -> {
            throw thrown;
        });
        assertThatThrownBy(() -> run("\nfail()"))
                .hasMessageStartingWith("main.lua:2: fail: java.lang.ArithmeticException: " + TEXT)
                .cause()
                .isSameAs(thrown);
        assertThatThrownBy(() -> run("pcall(fail) error('other')")).hasNoCause();
    }

    @Test
    void valuesThatCannotCrossAreRefused() {
        assertThatThrownBy(() -> lua.set("x", new Object())).hasMessage("a java.lang.Object cannot cross to Lua");
        assertThatThrownBy(() -> lua.set("x", Map.of(Double.NaN, 1))).hasMessage("a Lua table cannot have the key NaN");
        assertThatThrownBy(() -> lua.eval("return print")).hasMessage("a Lua function cannot cross to Java");
        assertThatThrownBy(() -> lua.eval("return cc.Show:create()")).hasMessage("a cc.Show cannot cross to Java");
        assertThatThrownBy(() -> lua.eval("local t = {} t[1] = t return t")).hasMessageContaining("at most 100 deep");
        assertThatThrownBy(() ->
                        lua.eval("local t = { ('x'):rep(1000):rep(1000) } for i = 1, 60 do t = { t, t } end return t"))
                .hasMessageContaining("at most 256 MB");
        assertThat(lua.eval("return x")).isNull();
    }

    @Test
    void textCrossesIntactBothWays() {
        String big = TEXT.repeat(1000);
        lua.set("text", TEXT);
        lua.set("big", big);
        run("print(text, #text, utf8.len(text)) print(cc.Label:createWithSystemFont('你好🐍', '', 9):getString())");
        assertThat(printed).containsExactly(TEXT + "\t17\t11", "你好🐍");
        assertThat(lua.eval("return { big, '', '\\xFF' }")).isEqualTo(List.of(big, "", "\uFFFD"));
        assertThat(lua.eval("return cc.Node:create():setName(text)"))
                .extracting("name")
                .isEqualTo(TEXT);
    }

    @Test
    void errorsKeepTheirTextAndTheirFilesName() {
        lua.set("text", TEXT);
        save("关卡/🐍.lua", "\nerror(text)");
        assertThat(errorOf("require('关卡.🐍')"))
                .startsWith("关卡/🐍.lua:2: " + TEXT)
                .contains("\t关卡/🐍.lua:2: in", "\tmain.lua:1: in")
                .doesNotContain("[copra]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\uFEFF", "#!/usr/bin/env lua", "\uFEFF#!lua", ""})
    void aByteOrderMarkAShebangAndCrLfKeepTheLineNumbers(String start) {
        assertThat(errorOf(start + "\r\nprint([[a\r\nb]])\r\nerror('here')\r\n"))
                .startsWith("main.lua:4: here");
        assertThat(printed).containsExactly("a", "b");
    }

    @Test
    void aFileThatCannotBeRunSaysWhy() throws IOException {
        Files.writeString(folder.resolve("wide.lua"), "print(1)", UTF_16);
        assertThatThrownBy(() -> lua.run("wide.lua")).hasMessage("wide.lua: the file is UTF-16; save it as UTF-8");
        assertThatThrownBy(() -> lua.run("none.lua"))
                .isInstanceOf(LuaException.class)
                .hasMessageStartingWith("there is no file 'none.lua' in ");
        assertThat(errorOf("x = = 1")).isEqualTo("main.lua:1: unexpected symbol near '='");
        assertThat(errorOf("error({})")).startsWith("main.lua:1: an error whose value is a table");
        assertThat(errorOf("require('a.b')"))
                .startsWith("main.lua:1: module 'a.b' not found: there is no file 'a/b.lua'");
        assertThatThrownBy(() -> LuaScripts.inFolder(director, folder.resolve("none")))
                .hasMessageContaining("must be a folder that exists");
    }

    @Test
    void aTracebackShowsOnlyTheScriptsOwnCalls() {
        assertThat(errorOf("local function f() require('none') end\nf()"))
                .endsWith("\nstack traceback:\n\tmain.lua:1: in local 'f'\n\tmain.lua:2: in main chunk");
        run("print(debug.traceback('here'))");
        assertThat(printed).containsExactly("here", "stack traceback:", "\tmain.lua:1: in main chunk");
    }

    @Test
    void requireLoadsAModuleOnceAndRefusesACircle() {
        save("a/init.lua", "print('loading', ...) return { n = 1 }");
        save("empty.lua", "");
        save("round.lua", "require('round')");
        run("print(require('a') == require('a'), require('empty'), package.loaded.a.n)");
        assertThat(printed).containsExactly("loading\ta", "true\ttrue\t1");
        assertThat(errorOf("require('round')")).contains("round.lua:1: module 'round' is required while it is loading");
        save("round.lua", "return 2");
        assertThat(lua.eval("return require('round')")).isEqualTo(2L);
    }

    @Test
    void printWritesUtf8WhateverTheStreamsEncoding() {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        PrintStream before = System.out;
        System.setOut(new PrintStream(bytes, true, UTF_16));
        try (LuaScripts plain = LuaScripts.inFolder(director, folder)) {
            plain.eval("print('蛇🐍') io.write('open')");
        } finally {
            System.setOut(before);
        }
        assertThat(bytes.toString(UTF_8).lines()).containsExactly("蛇🐍", "open");
    }

    @Test
    void scriptsAndAssetsLoadFromAJar() throws IOException {
        savePicture("dot.png", 3, 2);
        Path jar = folder.resolve("game.jar");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            Map<String, byte[]> files = Map.of(
                    "my/game/main.lua",
                            "width = require('lib.size') hidden = pcall(dofile, '../other.lua')".getBytes(UTF_8),
                    "my/game/lib/size.lua", "return cc.Sprite:create('dot.png'):getContentSize().width".getBytes(UTF_8),
                    "my/game/dot.png", Files.readAllBytes(folder.resolve("dot.png")),
                    "my/other.lua", new byte[0]);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                out.putNextEntry(new ZipEntry(file.getKey()));
                out.write(file.getValue());
            }
        }
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()})) {
            Thread.currentThread().setContextClassLoader(loader);
            try (LuaScripts packed = LuaScripts.onClassPath(Director.headless(), "my/game")) {
                packed.run("main.lua");
                assertThat(packed.eval("return { width, hidden }")).isEqualTo(List.of(3.0, false));
            }
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }

    @Test
    void directorsOnSeveralThreadsEachHaveTheirOwnState() throws Exception {
        save("main.lua", """
                local scene = cc.Scene:create()
                scene:startCoroutine(function() while true do waitFrame() count = count + cc.Node:create():setTag(1):getTag() end end)
                cc.Director:getInstance():runWithScene(scene)""");
        List<Callable<Object>> games = IntStream.range(0, 8)
                .<Callable<Object>>mapToObj(game -> () -> {
                    Director own = Director.headless();
                    try (LuaScripts scripts = LuaScripts.inFolder(own, folder)) {
                        scripts.set("count", game * 10_000);
                        scripts.run("main.lua");
                        for (int frame = 0; frame <= 2500; frame++) {
                            own.mainLoop(0.01);
                        }
                        return scripts.eval("return count");
                    }
                })
                .toList();
        ExecutorService threads = Executors.newFixedThreadPool(4);
        try {
            List<Future<Object>> results = threads.invokeAll(games);
            for (int game = 0; game < games.size(); game++) {
                assertThat(results.get(game).get()).isEqualTo(game * 10_000L + 2500);
            }
        } finally {
            threads.shutdown();
        }
    }

    @Test
    void anotherThreadIsRefused() {
        frames(1);
        assertThatThrownBy(() ->
                        CompletableFuture.runAsync(() -> lua.eval("return 1")).join())
                .hasCauseInstanceOf(IllegalStateException.class)
                .hasMessageContaining("post");
    }

    @Test
    void aStateCannotBeClosedFromInsideItself() {
        lua.define("quit", arguments -> {
            lua.close();
            return null;
        });
        assertThat(errorOf("quit()")).contains("a script is running");
    }

    @Test
    void afterClosingAnotherStateCanTakeOverTheDirector() {
        startScene();
        run("node:registerScriptHandler(print)");
        lua.close();
        lua.close();
        frames(2);
        assertThat(printed).isEmpty();
        lua = LuaScripts.inFolder(director, folder);
        startScene();
        assertThat(director.getScenes()).containsExactly((Scene) lua.eval("return scene"));
    }
}
