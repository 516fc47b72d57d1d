package org.copra2d.scheduler;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The timers that wait for a time on one clock. A timer keeps its slot from call to call. */
final class TimerQueue {
    private final TimingWheel wheel = new TimingWheel();
    private @Nullable Timer[] timers = new Timer[0];

    /** Makes a timer that is not already waiting wait for {@code time}. */
    void await(Timer timer, long time) {
        if (timer.slot == Entry.NOWHERE) {
            timer.slot = wheel.reserve();
            if (timer.slot == timers.length) {
                timers = Arrays.copyOf(timers, timers.length + timers.length / 2 + 8);
            }
            timers[timer.slot] = timer;
        }
        timer.gathered = false;
        wheel.add(timer.slot, time);
    }

    /** Takes out a timer that is waiting or gathered. Harmless for one that is neither. */
    void remove(Timer timer) {
        if (timer.slot != Entry.NOWHERE) {
            if (!timer.gathered) {
                wheel.remove(timer.slot);
            }
            wheel.free(timer.slot);
            timers[timer.slot] = null;
            timer.slot = Entry.NOWHERE;
            timer.gathered = false;
        }
    }

    /** Reports the slots of the timers that are due by {@code now}. The listener marks them as gathered. */
    void advance(long now, TimingWheel.Expiry expiry) {
        wheel.advance(now, expiry);
    }

    @Nullable
    Timer at(int slot) {
        return timers[slot];
    }
}
