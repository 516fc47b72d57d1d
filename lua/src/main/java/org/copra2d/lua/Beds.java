package org.copra2d.lua;

import static java.util.Objects.requireNonNull;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The pairs that are asleep, which Java's collector is free to take. They are found by their objects' identity. */
final class Beds {
    /** Stands for a pair for as long as Java can reach its peer. */
    static class Bed extends WeakReference<Object> {
        final int id;

        private final int hash;
        private @Nullable Bed withSameHash;

        private Bed(Peer peer, Object watched, ReferenceQueue<Object> queue) {
            super(watched, queue);
            id = peer.id;
            hash = System.identityHashCode(peer.object);
        }

        /** Returns null once the pair has been collected. */
        @Nullable
        Peer peer() {
            return (Peer) get();
        }
    }

    /** Stands for a pair for as long as Java can reach its object, which need not refer to its peer. */
    private static final class ObjectBed extends Bed {
        /** A copy of the peer that does not keep the object. */
        private final Peer spare;

        private WeakReference<Peer> current;

        ObjectBed(Peer peer, ReferenceQueue<Object> queue) {
            super(peer, peer.object, queue);
            spare = peer.copyFor(new Object());
            current = new WeakReference<>(peer);
        }

        @Override
        @Nullable
        Peer peer() {
            Object object = get();
            Peer peer = current.get();
            if (peer == null && object != null) {
                peer = spare.copyFor(object);
                current = new WeakReference<>(peer);
            }
            return peer;
        }
    }

    private final Map<Integer, Bed> byHash = new HashMap<>();
    private final ReferenceQueue<Object> collected = new ReferenceQueue<>();
    private int size;

    /**
     * Makes a pair's bed.
     *
     * @param byObject whether the pair is to last as long as its object. The bed then keeps all that the pair needs.
     */
    Bed add(Peer peer, boolean byObject) {
        Bed bed = byObject ? new ObjectBed(peer, collected) : new Bed(peer, peer, collected);
        bed.withSameHash = byHash.put(bed.hash, bed);
        size++;
        return bed;
    }

    void remove(Bed bed) {
        Bed before = requireNonNull(byHash.get(bed.hash));
        Bed after = bed.withSameHash;
        if (before.equals(bed) && after == null) {
            byHash.remove(bed.hash);
        } else if (before.equals(bed)) {
            byHash.put(bed.hash, requireNonNull(after));
        } else {
            while (!bed.equals(before.withSameHash)) {
                before = requireNonNull(before.withSameHash);
            }
            before.withSameHash = after;
        }
        size--;
    }

    @SuppressWarnings("ReferenceEquality") // A game's object may have an equals of its own.
    @Nullable
    Peer find(Object object) {
        for (Bed bed = byHash.get(System.identityHashCode(object)); bed != null; bed = bed.withSameHash) {
            Peer peer = bed.peer();
            if (peer != null && peer.object == object) {
                return peer;
            }
        }
        return null;
    }

    /** Returns a bed whose pair has been collected, or null. It may have been removed already. */
    @Nullable
    Bed pollCollected() {
        return (Bed) collected.poll();
    }

    int size() {
        return size;
    }
}
