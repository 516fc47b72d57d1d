package org.copra2d.internal.profile;

import jdk.jfr.Category;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Threshold;
import org.copra2d.scheduler.Scheduled;

/**
 * Writes frames, phases and slow callbacks to Java Flight Recorder. Loading an event class starts part of the recorder,
 * so this class is touched only once something else has started it. The three event objects are used over and over.
 */
@SuppressWarnings("UnusedVariable") // The recorder reads the events' fields.
final class FlightEvents implements FrameWatcher {
    @Name("org.copra2d.Frame")
    @Label("Frame")
    @Description("One frame of a Director, from polling input to swapping buffers")
    @Category("Copra")
    @StackTrace(false)
    static final class FrameEvent extends Event {
        @Label("Frame")
        long frame;

        @Label("Played")
        @Description("False if a tool had the game skip the frame")
        boolean played;
    }

    @Name("org.copra2d.Phase")
    @Label("Frame Phase")
    @Category("Copra")
    @StackTrace(false)
    static final class PhaseEvent extends Event {
        @Label("Frame")
        long frame;

        @Label("Phase")
        String phase = "";
    }

    @Name("org.copra2d.SlowCallback")
    @Label("Slow Callback")
    @Description("One call of an update, a timer or an action")
    @Category("Copra")
    @StackTrace(false)
    @Threshold("1 ms")
    static final class CallEvent extends Event {
        @Label("Frame")
        long frame;

        @Label("Phase")
        String phase = "";

        @Label("Owner")
        String owner = "";

        @Label("Callback")
        String callback = "";
    }

    private final FrameEvent frame = new FrameEvent();
    private final PhaseEvent phase = new PhaseEvent();
    private final CallEvent call = new CallEvent();
    private boolean timingCalls;

    boolean isRecording() {
        return frame.isEnabled() || phase.isEnabled() || call.isEnabled();
    }

    @Override
    public void beginFrame(long number) {
        frame.frame = number;
        phase.frame = number;
        call.frame = number;
        timingCalls = call.isEnabled();
        frame.begin();
        start(Phase.INPUT);
    }

    @Override
    public void beginPhase(Phase next) {
        commit(phase);
        start(next);
    }

    @Override
    public void beginCall() {
        if (timingCalls) {
            call.begin();
        }
    }

    @Override
    public void endCall(Scheduled entry, Object owner, Object callback) {
        if (timingCalls) {
            call.end();
            if (call.shouldCommit()) {
                call.phase = phase.phase;
                call.owner = Owners.nameOf(owner);
                call.callback = Scheduled.nameOf(callback);
                call.commit();
            }
        }
    }

    @Override
    public void endFrame(boolean played) {
        commit(phase);
        frame.played = played;
        commit(frame);
    }

    private void start(Phase next) {
        phase.phase = next.label();
        phase.begin();
    }

    /** Without the end, an event that is used again would keep its first duration. */
    private static void commit(Event event) {
        event.end();
        event.commit();
    }
}
