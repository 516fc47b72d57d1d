package org.copra2d.internal.outside;

import org.jspecify.annotations.Nullable;

/**
 * Knows for which Director a thread is working. Preferences and folders can be opened with no Director, so this is the
 * only way for them to find its recording. It is the engine's one piece of state that is not handed to its users.
 *
 * <p>A thread works for a Director while it runs one of its frames, and while it sets the game up: from the start of a
 * recording or a replay until the first frame, or until it makes another Director.
 */
final class Caller {
    private static final ThreadLocal<Caller> OF_THREAD = ThreadLocal.withInitial(Caller::new);

    final EarlyReads early = new EarlyReads();

    /** Whether a recorded folder is calling the one below it, whose reads are not the game's. */
    boolean belowFolder;

    private @Nullable Gate inFrame;
    private @Nullable Gate settingUp;

    /** The frame that was running when the setting up began. */
    private @Nullable Gate around;

    static Caller get() {
        return OF_THREAD.get();
    }

    @Nullable
    Gate gate() {
        return settingUp != null && around == inFrame ? settingUp : inFrame;
    }

    /** Tells whether a read that is neither recorded nor replayed may be that of a game which is about to start. */
    boolean isEarly() {
        return inFrame == null && !belowFolder;
    }

    void setUp(@Nullable Gate gate) {
        settingUp = gate;
        around = gate == null ? null : inFrame;
    }

    void endSetUp(Gate gate) {
        if (settingUp == gate) {
            setUp(null);
        }
    }

    /** Returns the gate of the frame that this one runs inside. */
    @Nullable
    Gate enterFrame(Gate gate) {
        endSetUp(gate);
        early.clear();
        Gate outer = inFrame;
        inFrame = gate;
        return outer;
    }

    void leaveFrame(@Nullable Gate outer) {
        if (around == inFrame) {
            setUp(null);
        }
        inFrame = outer;
    }
}
