package org.copra2d.scheduler;

import org.jspecify.annotations.Nullable;

/**
 * What a scheduler's own timers are saved with: how far its clocks are into a tick and into a fixed step.
 *
 * @param gameFraction see {@link Clock#fraction}
 * @param step null between steps
 */
record SchedulerState(long gameFraction, TimeBase.@Nullable Step step, Fixed onGameTime, Fixed onRealTime) {
    /** Where a {@link FixedStep} stands. */
    record Fixed(long unspent, int stepsLeft) {
        static Fixed of(FixedStep fixed) {
            return new Fixed(fixed.unspent, fixed.stepsLeft());
        }

        static Fixed read(SavedText.Item item, String prefix) {
            long stepsLeft = item.number(prefix + "StepsLeft", 0, FixedStep.MAX_OWED_STEPS);
            return new Fixed(item.number(prefix + "Unspent", 0, Ticks.MAX), (int) stepsLeft);
        }

        void writeTo(SavedText.Item item, String prefix) {
            item.put(prefix + "Unspent", unspent).put(prefix + "StepsLeft", stepsLeft);
        }

        void restoreTo(FixedStep fixed) {
            fixed.unspent = unspent;
            fixed.owe(stepsLeft);
        }
    }

    static SchedulerState of(Scheduler scheduler) {
        return new SchedulerState(
                scheduler.time.gameFraction(),
                scheduler.time.step(scheduler.isStepping()),
                Fixed.of(scheduler.getFixedStep()),
                Fixed.of(scheduler.getRealTimeFixedStep()));
    }

    static SchedulerState read(SavedText.Item item) {
        return new SchedulerState(
                item.number("fraction", 0, Clock.NORMAL - 1),
                item.flag("inStep") ? new TimeBase.Step(item.number("step", 0, Ticks.MAX), Rate.read(item)) : null,
                Fixed.read(item, "game"),
                Fixed.read(item, "real"));
    }

    void writeTo(SavedText.Item item) {
        item.put("fraction", gameFraction);
        if (step != null) {
            step.rate().writeTo(item.put("inStep", true).put("step", step.ticks()));
        }
        onGameTime.writeTo(item, "game");
        onRealTime.writeTo(item, "real");
    }

    void restoreTo(Scheduler scheduler) {
        scheduler.time.setGameFraction(gameFraction);
        scheduler.time.setInterruptedStep(step);
        onGameTime.restoreTo(scheduler.getFixedStep());
        onRealTime.restoreTo(scheduler.getRealTimeFixedStep());
    }
}
