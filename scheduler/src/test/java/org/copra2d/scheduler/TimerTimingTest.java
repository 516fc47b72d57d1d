package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.copra2d.scheduler.Scheduler.REPEAT_FOREVER;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** When timers are called, and what becomes of ticks that fall in one step. */
class TimerTimingTest extends SchedulerFixture {
    @ParameterizedTest
    @CsvSource({"60, 0.1, 6", "30, 0.5, 15", "144, 0.25, 36", "120, 0.025, 3"})
    @Tag("slow")
    void aTimerStaysOnItsBeatForAnHourInFloats(int rate, float interval, int period) {
        long[] offBeat = {0};
        TimerHandle timer = scheduler.every(interval, dt -> offBeat[0] += scheduler.getStepCount() % period);

        steps(3600 * rate, 1f / rate);

        assertThat(offBeat[0]).isZero();
        assertThat(timer.calls()).isEqualTo(3600L * rate / period);
    }

    @Test
    void jitterLosesNeitherCallsNorTime() {
        SplittableRandom random = new SplittableRandom(42);
        double[] passed = {0};
        TimerHandle timer = scheduler.every(0.1, dt -> passed[0] += dt);

        for (int i = 0; i < 36_000; i++) {
            scheduler.update(1 / 60.0 + random.nextDouble(-0.002, 0.002));
        }

        assertThat(timer.calls()).isEqualTo((long) (scheduler.getTime() * 10));
        assertThat(scheduler.getTime() - passed[0]).isBetween(-0.001, 0.1);
    }

    @Test
    void theDelayPlacesTheFirstOfRepeatPlusOneCalls() {
        timers.every(5, 3, 2, this::tick);
        steps(30, 1);
        logged("2 7 12 17");
    }

    @Test
    void intervalZeroWithADelayIsCalledOnceAsItEndsAndThenEveryStep() {
        TimerHandle timer = timers.every(0, REPEAT_FOREVER, 0.5, this::tickWithDt);
        List<Double> progress = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            scheduler.update(0.25);
            progress.add(timer.progress());
        }
        logged("2:0.5 3:0.25 4:0.25");
        assertThat(progress).containsExactly(0.5, 1.0, 1.0, 1.0);
    }

    @Test
    void aOneShotWithNoDelayRunsEarlyInTheNextStep() {
        scheduler.every(0, say("every-step"));
        scheduler.after(FRAME / 2, say("soon"));
        scheduler.after(0, say("now"));
        steps(1);
        logged("now soon every-step");
    }

    @Test
    void aChainOfOneShotsSlipsWhereARepeatingTimerDoesNot() {
        List<Long> chained = new ArrayList<>();
        scheduler.after(0.1, new Selector() {
            @Override
            public void call(float dt) {
                chained.add(scheduler.getStepCount());
                scheduler.after(0.1, this);
            }
        });
        scheduler.every(0.1, this::tick);
        steps(21);
        logged("7 13 20");
        assertThat(chained).containsExactly(7L, 14L, 21L);
    }

    @Test
    void aStepOfNoTimeIsAStep() {
        timers.scheduleUpdate(this::tickWithDt, 0);
        scheduler.every(0, this::tickWithDt);
        scheduler.after(0, this::tickWithDt);
        scheduler.update(0);
        logged("1:0.0 1:0.0 1:0.0");
    }

    @Test
    void mergedTicksMakeOneCallThatStandsForThem() {
        TimerHandle timer = scheduler.every(0.01, dt -> assertThat(dt).isEqualTo(0.2f));
        for (int i = 0; i < 25; i++) {
            scheduler.update(0.2);
            assertThat(timer.mergedCount()).isEqualTo(20);
        }
        assertThat(timer.calls()).isEqualTo(25);
    }

    @Test
    void aMergedCallCountsAsOneAndKeepsThePhase() {
        timers.every(0.25, 2, 0, this::tickWithDt);
        steps(8);
        scheduler.update(1);
        steps(100);
        logged("9:1.125 17:0.125 33:0.25");
    }

    @ParameterizedTest
    @CsvSource({"5", "144"})
    void catchingUpMakesOneCallForEachTickAtAnyRate(int rate) {
        TimerHandle timer =
                scheduler.every(0.01, dt -> assertThat(dt).isEqualTo(0.01f)).catchUp();
        steps(5 * rate, 1.0 / rate);
        assertThat(timer.calls()).isEqualTo(500);
    }

    @Test
    void catchUpCallsFallInDueOrderAmongOtherTimers() {
        scheduler.every(0.375, say("slow")).catchUp();
        scheduler.every(0.25, say("fast")).catchUp();
        scheduler.after(0.6, say("once"));
        scheduler.update(1);
        logged("fast slow fast once slow fast fast");
    }

    @Test
    void ticksBeyondTheCatchUpLimitAreMergedIntoTheLastCall() {
        TimerHandle timer = scheduler.every(0.001, dt -> {}).catchUp();

        scheduler.update(3600);
        assertThat(timer.calls()).isEqualTo(1000);
        assertThat(timer.mergedCount()).isEqualTo(3_600_000 - 999);

        scheduler.update(0.001);
        assertThat(timer.calls()).isEqualTo(1001);
    }

    @Test
    void aCatchUpTimerThatCancelsItselfIsNotCalledAgain() {
        timers.schedule(dt -> stopAfterTick(() -> timers.unschedule("key")), 0.25, "key")
                .catchUp();
        steps(2, 1);
        logged("1");
    }

    @Test
    void aCatchUpTimerThatPausesItselfMakesUpTheRestWhenResumed() {
        TimerHandle timer = timers.schedule(
                        dt -> stopAfterTick(timers.find("key").orElseThrow()::pause), 0.25, "key")
                .catchUp();
        steps(2, 1);
        logged("1");

        timers.schedule(this::tick, 0.25, "key");
        timer.resume();
        scheduler.update(0);
        logged("3 3 3");
    }

    private void stopAfterTick(Runnable stop) {
        tick(0);
        stop.run();
    }

    @Test
    void restartingCountsEachIntervalFromTheCall() {
        scheduler.every(0.1, this::tick).restartAfterCall();
        steps(21);
        logged("7 14 21");
    }

    @Test
    void theTimeScaleHoldsFromTheNextStepAndDoesNotDrift() {
        scheduler.after(0, dt -> scheduler.setTimeScale(0.7f));
        scheduler.every(0, this::tickWithDt);
        steps(2, 1);
        logged("1:1.0 2:0.7");

        timers.unscheduleAll();
        scheduler.after(7, this::tick);
        steps(700, 1 / 60f);
        logged("602");
        assertThat(scheduler.getTimeScale()).isEqualTo(0.7);
    }

    @Test
    void aTimerOfAHundredYearsFiresOnTheDot() {
        scheduler.after(Ticks.MAX_SECONDS, this::tick);
        scheduler.update(3_000_000_000.0);
        scheduler.update(155_759_999);
        scheduler.update(0.999);
        scheduler.update(0.001);
        logged("4");
    }

    @Test
    void aCatchUpLimitOfOneMakesOneCallWithTheIntervalAsItsDt() {
        TimerHandle timer = scheduler.every(0.25, this::tickWithDt).catchUp(1);
        scheduler.update(1);
        logged("1:0.25");
        assertThat(timer.mergedCount()).isEqualTo(4);
    }
}
