package org.copra2d.cocos.dialect;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class RewriterTest extends DialectRig {
    @Test
    void concatenationShowsNoFractionOfAWholeNumber() throws IOException {
        assertThat(run("""
                local function two() return 2.0, "more" end
                local function join(...) return(...)..-(-1.0)..two()..2 ^ 2 end
                print("level" .. 4 / 2 .. ".png", join(0.0, 9), 0.5 .. "", loadstring("return 'n' .. 6 / 2")())""")).isEqualTo("level2.png 0124 0.5 n3");
    }

    @Test
    void aMetamethodGetsTheOperandsAsTheyAre() throws IOException {
        assertThat(run("""
                local it = setmetatable({}, { __concat = function(a, b) return type(a) .. "+" .. type(b) end })
                print(2.0 .. it, it .. nil, nil .. it, true .. it, getmetatable(nil))""")).isEqualTo("number+table table+nil nil+table boolean+table nil");
    }

    @Test
    void aNilOperandIsNamedOnItsLine() {
        assertThat(errorOf("local s = [[\r\n]] .. 1 --[=[\n]=]\nlocal hero = {}\nprint('a' .. hero.name .. 'b')"))
                .isEqualTo("main.lua:5: attempt to concatenate a nil value (field 'name')");
        assertThat(errorOf("local function name() end\nreturn name() .. 1"))
                .isEqualTo("main.lua:2: attempt to concatenate a nil value (the result of 'name')");
    }

    @Test
    void arithmeticIsThatOfDoubles() throws IOException {
        assertThat(run("""
                local gold, zero = 1, 0
                for _ = 1, 25 do gold = gold * 10 end
                print(gold, 5 % zero, 5 % 0, 7 % -2, 0xFFFFFFFFFFFFFFFF > 0, 0x10 * 2 .. "")""")).isEqualTo("1e+25 nan nan -1 true 32");
    }

    @Test
    void anIdleGamesNumbersGrowAndNeverWrapRound() throws IOException {
        assertThat(run("""
                local gold, rate, savings = 1, 10, 0
                for _ = 1, 25 do gold = gold * rate end
                for _ = 1, 100 do savings = savings + math.floor(1e18) + math.ceil(1e18) end
                local twice = setmetatable({}, { __mul = function(a, b) return type(b) end })
                print(gold, savings, ("ab"):rep(rate * rate / 50) .. rate * -rate, twice * twice, rate * "2")""")).isEqualTo("1e+25 2e+20 abab-100 table 20");
        assertThat(errorOf("local dt, hero = 1, {}\nreturn dt * hero.speed"))
                .isEqualTo("main.lua:2: attempt to perform arithmetic on a nil value (field 'speed')");
    }

    @Test
    void anUnknownEscapeIsTheCharacterItself() throws IOException {
        assertThat(run("print('a\\.b\\-\\xyz\\user', '\\\\.', '\\65\\x42', [[\\.]])"))
                .isEqualTo("a.b-xyzuser \\. AB \\.");
    }

    @Test
    void gotoIsANameAndAStatement() throws IOException {
        assertThat(run("""
                goto = { page = {} }
                function goto.page:is(other) return self == other end
                local pager = { goto = 1 }
                function pager:goto(goto) return self == pager and goto end
                for i = 1, 2 do
                  if i == 1 then goto continue end
                  print(pager:goto(i), goto.page:is(_G.goto.page), "p" .. pager:goto(3))
                  ::continue::
                end""")).isEqualTo("2 true p3");
    }

    @Test
    void namesMayBeChinese() throws IOException {
        assertThat(run("local 名 = { 字 = 1 } function 名:加(数) return self.字 + 数 end 总 = 名:加(2) print(_G['总'])"))
                .isEqualTo("3");
    }

    @Test
    void aVarargFunctionHasArg() throws IOException {
        assertThat(run("""
                local function count(first, ...) return arg.n, (function() return arg[1] end)() end
                local function own(arg, ...) return arg end
                print(own("mine", 1), count(1, 2, nil))""")).isEqualTo("mine 2 2");
    }

    @Test
    void bytesOfAnyEncodingPassThrough() throws IOException {
        String gbk = "-- \u00d6\u00d0\nlocal s = '\u00ce\u00c4' .. 2 / 1 print(s:byte(1, -1)) -- \u0085 the end";
        Files.write(folder.resolve("gbk.lua"), gbk.getBytes(StandardCharsets.ISO_8859_1));
        assertThat(runFile("gbk.lua")).isEqualTo("206 196 50");
    }

    @Test
    void whatIsNotLuaGetsLuasOwnMessage() {
        assertThat(errorOf("local a = 'a' .. 1\nlocal = 2")).isEqualTo("main.lua:2: <name> expected near '='");
        assertThat(errorOf("x = 'a' .. 1 end, function()")).startsWith("main.lua:1: <eof> expected");
        assertThat(errorOf("x = " + "(".repeat(100_000) + "1 .. 2" + ")".repeat(100_000)))
                .containsAnyOf("limit", "overflow");
    }
}
