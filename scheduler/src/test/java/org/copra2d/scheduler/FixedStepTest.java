package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FixedStepTest extends SchedulerFixture {
    private final FixedStep fixed = scheduler.getFixedStep();

    @BeforeEach
    void stepEveryQuarterSecond() {
        fixed.setInterval(0.25);
    }

    @Test
    void thereIsOneForEachWholeIntervalHoweverTheTimeIsCut() {
        timers.scheduleFixedUpdate(this::tickWithDt, 0);
        scheduler.update(0.125);
        assertThat(fixed.getProgress()).isEqualTo(0.5);
        scheduler.update(0.125);
        scheduler.update(0.5625);

        logged("2:0.25 3:0.25 3:0.25");
        assertThat(fixed.getProgress()).isEqualTo(0.25);
        assertThat(fixed.getCount()).isEqualTo(3);
        assertThat(fixed.getDroppedCount()).isZero();
    }

    @Test
    void thoseBeyondTheLimitAreDroppedAndCounted() {
        timers.scheduleFixedUpdate(this::tick, 0);
        fixed.setMaxSteps(1);
        steps(2, 1);
        logged("1 2");
        assertThat(fixed.getDroppedCount()).isEqualTo(6);
    }

    @Test
    void badSettingsAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> fixed.setMaxSteps(0));
        assertThatIllegalArgumentException().isThrownBy(() -> fixed.setInterval(0));
        assertThat(fixed.getInterval()).isEqualTo(0.25);
    }

    @Test
    void oneRunsOnlyDuringItsCallbacks() {
        timers.scheduleFixedUpdate(dt -> log.add("fixed " + fixed.isRunning()), 0);
        timers.scheduleUpdate(dt -> log.add("update " + fixed.isRunning()), 0);
        scheduler.update(0.25);
        logged("fixed true update false");
    }

    @Test
    void whatIsScheduledOrCancelledInOneHoldsInTheNextOfTheSameStep() {
        timers.scheduleFixedUpdate(
                dt -> {
                    log.add("first");
                    timers.unscheduleFixedUpdate();
                    timers.scheduleFixedUpdate(say("second"), 0);
                },
                0);
        scheduler.update(0.75);
        logged("first second second");
    }

    @Test
    void anOwnersTimeScaleStretchesItsDtFromTheNextFixedStep() {
        Agenda ball = owner("ball");
        ball.scheduleFixedUpdate(dt -> log.add("" + dt), 1);
        timers.scheduleFixedUpdate(
                dt -> {
                    ball.setTimeScale(100);
                    ball.setTimeScale(fixed.getCount() + 1.0);
                },
                0);
        scheduler.update(0.75);
        timers.unscheduleFixedUpdate();
        ball.setTimeScale(8);
        scheduler.update(0.25);
        logged("0.25 0.5 0.75 2.0");
    }

    @Test
    void aTurnThatWasMissedLeavesNoOldTimeScaleBehind() {
        Agenda ball = owner("ball");
        ball.scheduleFixedUpdate(dt -> log.add("" + dt), 1);
        timers.scheduleFixedUpdate(
                dt -> {
                    ball.setTimeScale(2);
                    ball.pause();
                    ball.resume();
                    timers.unscheduleFixedUpdate();
                },
                0);
        scheduler.update(0.5);
        logged("0.5");
    }

    @Test
    void anOwnerOnRealTimeHasFixedStepsOfItsOwnWhichGoOnInAPause() {
        Agenda menu = owner("menu");
        menu.scheduleFixedUpdate(dt -> log.add("menu " + dt), 0);
        timers.scheduleFixedUpdate(say("game"), 1);
        scheduler.getRealTimeFixedStep().setInterval(0.5);
        menu.setRealTime(true);

        scheduler.update(0.5);
        scheduler.updatePaused(0.5);

        logged("game game menu 0.5 menu 0.5");
    }

    @Test
    void observersComeFirstInTheirOrderAndOneThatThrowsRobsNoOther() {
        timers.scheduleFixedUpdate(say("update"), 0);
        fixed.onStep(step -> {
            log.add("first");
            fixed.onStep(same -> log.add("late"));
            throw new IllegalStateException("boom");
        });
        fixed.onStep(step -> log.add("second " + step.getCount()));

        assertThatThrownBy(() -> scheduler.update(0.25)).hasMessageContainingAll("observer", "boom");

        logged("first second 1 update");
    }
}
