package org.copra2d.scheduler;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The timers that wait for a time on one of the scheduler's clocks. A timer keeps its slot from call to call. From the
 * start of the step in which it is due until its call, one that has no shortcut is <em>gathered</em>.
 */
final class TimerQueue {
    final TimingWheel wheel = new TimingWheel();

    private @Nullable Timer[] timers = new Timer[0];

    /** Those of the timers with a shortcut. */
    private @Nullable Selector[] callbacks = new Selector[0];

    /** Allocates what one more timer needs. */
    void makeRoom() {
        wheel.makeRoom();
        growArrays();
    }

    private void growArrays() {
        if (timers.length < wheel.capacity()) {
            callbacks = Arrays.copyOf(callbacks, wheel.capacity());
            timers = Arrays.copyOf(timers, callbacks.length);
        }
    }

    /** Makes a timer that is not already waiting wait for {@code time}. */
    void await(Timer timer, long time) {
        if (timer.slot == Entry.NOWHERE) {
            timer.slot = wheel.reserve();
            growArrays();
            timers[timer.slot] = timer;
        }
        wheel.add(timer.slot, time, timer.place, Recurrence.NONE);
    }

    /** Makes a gathered timer wait for {@code time}, and for every later tick. */
    void addShortcut(Timer timer, long time, long recurrence, Selector callback) {
        callbacks[timer.slot] = callback;
        wheel.add(timer.slot, time, timer.place, recurrence);
    }

    void forgetCallback(int slot) {
        callbacks[slot] = null;
    }

    /** Takes out a timer that is waiting or gathered. Harmless for one that is neither. */
    void remove(Timer timer) {
        if (timer.slot != Entry.NOWHERE) {
            wheel.free(timer.slot);
            timers[timer.slot] = null;
            timer.slot = Entry.NOWHERE;
        }
    }

    @Nullable
    Object firstNeeded(int slot, boolean hasShortcut) {
        return hasShortcut ? callbacks[slot] : timers[slot];
    }

    Timer at(int slot) {
        return requireNonNull(timers[slot]);
    }

    Selector callbackAt(int slot) {
        return requireNonNull(callbacks[slot]);
    }

    /** Returns the timer in a slot, if there is one and it is gathered. */
    @Nullable
    Timer gatheredAt(int slot) {
        return slot != Entry.NOWHERE && wheel.hasExpired(slot) ? timers[slot] : null;
    }
}
