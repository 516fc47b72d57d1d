package org.copra2d.lua;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides when a {@link Sweep} begins and how much of it a frame does, which is at the pace at which pairs are made.
 *
 * <p>Two things pause the game, and neither happens while Java's collector keeps up. If too many pairs have piled up,
 * that collector is asked to run. If Lua's heap has filled half its limit, everything is done at once.
 */
final class Sweeper {
    static final int LEAST_BETWEEN_SWEEPS = 500;

    /** One pair may wait for Java's collector for each of this many bytes of the limit: several times its usual size. */
    static final int BYTES_PER_SLEEPER = 4096;

    /** Tracing more sleepers than this takes longer than having Java's collector thin them out. */
    private static final int FEW_SLEEPERS = 1000;

    private static final int LEAST_EFFORT = 200;
    private static final int EFFORT_PER_PAIR = 16;
    private static final int PAIRS_PER_STEP = 16;
    private static final int SLOTS = 1000;

    /** A script has made a habit of collecting once it has done so in this many frames, each soon after the last. */
    private static final int HABIT = 16;

    private static final int SOON_IN_FRAMES = 600;

    private final Session session;
    private final Peers peers;
    private @Nullable Sweep sweep;

    /** The frames that the sweep has worked for. Each adds to the effort, so that the sweep outruns any game. */
    private int age;

    private long changesAtStart;
    private int foundAlive;
    private int pairsAfterUrging;
    private long madeBefore;
    private long bytesAfterPurge;
    private long lastCollectedInFrame = -1;
    private int collectedInARow;

    Sweeper(Session session) {
        this.session = session;
        peers = session.peers;
    }

    /** Does one frame's share of the work. */
    void advance() {
        long made = peers.made() - madeBefore;
        madeBefore = peers.made();
        long effort = LEAST_EFFORT + EFFORT_PER_PAIR * (made + age);
        boolean keptUp = peers.freeCollected(effort);
        long limit = session.settings.memoryLimit;
        if (session.heapBytes() >= bytesAfterPurge + Math.max(limit / 16, (limit - bytesAfterPurge) / 2)) {
            purge();
        } else if (sweep != null && sweep.isMarking()) {
            sweep.mark((int) (1 + made / PAIRS_PER_STEP));
        } else if (sweep != null) {
            age++;
            while (effort > 0 && sweep != null && !sweep.isMarking()) {
                effort -= work(sweep);
            }
        } else if (keptUp && peers.count() >= pairsAfterUrging * 3L / 2 + limit / BYTES_PER_SLEEPER) {
            urgeJava();
        } else if (isSweepDue()) {
            begin();
        }
    }

    boolean isSweeping() {
        return sweep != null;
    }

    /** Does what {@code collectgarbage()} asks for. A game that asks all the time is spared the pauses of Java's collector. */
    void collectForScript() {
        long frame = session.director.getTotalFrames();
        if (frame != lastCollectedInFrame) {
            collectedInARow = frame - lastCollectedInFrame < SOON_IN_FRAMES ? collectedInARow + 1 : 1;
            lastCollectedInFrame = frame;
        }
        purge(() -> collectedInARow < HABIT && peers.hasSleepingNodes());
    }

    /** Frees at once all that is finished with, on both sides. */
    void purge() {
        purge(() -> peers.sleepers() > 0);
        pairsAfterUrging = peers.count();
    }

    private void purge(BooleanSupplier worthAskingJava) {
        session.stack.reserve(SLOTS);
        finishSweep();
        if (worthAskingJava.getAsBoolean()) {
            urgeJava();
        }
        peers.freeAllCollected();
        begin();
        finishSweep();
        if (worthAskingJava.getAsBoolean()) {
            System.gc();
            peers.freeAllCollected();
        }
        session.ask("collectgarbage");
        bytesAfterPurge = session.heapBytes();
    }

    /**
     * Java's collector does not feel Lua's memory, and may not look at old objects for hours. The sleepers that it leaves
     * are swept again, because one keeps in Lua what was alive when it fell asleep, and that may keep it in Java.
     */
    private void urgeJava() {
        if (peers.sleepers() > FEW_SLEEPERS) {
            System.gc();
        }
        peers.wakeAll();
        pairsAfterUrging = peers.count() - peers.sleepers();
    }

    /** A sweep costs in proportion to what stays, so it waits until the garbage may be in proportion too. */
    private boolean isSweepDue() {
        return peers.changes() - changesAtStart
                >= Math.max(LEAST_BETWEEN_SWEEPS, foundAlive / 2 + peers.sleepers() / 4);
    }

    private void begin() {
        changesAtStart = peers.changes();
        sweep = new Sweep(session.collector, peers);
    }

    private void finishSweep() {
        while (sweep != null) {
            work(sweep);
        }
    }

    private int work(Sweep current) {
        int effort = current.work();
        if (current.isOver()) {
            foundAlive = current.foundAlive();
            sweep = null;
            age = 0;
        }
        return effort;
    }
}
