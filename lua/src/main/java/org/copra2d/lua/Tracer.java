package org.copra2d.lua;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Copies the references among one sweep's dead pairs from Lua's heap to Java's, a {@link Vertex} at a time. */
final class Tracer {
    /** What a call into Lua counts for, beside the slots that it looks at. */
    private static final int CALL_EFFORT = 8;

    private final Collector collector;
    private final Peers peers;
    private final Deque<Vertex> waiting = new ArrayDeque<>();
    private Map<Integer, Vertex> parts = new HashMap<>();

    Tracer(Collector collector, Peers peers) {
        this.collector = collector;
        this.peers = peers;
    }

    /** Returns a dead or sleeping pair's vertex. A new one waits to be traced. */
    Vertex vertexOf(Peer peer) {
        if (peer.vertex == null) {
            peer.vertex = new Vertex(peer.id, peer);
            waiting.push(peer.vertex);
        }
        return peer.vertex;
    }

    boolean isDone() {
        return waiting.isEmpty();
    }

    /** Traces one of the vertices that wait, and returns the effort. */
    int traceNext() {
        return trace(waiting.pop());
    }

    /** Takes a dead or sleeping pair out of the graph, with all that it needs, and returns those pairs. */
    List<Peer> release(Peer peer) {
        Vertex start = vertexOf(peer);
        // Tracing can fail, so nothing changes until it is over.
        Set<Vertex> all = start.allNeeds(this::trace);
        all.add(start);
        List<Peer> released = new ArrayList<>();
        for (Vertex vertex : all) {
            if (vertex.peer != null) {
                released.add(vertex.peer);
                vertex.peer.vertex = null;
            }
            vertex.peer = null;
            vertex.needs.clear();
        }
        return released;
    }

    void endSweep() {
        waiting.clear();
        parts = new HashMap<>();
    }

    private int trace(Vertex vertex) {
        if (vertex.traced) {
            return 1;
        }
        int[] results;
        try {
            results = collector.trace(vertex.id);
        } catch (LuaException overflow) {
            waiting.push(vertex);
            throw overflow;
        }
        vertex.traced = true;
        for (int index = 1; index < results.length; index++) {
            int id = results[index];
            if (id < 0) {
                vertex.needs.add(parts.computeIfAbsent(id, this::newPart));
            } else {
                addIfDead(vertex, peers.withId(id));
            }
        }
        if (vertex.peer instanceof NodePeer held) {
            held.neighbours().forEach(neighbour -> addIfDead(vertex, peers.find(neighbour)));
        }
        return CALL_EFFORT + results[0] + vertex.needs.size();
    }

    private void addIfDead(Vertex vertex, @Nullable Peer need) {
        if (need != null && peers.isDead(need)) {
            vertex.needs.add(vertexOf(need));
        }
    }

    private Vertex newPart(int id) {
        Vertex part = new Vertex(id, null);
        waiting.push(part);
        return part;
    }
}
