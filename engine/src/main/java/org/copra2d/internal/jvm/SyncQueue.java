package org.copra2d.internal.jvm;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Brings written files to the disk in the background, one at a time. The system has their bytes already, so an exit or a
 * kill loses none, and nothing needs to wait for this. With no file left there is no task.
 */
final class SyncQueue {
    private final Executor background;
    private final Consumer<Path> sync;
    private final Set<Path> waiting = new LinkedHashSet<>();
    private boolean working;

    SyncQueue(Executor background, Consumer<Path> sync) {
        this.background = background;
        this.sync = sync;
    }

    synchronized void add(Path file) {
        waiting.add(file);
        if (!working) {
            working = true;
            background.execute(this::work);
        }
    }

    private void work() {
        for (Path file = next(); file != null; file = next()) {
            sync.accept(file);
        }
    }

    private synchronized @Nullable Path next() {
        Path first = waiting.stream().findFirst().orElse(null);
        working = waiting.remove(first);
        return first;
    }
}
