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
 * <p>Adding, removing and reordering leave holes and disorder. Disorder is sorted out when the order is next needed.
 * Holes are closed only when enough removals or lookups have gone by to pay for it, so a run of those in any mix takes
 * O(log n) each. While the array is {@linkplain #lend lent} no child moves in it: tidying takes a copy.
 */
final class Children {
    /** In an array up to this long, closing the holes is as quick as counting them. */
    private static final int SHORT = 32;

    /** Its length is a power of two. */
    private @Nullable Node[] nodes = new Node[4];

    private @Nullable Node[] spare = new Node[0];
    private int end;
    private int count;
    private long arrivals;
    private int highestZ = Integer.MIN_VALUE;
    private boolean sorted = true;
    private boolean lent;
    private @Nullable KeptSprites kept;

    /** Made when a child is first looked up among holes. */
    private @Nullable Holes holes;

    private int lookupsAmongHoles;

    /** Compares two children of one parent. */
    static int compare(Node a, Node b) {
        return a.place.localZ != b.place.localZ
                ? Integer.compare(a.place.localZ, b.place.localZ)
                : Long.compare(a.place.arrival, b.place.arrival);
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

    /** Returns the child that has {@code place} others before it. */
    Node get(int place) {
        putInOrder();
        if (count < end && holes != null && ++lookupsAmongHoles < end / 4) {
            return child(holes.indexOf(place));
        }
        if (count < end) {
            closeHoles();
            if (holes == null && end > SHORT) {
                holes = new Holes(nodes.length);
            }
        }
        return child(place);
    }

    /** Returns what draws the plain sprites, once there have been enough children for it to pay. */
    @Nullable
    KeptSprites kept() {
        if (kept == null && count >= KeptSprites.MIN_CHILDREN) {
            kept = new KeptSprites();
        }
        return kept;
    }

    /** Notes that what is drawn at an index has changed. */
    void changed(int index) {
        if (kept != null) {
            kept.change(index);
        }
    }

    /**
     * Returns the sorted array for a walk that calls the game, up to {@link #end()} as it is now. A child that is removed
     * meanwhile becomes null in it, or stays with another parent or none.
     */
    @Nullable
    Node[] lend() {
        putInOrder();
        if (end - count > count / 2) {
            closeHoles();
        }
        lent = true;
        return nodes;
    }

    /** Tells whether the children are still in an array that was lent. */
    boolean isIn(@Nullable Node[] order) {
        return nodes == order;
    }

    void takeBack() {
        lent = false;
    }

    void add(Node child) {
        if (end == nodes.length) {
            closeHoles();
            if (end > nodes.length / 2) {
                nodes = Arrays.copyOf(nodes, nodes.length * 2);
                holes = null;
            }
        }
        child.place.arrival = ++arrivals;
        moveTo(end, child);
        nodes[end++] = child;
        count++;
        sorted &= child.place.localZ >= highestZ;
        highestZ = Math.max(highestZ, child.place.localZ);
    }

    void remove(Node child) {
        nodes[child.place.index] = null;
        count--;
        child.leavePage();
        changed(child.place.index);
        if (holes != null) {
            holes.add(child.place.index);
        }
    }

    /** Puts a child last among those with its z. */
    void reorder(Node child) {
        if (sorted && !lent && child.place.localZ >= highestZ) {
            remove(child);
            add(child);
        } else {
            child.place.arrival = ++arrivals;
            sorted = false;
            changed(child.place.index);
        }
    }

    /** Returns a copy, in order, which stays whole whatever happens to the tree. */
    List<Node> snapshot() {
        putInOrder();
        if (end - count > count) {
            closeHoles();
        }
        List<Node> copy = new ArrayList<>(count);
        for (int i = 0; i < end; i++) {
            if (nodes[i] != null) {
                copy.add(child(i));
            }
        }
        return Collections.unmodifiableList(copy);
    }

    private void putInOrder() {
        if (!sorted) {
            closeHoles();
            leaveLentArray();
            if (spare.length < end) {
                spare = new Node[nodes.length];
            }
            sort(0, end);
            Arrays.fill(spare, 0, end, null);
            sorted = true;
            highestZ = end == 0 ? Integer.MIN_VALUE : child(end - 1).place.localZ;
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
        int filled = 0;
        for (int i = 0; i < end; i++) {
            Node child = nodes[i];
            if (child != null) {
                put(filled++, child);
            }
        }
        Arrays.fill(nodes, filled, end, null);
        lookupsAmongHoles = 0;
        if (holes != null) {
            holes.clear(end);
        }
        end = filled;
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
        if (child.place.index != index) {
            moveTo(index, child);
        }
    }

    private void moveTo(int index, Node child) {
        child.place.index = index;
        child.leavePage();
        changed(index);
    }
}
