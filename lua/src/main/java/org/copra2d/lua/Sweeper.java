package org.copra2d.lua;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.copra2d.scene.Node;

/**
 * Finds the {@link Peers} that no script can reach.
 *
 * <p>A <em>sweep</em> lets go of the records that are in <em>doubt</em>, has Lua's collector mark its heap and takes them
 * all back, having learnt which ones were marked; a tree of nodes counts as one. The game goes on meanwhile: a loose
 * record that Java uses is anchored again at once, and if it turns out not to have been marked, the sweep frees nothing.
 * Every peer is in doubt except a node that a sweep has seen running, until it exits, and the objects that it holds meanwhile.
 *
 * <p>A sweep begins when those in doubt have grown by half, and is spread over frames at the pace at which pairs are
 * made. Two of those frames take time in proportion to the peers in doubt. Only a heap that has filled half its limit is
 * dealt with in one go.
 */
final class Sweeper {
    private enum Phase {
        IDLE,
        /** A cycle of the collector that is under way may have marked the records already. */
        WAITING,
        MARKING
    }

    private static final int LEAST_BETWEEN_SWEEPS = 500;
    private static final int PAIRS_PER_STEP = 16;
    private static final int SLOTS = 1000;

    private final Session session;
    private final Peers peers;
    private final List<Peer> loose = new ArrayList<>();
    private List<Peer> doubted = new ArrayList<>();
    private Phase phase = Phase.IDLE;
    private int sweepAtCount = LEAST_BETWEEN_SWEEPS;
    private int spared;
    private long sweeps;
    private long madeBefore;
    private long wakingsBefore;
    private long bytesAfterPurge;

    Sweeper(Session session) {
        this.session = session;
        peers = session.peers;
    }

    /** Has the next sweep look at a peer. */
    void doubt(Peer peer) {
        if (!peer.doubted && peer.id != Peer.FREED && peer.cohort == null) {
            peer.doubted = true;
            doubted.add(peer);
        }
    }

    /** Has the next sweep look at a peer, and at all that it holds. */
    void doubtWithParts(Peer whole) {
        walk(whole, peer -> {
            boolean before = peer.doubted;
            doubt(peer);
            return peer.doubted && !before;
        });
    }

    /** Does one frame's share of the work. */
    void advance() {
        long steps = 1 + (peers.made() - madeBefore) / PAIRS_PER_STEP;
        madeBefore = peers.made();
        peers.freeCollected();
        long limit = session.settings.memoryLimit;
        if (session.heapBytes() >= bytesAfterPurge + Math.max(limit / 16, (limit - bytesAfterPurge) / 2)) {
            purge();
        } else if (phase == Phase.IDLE) {
            if (doubted.size() >= sweepAtCount) {
                session.ask("setProbe");
                phase = Phase.WAITING;
            }
        } else if ((Boolean) requireNonNull(session.ask("mark", steps))) {
            if (phase == Phase.WAITING) {
                loosen(peers.wakings() > wakingsBefore);
                wakingsBefore = peers.wakings();
            } else {
                gather();
            }
        }
    }

    /** Frees all that is finished with, on both sides, at once. */
    void purge() {
        session.stack.reserve(SLOTS);
        if (phase == Phase.MARKING) {
            session.ask("mark");
            gather();
        }
        if (peers.wakings() > wakingsBefore) {
            wakingsBefore = peers.wakings();
            sweepAtOnce(true);
        }
        sweepAtOnce(false);
        peers.urgeJava();
        session.ask("collectgarbage");
        bytesAfterPurge = session.heapBytes();
    }

    private void sweepAtOnce(boolean sparingJavas) {
        loosen(sparingJavas);
        session.ask("mark");
        gather();
    }

    /** Sparing what Java may hold frees the rest, which would otherwise sleep with it and might be woken again. */
    private void loosen(boolean sparingJavas) {
        List<Peer> candidates = doubted;
        doubted = new ArrayList<>();
        noteHeldByRunningNodes(candidates);
        List<Peer> chosen = new ArrayList<>();
        IdentityHashMap<Object, List<Peer>> trees = new IdentityHashMap<>();
        List<Node> kept = new ArrayList<>(session.director.getScenes());
        for (Peer peer : candidates) {
            peer.doubted = false;
            if (!(peer instanceof NodePeer held)) {
                if (peer.heldInSweep != sweeps && !peer.equals(session.root)) {
                    chosen.add(peer);
                }
            } else if (!held.node.isRunning()) {
                Node top = held.top();
                trees.computeIfAbsent(top, key -> new ArrayList<>(1)).add(peer);
                if (peer.wantedFor > 0 || (sparingJavas && held.mayBeHeldByJava())) {
                    kept.add(top);
                }
            }
            if (peer.wantedFor > 0 && !sparingJavas) {
                peer.wantedFor--;
            }
        }
        kept.stream().map(trees::remove).filter(Objects::nonNull).forEach(tree -> tree.forEach(this::doubt));
        spared = doubted.size();
        List<Integer> ids = new ArrayList<>();
        chosen.forEach(peer -> ids.add(peer.id));
        for (List<Peer> tree : trees.values()) {
            int first = ids.size();
            tree.forEach(peer -> ids.add(ids.size() == first ? peer.id : ~peer.id));
            chosen.addAll(tree);
        }
        try {
            session.ask("loosen", ids);
        } catch (LuaException overflow) {
            chosen.forEach(this::doubt);
            throw overflow;
        }
        chosen.forEach(peer -> peer.loose = true);
        loose.addAll(chosen);
        phase = Phase.MARKING;
    }

    private void noteHeldByRunningNodes(List<Peer> candidates) {
        sweeps++;
        for (Peer peer : candidates) {
            if (peer instanceof NodePeer held && held.node.isRunning()) {
                walk(held, part -> {
                    boolean fresh = part.heldInSweep != sweeps;
                    part.heldInSweep = sweeps;
                    return fresh;
                });
            }
        }
    }

    /** Visits a peer and, where the visitor returns true, its parts, which can be nested without limit. */
    private static void walk(Peer whole, Predicate<Peer> visitor) {
        Deque<Peer> left = new ArrayDeque<>();
        for (Peer peer = whole; peer != null; peer = left.poll()) {
            if (visitor.test(peer)) {
                peer.forEachPart(left::add);
            }
        }
    }

    private void gather() {
        BitSet marked = new BitSet();
        for (Object id : (List<?>) requireNonNull(session.ask("gather"))) {
            marked.set(((Long) id).intValue());
        }
        List<Peer> unreachable = new ArrayList<>();
        boolean usedSince = false;
        for (Peer peer : loose) {
            if (!marked.get(peer.id)) {
                unreachable.add(peer);
                usedSince |= !peer.loose;
            }
            peer.loose = false;
        }
        if (!usedSince) {
            peers.retire(unreachable);
            // Or this list would keep a cohort from Java's collector.
            doubted.stream().filter(peer -> peer.cohort != null).forEach(peer -> peer.doubted = false);
            doubted.removeIf(peer -> !peer.doubted || peer.id == Peer.FREED);
        }
        loose.forEach(this::doubt);
        int carried = spared + loose.size() - unreachable.size();
        sweepAtCount = carried + Math.max(LEAST_BETWEEN_SWEEPS, carried / 2);
        loose.clear();
        phase = Phase.IDLE;
    }
}
