package org.copra2d.replay;

import static java.util.Objects.requireNonNull;

import org.copra2d.internal.outside.Gate;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.scene.Director;
import org.copra2d.scene.FrameTool;

/** What a recording and its replay must do alike at their start. */
final class Start {
    private Start() {}

    static void checkFresh(Director director, String what) {
        requireNonNull(director, "director is null").getScheduler().checkThread();
        if (director.hasEnded() || director.getTotalFrames() > 0 || director.getRunningScene() != null) {
            throw new IllegalStateException(what + " must start before the Director's first frame");
        }
    }

    static Gate gateOf(Director director) {
        return (Gate) director.getOutside();
    }

    static Size visibleSize(Director director) {
        Rect region = director.getVisibleRegion();
        return new Size(region.width(), region.height());
    }

    /** Puts the tool after all others, so that what they take, scale or skip is no part of the recorded game. */
    static void attach(Director director, FrameTool tool, long seed) {
        director.setSeed(seed);
        director.addTool(tool, Integer.MAX_VALUE);
    }
}
