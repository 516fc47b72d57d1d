package org.copra2d.scheduler;

import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * The functions posted for one owner. Thread-safe.
 *
 * <p>They stay here, and the scheduler's queue gets a ticket for each that runs the oldest. Voiding the tickets
 * therefore takes them all out of that queue at once, in order to hold them or to drop them, and leaves the scheduler
 * with no reference to the owner.
 */
final class Mailbox {
    private final Object owner;
    private final Queue<Runnable> functions = new ArrayDeque<>();
    private @Nullable Ticket ticket;
    private long clearings;

    Mailbox(Object owner) {
        this.owner = owner;
    }

    synchronized void post(Runnable function) {
        Objects.requireNonNull(function, "function is null");
        PostQueue.checkRoom(functions.size());
        if (ticket != null) {
            ticket.scheduler.posts.add(ticket);
        }
        functions.add(function);
    }

    synchronized Executor untilCleared() {
        long clearingsThen = clearings;
        return function -> postUnlessCleared(clearingsThen, function);
    }

    private synchronized void postUnlessCleared(long clearingsThen, Runnable function) {
        if (clearings == clearingsThen) {
            post(function);
        }
    }

    /** Has the functions run by this scheduler from now on, or held if it is null. */
    synchronized void deliverTo(@Nullable Scheduler scheduler) {
        voidTickets();
        if (scheduler != null) {
            ticket = new Ticket(this, scheduler);
            scheduler.posts.addAccepted(ticket, functions.size());
        }
    }

    synchronized void clear() {
        clearings++;
        if (!functions.isEmpty()) {
            Scheduler scheduler = ticket == null ? null : ticket.scheduler;
            voidTickets();
            functions.clear();
            deliverTo(scheduler);
        }
    }

    private void voidTickets() {
        if (ticket != null) {
            ticket.scheduler.posts.countVoided(functions.size());
            ticket.mailbox = null;
            ticket = null;
        }
    }

    private synchronized Runnable take() {
        return functions.remove();
    }

    private static final class Ticket implements Runnable {
        private final Scheduler scheduler;

        /** Voided and read only on the scheduler's thread. */
        private @Nullable Mailbox mailbox;

        Ticket(Mailbox mailbox, Scheduler scheduler) {
            this.mailbox = mailbox;
            this.scheduler = scheduler;
        }

        @Override
        public void run() {
            if (mailbox != null) {
                PostQueue.run(mailbox.take(), mailbox.owner, scheduler);
            }
        }
    }
}
