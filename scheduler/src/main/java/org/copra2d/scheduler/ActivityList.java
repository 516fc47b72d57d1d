package org.copra2d.scheduler;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The activities. */
final class ActivityList extends CallList {
    /** At about a kilobyte each, so many stay in a processor's last cache, and reading ahead would only cost time. */
    private static final int FIT_IN_CACHE = 8000;

    private static final int PREFETCHED = 32;

    private final List<ActivityEntry> unprepared = new ArrayList<>();

    @SuppressWarnings("UnusedVariable") // Storing it is what keeps the reads.
    private int prefetched;

    ActivityList(Scheduler scheduler) {
        super(scheduler, new Activity[0]);
    }

    /** Preparing can lead to the error handler, which may add and remove entries, so the new ones are listed first. */
    @Override
    void beginStep(long stepTicks) {
        for (int slot = ordered; slot < size; slot++) {
            unprepared.add((ActivityEntry) requireNonNull(entries[slot]));
        }
        super.beginStep(stepTicks);
        boolean onlyOwed = scheduler.isMakingOwedCalls();
        for (int i = 0; i < unprepared.size(); i++) {
            ActivityEntry entry = unprepared.get(i);
            if (entry.table == this && entry.slot < ordered && (entry.owed || !onlyOwed)) {
                entry.prepare();
            }
        }
        if (!onlyOwed) {
            unprepared.clear();
        }
    }

    @Override
    int callDirectly(int from, int to) {
        @Nullable Activity[] direct = (Activity[]) callbacks;
        long stepTicks = ticks;
        for (int slot = from; slot < to; slot++) {
            Activity activity = direct[slot];
            if (activity == null) {
                return slot;
            }
            if (to > FIT_IN_CACHE && slot % PREFETCHED == 0) {
                prefetch(direct, slot, Math.min(to, slot + PREFETCHED));
            }
            current = slot;
            // Not left to call(), which the JIT compiler may find too large to inline.
            try {
                if (!activity.advance(stepTicks)) {
                    callingEntry().cancel();
                }
            } catch (Throwable thrown) {
                report("an action", thrown);
            }
        }
        return to;
    }

    void call(Activity activity, long elapsed) {
        try {
            if (!activity.advance(elapsed)) {
                callingEntry().cancel();
            }
        } catch (Throwable thrown) {
            report("an action", thrown);
        }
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
