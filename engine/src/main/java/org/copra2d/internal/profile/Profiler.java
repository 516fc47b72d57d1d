package org.copra2d.internal.profile;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.copra2d.scheduler.Agenda;
import org.copra2d.scheduler.Scheduled;
import org.copra2d.scheduler.Scheduler;
import org.copra2d.scheduler.StepObserver;
import org.copra2d.scheduler.StepPhase;
import org.jspecify.annotations.Nullable;

/**
 * Tells a Director's frames, phases and calls to whoever is measuring: the inspector, Java Flight Recorder or both.
 *
 * <p>Who watches is settled as a frame begins, so a watcher sees whole frames only. With none, a frame costs a few field
 * reads: no clock is read, nothing is allocated, the scheduler has no observer and no event class is loaded.
 */
public final class Profiler implements StepObserver {
    private static final boolean JFR_PRESENT = ModuleLayer.boot()
            .findModule("jdk.jfr")
            .filter(Profiler.class.getModule()::canRead)
            .isPresent();

    private final Scheduler scheduler;
    private final LongSupplier clock;
    private final List<FrameWatcher> watchers = new ArrayList<>(2);
    private final List<ProfilingTool> tools = new ArrayList<>(2);
    private @Nullable FlightEvents flightEvents;

    // The call that is under way.
    private @Nullable Scheduled entry;
    private @Nullable Object owner;
    private @Nullable Object callback;

    /** Makes a profiler for a scheduler's steps, whose tools will be given {@code clock}. */
    public Profiler(Scheduler scheduler, LongSupplier clock) {
        this.scheduler = scheduler;
        this.clock = clock;
    }

    /**
     * Adds a tool.
     *
     * @throws IllegalStateException if it would be the Director's second inspector
     */
    public void addTool(ProfilingTool tool) {
        if (tool.isOwn() && tools.stream().anyMatch(ProfilingTool::isOwn)) {
            throw new IllegalStateException("this Director already has an inspector; use that one, or close it first");
        }
        tools.add(tool);
    }

    /** Removes a tool. */
    public void removeTool(ProfilingTool tool) {
        tools.remove(tool);
    }

    /** See {@link ProfilingTool#setAside}. */
    public void setAside(Agenda agenda) {
        for (int i = 0; i < tools.size(); i++) {
            tools.get(i).setAside(agenda);
        }
    }

    /** Begins a frame, and with it {@link Phase#INPUT}. */
    public void beginFrame(long number) {
        release();
        if (flightEvents == null && JFR_PRESENT && jdk.jfr.FlightRecorder.isInitialized()) {
            flightEvents = new FlightEvents();
        }
        if (flightEvents != null && flightEvents.isRecording()) {
            watchers.add(flightEvents);
        }
        for (int i = 0; i < tools.size(); i++) {
            FrameWatcher watcher = tools.get(i).watcher(clock);
            if (watcher != null) {
                watchers.add(watcher);
            }
        }
        for (int i = 0; i < watchers.size(); i++) {
            scheduler.setObserver(this);
            watchers.get(i).beginFrame(number);
        }
    }

    /** Ends the present phase and begins another. */
    public void begin(Phase phase) {
        for (int i = 0; i < watchers.size(); i++) {
            watchers.get(i).beginPhase(phase);
        }
    }

    /** Ends the frame. */
    public void endFrame(boolean played) {
        for (int i = 0; i < watchers.size(); i++) {
            watchers.get(i).endFrame(played);
        }
        release();
    }

    @Override
    public void beforePhase(StepPhase phase) {
        begin(Phase.of(phase));
    }

    @Override
    public void beforeCall(Scheduled called) {
        entry = called;
        owner = requireNonNull(called.agenda()).getOwner();
        callback = called.callback();
        for (int i = 0; i < watchers.size(); i++) {
            watchers.get(i).beginCall();
        }
    }

    @Override
    public void afterCall() {
        for (int i = watchers.size() - 1; i >= 0; i--) {
            watchers.get(i).endCall(requireNonNull(entry), requireNonNull(owner), requireNonNull(callback));
        }
        entry = null;
        owner = null;
        callback = null;
    }

    /** Also run as a frame begins, in case the platform threw in the one before. */
    private void release() {
        if (!watchers.isEmpty()) {
            watchers.clear();
            scheduler.setObserver(null);
        }
    }
}
