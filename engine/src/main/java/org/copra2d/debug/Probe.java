package org.copra2d.debug;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import org.copra2d.debug.Snapshot.Cost;
import org.copra2d.internal.profile.FrameWatcher;
import org.copra2d.internal.profile.ProfilingTool;
import org.copra2d.scene.Director;
import org.copra2d.scene.FrameTool;
import org.copra2d.scheduler.Agenda;
import org.copra2d.scheduler.Scheduled;
import org.jspecify.annotations.Nullable;

/** The part of the inspector that sits in the game's Director. It has a meter only for as long as that is wanted. */
final class Probe implements FrameTool, ProfilingTool {
    final Director director;

    private final boolean own;
    private final Trace trace;
    private final BooleanSupplier measuring;

    /** Agendas stand for their nodes, since a game's node may define equals. */
    private final Set<Agenda> setAside = Collections.newSetFromMap(new WeakHashMap<>());

    private @Nullable Meter meter;

    Probe(Director director, boolean own, Trace trace, BooleanSupplier measuring) {
        this.director = director;
        this.own = own;
        this.trace = trace;
        this.measuring = measuring;
    }

    List<Scheduled> entries() {
        return Entries.of(director, setAside);
    }

    Cost costOf(Scheduled entry) {
        return meter == null ? Cost.NONE : meter.costOf(entry);
    }

    FrameHistory history() {
        return meter == null ? new FrameHistory() : meter.history;
    }

    @Override
    public boolean isOwn() {
        return own;
    }

    @Override
    public @Nullable FrameWatcher watcher(LongSupplier clock) {
        if (!measuring.getAsBoolean()) {
            meter = null;
        } else if (meter == null) {
            meter = new Meter(clock, trace);
        }
        return meter;
    }

    @Override
    public void setAside(Agenda agenda) {
        setAside.add(agenda);
    }

    @Override
    public void close() {
        setAside.clear();
        meter = null;
    }

    @Override
    public String toString() {
        return "the inspector";
    }
}
