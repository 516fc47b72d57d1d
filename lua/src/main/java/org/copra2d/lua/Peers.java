package org.copra2d.lua;

import static java.util.Objects.requireNonNull;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Supplier;
import org.copra2d.scene.Node;
import org.copra2d.scheduler.Faults;
import org.jspecify.annotations.Nullable;

/**
 * Pairs Java objects with their proxies, and frees a pair when neither side can reach it.
 *
 * <p>Neither collector sees the other's references, so they are asked in turn. Between sweeps both halves of a pair
 * are anchored. A <em>sweep</em> lets go of the proxies, except those of nodes in the Director's scenes, runs Lua's
 * collector and takes them all back, having learnt which ones no script can reach; a tree of nodes counts as one. Those
 * fall <em>asleep</em> as one {@link Cohort}: Lua keeps them, and in Java only their own nodes do. If Java uses one of
 * those nodes, the cohort wakes with all its fields and callbacks. If Java's collector takes it, it is freed in Lua.
 *
 * <p>A sweep costs a full collection of Lua's heap, and comes when the objects or the heap have about doubled. A node
 * that Java holds and never uses keeps its cohort, which is at most one sweep's garbage. A cycle that passes through a
 * field of a game's own Java class is not seen.
 */
final class Peers {
    /** A record's first elements are its proxy and its id. */
    static final int LAST_FIXED_SLOT = 2;

