package org.copra2d.lua;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.copra2d.lua.Beds.Bed;
import org.copra2d.lua.cc.support.ScriptOwned;
import org.copra2d.render.SpriteFrame;
import org.copra2d.scene.FoundNodes;
import org.copra2d.scene.Node;
import org.copra2d.scheduler.Faults;
import org.jspecify.annotations.Nullable;

/**
 * Pairs Java objects with their proxies, and frees a pair when neither side can reach it.
 *
 * <p>Neither collector sees the other's references, so they are asked in turn. Both halves of a pair are anchored until
 * a {@link Sweep} finds that no script can reach it. It is then freed at once, unless Java
 * {@linkplain Peer#mayBeHeldByJava may hold} it or a pair that refers to it. Such a pair falls <em>asleep</em>: its record
 * stays anchored, its references to other dead pairs are {@linkplain Tracer copied} to Java's heap, and its Java half is
 * let go. If Java uses it, it wakes with all that it refers to. If Java's collector takes it, it is freed in Lua.
 *
 * <p>A node refers to its peer, so the two are collected together. Other objects need not, and Java has no way to tie
 * one object's life to another's without keeping a cycle between them for ever. So such a pair lasts as long as its
 * object, unless it is on a cycle of pairs: then it lasts as long as its peer.
 */
final class Peers {
    /** A record's first elements are its proxy and its id. */
    static final int LAST_FIXED_SLOT = 2;

    private static final int PROXY = 1;
    private static final int ID = 2;

    final Tracer tracer;

    /** Whether a function of a game's own module is running, which may keep any node that it is given or makes. */
    boolean inGamesFunction;

    private final Session session;
    private final Stack stack;
    private final int records;
    private final int reachable;
    private final IdentityHashMap<Object, Peer> awake = new IdentityHashMap<>();
    private final Beds beds = new Beds();

    /** By id: the peer, its bed, or null. */
    private final List<@Nullable Object> byId = new ArrayList<>();

    private final Deque<Integer> freeIds = new ArrayDeque<>();
    private final AddressMap idsByAddress = new AddressMap();

    /** By id: where the proxy is. */
    private long[] addresses = new long[64];

    private long made;
    private long changes;

    Peers(Session session) {
        this.session = session;
        stack = session.stack;
        records = register("records");
        reachable = register("reachable");
        tracer = new Tracer(session.collector, this);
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
        use(peer);
        return peer;
    }

    /** Returns an object's peer, without waking it, or null if it has none. */
    @Nullable
    Peer find(Object object) {
        Peer peer = awake.get(object);
        return peer != null ? peer : beds.find(object);
    }

    /** Returns the peer of the value at an index, or null if that is no proxy. */
    @Nullable
    Peer at(int index) {
        Peer peer = peekAt(index);
        if (peer != null) {
            // A table with weak keys can show a script what is dead or asleep.
            use(peer);
        }
        return peer;
    }

    /** Like {@link #at}, for a question that must not keep the pair alive. */
    @Nullable
    Peer peekAt(int index) {
        int id = idsByAddress.get(stack.toAddress(index));
        return id == AddressMap.ABSENT ? null : withId(id);
    }

    @Nullable
    Peer withId(int id) {
        Object entry = byId.get(id);
        return entry instanceof Bed bed ? bed.peer() : (Peer) entry;
    }

    @Nullable
    Peer awakeWithId(int id) {
        return byId.get(id) instanceof Peer peer ? peer : null;
    }

    void pushProxy(Peer peer) {
        pushRecord(peer);
        stack.pushElement(-1, PROXY);
        stack.dropSecond();
    }

