package org.copra2d.lua;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;

/**
 * Finds the {@link Peers} that no script can reach, which are <em>dead</em>, and frees them or puts them to sleep.
 *
 * <p>A <em>sweep</em> begins when as many pairs have been made, woken or taken out of a scene as half of those that the
 * last one found alive, and a quarter of the sleepers. It goes through its {@linkplain Phase phases} a little in each frame, at the pace at which pairs
 * are made. The game goes on meanwhile: a pair that is used is {@linkplain Peers#wake woken}, and so leaves the sweep.
 *
 * <p>Two things pause the game, and neither happens while Java's collector keeps up. If too many pairs have piled up,
 * that collector is asked to run. If Lua's heap has filled half its limit, everything is done at once.
 */
final class Sweeper {
    private enum Phase {
        IDLE,
        /** Lets go of every record but those in use and those of sleepers. A tree of nodes counts as one. */
        LOOSENING,
        /** Lua's collector marks its heap. */
        MARKING,
        /** Anchors the records that were marked. */
        SORTING,
        /** Traces those of the others that Java may hold, with all that they need. */
        TRACING,
        /** Puts what was traced to sleep, and frees the rest. */
        RETIRING
    }

    static final int LEAST_BETWEEN_SWEEPS = 500;

    /** One pair may wait for Java's collector for each of this many bytes of the limit, which is several times its usual size. */
    static final int BYTES_PER_SLEEPER = 4096;

    /** Tracing more sleepers than this takes longer than having Java's collector thin them out. */
    private static final int FEW_SLEEPERS = 1000;

    /** Effort is counted in slots of Lua's tables. This is a frame's least share, and what each new pair adds to it. */
    private static final int LEAST_EFFORT = 200;

    private static final int EFFORT_PER_PAIR = 16;
    private static final int PAIRS_PER_STEP = 16;
    private static final int CHUNK = 128;
    private static final int SLOTS = 1000;

    /** A script has made a habit of collecting once it has done so in this many frames, each soon after the last. */
    private static final int HABIT = 16;

    private static final int SOON_IN_FRAMES = 600;

    private final Session session;
    private final Peers peers;
    private final Collector collector;
    private final Tracer tracer;
    private final List<Peer> loose = new ArrayList<>();
    private final List<Peer> dead = new ArrayList<>();
    private Map<Node, Peer> firstOfTree = new IdentityHashMap<>();
    private Phase phase = Phase.IDLE;

    /** How far the phase has got. */
    private int cursor;

    /** The frames that the sweep has worked for. Each adds to the effort, so that the sweep outruns any game. */
    private int age;

    private boolean tracedInRound;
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
        collector = session.collector;
        tracer = peers.tracer;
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
        } else if (phase == Phase.MARKING) {
            if (collector.mark((int) (1 + made / PAIRS_PER_STEP))) {
                enter(Phase.SORTING);
            }
        } else if (isSweeping()) {
            age++;
            while (effort > 0 && isSweeping() && phase != Phase.MARKING) {
                effort -= work();
            }
        } else if (keptUp && peers.count() >= mostPairs()) {
            urgeJava();
        } else if (peers.changes() - changesAtStart
                >= Math.max(LEAST_BETWEEN_SWEEPS, foundAlive / 2 + peers.sleepers() / 4)) {
            begin();
        }
    }

    boolean isSweeping() {
        return phase != Phase.IDLE;
    }

    /** Returns the number of pairs at which Java's collector is no longer waited for. */
    private long mostPairs() {
        return pairsAfterUrging * 3L / 2 + session.settings.memoryLimit / BYTES_PER_SLEEPER;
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

    private void begin() {
        changesAtStart = peers.changes();
        enter(Phase.LOOSENING);
    }

    private void enter(Phase next) {
        phase = next;
        cursor = 0;
    }

    private void finishSweep() {
        while (isSweeping()) {
            work();
        }
    }

    /** Does a little of the phase, and returns the effort. If Lua's stack overflows, it changes nothing. */
    private int work() {
        return switch (phase) {
            case IDLE -> 0;
            case LOOSENING -> loosenSome();
            case MARKING -> finishMarking();
            case SORTING -> sortSome();
            case TRACING -> traceOne();
            case RETIRING -> retireOne();
        };
    }

    private int loosenSome() {
        if (cursor >= peers.idsInUse()) {
            collector.startMarking();
            firstOfTree = new IdentityHashMap<>();
            enter(Phase.MARKING);
            return 1;
        }
        List<Peer> chosen = new ArrayList<>();
        IntStream.Builder ids = IntStream.builder();
        for (int id = cursor; id < Math.min(cursor + CHUNK, peers.idsInUse()); id++) {
            Peer peer = peers.awakeWithId(id);
            if (peer != null && !peer.isInUse()) {
                chosen.add(peer);
                ids.add(id).add(firstOfTreeOf(peer).id);
            }
        }
        if (!chosen.isEmpty()) {
            try {
                collector.loosen(ids.build().toArray());
            } catch (LuaException overflow) {
                firstOfTree.clear();
                throw overflow;
            }
        }
        chosen.forEach(peer -> peer.state = Peer.State.LOOSE);
        loose.addAll(chosen);
        cursor += CHUNK;
        return CHUNK / 16 + chosen.size();
    }

    /** Otherwise the children of a node that a script keeps would fall asleep, and could then keep it for good. */
    private Peer firstOfTreeOf(Peer peer) {
        boolean inTree =
                peer.object instanceof Node node && (FoundNodes.parentOf(node) != null || node.getChildrenCount() > 0);
        return inTree ? firstOfTree.computeIfAbsent(((NodePeer) peer).top(), top -> peer) : peer;
    }

    private int finishMarking() {
        collector.finishMarking();
        enter(Phase.SORTING);
        return 1;
    }

    private int sortSome() {
        List<Peer> some = loose.subList(cursor, Math.min(cursor + CHUNK, loose.size()));
        int[] unmarked =
                collector.sortOut(some.stream().mapToInt(peer -> peer.id).toArray());
        int next = 0;
        for (Peer peer : some) {
            if (next < unmarked.length && unmarked[next] == peer.id) {
                next++;
                dead.add(peer);
            } else {
                peer.state = Peer.State.AWAKE;
            }
        }
        cursor += some.size();
        int effort = 1 + some.size();
        if (cursor == loose.size()) {
            foundAlive = loose.size() - dead.size();
            loose.clear();
            enter(Phase.TRACING);
        }
        return effort;
    }

    private int traceOne() {
        if (!tracer.isDone()) {
            return tracer.traceNext();
        }
        if (cursor == dead.size()) {
            // From a node that it held, Java may have found another that this round had passed already.
            enter(tracedInRound ? Phase.TRACING : Phase.RETIRING);
            tracedInRound = false;
            return 1;
        }
        Peer peer = dead.get(cursor++);
        if (peer.state == Peer.State.LOOSE && peer.vertex == null && peer.mayBeHeldByJava()) {
            tracer.vertexOf(peer);
            tracedInRound = true;
        }
        return 1;
    }

    private int retireOne() {
        if (!tracer.isDone()) {
            return tracer.traceNext();
        }
        if (cursor < dead.size()) {
            Peer peer = dead.get(cursor++);
            return peer.state == Peer.State.LOOSE ? peers.retire(peer) : 1;
        }
        collector.endSweep();
        tracer.endSweep();
        dead.clear();
        age = 0;
        enter(Phase.IDLE);
        return 1;
    }
}
