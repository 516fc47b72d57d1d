package org.copra2d.benchmarks;

import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNoException;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ContenderTest {
    @ParameterizedTest
    @EnumSource
    void everyEngineMakesTheCallsThatItIsTimedFor(Load load) {
        int[] intervals = load.intervals(200);
        for (Contender contender : List.of(new CopraTimers(intervals), new Scene2dTimers(intervals))) {
            for (int i = 0; i < 130 * Contender.STEPS_PER_SECOND; i++) {
                contender.step();
            }
            assertThatNoException().isThrownBy(contender::check);
        }
    }

    @Test
    void theCheckNoticesCallsThatAreMissing() {
        // Shorter than a step, so its ticks merge and it is called less often than its interval says.
        Contender contender = new CopraTimers(new int[] {1});
        contender.step();
        assertThatIllegalStateException().isThrownBy(contender::check).withMessageContaining("1 calls, not 16");
    }
}
