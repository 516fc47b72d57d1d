package org.copra2d.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The order of tables and sorts in a game that is being recorded. */
class ReplayOrderTest extends RecordedRig {
    @BeforeEach
    void startRecording() {
        record();
        lua.eval("""
                function values(...)
                  local found = {}
                  for _, value in ... do found[#found + 1] = value end
                  return table.concat(found, " ")
                end
                function ordered(map)
                  local order = values(pairs(map))
                  assert(order == values(next, map), values(next, map))
                  return order
                end""");
    }

    @Test
    void keysComeAsIndicesOtherNumbersStringsBooleansAndObjects() {
        assertThat(lua.eval("""
                return ordered({ [print] = "k", [true] = "j", [false] = "i", b = "h", a = "g", [2.5] = "f", [0] = "e",
                  [-1] = "d", [900] = "c", "a", "b" })""")).isEqualTo("a b c d e f g h i j k");
    }

    @Test
    void theIteratorOfPairsCanBeUsedAsNextIs() {
        assertThat(lua.eval("""
                local found = {}
                for _, map in ipairs({ { a = 1, b = 2, c = 3 }, { 1, 2, 3 }, { 1, b = 2, [false] = 3 } }) do
                  local step = pairs(map)
                  local first = step(map)
                  found[#found + 1] = table.concat({ values(step, map), values(step, map, first), values(step, map),
                    values(step, { x = 7, y = 8 }) }, ", ")
                end
                return found""")).isEqualTo(Collections.nCopies(3, "1 2 3, 2 3, 1 2 3, 7 8"));
    }

    @Test
    void aScriptCanDivideByTheTimeBetweenTwoReadingsOfTheClock() {
        assertThat(lua.eval("""
                for _ = 1, 100 do
                  if os.clock() >= os.clock() then return false end
                end
                return true""")).isEqualTo(true);
    }

    @Test
    void formatAsksAnObjectForItsTextOnce() {
        assertThat(lua.eval("""
                local calls = 0
                local counter = setmetatable({}, { __tostring = function() calls = calls + 1 return "#" .. calls end })
                return string.format("%s %d", counter, 12345678)""")).isEqualTo("#1 12345678");
    }

    @Test
    void objectsComeInTheOrderInWhichTheyFirstBecameKeys() {
        assertThat(lua.eval("""
                local made = { {}, function() end, cc.Node:create(), coroutine.create(print), {}, {}, {}, {} }
                local set = { [made[8]] = 1 }
                set[made[7]], set[made[6]] = 2, 3
                rawset(set, made[5], 4)
                set[#made > 0 and made[4] or 1] -- a comment
                  = 5
                load("local set, key = ... set[key] = 6", "chunk", "t", {})(set, made[3])
                for i = 2, 1, -1 do set[made[i]] = 9 - i end
                return ordered(set) .. ", " .. ordered(clone(set))""")).isEqualTo("1 2 3 4 5 6 7 8, 5 6 7 1 2 3 4 8");
    }

    @Test
    void aWalkPassesOverWhatIsRemovedAndGoesOnIntoAListThatGrows() {
        assertThat(lua.eval("""
                local map, met = { 1, 2, 3, a = 5, b = 6, c = 7 }, {}
                for key, value in pairs(map) do
                  met[#met + 1] = value
                  if key == 1 then map[1], map[4] = nil, 4 end
                  if key == "a" then map.a, map.b, map.c, map.d = nil, nil, 8, 9 end
                end
                return table.concat(met, " ")""")).isEqualTo("1 2 3 4 5 8");
    }

    @Test
    void theIteratorOfPairsServesAsNextAndAMetamethodIsObeyed() {
        assertThat(lua.eval("""
                local step = pairs({ any = 0 })
                return values(step, { b = 2, a = 1 }) .. values(pairs(setmetatable({}, {
                  __pairs = function() return next, { d = 4, c = 3 } end })))""")).isEqualTo("1 23 4");
    }

    @Test
    void everyWalkMeetsEachKeyOnceWhateverIsRemovedOrWalkedMeanwhile() {
        lua.eval("""
                local objects = {}
                local function anyKey(most)
                  local n = math.random(most)
                  objects[n] = objects[n] or {}
                  return n % 3 == 0 and objects[n] or n % 3 == 1 and n // 3 + 1 or "k" .. n
                end
                local function walk(map, model, most, depth)
                  local met, step = {}, math.random(2) == 1 and pairs(map) or next
                  for key in step, map do
                    assert(model[key] and not met[key], "met twice, or after its removal")
                    met[key] = true
                    local action = math.random(depth == 0 and 12 or 200)
                    if action <= 3 then map[key], model[key] = nil, nil end
                    if action == 4 then local other = anyKey(most) map[other], model[other] = nil, nil end
                    if action == 1 or action == 5 then assert((next(map) == nil) == (next(model) == nil)) end
                    if action == 2 and depth == 0 and math.random(8) == 1 then walk(map, model, most, 1) end
                    if math.random(most * 2) == 1 then return end
                  end
                  for key in sortedPairs(model) do assert(met[key], "never met") end
                end
                for _, most in ipairs({ 4, 20, 60, 150 }) do
                  local map, model = {}, {}
                  for round = 1, 120 do
                    if round % 10 == 0 then map, model = {}, {} end
                    for _ = 1, math.random(0, most // 2) do local key = anyKey(most) map[key], model[key] = 1, 1 end
                    for _ = 1, math.random(0, 2) do
                      local first = next(map)
                      if first and round % 2 == 0 then map[first], model[first] = nil, nil end
                    end
                    walk(map, model, most, 0)
                  end
                end""");
    }

