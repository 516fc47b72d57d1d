package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimingWheelTest {
    private static final int SLOTS = 1000;

    private final Map<Integer, Long> expired = new HashMap<>();
    private final TimingWheel wheel = new TimingWheel((slot, due, place, interval) -> {
        assertThat(expired.put(slot, due)).isNull();
        assertThat(place).isEqualTo(~due);
        assertThat(interval).isEqualTo(slot <= 512 ? intervalOf(slot) : 0);
    });

    @ParameterizedTest
    @ValueSource(ints = {18, 21, 24, 27, 29, 31, 35, 38, 41, 45, 48, 51, 55})
    void exactlyWhatIsDueExpiresWhateverTheDistancesAndJumps(int widest) {
        SplittableRandom random = new SplittableRandom(widest);
        Map<Integer, Long> waiting = new HashMap<>();
        long now = 0;
        for (int slot = 0; slot < SLOTS; slot++) {
            long time = slot % 10 == 0 ? Clock.NEVER : now - 2 + random.nextLong(1L << random.nextInt(widest + 6));
            waiting.put(slot, time);
            add(slot, time);
            if (slot % 5 == 4) {
                long then = now + random.nextLong(1L << random.nextInt(widest));
                Map<Integer, Long> due = new HashMap<>(waiting);
                due.values().removeIf(dueTime -> dueTime > then);

                assertThat(advance(then)).isEqualTo(due);

                waiting.keySet().removeAll(due.keySet());
                int dropped = random.nextInt(slot);
                waiting.remove(dropped);
                wheel.removeIf(each -> each == dropped);
                now = then;
            }
        }
    }

    @Test
    void aClockTooLargeForADoubleMayCreepUpToTheEdgeOfABucket() {
        long edge = (1L << 61) + (1L << 40);
        add(0, edge);
        for (long ahead : new long[] {1L << 31, 700, 100, 1}) {
            assertThat(advance(edge - ahead)).isEmpty();
        }
        assertThat(advance(edge)).containsOnlyKeys(0);
    }

    /** Those of the later slots are too long to be kept. */
    private static long intervalOf(int slot) {
        return Math.max(0, ((long) slot << 27) - 1);
    }

    private void add(int slot, long time) {
        wheel.add(slot, time, ~time, intervalOf(slot));
    }

    private Map<Integer, Long> advance(long time) {
        expired.clear();
        wheel.advance(time);
        return expired;
    }
}
