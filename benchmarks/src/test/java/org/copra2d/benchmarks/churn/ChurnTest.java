package org.copra2d.benchmarks.churn;

import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class ChurnTest {
    private static final int NODES = 50;

    /** Stands for an engine whose count of live timers changes by so much at each replacement. */
    private static Churn changingBy(int change) {
        long[] live = new long[NODES];
        Arrays.fill(live, 1);
        return new Churn(NODES) {
            @Override
            void replace(int node, int interval) {
                live[node] = Math.max(0, live[node] + change);
            }

            @Override
            void pass(int units) {}

            @Override
            long calls(int node) {
                return live[node];
            }
        };
    }

    @Test
    void theCheckNoticesTimersThatSurviveOrAreLost() {
        for (int change : new int[] {1, -1}) {
            Churn churn = changingBy(change);
            churn.step();
            assertThatIllegalStateException().isThrownBy(() -> churn.check(1)).withMessageContaining("live timers");
        }
    }
}
