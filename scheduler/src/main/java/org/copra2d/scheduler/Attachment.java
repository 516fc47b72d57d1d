package org.copra2d.scheduler;

import org.jspecify.annotations.Nullable;

/**
 * Keeps an agenda's scheduler in step with its entries: each is running exactly while it {@linkplain Entry#mayRun may}.
 * The caller checks the thread.
 */
abstract sealed class Attachment extends EntryList permits Agenda {
    /** Stands in for a scheduler when entries have been restored with their places while the agenda was detached. */
    private record RestoredPlaces(long last) {}

    boolean paused;
    boolean held;

    /** Stands for the scheduler that gave the entries their places, without keeping it alive. */
    private @Nullable Object placedBy;

    final void attachTo(Scheduler target) {
        target.faults().beginChange();
        boolean keepPlaces = placedBy == target.places;
        if (placedBy instanceof RestoredPlaces restored) {
            target.places.reserve(restored.last);
            keepPlaces = true;
        }
        placedBy = target.places;
        scheduler = target;
        setSource(!paused && !held, followsRealTime());
        for (Entry entry = firstEntry(); entry != null; entry = entry.next) {
            if (!keepPlaces || entry.place == Entry.UNPLACED) {
                entry.place = target.places.next();
            }
            target.count(entry, 1);
            entry.enter(agenda());
        }
        target.faults().endChange();
    }

    final void detachFrom(Scheduler attached) {
        attached.faults().beginChange();
        for (Entry entry = firstEntry(); entry != null; entry = entry.next) {
            entry.leave(agenda());
            attached.count(entry, -1);
        }
        setSource(false, followsRealTime());
        scheduler = null;
        attached.faults().endChange();
    }

    /** Changes whether the clock runs and what it follows, and moves the entries that this concerns. */
    final void setState(boolean pause, boolean hold, boolean real) {
        boolean otherClock = real != followsRealTime();
        paused = pause;
        held = hold;
        if (scheduler == null) {
            setSource(false, real);
            return;
        }
        beginChange();
        setSource(!pause && !hold, real);
        for (Entry entry = firstEntry(); entry != null; entry = entry.next) {
            if (entry.mayRun(agenda()) != (entry.table != null) || (otherClock && !entry.realTime)) {
                entry.reenter(agenda());
            }
        }
        endChange();
    }

    final void changeRate(long rate) {
        double oldScale = Ticks.toSeconds(rate());
        beginChange();
        setRate(rate);
        for (Entry entry = soundScheduler() == null ? null : firstEntry(); entry != null; entry = entry.next) {
            if (entry.table != null) {
                entry.onTimeScale(agenda(), oldScale);
            }
        }
        endChange();
    }

    /** Adds a new entry, which goes last among its ties unless it has a place. */
    final <E extends Entry> E add(E entry) {
        Scheduler attached = soundScheduler();
        if (attached != null) {
            entry.makeRoom(attached, agenda());
        }
        beginChange();
        entry.agenda = agenda();
        entry.place = entry.place == Entry.UNPLACED ? nextPlace() : entry.place;
        link(entry);
        if (attached != null) {
            attached.count(entry, 1);
        }
        entry.enter(agenda());
        endChange();
        return entry;
    }

    final void remove(Entry entry) {
        Scheduler attached = scheduler;
        beginChange();
        entry.leave(agenda());
        unlink(entry);
        if (attached != null) {
            attached.count(entry, -1);
        }
        entry.agenda = null;
        entry.release();
        endChange();
    }

    final long nextPlace() {
        Scheduler attached = scheduler;
        return attached == null ? Entry.UNPLACED : attached.places.next();
    }

    /** Returns the highest place that the scheduler which placed the entries has given out. */
    final long lastPlace() {
        if (placedBy instanceof Places places) {
            return places.last();
        }
        return placedBy instanceof RestoredPlaces restored ? restored.last : Entry.UNPLACED;
    }

    /** Has the entries keep the places that they have, and those that get one later go behind {@code last}. */
    final void reservePlaces(long last) {
        Scheduler attached = scheduler;
        if (attached != null) {
            attached.places.reserve(last);
        } else {
            placedBy = new RestoredPlaces(Math.max(last, lastPlace()));
        }
    }

    /** Returns the scheduler unless it has halted. Its tables are then left alone, so that owners can be taken down. */
    @Nullable
    final Scheduler soundScheduler() {
        Scheduler attached = scheduler;
        return attached == null || attached.faults().hasHalted() ? null : attached;
    }

    /** Begins what would leave the scheduler unsound if an error of the JVM came before {@link #endChange}. */
    final void beginChange() {
        Scheduler attached = scheduler;
        if (attached != null) {
            attached.faults().beginChange();
        }
    }

    final void endChange() {
        Scheduler attached = scheduler;
        if (attached != null) {
            attached.faults().endChange();
        }
    }

    private Agenda agenda() {
        return (Agenda) this;
    }
}
