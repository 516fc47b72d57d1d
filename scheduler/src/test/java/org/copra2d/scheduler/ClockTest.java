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

    @Test
    void aClockThatIsGivenAnothersFractionGoesOnAsThatDoes() {
        for (int i = 0; i < 2000; i++) {
            long rate = upTo(9 * Clock.NORMAL);
            long saved = upTo(1L << 40);
            long later = upTo(1L << 40);
            Clock original = new Clock(rate);
            Clock loaded = new Clock(Clock.NORMAL);
            loaded.setFraction(0, original.fraction(saved));
            loaded.setRate(0, rate);

            long reading = loaded.read(later);
            assertThat(reading).isEqualTo(original.read(saved + later) - original.read(saved));
            assertThat(loaded.fraction(later)).isEqualTo(original.fraction(saved + later));
            assertThat(loaded.read(loaded.whenReaches(reading + 1, later) - 1)).isEqualTo(reading);
            assertThat(loaded.readBack(-saved / 2)).isEqualTo(original.read(saved - saved / 2) - original.read(saved));
        }
    }

    @Test
    void aReadingFromBeforeAChangeOfRateIsTracedBackAtTheNewRate() {
        Clock clock = new Clock(Clock.NORMAL);
        clock.setRate(1000, 3 * Clock.NORMAL);
        assertThat(clock.readBack(1010)).isEqualTo(1030);
        assertThat(clock.readBack(990)).isEqualTo(970);
        assertThat(clock.whenReaches(970, 2000)).isEqualTo(990);

        clock.setRate(2000, 0);
        assertThat(clock.whenReaches(3990, 5000)).isEqualTo(4990);
        assertThat(clock.whenReaches(4000, 5000)).isEqualTo(5000);
        assertThat(clock.whenReaches(4001, 5000)).isEqualTo(Clock.NEVER);
    }

    @Test
    void aVerySlowClockTracesBackNoFurtherThanTheLengthOfTime() {
        Clock clock = new Clock(Clock.NORMAL);
        clock.setRate(Clock.END / 2, 1);
        assertThat(clock.whenReaches(0, Clock.END / 2)).isEqualTo(-Clock.END / 2);
    }

    @Test
    void aReadingIsReachedAtTheSourcesLastTickButNotAfterIt() {
        for (int slowdown = 1; slowdown <= 2; slowdown++) {
            Clock clock = new Clock(0);
            clock.setRate(1000, Clock.NORMAL / slowdown);
            long last = clock.read(Clock.END);
            assertThat(clock.whenReaches(last, 1000)).isEqualTo(Clock.END);
            assertThat(clock.whenReaches(last + 1, 1000)).isEqualTo(Clock.NEVER);
        }
        assertThat(new Clock(Clock.NORMAL / 2).whenReaches(Clock.END / 2, 0)).isEqualTo(Clock.END);
    }

    @Test
    void aFastClockThatIsAlreadyOldStopsAtTheEnd() {
        Clock clock = new Clock(Clock.NORMAL);
        clock.setRate(Clock.END - 1, 1000 * Clock.NORMAL);
        long later = Clock.END + Clock.END / 600;
        assertThat(clock.read(later)).isEqualTo(Clock.END);
        assertThat(clock.readBack(later)).isEqualTo(Clock.END);
    }

    @Test
    void aFastClockIsExactUpToItsLastTicks() {
        assertThat(new Clock(2 * Clock.NORMAL).read(Clock.END / 2 - 1)).isEqualTo(Clock.END - 2);
    }
}
