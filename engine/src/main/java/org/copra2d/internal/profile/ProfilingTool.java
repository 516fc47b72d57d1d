package org.copra2d.internal.profile;

import java.util.function.LongSupplier;
import org.copra2d.scheduler.Agenda;
import org.jspecify.annotations.Nullable;

/** A frame tool that the Director also tells what it tells no game. */
public interface ProfilingTool {
    /** Tells whether it is the Director's own inspector, of which there is at most one, and not that of its host. */
    boolean isOwn();

    /** Returns who is to watch the frame that is beginning, on {@code clock}'s nanoseconds, or null. */
    @Nullable
    FrameWatcher watcher(LongSupplier clock);

    /** Hears that the agenda's owner is being removed from a running scene without cleanup. */
    void setAside(Agenda agenda);
}
