package org.copra2d.debug;

import org.copra2d.input.InputEvent;
import org.copra2d.input.Key;
import org.copra2d.input.WindowEvent;
import org.copra2d.math.Rect;
import org.copra2d.render.Canvas;
import org.copra2d.replay.Timeline;
import org.copra2d.scene.Director;
import org.copra2d.scene.FrameTool;
import org.jspecify.annotations.Nullable;

/** The part of the inspector that takes keys and draws. It holds each costly part only for as long as that is wanted. */
final class InspectorTool implements FrameTool {
    final Trace trace = new Trace();
    final Census census = new Census(this);
    final Playback playback;

    private final Key key;
    private final Controls controls;
    private final @Nullable TimelinePanel timeline;
    private Probe probe;
    private @Nullable Overlay overlay;
    private boolean shown;
    private boolean measuring;
    private boolean closed;

    /** Inspects the Director that it is then added to. */
    InspectorTool(Director director, Key key) {
        this.key = key;
        controls = new Controls(this, key);
        playback = new LivePlayback();
        timeline = null;
        probe = probeIn(director);
    }

    /** Inspects each of a timeline's Directors in turn, from the timeline's window. */
    InspectorTool(Timeline replay) {
        key = Key.F12;
        controls = new Controls(this, key);
        playback = new TimelinePlayback(replay);
        timeline = new TimelinePanel(replay);
        probe = probeIn(replay.getDirector());
        replay.onNewDirector(this::moveTo);
    }

    Probe probe() {
        return probe;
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

    @Override
    public boolean intercept(InputEvent event) {
        if (event instanceof WindowEvent.CloseRequested && timeline == null) {
            playback.setFrozen(false);
        }
        return (timeline != null && timeline.take(event)) || controls.take(event);
    }

    @Override
    public double adjustDelta(double seconds) {
        return playback.adjust(seconds);
    }

    @Override
    public void drawOverlay(Canvas canvas, Rect visibleRegion) {
        float taken = 0;
        if (timeline != null) {
            taken = timeline.draw(canvas, visibleRegion, shown);
            if (timeline.hasStoppedAtAnotherFrame()) {
                census.refresh();
            }
        }
        if (!shown && (timeline != null || playback.isNormal())) {
            overlay = null;
            return;
        }
        if (overlay == null) {
            overlay = new Overlay(census, playback, key);
        }
        if (shown) {
            census.work();
            overlay.draw(canvas, visibleRegion, taken, probe.history());
        } else {
            overlay.drawBadge(canvas, visibleRegion);
        }
    }

    @Override
    public void close() {
        closed = true;
        setShown(false);
        playback.setFrozen(false);
        probe.director.removeTool(probe);
        overlay = null;
    }

    @Override
    public String toString() {
        return "the inspector";
    }

    private void moveTo(Director director) {
        if (!closed) {
            probe = probeIn(director);
            census.refresh();
        }
    }

    private Probe probeIn(Director director) {
        Probe added = new Probe(director, timeline == null, trace, this::isMeasuring);
        director.addTool(added, 0);
        return added;
    }

    /** Of a seek, the frames that the graph can show are measured, so that they are there if it is shown afterwards. */
    private boolean isMeasuring() {
        boolean wanted = shown || measuring;
        return timeline == null
                ? wanted
                : (wanted || playback.isFrozen()) && timeline.framesToGo() <= FrameHistory.LENGTH;
    }
}
