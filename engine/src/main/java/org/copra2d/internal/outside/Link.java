package org.copra2d.internal.outside;

import org.jspecify.annotations.Nullable;

/** Finds the gate through which one folder or one set of preferences is being used. */
public final class Link {
    private final @Nullable Gate owner;
    private volatile @Nullable Gate lastUser;

    /** Makes a link that leads to the Director for which the {@linkplain Caller calling thread} works. */
    public Link() {
        this(null);
    }

    /** Makes a link that always leads to {@code owner}, if there is one. */
    Link(@Nullable Gate owner) {
        this.owner = owner;
    }

    /** Returns the gate, or null if the use is neither recorded nor replayed. */
    public @Nullable Gate gate() {
        Caller caller = Caller.get();
        Gate gate = owner != null ? owner : gateOf(caller);
        return gate != null && !caller.belowFolder && (gate.isRecording() || gate.isReplaying()) ? gate : null;
    }

    /** Hears of a read that had no gate, in case a recording or a replay is about to start. */
    public static void readUnrecorded(Source source, String name, @Nullable Object value) {
        Caller caller = Caller.get();
        if (caller.isEarly()) {
            caller.early.add(source, name, () -> value);
        }
    }

    private @Nullable Gate gateOf(Caller caller) {
        Gate gate = caller.gate();
        if (gate != null) {
            lastUser = gate;
            return gate;
        }
        // Another thread is taken for the game's, saving in the background. Its own, between frames, is the host's.
        Gate last = lastUser;
        return last != null && last.runsApartFrom(caller) ? last : null;
    }
}
