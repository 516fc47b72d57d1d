package org.copra2d.debug;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.LongSupplier;
import org.copra2d.debug.Snapshot.Cost;
import org.copra2d.input.InputEvent;
import org.copra2d.input.Key;
import org.copra2d.input.WindowEvent;
import org.copra2d.internal.profile.FrameWatcher;
import org.copra2d.internal.profile.ProfilingTool;
import org.copra2d.math.Rect;
import org.copra2d.render.Canvas;
import org.copra2d.scene.Director;
import org.copra2d.scene.FrameTool;
import org.copra2d.scheduler.Agenda;
import org.copra2d.scheduler.Scheduled;
import org.jspecify.annotations.Nullable;

/** The inspector as its Director sees it. It holds each costly part only for as long as that is wanted. */
final class InspectorTool implements FrameTool, ProfilingTool {
    final Playback playback = new Playback();
    final Trace trace = new Trace();
    final Census census = new Census(this);
    final Director director;

    private final Key key;
    private final Controls controls;

    /** Agendas stand for their nodes, since a game's node may define equals. */
    private final Set<Agenda> setAside = Collections.newSetFromMap(new WeakHashMap<>());

    private @Nullable Meter meter;
    private @Nullable Overlay overlay;
    private boolean shown;
    private boolean measuring;

    InspectorTool(Director director, Key key) {
        this.director = director;
        this.key = key;
        controls = new Controls(this, key);
    }

    boolean isShown() {
        return shown;
    }

    void setShown(boolean show) {
        shown = show;
        census.restart();
    }

    void setMeasuring(boolean measure) {
        measuring = measure;
    }

    /** Returns the overlay, if it is shown and has been drawn. */
    @Nullable
    Overlay shownOverlay() {
        return shown ? overlay : null;
    }

    List<Scheduled> entries() {
        return Entries.of(director, setAside);
    }

    Cost costOf(Scheduled entry) {
        return meter == null ? Cost.NONE : meter.costOf(entry);
    }

    @Override
    public @Nullable FrameWatcher watcher(LongSupplier clock) {
        if (!shown && !measuring) {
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
    public boolean intercept(InputEvent event) {
        if (event instanceof WindowEvent.CloseRequested) {
            playback.setFrozen(false);
        }
        return controls.take(event);
    }

    @Override
    public double adjustDelta(double seconds) {
        return playback.adjust(seconds);
    }

    @Override
    public void drawOverlay(Canvas canvas, Rect visibleRegion) {
        if (!shown && playback.isNormal()) {
            overlay = null;
            return;
        }
        if (overlay == null) {
            overlay = new Overlay(census, playback, key);
        }
        if (shown) {
            census.work();
            overlay.draw(canvas, visibleRegion, meter == null ? new FrameHistory() : meter.history);
        } else {
            overlay.drawBadge(canvas, visibleRegion);
        }
    }

    @Override
    public void close() {
        setShown(false);
        playback.setFrozen(false);
        setAside.clear();
        overlay = null;
        meter = null;
    }

    @Override
    public String toString() {
        return "the inspector";
    }
}
