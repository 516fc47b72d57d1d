package org.copra2d.cocos.dialect;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class EnvironmentTest extends DialectRig {
    @Test
    void setfenvChangesOneFunction() throws IOException {
        assertThat(run("""
                x = 1
                local function changed() return "x" .. x end
                local function other() return x end
                local function plain() end
                local own = { x = 4 / 2 }
                print(setfenv(changed, own)(), other(), getfenv(changed) == own, getfenv(setfenv(plain, own)) == own)
                print(setfenv(loadstring("return 'x' .. x"), own)(), getfenv(other) == _G, getfenv() == _G)""")).isEqualTo("x2 1 true true\nx2 true true");
    }

    @Test
    void aLevelCountsFromTheCaller() throws IOException {
        assertThat(run("""
                local function enter() setfenv(2, { x = "inner" }) end
                local function visit() enter() return x end
                print(visit(), x)""")).isEqualTo("inner nil");
        assertThat(errorOf("getfenv(50)")).isEqualTo("main.lua:1: bad argument #1 to 'getfenv' (invalid level)");
    }

    @Test
    void moduleMakesATableOfAFilesGlobals() throws IOException {
        save("app/util.lua", "module(..., package.seeall)\nfunction name() return _PACKAGE .. type(_NAME) end");
        assertThat(run("print(require('app.util') == app.util, app.util.name(), name)"))
                .isEqualTo("true app.string nil");
    }

    @Test
    void aFileFindsItsModulesNameAtTheThirdLevel() throws IOException {
        save("app/view.lua", "local unrelated = 'a' .. 1\nprint((whoAsks()))");
        assertThat(run("function whoAsks() local _, name = debug.getlocal(3, 1) return name end require('app.view')"))
                .isEqualTo("app.view");
    }

    @Test
    void getinfoAndGetlocalShowAScriptsFunctions() throws IOException {
        assertThat(run("""
                local function look(first)
                  local here, caller = debug.getinfo(1), debug.getinfo(2, "S")
                  print(here.short_src .. ":" .. here.currentline, here.func == look, caller.what, debug.getlocal(1, 1))
                end
                look("given")""")).isEqualTo("main.lua:2 true main first given");
    }

    @Test
    void theEnginesOwnLuaLooksLikeC() throws IOException {
        assertThat(run("""
                string.gsub("a", "a", function()
                  local caller = debug.getinfo(2)
                  print(caller.what, caller.func, debug.getlocal(2, 1), debug.getlocal(2, 2), debug.getinfo(3).what)
                  print(getfenv(2) == _G, getfenv(require) == _G, (pcall(setfenv, require, {})), (pcall(setfenv, 1, {})))
                end)
                print(debug.sethook, debug.getupvalue, debug.getregistry)""")).isEqualTo("""
                C nil nil nil main
                true true false true
                nil nil nil""");
    }

    @Test
    void aCoroutineHasATracebackWhenItWaitsAndAfterItFails() throws IOException {
        String printed = run("""
                local thread = coroutine.create(function()
                  coroutine.yield()
                  error("lost")
                end)
                coroutine.resume(thread)
                print(debug.traceback(thread, "waiting"))
                print(debug.traceback(thread, select(2, coroutine.resume(thread))))""");
        assertThat(printed)
                .containsSubsequence("waiting\n", "main.lua:2: in", "main.lua:3: lost\n", "main.lua:3: in")
                .doesNotContain("[copra]");
    }
}
