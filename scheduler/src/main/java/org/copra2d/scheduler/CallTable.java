package org.copra2d.scheduler;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Running entries, each in a numbered slot, and the one that is being called.
 *
 * <p>Among thousands of entries a step's time goes on waiting for memory, and calling through an entry fetches three
 * objects: the entry, its agenda and the callback. But most entries follow game time tick for tick and repeat for ever,
 * so the table knows their {@code dt} as well as they do. After a call such an entry leaves its callback in its slot,
 * and the table then makes <em>direct calls</em>, which touch nothing else. Meanwhile the entry asks the table how many
 * there have been, and when. Whatever would change the entry first {@linkplain Entry#endDirectCalls ends} them, so
 * nothing else has to know of them.
 */
abstract sealed class CallTable permits CallList, TimerQueue {
    final Scheduler scheduler;

    @Nullable
    Entry[] entries = new Entry[0];

    /** Those that are called directly. The array is of their own type, so that a step casts it and not each of them. */
    @Nullable
    Object[] callbacks;

    /** The slot whose call has begun last, while the table is being run. */
    int current = Entry.NOWHERE;

    /** The entry that has last left a slot in its own call, and its agenda, so that a fault can still name the owner. */
    private @Nullable Entry departed;

    private @Nullable Agenda departedFrom;

    CallTable(Scheduler scheduler, Object[] noCallbacks) {
        this.scheduler = scheduler;
        callbacks = noCallbacks;
    }

    /** Allocates what one more entry needs. */
    abstract void makeRoom();

    /** Gives the entry a slot. It first runs in the next step. */
    abstract void add(Entry entry);

    /** Tells whether the step under way has a call for the entry that has not begun. */
    abstract boolean hasTurnToCome(Entry entry);

    /** Returns a number that goes up by one as each direct call of the entry begins. */
    abstract long callCounter(Entry entry);

    /** Returns the ticks since the last call of an entry that is called directly. */
    abstract long sinceCall(Entry entry);

    /** Empties the slot of an entry that is not called directly. */
    void remove(Entry entry) {
        if (entry.slot == current) {
            departed = entry;
            departedFrom = entry.agenda;
        }
        entries[entry.slot] = null;
    }

    /** Only during a call. */
    final Entry callingEntry() {
        Entry entry = entries[current];
        return entry != null ? entry : requireNonNull(departed);
    }

    /** Only during a call. */
    final Object callingOwner() {
        Entry entry = entries[current];
        return requireNonNull(entry != null ? entry.agenda : departedFrom).getOwner();
    }

    /** Reports what the present call has thrown. */
    final void report(String callback, Throwable thrown) {
        scheduler.faults().report(callingOwner(), callback, thrown);
    }

    final void forEachEntry(Consumer<Entry> visitor) {
        for (Entry entry : entries) {
            if (entry != null) {
                visitor.accept(entry);
            }
        }
    }

    /** Tells whether this step leaves out nobody for its own reasons, and shows nobody's call to an observer. */
    final boolean mayCallDirectly() {
        return scheduler.observer == null && !scheduler.isMakingOwedCalls() && !scheduler.time.isGamePaused();
    }

    /** Makes a call through the entry, and tells whether this step had one for it. */
    final boolean callEntry(Entry entry) {
        if (scheduler.isMakingOwedCalls() && !entry.owed) {
            return false;
        }
        int slot = entry.slot;
        Agenda owner = entry.owner();
        StepObserver observer = scheduler.observer;
        if (observer != null) {
            observer.beforeCall(entry);
        }
        entry.endDirectCalls();
        entry.owed = false;
        current = slot;
        entry.run(owner, this);
        if (observer != null) {
            observer.afterCall();
        }
        return true;
    }

    final boolean isCalling() {
        return current != Entry.NOWHERE;
    }

    final void endCalls() {
        current = Entry.NOWHERE;
        departed = null;
        departedFrom = null;
    }

    final void growTo(int capacity) {
        @Nullable Object[] outgrown = callbacks;
        callbacks = Arrays.copyOf(outgrown, capacity);
        // A loop of direct calls may be going through the old array, and stops at an empty slot.
        Arrays.fill(outgrown, null);
        // Last, since its length says that there is room, and memory may run out on the way.
        entries = Arrays.copyOf(entries, capacity);
    }
}
