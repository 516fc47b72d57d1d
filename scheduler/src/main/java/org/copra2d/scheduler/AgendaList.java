package org.copra2d.scheduler;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A scheduler's attached agendas that have entries, linked through the agendas themselves. It is how a tool finds what
 * is paused.
 *
 * <p>An agenda stays when its last entry ends, since another often follows. Once a quarter are idle like that, they are
 * dropped, so owners that were left attached and forgotten do not pile up.
 */
final class AgendaList {
    private @Nullable Agenda first;
    private @Nullable Agenda last;
    private int size;
    private int idle;

    /** For an agenda that has got its first entry, or has been attached with some. */
    void add(Agenda agenda) {
        if (contains(agenda)) {
            idle--;
            return;
        }
        agenda.previous = last;
        if (last == null) {
            first = agenda;
        } else {
            last.next = agenda;
        }
        last = agenda;
        size++;
    }

    /** Takes note that an agenda has lost its last entry. */
    void countIdle() {
        idle++;
    }

    /** Harmless for an agenda that is not listed. */
    void remove(Agenda agenda) {
        if (!contains(agenda)) {
            return;
        }
        size--;
        idle -= agenda.isIdle() ? 1 : 0;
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

    void sweep() {
        Agenda agenda = idle > size / 4 ? first : null;
        while (agenda != null) {
            Agenda following = agenda.next;
            if (agenda.isIdle()) {
                remove(agenda);
            }
            agenda = following;
        }
    }

    void forEachEntry(Consumer<? super Scheduled> visitor) {
        for (Agenda agenda = first; agenda != null; agenda = agenda.next) {
            agenda.forEachEntry(visitor);
        }
    }

    private boolean contains(Agenda agenda) {
        return agenda.previous != null || agenda == first;
    }
}
