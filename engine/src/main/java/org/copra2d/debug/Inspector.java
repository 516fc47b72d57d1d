package org.copra2d.debug;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import org.copra2d.input.Key;
import org.copra2d.replay.Timeline;
import org.copra2d.scene.Director;

/**
 * An overlay that lists a game's updates, timers and actions, says why any stands still, graphs its frames, and can
 * freeze, step and slow it.
 *
 * <pre>{@code
 * Inspector.install(director);   // F12 shows it
 * }</pre>
 *
 * <p>It is a frame tool at order 0, so neither the game nor a recording sees it or its keys. Hidden, at full speed and not
 * measuring, it reads no clock and allocates nothing in a steady frame. It belongs to the Director's thread, and throws
 * {@link IllegalStateException} on any other.
 */
public final class Inspector implements AutoCloseable {
    private final Director director;
    private final InspectorTool tool;

    private Inspector(Director director, InspectorTool tool) {
        this.director = director;
        this.tool = tool;
        director.addTool(tool, 0);
    }

    /** Installs a hidden inspector that F12 shows. See {@link #install(Director, Key)}. */
    public static Inspector install(Director director) {
        return install(director, Key.F12);
    }

    /**
     * Installs a hidden inspector, until it is closed or the Director ends.
     *
     * @param key shows and hides it
     * @throws IllegalArgumentException for a key that the overlay uses: F5 to F10, Page Up or Page Down
     * @throws IllegalStateException if the Director has an inspector already
     */
    public static Inspector install(Director director, Key key) {
        requireNonNull(director, "director is null");
        return new Inspector(director, new InspectorTool(director, requireNonNull(key, "key is null")));
    }

    /**
     * Installs a hidden inspector for the game in a timeline, and the timeline's bar with its keys. It keeps its settings
     * when the game starts again. Freezing, stepping and the speed are then the timeline's.
     */
    public static Inspector install(Timeline timeline) {
        requireNonNull(timeline, "timeline is null");
        return new Inspector(timeline.getWindow(), new InspectorTool(timeline));
    }

    /** Shows or hides the overlay. It measures while it is shown. */
    public void setShown(boolean show) {
        tool().setShown(show);
    }

    /** Tells whether the overlay is shown. */
    public boolean isShown() {
        return tool().isShown();
    }

    /** Has costs and a trace taken from the next frame on even while the overlay is hidden, or stops that. */
    public void setMeasuring(boolean measure) {
        tool().setMeasuring(measure);
    }

    /**
     * Stops the game's frames, or lets them go on. The game cannot tell: it is not paused, its real time stops too, and
     * its input waits. A request to close the window undoes it.
     */
    public void setFrozen(boolean freeze) {
        tool().playback.setFrozen(freeze);
    }

    /** Tells whether the game is frozen. */
    public boolean isFrozen() {
        return tool().playback.isFrozen();
    }

    /** Freezes the game, and lets it have one frame of 1/60 s times the speed. Each call adds a frame. */
    public void step() {
        tool().playback.step();
    }

    /**
     * Sets the factor for every frame's delta, for slow motion. The game's own time scales are left alone.
     *
     * @throws IllegalArgumentException unless it is above 0 and at most 1
     */
    public void setSpeed(double speed) {
        tool().playback.setSpeed(speed);
    }

    /** Returns the factor for every frame's delta, which is 1 at first. */
    public double getSpeed() {
        return tool().playback.speed();
    }

    /**
     * Like {@link Snapshot#of(Director)}, with the costs since measuring began, and with the nodes that have been removed
     * without cleanup since the inspector was installed, for as long as something else keeps them alive.
     */
    public Snapshot snapshot() {
        Probe probe = tool().probe();
        return Rows.snapshot(probe.entries(), probe.director, probe::costOf);
    }

    /**
     * Saves the latest 200,000 measured frames, phases and callbacks of 0.1 ms or more as a Chrome trace, which Perfetto
     * opens. The file is replaced whole or not at all. This still works once the inspector is closed.
     *
     * @throws IOException naming the file and the cause
     */
    public void saveTrace(Path file) throws IOException {
        TraceFile.save(tool().trace.inOrder(), requireNonNull(file, "file is null"));
    }

    /** Removes the inspector, and the game goes on at its own speed. Twice is harmless. */
    @Override
    public void close() {
        director.removeTool(tool);
    }

    private InspectorTool tool() {
        director.getScheduler().checkThread();
        return tool;
    }
}