    private static final int PROXY = 1;
    private static final int ID = 2;
    private static final int SWEEP_SLOTS = 1000;
    private static final int LEAST_BETWEEN_SWEEPS = 2000;
    private static final int LEAST_ASLEEP_TO_URGE = 20_000;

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
            ids = cohort.members.stream().mapToInt(peer -> peer.id).toArray();
        }
    }

    private final Session session;
    private final Stack stack;
    private final int records;
    private final IdentityHashMap<Object, Peer> awake = new IdentityHashMap<>();
    private final Map<Node, WeakReference<Peer>> asleep = new WeakHashMap<>();
    private final Set<Bed> beds = new HashSet<>();
    private final ReferenceQueue<Cohort> collected = new ReferenceQueue<>();

    /** By id: the peer, its bed, or null. */
    private final List<@Nullable Object> byId = new ArrayList<>();

    private final Deque<Integer> freeIds = new ArrayDeque<>();
    private int sleepers;
    private int sweepAtCount = LEAST_BETWEEN_SWEEPS;
    private int urgeAtSleepers = LEAST_ASLEEP_TO_URGE;

    Peers(Session session) {
        this.session = session;
        stack = session.stack;
        stack.pushGlobal("records");
        records = stack.register();
    }

    /** Returns an object's peer, which is made, with the class of that name, if it has none. */
    Peer of(Object object, Supplier<String> className) {
        Peer peer = find(object);
        if (peer == null) {
            String name = className.get();
            peer = object instanceof Node node ? new NodePeer(session, node) : new Peer(session, object);
            add(peer, name);
        }
        wake(peer);
        return peer;
    }

    /** Returns the peer of the value at an index, or null if that is no proxy. */
    @Nullable
    Peer at(int index) {
        if (stack.type(index) != Stack.TABLE || !stack.pushMetatable(index)) {
            return null;
        }
        long record = stack.toAddress(-1);
        long id = stack.pushElement(-1, ID) == Stack.NUMBER ? stack.toInteger(-1) : Peer.FREED;
        stack.pushElement(stack.registry, records);
        stack.pushElement(-1, id);
        boolean genuine = stack.toAddress(-1) == record;
        stack.pop(4);
        if (!genuine) {
            return null;
        }
        // A table with weak keys can still show a script what is asleep.
        if (byId.get((int) id) instanceof Bed bed) {
            wake(bed);
        }
        return byId.get((int) id) instanceof Peer peer ? peer : null;
    }

    void pushProxy(Peer peer) {
        pushRecord(peer);
        stack.pushElement(-1, PROXY);
        stack.dropSecond();
    }

    void pushRecord(Peer peer) {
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
            peer.wanted = true;
        }
    }

    /** Returns the number of pairs, awake or asleep. */
    int count() {
        return awake.size() + sleepers;
    }

    /** Frees what Java's collector has taken, and sweeps if enough has been made since the last time. */
    void tidy() {
        for (Reference<?> bed = collected.poll(); bed != null; bed = collected.poll()) {
            free((Bed) bed);
        }
        if (awake.size() >= sweepAtCount) {
            sweep();
        }
    }

    void sweep() {
        stack.reserve(SWEEP_SLOTS);
        List<Peer> unreachable = new ArrayList<>();
        for (Object id : (List<?>) requireNonNull(session.ask("sweep", looseGroups()))) {
            unreachable.add((Peer) requireNonNull(byId.get(((Long) id).intValue())));
        }
        putToSleep(unreachable);
        sweepAtCount = awake.size() + Math.max(LEAST_BETWEEN_SWEEPS, awake.size());
        if (sleepers >= urgeAtSleepers) {
            urgeJava();
        }
    }

    /** Java's collector does not feel Lua's memory, and in a game that allocates little it may not run for hours. */
    void urgeJava() {
        if (sleepers > 0) {
            System.gc();
            beds.stream().filter(bed -> bed.refersTo(null)).toList().forEach(this::free);
        }
        urgeAtSleepers = LEAST_ASLEEP_TO_URGE + 2 * sleepers;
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

    private void add(Peer peer, String className) {
        if (freeIds.isEmpty()) {
            freeIds.push(byId.size());
            byId.add(null);
        }
        peer.id = freeIds.pop();
        byId.set(peer.id, peer);
        awake.put(peer.object, peer);

        stack.reserve(0);
        stack.pushElement(stack.registry, records);
        stack.pushTable();
        stack.pushTable();
        stack.pushCopy(-2);
        stack.setMetatable(-2);
        stack.setElement(PROXY);
        stack.pushInteger(peer.id);
        stack.setElement(ID);
        session.api.pushClass(className);
        stack.setField("__index");
        stack.pushText(className);
        stack.setField("__name");
        stack.pushBoolean(false);
        stack.setField("__metatable");
        stack.setElement(peer.id);
        stack.pop(1);
    }

    /** Returns the ids that the engine is not known to hold, with those of one tree in one list. */
    private List<List<Integer>> looseGroups() {
        IdentityHashMap<Object, List<Integer>> groups = new IdentityHashMap<>();
        List<Object> kept = new ArrayList<>(session.director.getScenes());
        kept.add(session.root.object);
        for (Peer peer : awake.values()) {
            if (!(peer.object instanceof Node node && node.isRunning())) {
                Object top = peer.object instanceof Node node ? topOf(node) : peer.object;
                groups.computeIfAbsent(top, key -> new ArrayList<>(1)).add(peer.id);
                if (peer.wanted) {
                    // Or a node that Java keeps using would wake the same garbage for ever.
                    kept.add(top);
                }
            }
            peer.wanted = false;
        }
        kept.forEach(groups::remove);
        return new ArrayList<>(groups.values());
    }

    private static Node topOf(Node node) {
        Node top = node;
        for (Node above = node; above != null; above = above.getParent()) {
            top = above;
        }
        return top;
    }

    private void putToSleep(List<Peer> members) {
        Cohort cohort = new Cohort(members);
        Bed bed = new Bed(cohort, collected);
        beds.add(bed);
        sleepers += members.size();
        boolean hasNodes = false;
        for (Peer peer : members) {
            peer.cohort = cohort;
            awake.remove(peer.object);
            byId.set(peer.id, bed);
            if (peer.object instanceof Node node) {
                hasNodes = true;
                asleep.put(node, new WeakReference<>(peer));
            }
        }
        if (!hasNodes) {
            // Nothing else crosses to Java.
            free(bed);
            members.forEach(peer -> peer.id = Peer.FREED);
        }
    }

    private void wake(Bed bed) {
        Cohort cohort = bed.get();
        if (cohort != null && beds.remove(bed)) {
            sleepers -= bed.ids.length;
            for (Peer peer : cohort.members) {
                peer.cohort = null;
                awake.put(peer.object, peer);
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
            stack.reserve(0);
            stack.pushElement(stack.registry, records);
            for (int id : bed.ids) {
                stack.pushNil();
                stack.setElement(id);
                byId.set(id, null);
                freeIds.push(id);
            }
            stack.pop(1);
        }
    }
}
