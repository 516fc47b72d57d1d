package org.copra2d.scheduler;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A scheduler's attached agendas that have entries, linked through the agendas themselves. Steps never look at it: it
 * is how a tool finds what is paused. An agenda leaves by the end of the step after its last entry, so an idle
 * owner is not kept alive.
 */
final class AgendaList {
    private @Nullable Agenda first;
    private @Nullable Agenda last;

    /** Still listed, since its next entry often follows at once, and unlinking it touches two other agendas. */
    private @Nullable Agenda leaving;

    void add(Agenda agenda) {
        if (agenda == leaving) {
            leaving = null;
            return;
        }
        agenda.previous = last;
        if (last == null) {
            first = agenda;
        } else {
            last.next = agenda;
        }
        last = agenda;
    }

    void removeSoon(Agenda agenda) {
        sweep();
        leaving = agenda;
    }

    void sweep() {
        if (leaving != null) {
            remove(leaving);
        }
    }

    /** Harmless for an agenda that is not listed. */
    void remove(Agenda agenda) {
        if (agenda == leaving) {
            leaving = null;
        } else if (agenda.previous == null && agenda != first) {
            return;
        }
        Agenda before = agenda.previous;
        Agenda after = agenda.next;
        agenda.previous = null;
        agenda.next = null;
        if (before == null) {
            first = after;
        } else {
            before.next = after;
        }
        if (after == null) {
            last = before;
        } else {
            after.previous = before;
        }
    }

    void forEachEntry(Consumer<? super Scheduled> visitor) {
        for (Agenda agenda = first; agenda != null; agenda = agenda.next) {
            agenda.forEachEntry(visitor);
        }
    }
}