    @Test
    void emptyingASetTakesStepsInProportionToItsSize() {
        lua.setInstructionLimit(6_000_000);
        assertThat(lua.eval("""
                local set, taken = {}, 0
                for i = 1, 5000 do set["k" .. i] = true end
                for key in next, set do assert(next(set)) end
                while next(set) do
                  for key in taken % 2 == 0 and pairs(set) or next, set do set[key], taken = nil, taken + 1 break end
                  if taken <= 5000 then set["a" .. taken] = true end
                end
                return taken""")).isEqualTo(10_000L);
    }

    @Test
    void aTableThatWasWalkedDoesNotKeepTheKeysThatItLost() {
        assertThat(lua.eval("""
                local set, watched = {}, setmetatable({}, { __mode = "v" })
                for i = 1, 9 do watched[i] = {} set[watched[i]] = i end
                ordered(set)
                for key in pairs(set) do set[key] = nil end
                collectgarbage()
                return #watched""")).isEqualTo(0L);
    }

    @Test
    void aLongSortOrdersEveryElementAndLosesNoneToAnError() {
        lua.eval("""
                local list = {}
                for i = 1, 500 do list[i] = { rank = math.random(9) } end
                local calls = 0
                assert(not pcall(table.sort, list, function(a, b) calls = calls + 1 return assert(calls < 900) end))
                table.sort(list, function(a, b) return a.rank < b.rank end)
                local met = {}
                for i = 1, 500 do
                  assert(not met[list[i]] and (i == 1 or list[i - 1].rank <= list[i].rank))
                  met[list[i]] = true
                end""");
    }

    @Test
    void javaGetsATablesKeysInAFixedOrder() {
        Map<?, ?> map = (Map<?, ?>) lua.eval("return { e = 1, d = 1, c = 1, b = 1, a = 1, [10] = 1, [9] = 1 }");
        assertThat(List.<Object>copyOf(map.keySet())).containsExactly(9L, 10L, "a", "b", "c", "d", "e");
    }

    @Test
    void nodesThatJavaMadeKeysComeOldestFirst() {
        List<Node> nodes = List.of(new Node(), new Node(), new Node(), new Node());
        lua.set("nodes", nodes);
        lua.set("map", Map.of(nodes.get(0), 1, nodes.get(1), 2, nodes.get(2), 3, nodes.get(3), 4));
        assertThat(lua.eval("return ordered(map)")).isEqualTo("1 2 3 4");
    }

    @Test
    void keysWhoseOrderIsUnknownAreNamedByTheLineThatWalksThem() {
        run("""
                local maker, set = setmetatable({}, { __add = function() return {} end }), {}
                for round = 1, 2 do
                  set[maker + 1], set[maker + 2] = 1, 2
                  for _ in pairs(set) do end
                end""");
        assertThat(takeWarnings()).singleElement().asString().startsWith("main.lua:4: warning: this table's order");
    }

    @Test
    void errorsReadAsTheyDoWithNoRecording() {
        assertThat(errorOf("local map, key = {}\nmap[key] = 1"))
                .startsWith("main.lua:2: table index is nil")
                .contains("main.lua:2: in main chunk");
        assertThat(errorOf("local key = 1\nmap[key] = 1"))
                .startsWith("main.lua:2: attempt to index a nil value (global 'map')");
        assertThat(errorOf("map[key] = = 1")).startsWith("main.lua:1: unexpected symbol near '='");
        assertThat(errorOf("\nfor _ in pairs(nil) do end")).startsWith("main.lua:2: bad argument #1 to 'for iterator'");
        assertThat(errorOf("\nnext(5)"))
                .startsWith("main.lua:2: bad argument #1 to 'next' (table expected, got number)");
        assertThat(errorOf("\ntostring()")).startsWith("main.lua:2: bad argument #1 to 'tostring'");
        assertThat(errorOf("\nrawset({}, nil, 1)")).startsWith("table index is nil");
    }

    @Test
    void aGameThatIsNotRecordedHasLuasOwnFunctions() {
        try (LuaScripts unrecorded = LuaScripts.inFolder(Director.headless(), folder)) {
            assertThat(unrecorded.eval("return pairs({}) == next")).isEqualTo(true);
        }
    }
}
