package org.copra2d.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A node's children, in drawing order: by local z, and then by when they were added or given that z.
 *
 * <p>Adding, removing and reordering take constant time. They leave holes and disorder, which {@link #tidy()} clears
 * when the order is next needed. While the array is {@linkplain #lend lent} no child moves in it: tidying takes a copy.
 */
final class Children {
    private @Nullable Node[] nodes = new Node[4];
    private @Nullable Node[] spare = new Node[0];
    private int end;
    private int count;
    private long arrivals;
    private int highestZ = Integer.MIN_VALUE;
    private boolean sorted = true;
    private boolean lent;

    /** Compares two children of one parent. */
    static int compare(Node a, Node b) {
        return a.localZ != b.localZ ? Integer.compare(a.localZ, b.localZ) : Long.compare(a.arrival, b.arrival);
    }

    int count() {
        return count;
    }

    /** Returns the index after the last child. Up to it, {@link #at} gives each child once, and nulls. */
    int end() {
        return end;
    }

    @Nullable
    Node at(int index) {
        return nodes[index];
    }

    /**
     * Returns the tidied array for a walk that calls the game, up to {@link #end()} as it is now. A child that is removed
     * meanwhile becomes null in it, or stays with another parent or none.
     */
    @Nullable
    Node[] lend() {
        tidy();
        lent = true;
        return nodes;
    }

    void takeBack() {
        lent = false;
    }

    void add(Node child) {
        if (end == nodes.length) {
            closeHoles();
            if (end > nodes.length / 2) {
                nodes = Arrays.copyOf(nodes, nodes.length * 2);
            }
        }
        child.arrival = ++arrivals;
        put(end++, child);
        count++;
        sorted &= child.localZ >= highestZ;
        highestZ = Math.max(highestZ, child.localZ);
    }

    void remove(Node child) {
        nodes[child.index] = null;
        count--;
    }

    /** Puts a child last among those with its z. */
    void reorder(Node child) {
        child.arrival = ++arrivals;
        sorted = false;
    }

    /** Returns a copy, in order, which stays whole whatever happens to the tree. */
    List<Node> snapshot() {
        tidy();
        List<Node> copy = new ArrayList<>(end);
        for (int i = 0; i < end; i++) {
            copy.add(child(i));
        }
        return Collections.unmodifiableList(copy);
    }

    void tidy() {
        closeHoles();
        if (!sorted) {
            leaveLentArray();
            if (spare.length < end) {
                spare = new Node[nodes.length];
            }
            sort(0, end);
            Arrays.fill(spare, 0, end, null);
            sorted = true;
            highestZ = end == 0 ? Integer.MIN_VALUE : child(end - 1).localZ;
        }
    }

    /** A merge sort of our own, since games that sort by depth do so in every frame and the JDK's allocates. */
    private void sort(int from, int to) {
        if (to - from < 2) {
            return;
        }
        int middle = (from + to) >>> 1;
        sort(from, middle);
        sort(middle, to);
        if (compare(child(middle - 1), child(middle)) < 0) {
            return;
        }
        System.arraycopy(nodes, from, spare, from, middle - from);
        int right = middle;
        int write = from;
        for (int left = from; left < middle; left++) {
            Node lower = Objects.requireNonNull(spare[left]);
            while (right < to && compare(child(right), lower) < 0) {
                put(write++, child(right++));
            }
            put(write++, lower);
        }
    }

    private void closeHoles() {
        if (count == end) {
            return;
        }
        leaveLentArray();
        int kept = 0;
        for (int i = 0; i < end; i++) {
            Node child = nodes[i];
            if (child != null) {
                put(kept++, child);
            }
        }
        Arrays.fill(nodes, kept, end, null);
        end = kept;
    }

    private void leaveLentArray() {
        if (lent) {
            nodes = nodes.clone();
            lent = false;
        }
    }

    private Node child(int index) {
        return Objects.requireNonNull(nodes[index]);
    }

    private void put(int index, Node child) {
        nodes[index] = child;
        child.index = index;
    }
}
