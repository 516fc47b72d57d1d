package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Clocks near their end, the largest values, and the worst keys. */
class LimitTest extends SchedulerFixture {
    private static final double END = 2 * Ticks.MAX_SECONDS;

    @Test
    void whenAnOwnersClockEndsItsTimersStopAndItsUpdateGetsNoTime() {
        Agenda old = owner("old");
        old.setTimeScale(Scheduler.MAX_TIME_SCALE);
        scheduler.update((END - 1_000_000) / Scheduler.MAX_TIME_SCALE);
        old.setTimeScale(1);
        scheduler.update(1_000_000 - 3);
        TimerHandle timer = old.every(1, say("timer"));
        old.scheduleUpdate(dt -> log.add("" + dt), 0);

        steps(5, 1);

        logged("1.0 timer 1.0 timer 1.0 timer 0.0 0.0");
        assertThat(timer.calls()).isEqualTo(3);
        assertThat(old.getTime()).isEqualTo(END);
    }

    @Test
    void realTimeEndsEvenWhileTheGameIsPaused() {
        scheduler.updatePaused(Ticks.MAX_SECONDS);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> scheduler.updatePaused(Ticks.MAX_SECONDS))
                .withMessageContaining("200 years");
        scheduler.updatePaused(Ticks.MAX_SECONDS - 1);
        assertThat(scheduler.getRealTime()).isEqualTo(END - 1);
        assertThat(scheduler.getTime()).isZero();
        assertThat(scheduler.getStepCount()).isEqualTo(2);
    }

    @Test
    void aPausedStepIsNotRefusedForWhatTheTimeScaleWouldMakeOfIt() {
        scheduler.setTimeScale(Scheduler.MAX_TIME_SCALE);
        scheduler.updatePaused(1e9);
        assertThat(scheduler.getRealTime()).isEqualTo(1e9);
    }

    @Test
    void moreMergedTicksThanAnIntHoldsAreCountedAsTheMost() {
        TimerHandle timer = scheduler.every(1e-6, this::tick);
        scheduler.update(1e6);
        logged("1");
        assertThat(timer.mergedCount()).isEqualTo(Integer.MAX_VALUE);
    }

    @Test
    void workIsNestedAtMostTwoHundredDeepInAStepAsOutsideOne() {
        assertThatIllegalStateException()
                .isThrownBy(() -> nest(201, () -> tick(0)))
                .withMessageContaining("nested 200 deep");
        scheduler.after(0, dt -> nest(200, () -> tick(0)));
        steps(1);
        logged("1");
    }

    private void nest(int depth, Runnable work) {
        scheduler.faults().guard(depth == 1 ? work : () -> nest(depth - 1, work));
    }

    @Test
    void keysThatShareOneHashCodeAreToldApartAsTheyComeAndGo() {
        List<String> keys = collidingKeys();
        assertThat(keys.stream().map(String::hashCode).distinct()).hasSize(1);
        timers.schedule(this::tick, 1);
        keys.forEach(key -> timers.schedule(say(key), 1, key));
        assertThat(keys).allMatch(timers::isScheduled);

        Collections.shuffle(keys, new Random(1));
        keys.subList(0, 576).forEach(timers::unschedule);

        assertThat(keys.stream().filter(timers::isScheduled)).isEqualTo(keys.subList(576, 600));
        assertThat(timers.isScheduled(this::tick)).isTrue();
        assertThat(scheduler.getTimerCount()).isEqualTo(25);
    }

    @Test
    void keysThatShareOneHashCodeAreSpreadOverTheIndex() {
        NameIndex index = new NameIndex();
        for (String key : collidingKeys()) {
            Timer timer = new Timer(this::tick, 1, 0, 0, false);
            timer.setName(key, null);
            index.add(timer);
        }
        // Chance would give 600 keys about 425 of the 819 cells.
        assertThat(collidingKeys().stream().map(key -> index.home(key, null)).distinct())
                .hasSizeGreaterThan(300);
    }

    private static List<String> collidingKeys() {
        List<String> keys = new ArrayList<>();
        for (int i = 0; i < 600; i++) {
            keys.add(Integer.toBinaryString(1024 + i).replace("0", "Aa").replace("1", "BB"));
        }
        return keys;
    }
}
