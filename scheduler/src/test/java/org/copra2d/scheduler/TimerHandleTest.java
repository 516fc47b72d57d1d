package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TimerHandleTest extends SchedulerFixture {
    @Test
    void remainingAndProgressAreExact() {
        TimerHandle timer = scheduler.every(1, this::tick);
        scheduler.update(0.825);
        assertThat(timer.remaining()).isEqualTo(0.175);
        assertThat(timer.progress()).isEqualTo(0.825);
    }

    @Test
    void aPausedTimerIsActiveAndKeepsItsTime() {
        TimerHandle timer = scheduler.after(10, this::tickWithDt);
        steps(2, 1);
        timer.pause();
        timer.pause();
        for (int i = 0; i < 5; i++) {
            steps(1, 1);
            assertThat(timer.remaining()).isEqualTo(8);
        }
        assertThat(timer.isActive() && timer.isPaused()).isTrue();
        timer.resume();
        steps(20, 1);
        logged("15:10.0");
    }

    @Test
    void aFinishedTimersHandleAffectsNoOther() {
        TimerHandle old = timers.scheduleOnce(this::tick, 0);
        steps(1);
        TimerHandle fresh = timers.scheduleOnce(this::tick, 0);
        old.cancel();
        old.cancel();
        old.pause();
        old.catchUp();
        steps(1);
        logged("1 2");
        assertThat(old.calls() + fresh.calls()).isEqualTo(2);
        assertThat(old.remaining()).isZero();
        assertThat(old.isPaused()).isFalse();
    }

    @Test
    void aHandleNamesItsCallback() {
        TimerHandle timer = scheduler.every(2, this::tick);
        assertThat(timer).hasToString("timer TimerHandleTest::tick, due in 2.0 s");
        timer.cancel();
        assertThat(timer).hasToString("ended timer");
    }

    @Test
    void theSchedulerCountsTheTimersOfAttachedOwners() {
        Agenda owner = owner("A");
        owner.every(1, this::tick).pause();
        owner.scheduleUpdate(this::tick, 0);
        scheduler.after(0, this::tick);
        assertThat(scheduler.getTimerCount()).isEqualTo(2);
        steps(1);
        assertThat(scheduler.getTimerCount()).isEqualTo(1);
        owner.detach();
        assertThat(scheduler.getTimerCount()).isZero();
    }

    @Test
    void rewindingRenewsAOneShotWhetherItWaitsOrIsOver() {
        timers.scheduleOnce(this::tick, 3).rewind();
        steps(2, 1);
        timers.scheduleOnce(this::tick, 3).rewind();
        steps(4, 1);
        timers.scheduleOnce(this::tick, 3).rewind();
        steps(4, 1);
        logged("5 9");
    }

    @Test
    void rewindingTakesTheDelayThatWasLastAskedFor() {
        timers.scheduleOnce(this::tick, 0.5);
        steps(1, 0.25);
        assertThat(timers.scheduleOnce(this::tick, 8).remaining()).isEqualTo(0.25);
        assertThat(timers.scheduleOnce(this::tick, 8).rewind().remaining()).isEqualTo(8);
        TimerHandle shorter = timers.scheduleOnce(this::tick, 2).rewind();
        steps(1, 1);
        assertThat(shorter.progress()).isEqualTo(0.5);
        steps(9, 1);
        logged("3");
    }

    @Test
    void aRepeatingTimerThatStillWaitsOutItsDelayIsRewoundToTheNewOne() {
        timers.schedule(this::tick, 1, 1, 2);
        timers.schedule(this::tick, 1, 1, 5).rewind();
        steps(9, 1);
        logged("5 6");
    }
}
