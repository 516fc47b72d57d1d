package org.copra2d.lua;

import static java.util.Objects.requireNonNull;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.copra2d.scene.Node;
import org.copra2d.scheduler.Faults;
import org.jspecify.annotations.Nullable;

/**
 * Pairs Java objects with their proxies, and frees a pair when neither side can reach it.
 *
 * <p>Neither collector sees the other's references, so they are asked in turn. Both halves of a pair are anchored, until
 * the {@link Sweeper} finds that no script can reach it. What one sweep finds is freed at once, unless Java
 * {@linkplain NodePeer#mayBeHeldByJava may hold} one of its nodes. Then it falls <em>asleep</em> as one {@link Cohort}:
 * Lua keeps it, and in Java only its own nodes do. If Java uses one of those, the cohort wakes with all its fields and
 * callbacks. If Java's collector takes it, it is freed in Lua.
 *
 * <p>A node that Java holds and never uses keeps its cohort, which is at most one sweep's garbage. A cycle that passes
 * through a field of a game's own Java class is not seen.
 */
final class Peers {
    /** A record's first elements are its proxy and its id. */
    static final int LAST_FIXED_SLOT = 2;

    private static final int PROXY = 1;
    private static final int ID = 2;
    private static final int SWEEPS_WANTED = 8;

    /** The peers that one sweep put to sleep. Each of them refers to it. */
    static final class Cohort {
        private final List<Peer> members;

        private Cohort(List<Peer> members) {
            this.members = members;
        }
    }

    /** Stands for a cohort without keeping it. */
    private static final class Bed extends WeakReference<Cohort> {
        final int[] ids;

        Bed(Cohort cohort, ReferenceQueue<Cohort> queue) {
            super(cohort, queue);
            ids = idsOf(cohort.members);
        }
    }

    private final Session session;
    private final Stack stack;
    private final int records;
    private final int reachable;
    private final int limbo;
    private final IdentityHashMap<Object, Peer> awake = new IdentityHashMap<>();
    private final Map<Node, WeakReference<Peer>> asleep = new WeakHashMap<>();
    private final Set<Bed> beds = new HashSet<>();
    private final ReferenceQueue<Cohort> collected = new ReferenceQueue<>();

    /** By id: the peer, its bed, or null. */
    private final List<@Nullable Object> byId = new ArrayList<>();

    private final Deque<Integer> freeIds = new ArrayDeque<>();

    /** By id: where the record is, by which a proxy is told from a table that looks like one. */
    private long[] addresses = new long[64];

    private final AddressMap idsByAddress = new AddressMap();
    private int sleepers;
    private long made;
    private long wakings;

    Peers(Session session) {
        this.session = session;
        stack = session.stack;
        records = register("records");
        reachable = register("reachable");
        limbo = register("limbo");
    }

    /** Returns an object's peer, which is made, with the class of its Java type, if it has none. */
    Peer of(Object object) {
        return of(object, null);
    }

    /** Returns an object's peer, which is made, as an instance of {@code type}, if it has none. */
    Peer of(Object object, @Nullable BoundClass<?> type) {
        Peer peer = find(object);
        if (peer == null) {
            BoundClass<?> chosen = type != null ? type : session.bindings.classOf(object.getClass());
            peer = object instanceof Node node
                    ? new NodePeer(session, node, chosen)
                    : new Peer(session, object, chosen);
            add(peer);
        }
        wake(peer);
        return peer;
    }

    /** Returns the peer of the value at an index, or null if that is no proxy. */
    @Nullable
    Peer at(int index) {
        int id = idsByAddress.get(stack.toAddress(index));
        if (id == AddressMap.ABSENT) {
            return null;
        }
        // A table with weak keys can still show a script what is asleep.
        if (byId.get(id) instanceof Bed bed) {
            wake(bed);
        }
        if (!(byId.get(id) instanceof Peer peer)) {
            return null;
        }
        // The call may move it to another tree than the one that a sweep has noted.
        anchor(peer);
        return peer;
    }

    void pushProxy(Peer peer) {
        pushRecord(peer);
        stack.pushElement(-1, PROXY);
        stack.dropSecond();
    }

    void pushRecord(Peer peer) {
        anchor(peer);
        stack.pushElement(stack.registry, records);
        if (stack.pushElement(-1, peer.id) != Stack.TABLE) {
            // Lua would take whatever is there for a table, and end the process.
            throw new IllegalStateException("the Lua half of " + peer.object + " has been freed");
        }
        stack.dropSecond();
    }

    boolean isMadeByScript(Node node) {
        return find(node) instanceof NodePeer peer && peer.madeByScript;
    }

    void wake(Peer peer) {
        if (peer.cohort != null) {
            wake((Bed) requireNonNull(byId.get(peer.id)));
            peer.wantedFor = SWEEPS_WANTED;
        }
        anchor(peer);
    }

    /** Returns the number of pairs, awake or asleep. */
    int count() {
        return awake.size() + sleepers;
    }

    /** Returns the number of pairs that there have ever been. */
    long made() {
        return made;
    }

    /** Returns how often a cohort has been woken. */
    long wakings() {
        return wakings;
    }

    int sleepers() {
        return sleepers;
    }

