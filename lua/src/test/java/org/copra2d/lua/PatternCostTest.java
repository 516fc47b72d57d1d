package org.copra2d.lua;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class PatternCostTest extends Rig {
    private static final List<String> PIECES = List.of(
            "a", "b", "1", " ", ".", "%a", "%d", "%S", "%W", "%p", "%l", "%u", "%x", "%c", "%g", "%(", "[ab]", "[^a]",
            "[a-c%d]", "[]a]", "[a-]", "*", "+", "-", "?", "*", "+", "(", ")", "()", "(a)", "(.-)", "%1", "%b()",
            "%baa", "%f[%w]", "%f[%z]", "^", "$", "%", "[");

    /** If the two went different ways, a pattern could be cheap for the one and endless for the other. */
    @Test
    void randomPatternsMatchAsOftenAsLuasOwnMatcherSays() {
        lua.eval(
                "function count(text, pattern) local ok, _, n = pcall(string.gsub, text, pattern, '') return ok and n end");
        Random random = new Random(1);
        int matched = 0;
        for (int round = 0; round < 20_000; round++) {
            String text = random.ints(random.nextInt(12), 0, 9)
                    .mapToObj(i -> "aab1 ()Z\t".substring(i, i + 1))
                    .collect(Collectors.joining());
            String pattern = random.ints(random.nextInt(6), 0, PIECES.size())
                    .mapToObj(PIECES::get)
                    .collect(Collectors.joining());
            long found = new PatternCost(UTF_8.encode(text), UTF_8.encode(pattern), Long.MAX_VALUE)
                    .findAll(0, Long.MAX_VALUE, true);
            if (lua.call("count", text, pattern) instanceof Long expected) {
                assertThat(found).as("'%s' in '%s'", pattern, text).isEqualTo(expected);
                matched += expected > 0 ? 1 : 0;
            }
        }
        assertThat(matched).isGreaterThan(5000);
    }

    @Test
    void usualPatternsOnALongTextAreWithinTheBudget() {
        run("""
                local text = string.rep("some words, and more\\n", 20000)
                local words, at = 0, 1
                while at do words, at = words + 1, select(2, text:find("%a+%A", at)) end
                print(words - 1, #text:match("^%s*(.-)%s*$"), select(2, text:gsub("\\n", " ")))""");
        assertThat(printed).containsExactly("80000\t419999\t20000");
    }
}
