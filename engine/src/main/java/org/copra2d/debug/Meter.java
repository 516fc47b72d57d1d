package org.copra2d.debug;

import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.LongSupplier;
import org.copra2d.debug.Snapshot.Cost;
import org.copra2d.debug.Trace.Level;
import org.copra2d.internal.profile.FrameWatcher;
import org.copra2d.internal.profile.Owners;
import org.copra2d.internal.profile.Phase;
import org.copra2d.scheduler.Scheduled;

/** Times frames, phases and calls. A call costs two readings of the clock and one look-up, and is named only if slow. */
final class Meter implements FrameWatcher {
    private static final long SLOW_NANOS = 100_000;

    private static final class Tally {
        long calls;
        long nanos;
        long worstNanos;
    }

    final FrameHistory history = new FrameHistory();

    /** Weak, since an entry leads to its node. */
    private final Map<Scheduled, Tally> tallies = new WeakHashMap<>();

    private final LongSupplier clock;
    private final Trace trace;
    private Phase phase = Phase.INPUT;
    private long frame;
    private long frameStart;
    private long phaseStart;
    private long callStart;

    Meter(LongSupplier clock, Trace trace) {
        this.clock = clock;
        this.trace = trace;
    }

    Cost costOf(Scheduled entry) {
        Tally tally = tallies.get(entry);
        return tally == null ? Cost.NONE : new Cost(tally.calls, tally.nanos / 1e9, tally.worstNanos / 1e9);
    }

    @Override
    public void beginFrame(long number) {
        frame = number;
        frameStart = clock.getAsLong();
        phaseStart = frameStart;
        phase = Phase.INPUT;
    }

    @Override
    public void beginPhase(Phase next) {
        long now = clock.getAsLong();
        if (now != phaseStart) {
            history.add(phase, now - phaseStart);
            trace.add(Level.PHASE, phase.label(), "", frame, phaseStart, now);
        }
        phase = next;
        phaseStart = now;
    }

    @Override
    public void beginCall() {
        callStart = clock.getAsLong();
    }

    @Override
    public void endCall(Scheduled entry, Object owner, Object callback) {
        long now = clock.getAsLong();
        long nanos = now - callStart;
        if (entry.agenda() != null) {
            Tally tally = tallies.computeIfAbsent(entry, key -> new Tally());
            tally.calls++;
            tally.nanos += nanos;
            tally.worstNanos = Math.max(tally.worstNanos, nanos);
        }
        if (nanos >= SLOW_NANOS) {
            trace.add(Level.CALLBACK, Scheduled.nameOf(callback), Owners.nameOf(owner), frame, callStart, now);
        }
    }

    @Override
    public void endFrame(boolean played) {
        beginPhase(Phase.INPUT);
        trace.add(Level.FRAME, played ? "frame" : "skipped frame", "", frame, frameStart, phaseStart);
        // A frozen game keeps the graph of what led up to it.
        history.endFrame(played);
    }
}
