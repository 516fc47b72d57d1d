package org.copra2d.cocos.dialect;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class LibraryTest extends DialectRig {
    @Test
    void wholeNumbersPrintWithoutAFraction() throws IOException {
        assertThat(run("""
                print(4 / 2, tostring(-3 / 1), 0.5, 1e14, 123456789012345678, 0 / 0)
                print(table.concat({ 1.0, 2.5 }, 0.0), ("%s %q %02s"):format(2.0, 3.0, 1))
                print(string.len(10 / 1), string.rep(4 / 2, 2), string.reverse(120 / 1), string.match(5 / 1, ".*"))
                print((("abc"):gsub("a", 1.0):gsub("b", { b = 2.0 }):gsub("c", function() return 3.0 end)))
                io.write(6 / 2, "\\n")""")).isEqualTo("""
                2 -3 0.5 1e+14 1.2345678901235e+17 nan
                102.5 2 "3"  1
                2 22 021 5
                123
                3""");
    }

    @Test
    void fractionsAreDroppedWhereAnIntegerIsNeeded() throws IOException {
        assertThat(run("""
                print(("%d %d %x %c %% %03d"):format(3.7, -3.7, 255.9, 65.5, "7.2"))
                print(("abcd"):sub(1.5, 2.9), ("a"):rep(2.7), ("a"):byte(1.9), string.char(66.9), select(2.5, "a", "b"))
                print(os.date("!%H:%M:%S", 3661.7), os.time({ year = 2020, month = 1.5, day = "2" })
                  == os.time({ year = 2020, month = 1, day = 2 }), unpack({ 1, 2, 3 }, 1.5, 2.5))""")).isEqualTo("""
                3 -3 ff A % 007
                ab aa 97 B b
                01:01:01 true 1 2""");
        assertThat(errorOf("\nstring.format('%d', 'many')")).startsWith("main.lua:2: bad argument #2 to 'format'");
    }

    @Test
    void patternsMatchAsInLua51() throws IOException {
        assertThat(run("""
                local fields = {}
                for field in string.gfind("a,,b", "[^,]*") do fields[#fields + 1] = "<" .. field .. ">" end
                print(table.concat(fields), ("abc"):gsub("%w*", "x"))
                print(("a b "):gsub("(%s*)", "[%1%%]", 3))
                print(("a\\0b"):find("%z"), (("a-b"):gsub("-", "%.")), (("n"):gsub("n", "50%")))""")).isEqualTo("""
                <a><><><b><> xx 2
                [%]a[ %][%]b  3
                2 a.b 50%""");
    }

    @Test
    void insertAndRemoveTakeAnyPosition() throws IOException {
        assertThat(run("""
                local list = { 1, 2 }
                table.insert(list, 5, "far")
                table.insert(list, 1.5, "first")
                print(list[1], list[3], list[5], table.maxn(list))
                list = { 1, 2 }
                print(select("#", table.remove(list, 5)), select("#", table.remove(list, 0)), table.getn(list))
                table.insert(list, 0, "zero")
                print(list[0], list[1], list[2], list[3])""")).isEqualTo("first 2 far 5\n0 0 2\nzero nil 1 2");
    }

    @Test
    void sortTakesASloppyComparison() throws IOException {
        assertThat(run("""
                for size = 0, 60 do
                  local list, sum = {}, 0
                  for i = 1, size do list[i] = math.random(5); sum = sum + list[i] end
                  table.sort(list, function() return math.random() < 0.5 end)
                  table.sort(list, function(a, b) return a <= b end)
                  for i = 1, size do assert(list[i] >= (list[i - 1] or 0)); sum = sum - list[i] end
                  assert(sum == 0)
                end
                local words = { "c", "a", "d", "b" }
                table.sort(words)
                print(table.concat(words))""")).isEqualTo("abcd");
    }

    @Test
    void ipairsIgnoresADefaultValue() throws IOException {
        assertThat(run("for i in ipairs(setmetatable({ 7 }, { __index = function() return 0 end })) do print(i) end"))
                .isEqualTo("1");
    }

    @Test
    void theOldMathFunctionsAreThere() throws IOException {
        assertThat(run("""
                print(math.pow(2, 10), math.mod(-7, 3), math.log10(1000), math.ldexp(1, 10), math.atan2(0, 1))
                print(math.cosh(1), math.sinh(1), math.tanh(1), math.frexp(-0.3))
                print(math.max("10", "9"), math.min(3, "2", 5), tonumber(10, 16), tonumber("1.5", 10))""")).isEqualTo("""
                1024 -1 3 1024 0
                1.5430806348152 1.1752011936438 0.76159415595576 -0.6 -1
                10 2 16 1.5""");
    }

    @Test
    void randomRefusesNoInterval() throws IOException {
        assertThat(run("""
                local seen = {}
                for _ = 1, 500 do seen[math.random(2.5)] = true end
                print(#seen, seen[2.5], math.random(0), math.random(5, 4), math.random("3", 3))
                math.randomseed("0012.5")
                local first = math.random(1e9)
                math.randomseed(12.5)
                print(math.random(1e9) == first)""")).isEqualTo("3 nil 1 5 3\ntrue");
    }

    @Test
    void bitGivesSignedResultsOf32Bits() throws IOException {
        assertThat(run("""
                print(require("bit") == bit, bit.band(0xFFFFFFFF, -1), bit.bor(1, 2, "4"), bit.bxor(5, 1), bit.bnot(0))
                print(bit.lshift(1, 31), bit.lshift(1, 33), bit.rshift(-1, 28), bit.arshift(-256, 4))
                print(bit.tohex(bit.rol(0x12345678, 12)), bit.tohex(bit.ror(0x12345678, 4)), bit.tohex(bit.bswap(171), -8))
                print(bit.tobit(2 ^ 40 + 5), bit.tobit(2.5), bit.tobit(-1.7))""")).isEqualTo("""
                true -1 7 4 -1
                -2147483648 2 15 -16
                45678123 81234567 AB000000
                5 2 -2""");
    }

    @Test
    void theEnginesObjectsAndProxiesAreUserdata() throws IOException {
        assertThat(run("""
                local proxy = newproxy(true)
                getmetatable(proxy).__gc = function() print("freed") end
                print(type(cc.Node:create()), type(cc.Node), type(setmetatable({}, cc.Node)), type(proxy), _VERSION)
                proxy = nil
                collectgarbage()""")).isEqualTo("userdata table table userdata Lua 5.1\nfreed");
    }

    @Test
    void aGamesOwnHandlerIsGivenTheScriptsLine() throws IOException {
        assertThat(run("xpcall(function()\n  string.rep()\nend, print)")).startsWith("main.lua:2: bad argument #1");
    }

    @Test
    void theLimitsStillHold() {
        lua.setInstructionLimit(200_000);
        assertThat(errorOf("table.insert({}, -1e15, 0)")).contains("instructions");
        assertThat(errorOf("json.encode({ [1e12] = 1 })")).contains("instructions");
        assertThat(errorOf("string.rep('a', 1e9 + 0.5)")).contains("too large");
    }
}