    void pushRecord(Peer peer) {
        wake(peer);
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

    /** Anchors a pair on both sides. If no script could reach it, so it does all that it refers to. */
    void wake(Peer peer) {
        if (isDead(peer)) {
            tracer.release(peer).forEach(this::getUp);
        }
    }

    /** Tells whether Lua's collector has found that no script can reach a pair. If not, the pair is anchored. */
    boolean isDead(Peer peer) {
        return peer.state == Peer.State.ASLEEP || (peer.state == Peer.State.LOOSE && !anchorIfReachable(peer));
    }

    /** Wakes all the sleepers that Java's collector has left. */
    void wakeAll() {
        for (int id = 0; id < byId.size(); id++) {
            Peer peer = withId(id);
            if (peer != null && peer.state == Peer.State.ASLEEP) {
                wake(peer);
            }
        }
    }

    /** Puts a dead pair to sleep if it has been traced, or else frees it, and returns the effort. */
    int retire(Peer peer) {
        awake.remove(peer.object);
        if (peer.vertex == null) {
            forget(peer.id);
            peer.freed();
            return 1;
        }
        peer.state = Peer.State.ASLEEP;
        boolean byPeer = peer.object instanceof Node || peer.object instanceof ScriptOwned;
        Set<Vertex> needs = byPeer ? Set.of() : peer.vertex.allNeeds(vertex -> {});
        byId.set(peer.id, beds.add(peer, !byPeer && !mayBeOnCycle(peer, needs)));
        return 1 + needs.size();
    }

    /** Frees some of the pairs that Java's collector has taken, and tells whether that was all of them. */
    boolean freeCollected(long most) {
        for (long count = 0; count < most; count++) {
            Bed bed = beds.pollCollected();
            if (bed == null) {
                return true;
            }
            free(bed);
        }
        return false;
    }

    /** Frees all that Java's collector has taken, including what it has yet to report. */
    void freeAllCollected() {
        for (Object entry : byId) {
            if (entry instanceof Bed bed && bed.refersTo(null)) {
                free(bed);
            }
        }
    }

    /** Returns the number of pairs, awake or asleep. */
    int count() {
        return awake.size() + beds.size();
    }

    int sleepers() {
        return beds.size();
    }

    boolean hasSleepingNodes() {
        return IntStream.range(0, byId.size())
                .anyMatch(id -> withId(id) instanceof NodePeer peer && peer.state == Peer.State.ASLEEP);
    }

    /** Returns a number above every id. */
    int idsInUse() {
        return byId.size();
    }

    /** Returns the number of pairs that there have ever been. */
    long made() {
        return made;
    }

    /** Returns how often a pair has been made, woken or taken out of a scene, after which it may be garbage. */
    long changes() {
        return changes;
    }

    void noteChange() {
        changes++;
    }

    /** Takes back all that the script has set going, on every object that is left. */
    void takeDown(Faults faults) {
        for (Peer peer : IntStream.range(0, byId.size())
                .mapToObj(this::withId)
                .filter(Objects::nonNull)
                .toList()) {
            try {
                peer.takeDown();
            } catch (RuntimeException thrown) {
                faults.report(peer.object, "closing its script", thrown);
            }
        }
    }

    /** A sprite has its frame in a Java field, which Lua does not see, and a script can make frames without end. */
    private static boolean mayBeOnCycle(Peer peer, Set<Vertex> needs) {
        return needs.contains(peer.vertex)
                || (peer.madeByScript
                        && peer.object instanceof SpriteFrame
                        && needs.stream().anyMatch(need -> need.peer instanceof NodePeer));
    }

    private void use(Peer peer) {
        wake(peer);
        if (inGamesFunction && peer.object instanceof Node node) {
            FoundNodes.markFound(node);
        }
    }

    private void add(Peer peer) {
        if (freeIds.isEmpty()) {
            freeIds.push(byId.size());
            byId.add(null);
        }
        peer.id = freeIds.pop();
        peer.serial = ++made;
        changes++;
        if (peer.id == addresses.length) {
            addresses = Arrays.copyOf(addresses, 2 * peer.id);
        }
        byId.set(peer.id, peer);
        awake.put(peer.object, peer);

        stack.reserve(0);
        stack.pushElement(stack.registry, records);
        stack.pushTable(4, 4);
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
        stack.pushName(peer.type.name);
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

    /** Takes a loose record back from the sweep, unless Lua's collector has found it dead. */
    private boolean anchorIfReachable(Peer peer) {
        stack.reserve(0);
        int top = stack.top();
        stack.pushElement(stack.registry, reachable);
        boolean found = stack.pushElement(-1, peer.id) == Stack.TABLE;
        if (found) {
            stack.pushElement(stack.registry, records);
            stack.pushCopy(-2);
            stack.setElement(peer.id);
            peer.state = Peer.State.AWAKE;
        }
        stack.setTop(top);
        return found;
    }

    private void getUp(Peer peer) {
        if (peer.state == Peer.State.ASLEEP) {
            beds.remove((Bed) requireNonNull(byId.set(peer.id, peer)));
            awake.put(peer.object, peer);
        }
        peer.state = Peer.State.AWAKE;
        changes++;
    }

    private void free(Bed bed) {
        if (bed.equals(byId.get(bed.id))) {
            beds.remove(bed);
            forget(bed.id);
            stack.reserve(0);
            stack.pushElement(stack.registry, records);
            stack.pushNil();
            stack.setElement(bed.id);
            stack.pop(1);
        }
    }

    private void forget(int id) {
        byId.set(id, null);
        idsByAddress.remove(addresses[id]);
        freeIds.push(id);
    }
}
