package org.copra2d.scheduler;

import java.util.List;

/**
 * An agenda's timers at one moment.
 *
 * @param timers oldest first
 * @param clockFraction the part of a tick that the agenda's scaled clock had begun, below {@link Ticks#PER_SECOND}
 * @param gameFraction the same for game time if this is the scheduler's own agenda, and otherwise 0
 * @param lastPlace the highest place that the scheduler had given out, so that later timers go behind all saved ones
 */
record AgendaState(List<TimerState> timers, long clockFraction, long gameFraction, long lastPlace) {}
