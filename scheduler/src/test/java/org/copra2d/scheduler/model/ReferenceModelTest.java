package org.copra2d.scheduler.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Run more seeds with {@code -Dcopra.seeds=100000}. */
class ReferenceModelTest {
    private static final int SEEDS = Integer.getInteger("copra.seeds", 500);

    @Test
    void theWholeTraceIsThatOfTheNaiveModel() {
        for (int seed = 0; seed < SEEDS; seed++) {
            List<String> expected = Scenario.play(new ModelWorld(), seed);
            List<String> actual = Scenario.play(new RealWorld(), seed);
            if (!actual.equals(expected)) {
                int line = 0;
                while (actual.get(line).equals(expected.get(line))) {
                    line++;
                }
                fail(
                        "seed %d, after%n%s%nthe model has: %s%nthe scheduler: %s",
                        seed,
                        String.join("\n", expected.subList(Math.max(0, line - 40), line)),
                        expected.get(line),
                        actual.get(line));
            }
        }
    }

    @Test
    void scenariosReachEveryKindOfCallbackAndFault() {
        String trace = String.join("\n", Scenario.play(new RealWorld(), 1));

        assertThat(trace)
                .contains("call timer", "call update", "call activity", "call posted", "faults [timer", "script=true")
                .containsPattern("call [^\n]*\noperation");
    }
}
