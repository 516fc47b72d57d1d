package org.copra2d.scheduler;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** The roster of the activities. Each is its own shortcut, and is given the step's ticks. */
final class ActivityRoster extends Roster {
    /** At about a kilobyte each, so many stay in a processor's last cache, and reading ahead would only cost time. */
    private static final int FIT_IN_CACHE = 8000;

    private static final int PREFETCHED = 32;

    @SuppressWarnings("UnusedVariable") // Storing it is what keeps the reads.
    private int prefetched;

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
            if (to > FIT_IN_CACHE && i % PREFETCHED == 0) {
                prefetch(activities, i, Math.min(to, i + PREFETCHED));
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

    private void prefetch(@Nullable Activity[] activities, int from, int to) {
        int sum = 0;
        // First the activities themselves, since what each reads next depends on it.
        for (int i = from; i < to; i++) {
            Activity activity = activities[i];
            Class<?> type = activity == null ? null : activity.getClass();
            sum += type == Object.class ? 1 : 0;
        }
        for (int i = from; i < to; i++) {
            Activity activity = activities[i];
            sum += activity == null ? 0 : activity.prefetch();
        }
        prefetched = sum;
    }
}
