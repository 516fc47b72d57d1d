package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class ClockTest {
    private final SplittableRandom random = new SplittableRandom(7);

    /** Spreads over all orders of magnitude. */
    private long upTo(long limit) {
        return Math.min(limit, (long) Math.pow((double) limit, random.nextDouble()));
    }

    @Test
    void aReadingIsTheExactProductRoundedDownAndStopsAtTheEnd() {
        for (int i = 0; i < 20_000; i++) {
            long rate = upTo(Ticks.ofScale(Scheduler.MAX_TIME_SCALE, "scale"));
            long source = upTo(Clock.END);
            BigInteger exact = BigInteger.valueOf(source)
                    .multiply(BigInteger.valueOf(rate))
                    .divide(BigInteger.valueOf(Clock.NORMAL));

            assertThat(new Clock(rate).read(source))
                    .isEqualTo(exact.min(BigInteger.valueOf(Clock.END)).longValue());
        }
    }

    @Test
    void whenReachesIsTheFirstMomentOfAReading() {
        for (int i = 0; i < 20_000; i++) {
            Clock clock = new Clock(upTo(4 * Clock.NORMAL));
            long now = upTo(Clock.END / 8);
            clock.setRate(now, i % 10 == 0 ? Clock.NORMAL : upTo(Ticks.ofScale(Scheduler.MAX_TIME_SCALE, "scale")));
            long reading = clock.read(now) + upTo(Clock.END / 2);

            long when = clock.whenReaches(reading, now);

            if (when == Clock.NEVER) {
                assertThat(clock.read(Clock.END)).isLessThan(reading);
            } else {
                assertThat(clock.read(when)).isGreaterThanOrEqualTo(reading);
                assertThat(clock.read(when - 1)).isLessThan(reading);
            }
        }
    }
}
