package org.copra2d.render;

import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import org.copra2d.scheduler.Faults;
import org.jspecify.annotations.Nullable;

/**
 * Holds native resources that were let go during a frame until that frame has been drawn. The Director drains its pool
 * at the end of every frame. Any thread may add to it.
 */
public final class ReleasePool {
    private final Queue<AutoCloseable> waiting = new ArrayDeque<>();

    /** Makes an empty pool. */
    public ReleasePool() {}

    /** Has {@code resource} closed by the next drain. */
    public synchronized void add(AutoCloseable resource) {
        waiting.add(Objects.requireNonNull(resource, "resource"));
    }

    /**
     * Closes all that was added, oldest first, and whatever that adds. What a resource throws stops no other, and is
     * reported to {@code faults}.
     */
    public void drain(Faults faults) {
        if (!isEmpty()) {
            faults.guard(() -> closeAll(faults));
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
