package org.copra2d.scheduler;

import java.util.ArrayList;
import java.util.List;

/**
 * An agenda's timers at one moment.
 *
 * @param timers oldest first
 * @param clockFraction the part of a tick that the agenda's scaled clock had begun, below {@link Ticks#PER_SECOND}
 * @param gameFraction the same for game time if this is the scheduler's own agenda, and otherwise 0
 * @param lastPlace the highest place that the scheduler had given out, so that later timers go behind all saved ones
 */
record AgendaState(List<TimerState> timers, long clockFraction, long gameFraction, long lastPlace) {
    static AgendaState of(Agenda agenda) {
        List<TimerState> timers = timersOf(agenda).stream().map(TimerState::of).toList();
        long gameFraction = agenda.getOwner() instanceof Scheduler own ? own.time.gameFraction() : 0;
        return new AgendaState(timers, agenda.clockFraction(), gameFraction, agenda.lastPlace());
    }

    /** Puts these timers in place of the agenda's own. */
    void restoreTo(Agenda agenda) {
        timersOf(agenda).forEach(Timer::cancel);
        agenda.reservePlaces(lastPlace);
        agenda.setClockFraction(clockFraction);
        if (agenda.getOwner() instanceof Scheduler own) {
            own.time.setGameFraction(gameFraction);
        }
        timers.forEach(timer -> timer.addTo(agenda));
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
