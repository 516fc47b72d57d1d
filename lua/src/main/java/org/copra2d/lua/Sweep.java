package org.copra2d.lua;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;

/**
 * One search for the {@link Peers} that no script can reach, which are <em>dead</em>. It frees them or puts them to sleep.
 *
 * <p>It works in short pieces, and the game goes on between them: a pair that is used is {@linkplain Peers#wake woken},
 * and so leaves the sweep. <em>Effort</em> is counted in pairs, and in the slots of Lua's tables.
 */
final class Sweep {
    private enum Phase {
        /** Lets go of every record but those in use and those of sleepers. A tree of nodes counts as one. */
        LOOSENING,
        /** Lua's collector marks its heap. */
        MARKING,
        /** Anchors the records that were marked. */
        SORTING,
        /** Traces those of the others that Java may hold, with all that they need. */
        TRACING,
        /** Puts what was traced to sleep, and frees the rest. */
        RETIRING,
        OVER
    }

    private static final int CHUNK = 128;

    private final Peers peers;
    private final Collector collector;
    private final Tracer tracer;
    private final List<Peer> loose = new ArrayList<>();
    private final List<Peer> dead = new ArrayList<>();
    private final IdentityHashMap<Node, Peer> firstOfTree = new IdentityHashMap<>();
    private Phase phase = Phase.LOOSENING;

    /** How far the phase has got. */
    private int cursor;

    private boolean tracedInRound;
    private int foundAlive;

    Sweep(Collector collector, Peers peers) {
        this.collector = collector;
        this.peers = peers;
        tracer = peers.tracer;
    }

    boolean isMarking() {
        return phase == Phase.MARKING;
    }

    boolean isOver() {
        return phase == Phase.OVER;
    }

    /** Returns how many of the pairs that it let go of were alive. */
    int foundAlive() {
        return foundAlive;
    }

    /** While it is marking, runs Lua's collector for some steps. */
    void mark(int steps) {
        if (collector.mark(steps)) {
            enter(Phase.SORTING);
        }
    }

    /** Does a little of the phase, or all of the marking, and returns the effort. If Lua's stack overflows, it changes nothing. */
    int work() {
        return switch (phase) {
            case LOOSENING -> loosenSome();
            case MARKING -> finishMarking();
            case SORTING -> sortSome();
            case TRACING -> traceOne();
            case RETIRING -> retireOne();
            case OVER -> 0;
        };
    }

    private int loosenSome() {
        if (cursor >= peers.idsInUse()) {
            collector.startMarking();
            firstOfTree.clear();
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
        enter(Phase.OVER);
        return 1;
    }

    private void enter(Phase next) {
        phase = next;
        cursor = 0;
    }
}
