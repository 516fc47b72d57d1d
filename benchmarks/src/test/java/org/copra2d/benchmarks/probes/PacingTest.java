package org.copra2d.benchmarks.probes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.Map;
import org.junit.jupiter.api.Test;

class PacingTest {
    private long now;
    private long frames;

    /** Every tenth frame is late by 1 ms, and the thread is busy for a quarter of the time. */
    private Map<String, Double> paceAt100Hz(long intervalNanos) {
        Runnable limiter = () -> now += intervalNanos + (++frames % 10 == 0 ? 1_000_000 : 0);
        Pacing pacing = new Pacing(limiter, 100, () -> now, () -> frames * intervalNanos / 4);
        pacing.takeTurn();
        pacing.takeTurn();
        return pacing.figures();
    }

    @Test
    void errorsAreDistancesFromThePeriod() {
        assertThat(paceAt100Hz(9_990_000))
                .isEqualTo(Map.of("median", 10_000.0, "p99", 990_000.0, "cpu", 2_497_500.0, "samples", 200.0));
    }

    @Test
    void aLimiterThatDoesNotHoldTheRateIsRefused() {
        assertThatIllegalStateException()
                .isThrownBy(() -> paceAt100Hz(5_000_000))
                .withMessageContaining("median interval");
    }
}
