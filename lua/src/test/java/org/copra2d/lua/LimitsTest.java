package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.scheduler.TimeSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A guard that fails here hangs or ends the JVM, so each test has a deadline. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LimitsTest extends Rig {
    @BeforeEach
    void lowerTheLimits() {
        lua.setInstructionLimit(200_000);
        lua.setMemoryLimit(16 << 20);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "spin()",
                "while true do pcall(spin) end",
                "return pcall(spin)",
                "while true do xpcall(spin, spin) end",
                "while true do xpcall(error, spin) end",
                "while true do coroutine.resume(coroutine.create(spin)) end",
                "return coroutine.resume(coroutine.create(spin))",
                "while true do pcall(coroutine.wrap(function() while true do pcall(spin) end end)) end",
                "local function fork(n) if n > 0 then coroutine.wrap(fork)(n - 1) coroutine.wrap(fork)(n - 1) end end fork(40)",
                "return setmetatable({}, { __index = spin }).x",
                "print(setmetatable({}, { __tostring = spin }))",
                "error(setmetatable({}, { __tostring = spin }))",
                "local _ <close> = setmetatable({}, { __close = spin }) spin()",
                "coroutine.wrap(function() local _ <close> = setmetatable({}, { __close = spin }) spin() end)()",
                "setmetatable({}, { __gc = spin }) collectgarbage()",
                "table.sort({ 1, 2, 3 }, spin)",
                "string.gsub('a', 'a', spin)",
                "load(spin)",
                "load(math.random)",
                "while true do cc.Node:create() end",
                "cc.Node:create():startCoroutine(function() while true do pcall(spin) end end)",
                "table.move({}, 1, math.maxinteger - 1, 2)",
                "table.insert(setmetatable({}, { __len = function() return 1 << 60 end }), 1, 0)",
                "table.remove(setmetatable({}, { __len = function() return 1 << 60 end }), 1)",
                "table.sort(setmetatable({}, { __len = function() return 1 << 30 end }), rawequal)",
                "table.concat(setmetatable({}, { __index = type }), '', 1, 1 << 60)",
            })
    void aRunawayIsStoppedAndTheStateGoesOn(String runaway) {
        lua.eval("function spin() while true do end end");
        assertThat(errorOf(runaway)).contains("stopped after 200000 instructions");
        takeFaults();
        assertThat(lua.eval("local sum = 0 for i = 1, 10000 do sum = sum + i end return sum"))
                .isEqualTo(50_005_000L);
    }

    @Test
    void aRunawayIsReportedWithItsLineAndStoppedAtTheSamePointEachTime() {
        List<Object> counts = new ArrayList<>();
        for (int i = 0; i < 2; i++) {
            lua.close();
            lua = LuaScripts.inFolder(director, folder);
            lua.setInstructionLimit(200_000);
            assertThat(errorOf("count = 0\nwhile true do count = count + 1 end"))
                    .startsWith("main.lua:2: the script was stopped")
                    .contains("stack traceback:");
            counts.add(lua.eval("return count"));
        }
        assertThat(counts.get(0)).isEqualTo(counts.get(1));
        assertThat((Long) counts.get(0)).isBetween(30_000L, 50_000L);
    }

    @Test
    void closingACoroutineThatALimitEndedRunsNoMoreOfIt() {
        errorOf("""
                victim = coroutine.create(function()
                  local _ <close> = setmetatable({}, { __close = function() while true do end end })
                  while true do end
                end)
                coroutine.resume(victim)""");
        assertThat(lua.eval("return coroutine.close(victim)")).isEqualTo(false);
    }

    /** At one of these depths it is the hook's own call that overflows, and Lua has hooks off inside a hook. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "xpcall(spin, spin)",
                "local co = coroutine.create(function() local _ <close> = setmetatable({}, { __close = spin }) spin() end) coroutine.resume(co) coroutine.close(co)",
                "pcall(collectgarbage)",
            })
    void theLimitsHoldAtTheEdgeOfTheCStack(String edge) {
        lua.eval(
                "kept = cc.Node:create():setTag(5) function spin() while true do end end function dive(n) if n > 0 then pcall(dive, n - 1) else "
                        + edge + " end end");
        for (int depth = 170; depth <= 200; depth++) {
            int levels = depth;
            assertThat(catchThrowable(() -> lua.call("dive", levels)))
                    .matches(thrown -> thrown == null || thrown instanceof LuaException);
            assertThat(lua.eval("return kept:getTag()")).isEqualTo(5L);
        }
    }

    @Test
    void heavyLoadingIsNotTakenForAnEndlessLoop() {
        try (LuaScripts usual = LuaScripts.inFolder(director, folder)) {
            assertThat(usual.eval("local sum = 0 for i = 1, 40000000 do sum = sum + 1 end return sum"))
                    .isEqualTo(40_000_000L);
        }
    }

    @Test
    void eachCallbackHasABudgetOfItsOwn() {
        run("""
                local scheduler = cc.Director:getInstance():getScheduler()
                scheduler:scheduleScriptFunc(function() while true do end end, 0, false)
                scheduler:scheduleScriptFunc(function() for i = 1, 150000 do end print("done") end, 0, false)""");
        frames(3);
        assertThat(printed).hasSize(3);
        assertThat(takeFaults()).hasSize(3);
    }

    @Test
    void aFinalizerRunsBetweenFramesAndNotAtAllWhenTheStateCloses() {
        run("""
                kept = setmetatable({}, { __gc = function() while true do end end })
                setmetatable({ name = "gone" }, { __gc = function(self) print(self.name) end })
                cc.Director:getInstance():getScheduler():scheduleScriptFunc(function() string.rep("x", 100000) end, 0)""");
        frames(100);
        assertThat(printed).containsExactly("gone");
    }

    @Test
    void slowInstructionsMeetALimitOfTime() {
        long[] nanos = {0};
        lua.settings.time = new TimeSource() {
            @Override
            public long nanoTime() {
                nanos[0] += 1_000_000_000;
                return nanos[0];
            }

            @Override
            public void sleep(long unused) {}
        };
        assertThat(errorOf("while true do end")).contains("stopped after 20 seconds");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "local s = 'x' for i = 1, 30 do s = s .. s end",
                "local s = 'x' for i = 1, 30 do pcall(function() s = s .. s end) end",
                "local s = string.rep('x', 1000):rep(4000) local all = s .. s .. s .. s .. s .. s for i = 1, 10000 do end",
                "local t, s = {}, string.rep('x', 100000) for i = 1, 10000 do t[i] = s .. i end",
            })
    void aScriptThatFillsTheMemoryIsStopped(String bomb) {
        assertThat(errorOf(bomb)).contains("more than 16777216 bytes of memory");
        assertThat(lua.eval("for i = 1, 10000 do end return 1")).isEqualTo(1L);
    }

    @Test
    void garbageDoesNotCountAsMemory() {
        assertThat(
                        lua.eval(
                                "local s, n = string.rep('x', 3000), 0 s = s:rep(1000) for i = 1, 50 do n = #(s .. i) end return n"))
                .isEqualTo(3_000_002L);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "string.rep('x', 1 << 40)",
                "string.rep('', 1 << 40, 'x')",
                "string.rep('x', '1e12')",
                "string.pack('c2000000000', '')",
                "string.format(string.rep('%s', 50), table.unpack(many))",
                "table.concat(many)",
                "print(table.unpack(many))",
                "string.gsub(string.rep('a', 50), '.', big)",
                "string.gsub(string.rep('a', 50), '.', { a = big })",
                "string.gsub(string.rep('a', 50), '.', function() return big end)",
                "string.gsub(big:sub(1, 10000), '.+', string.rep('%0', 10000))",
            })
    void aHugeStringIsRefusedBeforeItIsBuilt(String call) {
        lua.eval("big, many = string.rep('x', 1000):rep(1000), {} for i = 1, 50 do many[i] = big end");
        assertThat(errorOf(call)).startsWith("main.lua:1: the result of").contains("the limit is 4194304 bytes");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "local function f() return 1 + f() end f()",
                "local function f() string.gsub('a', 'a', f) end f()",
                "local function f() coroutine.wrap(f)() end f()",
                "local t = setmetatable({}, { __index = function(t, k) return t[k] .. '' end }) return t.x",
                "function f() again() end f()",
                "assert(load(string.rep('(', 10000)))",
            })
    void endlessRecursionIsAnError(String recursion) {
        lua.setInstructionLimit(Settings.DEFAULT_INSTRUCTION_LIMIT);
        lua.setMemoryLimit(Settings.DEFAULT_MEMORY_LIMIT);
        lua.define("again", arguments -> lua.call("f"));
        String message = errorOf(recursion);
        assertThat(message).contains("stack overflow");
        assertThat(message.length()).isLessThan(10_000);
        assertThat(lua.eval("return 1")).isEqualTo(1L);
    }

    @Test
    void hooksThatNestThroughDeepTreesAreStoppedBeforeTheThreadsStackEnds() {
        lua.setInstructionLimit(Settings.DEFAULT_INSTRUCTION_LIMIT);
        startScene();
        run("""
                local function dig() string.gsub("a", "a", dig) end
                local function plant()
                  local top = cc.Node:create()
                  top:registerScriptHandler(function(event) if event == "enter" then pcall(dig) plant() end end)
                  for _ = 1, 900 do top = cc.Node:create():addChild(top) end
                  scene:addChild(top)
                end
                plant()""");
        assertThat(takeFaults()).first().asString().contains("call each other too deeply");
    }

    @Test
    void guardedFunctionsGiveTheirUsualResults() {
        run("""
                print(("a,b"):find(",", 1, true), ("key = value"):match("^(%w+)%s*=%s*(.-)$"))
                print(("abc"):gsub("%w", "%0%0", 2), ("abc"):gsub(".", { a = 1, b = false }), ("abc"):gsub("b", string.upper))
                for k, v in ("a=1, b=2"):gmatch("(%w)=(%w)") do io.write(k, v, ";") end
                print(string.rep("", 1 << 50), ("ab"):rep(2, "-"), string.rep(7, 2), ("%5.1f"):format(2), #string.pack("c3i4", "a", 1))
                local list = { 3, 1, 2 }
                table.insert(list, 1, 4) table.insert(list, 5) table.sort(list) table.remove(list, 2)
                print(table.concat(list, ","), table.concat(list, "", 2, 3), table.concat({}), table.remove(list))
                print(pcall(table.concat, { 1, {} }))
                print(xpcall(error, function(problem) return problem .. "!" end, "x", 0))""");
        assertThat(printed.subList(0, 4))
                .containsExactly(
                        "2\tkey\tvalue", "aabbc\t1bc\taBc\t1", "a1;b2;\tab-ab\t77\t  2.0\t7", "1,3,4,5\t34\t\t5");
        assertThat(printed.get(4)).contains("invalid value (table) at index 2");
        assertThat(printed.get(5)).isEqualTo("false\tx!");
        assertThat(errorOf("\nstring.rep()")).startsWith("main.lua:2: bad argument #1 to 'rep'");
        assertThat(errorOf("\nstring.find('a', '[a')")).startsWith("main.lua:2: malformed pattern");
    }

    @Test
    void limitsThatNoScriptCouldMeetAreRefused() {
        assertThatThrownBy(() -> lua.setInstructionLimit(5))
                .hasMessage("instructions must be at least 10000, but is 5");
        assertThatThrownBy(() -> lua.setMemoryLimit(-1)).hasMessage("bytes must be at least 4194304, but is -1");
    }
}
