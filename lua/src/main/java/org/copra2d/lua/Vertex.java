package org.copra2d.lua;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Java's copy of references in Lua's heap. It stands for a pair that no script can reach, or for Lua values between such
 * pairs, and holds what those refer to. So Java's collector keeps exactly what a pair that it keeps has need of.
 */
final class Vertex {
    /** The pair's id, or a negative number. */
    final int id;

    final List<Vertex> needs = new ArrayList<>(0);

    @Nullable
    Peer peer;

    /** Whether {@link #needs} has been filled in. */
    boolean traced;

    Vertex(int id, @Nullable Peer peer) {
        this.id = id;
        this.peer = peer;
    }

    Vertex copyFor(Peer other) {
        Vertex copy = new Vertex(id, other);
        copy.needs.addAll(needs);
        copy.traced = traced;
        return copy;
    }

    /** Returns all that it needs, however indirectly, which includes itself only if it is on a cycle. */
    Set<Vertex> allNeeds(Consumer<Vertex> beforeFollowing) {
        Set<Vertex> found = new HashSet<>();
        Deque<Vertex> left = new ArrayDeque<>();
        for (Vertex vertex = this; vertex != null; vertex = left.pollLast()) {
            beforeFollowing.accept(vertex);
            vertex.needs.stream().filter(found::add).forEach(left::add);
        }
        return found;
    }
}
