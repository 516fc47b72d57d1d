package org.copra2d.internal.director;

import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import org.copra2d.render.ReleasePool;
import org.copra2d.scheduler.Faults;
import org.jspecify.annotations.Nullable;

/** A Director's release pool, which it drains at the end of every frame. */
public final class ReleaseQueue implements ReleasePool {
    private final Queue<AutoCloseable> waiting = new ArrayDeque<>();

    @Override
    public synchronized void add(AutoCloseable resource) {
        waiting.add(Objects.requireNonNull(resource, "resource is null"));
    }

    /**
     * Closes all that was added, oldest first, and whatever that adds. What a resource throws stops no other, and is
     * reported to {@code faults}.
     */
    public void drain(Faults faults) {
        if (!isEmpty()) {
            faults.guardLoop(() -> closeAll(faults));
        }
    }

    private void closeAll(Faults faults) {
        for (AutoCloseable resource = next(); resource != null; resource = next()) {
            try {
                resource.close();
            } catch (Throwable thrown) {
                faults.report(resource, "close", thrown);
            }
        }
    }

    private synchronized boolean isEmpty() {
        return waiting.isEmpty();
    }

    private synchronized @Nullable AutoCloseable next() {
        return waiting.poll();
    }
}
