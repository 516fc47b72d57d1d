package org.copra2d.action;

import org.jspecify.annotations.Nullable;

/** Runs parts one after another, each from the very tick at which the one before ended. */
abstract class RelayRunner extends Runner {
    private Runner current;

    RelayRunner(Runner first) {
        current = first;
    }

    /** Goes back to the first part, and returns it. */
    abstract Runner first();

    /** Moves on to the next part and returns it, or null after the last. */
    abstract @Nullable Runner next();

    @Override
    final void reset(long time) {
        current = first();
        current.reset(time);
        due = current.due;
    }

    @Override
    final void fire() {
        current.fire();
        if (current.due == DONE) {
            Runner next = next();
            if (next != null) {
                current = next;
                next.reset(due);
            }
        }
        due = current.due;
    }

    @Override
    final void show(double time) {
        current.show(time);
    }

    @Override
    final boolean onlyReadsNext() {
        return current.onlyReadsNext();
    }

    @Override
    final void abort() {
        current.abort();
    }

    @Override
    final @Nullable Runner linkShown(@Nullable Runner rest) {
        return current.linkShown(rest);
    }
}
