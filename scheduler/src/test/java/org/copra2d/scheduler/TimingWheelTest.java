package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class TimingWheelTest {
    @Test
    void exactlyWhatIsDueExpiresWhateverTheDistancesAndJumps() {
        for (int seed = 0; seed < 38; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            TimingWheel wheel = new TimingWheel();
            Map<Integer, Long> waiting = new HashMap<>();
            int widest = 18 + seed;
            long now = 0;
            for (int step = 0; step < 100; step++) {
                for (int i = 0; i < 10; i++) {
                    int id = wheel.reserve();
                    long time = i == 0 ? Clock.NEVER : now - 2 + random.nextLong(1L << random.nextInt(widest + 6));
                    assertThat(waiting.put(id, time)).isNull();
                    wheel.add(id, time, ~time, Recurrence.NONE);
                }
                int victim = random.nextInt(wheel.capacity());
                if (waiting.remove(victim) != null) {
                    wheel.free(victim);
                }
                long then = now + random.nextLong(1L << random.nextInt(widest));
                Map<Integer, Long> due = new HashMap<>(waiting);
                due.values().removeIf(time -> time > then);
                Map<Integer, Long> expired = new HashMap<>();

                wheel.advance(then, new TimingWheel.Expiry() {
                    @Override
                    public void expired(int id, long time, long tie, long recurrence) {
                        assertThat(expired.put(id, time)).isNull();
                        assertThat(tie).isEqualTo(~time);
                    }

                    @Override
                    public void repeated(int id, long time, long tie, long recurrence) {
                        throw new AssertionError("id " + id + " has no recurrence");
                    }
                });

                assertThat(expired).as("seed %d", seed).isEqualTo(due);
                waiting.keySet().removeAll(due.keySet());
                assertThat(due.keySet()).allMatch(wheel::hasExpired);
                assertThat(waiting.keySet()).noneMatch(wheel::hasExpired);
                due.keySet().forEach(wheel::free);
                now = then;
            }
        }
    }

    @Test
    void aClockTooLargeForADoubleMayCreepUpToTheEdgeOfABucket() {
        long edge = (1L << 61) + (1L << 40);
        TimingWheel wheel = new TimingWheel();
        int id = wheel.reserve();
        TimingWheel.Expiry ignored = new TimingWheel.Expiry() {
            @Override
            public void expired(int expired, long time, long tie, long recurrence) {}

            @Override
            public void repeated(int repeated, long time, long tie, long recurrence) {}
        };
        wheel.add(id, edge, 0, Recurrence.NONE);

        for (long ahead : new long[] {1L << 31, 700, 100, 1}) {
            wheel.advance(edge - ahead, ignored);
        }
        assertThat(wheel.hasExpired(id)).isFalse();
        wheel.advance(edge, ignored);
        assertThat(wheel.hasExpired(id)).isTrue();
    }
}
