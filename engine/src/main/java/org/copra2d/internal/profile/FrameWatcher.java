package org.copra2d.internal.profile;

import org.copra2d.scheduler.Scheduled;

/** Hears of whole frames as they run, and times them on a clock of its own. It must not throw. */
public interface FrameWatcher {
    /** Begins a frame, and with it {@link Phase#INPUT}. */
    void beginFrame(long number);

    /** Ends the present phase and begins another. */
    void beginPhase(Phase phase);

    /** Comes just before a callback. */
    void beginCall();

    /** Comes just after it, with the owner and the callback as they were before, since the entry may be over. */
    void endCall(Scheduled entry, Object owner, Object callback);

    /** Ends the last phase and the frame, which was not played if a tool had the game skip it. */
    void endFrame(boolean played);
}
