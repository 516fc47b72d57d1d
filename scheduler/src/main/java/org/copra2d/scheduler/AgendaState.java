package org.copra2d.scheduler;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An agenda's timers at one moment.
 *
 * @param timers oldest first
 * @param scheduler null unless the scheduler is the agenda's owner
 * @param clockFraction the part of a tick that the agenda's scaled clock had begun, below {@link Ticks#PER_SECOND}
 * @param lastPlace the highest place that the scheduler had given out, so that later timers go behind all saved ones
 */
record AgendaState(
        List<TimerState> timers,
        @Nullable UpdateState update,
        @Nullable UpdateState fixedUpdate,
        @Nullable SchedulerState scheduler,
        long clockFraction,
        long lastPlace) {
    static AgendaState of(Agenda agenda) {
        return new AgendaState(
                timersOf(agenda).stream().map(TimerState::of).toList(),
                stateOf(agenda.update(false)),
                stateOf(agenda.update(true)),
                agenda.getOwner() instanceof Scheduler own ? SchedulerState.of(own) : null,
                agenda.clockFraction(),
                agenda.lastPlace());
    }

    /** Puts these timers in place of the agenda's own. */
    void restoreTo(Agenda agenda) {
        timersOf(agenda).forEach(Timer::cancel);
        agenda.reservePlaces(lastPlace);
        agenda.setClockFraction(clockFraction);
        if (scheduler != null && agenda.getOwner() instanceof Scheduler own) {
            scheduler.restoreTo(own);
        }
        restore(agenda.update(false), update);
        restore(agenda.update(true), fixedUpdate);
        timers.forEach(timer -> timer.addTo(agenda));
    }

    private static @Nullable UpdateState stateOf(@Nullable UpdateEntry entry) {
        return entry == null ? null : entry.state();
    }

    private static void restore(@Nullable UpdateEntry entry, @Nullable UpdateState state) {
        if (entry != null && state != null) {
            entry.restore(state);
        }
    }

    private static List<Timer> timersOf(Agenda agenda) {
        List<Timer> found = new ArrayList<>();
        agenda.forEachEntry(entry -> {
            if (entry instanceof Timer timer) {
                found.add(timer);
            }
        });
        return found;
    }
}
