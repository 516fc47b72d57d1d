package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FramePacerTest {
    private static final long MS = 1_000_000;
    private static final long SPIN_TURN = 1_000;

    private final FakeTime time = new FakeTime();

    @Test
    void fortyFiveHertzOnAClockThatOversleepsByAMillisecondGives450FramesInTenSeconds() {
        time.sleepTakes = asked -> asked + MS;

        assertThat(framesIn(10_000 * MS, new FramePacer(time, 45))).isBetween(449, 451);
    }

    @Test
    void keepsTheRateWhenSleepsAreTooCoarseToSpinFor() {
        time.sleepTakes = asked -> asked + 10 * MS;

        assertThat(framesIn(10_000 * MS, new FramePacer(time, 60))).isBetween(599, 601);
    }

    @Test
    void keepsTheRateWhileTheClockWrapsAround() {
        time.now = Long.MAX_VALUE - 500 * MS;

        assertThat(framesIn(1_000 * MS, new FramePacer(time, 50))).isEqualTo(50);
    }

    @Test
    void doesNotDriftInAnHourAtAPeriodThatIsNoWholeNumberOfNanoseconds() {
        FramePacer pacer = new FramePacer(time, 60);

        frames(pacer, 60 * 3600);

        assertThat(time.now).isCloseTo(3_600_000 * MS, within(SPIN_TURN));
    }

    @Test
    void aFramesWorkIsTakenOffItsWait() {
        FramePacer pacer = new FramePacer(time, 50);

        assertThat(frameWithWork(pacer, 13 * MS)).isEqualTo(20 * MS);
    }

    @Test
    void aSlightlyLateFrameIsMadeUpByTheNext() {
        FramePacer pacer = new FramePacer(time, 50);

        assertThat(frameWithWork(pacer, 25 * MS)).isEqualTo(25 * MS);
        assertThat(frameWithWork(pacer, 0)).isEqualTo(15 * MS);
    }

    @Test
    void noBurstFollowsAStallInTheFrameOrInTheSleep() {
        FramePacer pacer = new FramePacer(time, 50);

        assertThat(frameWithWork(pacer, 1_007 * MS)).isEqualTo(1_007 * MS);
        assertThat(frameWithWork(pacer, 0)).isEqualTo(20 * MS);

        time.sleepTakes = asked -> 1_007 * MS;
        pacer.awaitNextFrame();
        time.sleepTakes = asked -> asked;
        assertThat(frameWithWork(pacer, 0)).isCloseTo(20 * MS, within(SPIN_TURN));
    }

    @Test
    void aSleepThatEndsEarlyIsTakenUpAgainWithoutSpinning() {
        time.sleepTakes = asked -> Math.min(asked, 3 * MS);
        FramePacer pacer = new FramePacer(time, 50);

        assertThat(frameWithWork(pacer, 0)).isEqualTo(20 * MS);
        assertThat(time.spun).as("only the margin that a new pacer starts with").isEqualTo(MS / 5);
    }

    @Test
    void learnsToWakeOnTimeAndStopsSpinningOnceSleepsAreExact() {
        time.sleepTakes = asked -> asked + MS;
        FramePacer pacer = new FramePacer(time, 50);
        frames(pacer, 20);
        assertThat(time.now).isCloseTo(400 * MS, within(SPIN_TURN));

        time.sleepTakes = asked -> asked;
        frames(pacer, 400);
        time.spun = 0;
        pacer.awaitNextFrame();
        assertThat(time.spun).isLessThanOrEqualTo(SPIN_TURN);
    }

    @Test
    void spinsForAtMostTwoMillisecondsHoweverBadTheSleepsWere() {
        time.sleepTakes = asked -> asked + 15 * MS;
        FramePacer pacer = new FramePacer(time, 20);
        frames(pacer, 100);

        time.sleepTakes = asked -> asked;
        pacer.awaitNextFrame();

        assertThat(time.spun).isBetween(MS, 2 * MS);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, -60, 0.5, 10_001, Double.NaN, Double.POSITIVE_INFINITY})
    void refusesARateOutOfRange(double rate) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new FramePacer(time, rate))
                .withMessageContainingAll("framesPerSecond", String.valueOf(rate));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 10_000})
    void keepsTheLowestAndTheHighestRate(double rate) {
        assertThat(framesIn(1_000 * MS, new FramePacer(time, rate))).isEqualTo((int) rate);
    }

    @Test
    void spinsForAtMostAQuarterOfAShortFrame() {
        time.sleepTakes = asked -> asked + 2 * MS;
        FramePacer pacer = new FramePacer(time, 250);
        frames(pacer, 100);

        time.sleepTakes = asked -> asked;
        pacer.awaitNextFrame();

        assertThat(time.spun).isBetween(MS / 2, MS);
    }

    @Test
    void spinsForLittleMoreThanSleepsAreLateAndKeepsThatUpAfterOneExactSleep() {
        long late = 400_000;
        time.sleepTakes = asked -> asked + late;
        FramePacer pacer = new FramePacer(time, 50);
        frames(pacer, 100);

        time.sleepTakes = asked -> asked;
        for (int frame = 0; frame < 2; frame++) {
            time.spun = 0;
            pacer.awaitNextFrame();
            assertThat(time.spun).isBetween(late, late * 3 / 2);
        }
    }

    @Test
    void aFrameThatIsAWholeFrameLateIsNotMadeUp() {
        FramePacer pacer = new FramePacer(time, 50);

        assertThat(frameWithWork(pacer, 40 * MS)).isEqualTo(40 * MS);
        assertThat(frameWithWork(pacer, 0)).isEqualTo(20 * MS);
    }

    private int framesIn(long nanos, FramePacer pacer) {
        long start = time.now;
        int frames = 0;
        for (; time.now - start < nanos; frames++) {
            pacer.awaitNextFrame();
        }
        return frames;
    }

    private long frameWithWork(FramePacer pacer, long work) {
        long start = time.now;
        time.now += work;
        pacer.awaitNextFrame();
        return time.now - start;
    }

    private static void frames(FramePacer pacer, int count) {
        for (int i = 0; i < count; i++) {
            pacer.awaitNextFrame();
        }
    }

    private static final class FakeTime implements TimeSource {
        LongUnaryOperator sleepTakes = asked -> asked;
        long now;
        long spun;
        private int sleeps;

        @Override
        public long nanoTime() {
            return now;
        }

        @Override
        public void sleep(long nanos) {
            if (++sleeps > 20_000_000) {
                throw new AssertionError("the pacer waits for ever");
            }
            if (nanos == 0) {
                spun += SPIN_TURN;
                now += SPIN_TURN;
            } else {
                now += sleepTakes.applyAsLong(nanos);
            }
        }
    }
}