    /** Frees peers that no script can reach, or puts them to sleep. */
    void retire(List<Peer> members) {
        members.forEach(peer -> awake.remove(peer.object));
        Set<Node> nodes = Collections.newSetFromMap(new IdentityHashMap<>());
        List<NodePeer> nodePeers = new ArrayList<>();
        for (Peer peer : members) {
            if (peer instanceof NodePeer held) {
                nodes.add(held.node);
                nodePeers.add(held);
            }
        }
        // Only Java can have put one of them under a node that is not among them.
        if (nodePeers.stream().anyMatch(peer -> peer.mayBeHeldByJava() || !nodes.contains(peer.top()))) {
            putToSleep(members);
        } else {
            free(idsOf(members));
            members.forEach(Peer::freed);
        }
    }

    /** Frees one cohort that Java's collector has taken, which keeps up with one sweep a frame. */
    void freeCollected() {
        if (collected.poll() instanceof Bed bed) {
            free(bed);
        }
    }

    /** Java's collector does not feel Lua's memory, and in a game that allocates little it may not run for hours. */
    void urgeJava() {
        if (sleepers > 0) {
            System.gc();
            beds.stream().filter(bed -> bed.refersTo(null)).toList().forEach(this::free);
        }
    }

    /** Takes back all that the script has set going, on every object that is left. */
    void takeDown(Faults faults) {
        List.copyOf(beds).forEach(this::wake);
        for (Object entry : new ArrayList<>(byId)) {
            if (entry instanceof Peer peer) {
                try {
                    peer.takeDown();
                } catch (RuntimeException thrown) {
                    faults.report(peer.object, "closing its script", thrown);
                }
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // A game's node may have an equals of its own.
    @Nullable
    Peer find(Object object) {
        Peer peer = awake.get(object);
        if (peer != null || !(object instanceof Node node)) {
            return peer;
        }
        WeakReference<Peer> sleeper = asleep.get(node);
        peer = sleeper == null ? null : sleeper.get();
        return peer != null && peer.object == object ? peer : null;
    }

    private void add(Peer peer) {
        if (freeIds.isEmpty()) {
            freeIds.push(byId.size());
            byId.add(null);
        }
        peer.id = freeIds.pop();
        peer.serial = ++made;
        if (peer.id == addresses.length) {
            addresses = Arrays.copyOf(addresses, 2 * peer.id);
        }
        byId.set(peer.id, peer);
        awake.put(peer.object, peer);
        session.sweeper.doubt(peer);

        stack.reserve(0);
        stack.pushElement(stack.registry, records);
        stack.pushTable();
        stack.pushTable();
        addresses[peer.id] = stack.toAddress(-1);
        idsByAddress.put(addresses[peer.id], peer.id);
        stack.pushCopy(-2);
        stack.setMetatable(-2);
        stack.setElement(PROXY);
        stack.pushInteger(peer.id);
        stack.setElement(ID);
        peer.type.push();
        stack.setField("__index");
        stack.pushText(peer.type.name);
        stack.setField("__name");
        peer.type.push();
        stack.setField("__metatable");
        stack.setElement(peer.id);
        stack.pop(1);
    }

    private int register(String global) {
        stack.pushGlobal(global);
        return stack.register();
    }

    /** Takes a record back from the sweep that is under way. */
    private void anchor(Peer peer) {
        if (!peer.loose) {
            return;
        }
        peer.loose = false;
        stack.reserve(0);
        int top = stack.top();
        stack.pushElement(stack.registry, reachable);
        if (stack.pushElement(-1, peer.id) != Stack.TABLE) {
            stack.pushElement(stack.registry, limbo);
            stack.pushNil();
            if (stack.next(-2)) {
                stack.pushElement(-2, peer.id);
            } else {
                stack.pushNil();
            }
        }
        stack.pushElement(stack.registry, records);
        stack.pushCopy(-2);
        stack.setElement(peer.id);
        stack.setTop(top);
    }

    private static int[] idsOf(List<Peer> peers) {
        return peers.stream().mapToInt(peer -> peer.id).toArray();
    }

    private void putToSleep(List<Peer> members) {
        Cohort cohort = new Cohort(members);
        Bed bed = new Bed(cohort, collected);
        beds.add(bed);
        sleepers += members.size();
        for (Peer peer : members) {
            peer.cohort = cohort;
            byId.set(peer.id, bed);
            if (peer.object instanceof Node node) {
                asleep.put(node, new WeakReference<>(peer));
            }
        }
    }

    private void wake(Bed bed) {
        Cohort cohort = bed.get();
        if (cohort != null && beds.remove(bed)) {
            sleepers -= bed.ids.length;
            wakings++;
            for (Peer peer : cohort.members) {
                peer.cohort = null;
                awake.put(peer.object, peer);
                session.sweeper.doubt(peer);
                byId.set(peer.id, peer);
                if (peer.object instanceof Node node) {
                    asleep.remove(node);
                }
            }
        }
    }

    private void free(Bed bed) {
        if (beds.remove(bed)) {
            sleepers -= bed.ids.length;
            free(bed.ids);
        }
    }

    private void free(int[] ids) {
        stack.reserve(0);
        stack.pushElement(stack.registry, records);
        for (int id : ids) {
            stack.pushNil();
            stack.setElement(id);
            byId.set(id, null);
            idsByAddress.remove(addresses[id]);
            freeIds.push(id);
        }
        stack.pop(1);
    }
}
