package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Scheduling a selector or a key that is already scheduled. */
class ReschedulingTest extends SchedulerFixture {
    @Test
    void theSameIntervalBeforeEveryFrameChangesNothing() {
        for (int i = 0; i < 64; i++) {
            timers.schedule(this::tick, 0.25);
            steps(1);
        }
        logged("16 32 48 64");
    }

    @Test
    void callsLeftAndTimeWaitedAreKept() {
        TimerHandle first = timers.schedule(this::tick, 0.25, 2, 0);
        steps(24);
        assertThat(timers.schedule(this::tick, 0.5, 9, 9)).isSameAs(first);
        steps(200);
        logged("16 48 80");
    }

    @Test
    void aRunningDelayIsKept() {
        timers.schedule(this::tick, 0.25, 1, 1);
        steps(10);
        timers.schedule(this::tick, 0.125);
        steps(100);
        logged("64 72");
    }

    @Test
    void anIntervalThatHasGoneByIsDueNowAndCountsOnFromNow() {
        timers.schedule(this::tick, 1);
        steps(25);
        timers.schedule(this::tick, 0.25);
        steps(32);
        logged("26 41 57");
    }

    @Test
    void aTowerSwitchesItsOwnIntervalFromItsCallback() {
        timers.schedule(this::towerFires, 0.1);
        steps(115, 1 / 60.0);
        logged("6 54 60 108 114");
    }

    private void towerFires(float dt) {
        tick(dt);
        timers.schedule(this::towerFires, log.size() % 2 == 1 ? 0.8 : 0.1);
    }

    @Test
    void anIntervalChangedEarlierInTheStepHoldsFromTheNext() {
        scheduler.after(0.25, dt -> timers.schedule(this::tick, 0.5));
        timers.schedule(this::tick, 0.25);
        steps(80);
        logged("16 48 80");
    }

    @Test
    void aTimerGoesBetweenEveryStepAndAnInterval() {
        timers.schedule(this::tickWithDt);
        steps(1, 0.25);
        timers.schedule(this::tickWithDt, 0.5);
        steps(3, 0.25);
        timers.schedule(this::tickWithDt);
        steps(2, 0.25);
        logged("1:0.25 3:0.5 5:0.5 6:0.25");
    }

    @Test
    void aWaitingOneShotKeepsItsTime() {
        timers.scheduleOnce(this::tick, 0.5);
        steps(24);
        timers.scheduleOnce(this::tick, 5);
        steps(400);
        logged("32");
    }

    @Test
    void aOneShotAndARepeatingTimerReplaceEachOther() {
        TimerHandle once = timers.scheduleOnce(this::tick, 1);
        steps(4);
        TimerHandle repeating = timers.schedule(this::tick, 0.25);
        steps(20);
        timers.scheduleOnce(this::tick, 0.5);
        steps(200);
        logged("20 56");
        assertThat(once.isActive() || repeating.isActive()).isFalse();
    }

    @Test
    void rewindingStartsTheDelayThatWasLastAskedFor() {
        timers.scheduleOnce(this::tick, 0.5);
        timers.schedule(this::tick, 1, 0, 0, "no delay");
        steps(8);
        assertThat(timers.scheduleOnce(this::tick, 8).rewind().remaining()).isEqualTo(8);
        assertThat(timers.scheduleOnce(this::tick, 4, "no delay").rewind().remaining())
                .isEqualTo(4);
        timers.scheduleOnce(this::tick, 3);
        assertThat(timers.scheduleOnce(this::tick, 8).rewind().remaining()).isEqualTo(8);
    }

    @Test
    void aKeyTakesTheNewCallback() {
        timers.schedule(say("old"), 0.25, "spawn");
        steps(15);
        timers.schedule(say("new"), 0.25, "spawn");
        steps(1);
        logged("new");
    }

    @Test
    void duringItsLastCallATimerIsNotScheduledAndCanStartAnew() {
        timers.scheduleOnce(this::chain, 0.25);
        steps(100);
        logged("16 32 48");
    }

    private void chain(float dt) {
        assertThat(timers.isScheduled(this::chain)).isFalse();
        tick(dt);
        if (log.size() < 3) {
            timers.scheduleOnce(this::chain, 0.25);
        }
    }

    @Test
    void aTimerCancelledAndStartedAgainWhenDueRunsOnceAtItsNewTime() {
        scheduler.after(1, dt -> {
            timers.unschedule(this::tick);
            timers.scheduleOnce(this::tick, 1);
        });
        timers.scheduleOnce(this::tick, 1);
        steps(5, 1);
        logged("2");
    }

    @Test
    void afterAndEveryAlwaysMakeANewTimer() {
        scheduler.every(0.25, this::tick);
        scheduler.every(0.25, this::tick);
        timers.unschedule(this::tick);
        steps(16);
        logged("16 16");
    }

    @Test
    @Tag("slow")
    void oneOwnerFindsEachOfManyKeys() {
        for (int i = 0; i < 100_000; i++) {
            timers.schedule(say("" + i), 1, "key " + i);
        }
        for (int i = 0; i < 100_000; i++) {
            if (i % 40_000 != 7) {
                timers.unschedule("key " + i);
            }
        }
        scheduler.update(1);
        logged("7 40007 80007");
    }

    @Test
    void namesAreFoundAmongManyOtherEntriesWhileTheyComeAndGo() {
        SplittableRandom random = new SplittableRandom(5);
        Set<String> scheduled = new HashSet<>();
        timers.scheduleUpdate(this::tick, 0);
        for (int i = 0; i < 3000; i++) {
            String key = "key " + random.nextInt(10 + i / 10);
            assertThat(timers.isScheduled(key)).isEqualTo(scheduled.contains(key));
            if (scheduled.add(key)) {
                timers.schedule(this::tick, 1, key);
            } else {
                scheduled.remove(key);
                timers.unschedule(key);
                timers.every(1, this::tick).cancel();
            }
        }
        assertThat(scheduler.getTimerCount()).isEqualTo(scheduled.size());
    }

    @Test
    void aNameIsFoundHoweverManyNamelessTimersCameBeforeAndAfterIt() {
        for (int before = 0; before < 12; before++) {
            timers.unscheduleAll();
            for (int i = 0; i < 12; i++) {
                if (i == before) {
                    timers.schedule(this::tick, 1, "key");
                }
                assertThat(timers.isScheduled("key")).isEqualTo(i >= before);
                timers.every(1, this::tick);
            }
        }
    }
}
