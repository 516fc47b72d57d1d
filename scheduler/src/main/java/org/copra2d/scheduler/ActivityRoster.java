package org.copra2d.scheduler;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** The roster of the activities. Each is its own shortcut, and is given the step's ticks. */
final class ActivityRoster extends Roster {
    ActivityRoster() {
        super(new Activity[0]);
    }

    @Override
    int runShortcuts(int from, int to, Scheduler scheduler) {
        @Nullable Activity[] activities = (Activity[]) shortcuts;
        long stepTicks = ticks;
        for (int i = from; i < to; i++) {
            Activity activity = activities[i];
            if (activity == null) {
                return i;
            }
            upcoming = i + 1;
            try {
                if (!activity.advance(stepTicks)) {
                    callingOrLeftEntry().cancel();
                }
            } catch (Throwable thrown) {
                scheduler.faults().report(requireNonNull(calling()).getOwner(), "an action", thrown);
            }
        }
        return to;
    }
}
