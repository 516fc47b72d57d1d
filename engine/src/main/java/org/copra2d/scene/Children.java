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
 * <p>They lie in an array with holes. A child that is added or reordered is only noted, and the order is repaired when
 * it is next needed. If few are out of place, each is put after its equals, and pushes its neighbours as far as the
 * nearest hole. If many are, all are sorted in O(n). Once long pushes have cost as much as a sort, a sort spreads holes
 * through the array. So a change costs about the same however many siblings there are, and few of them change their
 * index. While the array is {@linkplain #lend lent} no child moves in it: a repair takes a copy.
 */
final class Children {
    /** Moving this many children costs too little to be worth avoiding. */
    private static final int SHORT = 32;

    /** One child in this many may be out of place before sorting all is quicker than placing each. */
    private static final int FEW = 16;

    /** Spreading leaves a hole for this many children. */
    private static final int SPREAD = 4;

    private static final int ROW_BITS = 20;
    private static final int MAX_ROW = (1 << (ROW_BITS - 1)) - 1;
    private static final int MAX_Z_WITH_Y = Integer.MAX_VALUE >> ROW_BITS;

    private @Nullable Node[] nodes = new Node[4];

    /** The z at each index, which never falls. Holes have one too, and so do the children that are out of place. */
    private int[] zs = new int[4];

    /** Holds only nulls between repairs. */
    private @Nullable Node[] spare = new Node[0];

    private int end;
    private int count;
    private long arrivals;

    /** How far children have been pushed since the last sort, not counting short pushes. */
    private int pushed;

    private boolean lent;

    /** The number of quads that the parent itself drew in the last frame. */
    int parentQuads;

    /** In how many frames running the parent has been drawn afresh with no change inside it. */
    int rigidFrames;

    /** Made when many children are first drawn. */
    @Nullable
    Crowd crowd;

    /** Made by the first lookup among many. */
    @Nullable
    ChildIndex labelled;

    /** Those that are placed by a share of the parent's size, and some that were. */
    @Nullable
    List<Node> placedByShare;

    /** Made when a child is first out of place. */
    private @Nullable Reorders reorders;

    /** Made when a child is first looked up among holes. */
    private @Nullable Holes holes;

    /** Compares two children of one parent. */
    static int compare(Node a, Node b) {
        return zOf(a) != zOf(b) ? Integer.compare(zOf(a), zOf(b)) : Long.compare(a.arrival, b.arrival);
    }

    /** Returns what a child is sorted by. In a family that is sorted by y, the y is in the bits below its local z. */
    private static int zOf(Node child) {
        if ((child.flags & Flags.SORTED_BY_Y) == 0) {
            return child.localZ;
        }
        int z = Math.max(-MAX_Z_WITH_Y, Math.min(MAX_Z_WITH_Y, child.localZ));
        int row = Math.max(-MAX_ROW, Math.min(MAX_ROW, (int) Math.floor(child.y)));
        return (z << ROW_BITS) + MAX_ROW - row;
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
        if (end <= SHORT) {
            closeHoles();
        }
        if (count == end) {
            return child(place);
        }
        if (holes == null) {
            holes = new Holes();
        }
        return child(holes.indexOf(place, nodes, end));
    }

    /** Notes that another child, or none, or one with another z, is at an index. */
    private void changed(int index) {
        if (crowd != null) {
            crowd.replace(index);
        }
    }

    /**
     * Returns the sorted array for a walk that calls the game, up to {@link #end()} as it is now. A child that is removed
     * meanwhile becomes null in it, or stays with another parent or none.
     */
    @Nullable
    Node[] lend() {
        putInOrder();
        lent = true;
        return nodes;
    }

    /** Tells whether the children are still in an array that was lent. */
    boolean isIn(@Nullable Node[] order) {
        return nodes == order;
    }

    boolean isLent() {
        return lent;
    }

    void takeBack() {
        lent = false;
    }

    void add(Node child) {
        if (end == nodes.length && count <= end / 2) {
            putInOrder();
        }
        child.arrival = ++arrivals;
        append(child);
        count++;
        if (labelled != null) {
            labelled.add(child);
        }
    }

    void remove(Node child) {
        empty(child.index);
        count--;
        if (labelled != null) {
            labelled.remove(child);
        }
    }

    /** Puts a child last among those with its z. */
    void reorder(Node child) {
        child.arrival = ++arrivals;
        if (crowd != null) {
            crowd.restack(child.index);
        }
        if (labelled != null) {
            ChildIndex.reordered(child);
        }
        // Nobody may ever need the order, as under a hidden node, and the notes must not grow for ever.
        if (noteOutOfPlace(child) > 2 * end + SHORT) {
            putInOrder();
        }
    }

    /** Returns a copy, in order, which stays whole whatever happens to the tree. */
    List<Node> snapshot() {
        putInOrder();
        List<Node> copy = new ArrayList<>(count);
        for (int i = 0; i < end; i++) {
            if (nodes[i] != null) {
                copy.add(child(i));
            }
        }
        return Collections.unmodifiableList(copy);
    }

    /** Repairs the order, so that {@link #at} follows it, and closes the holes if there are many. */
    void putInOrder() {
        if (reorders != null && reorders.size() > 0) {
            if (spare.length < nodes.length) {
                spare = new Node[nodes.length];
            }
            if (reorders.size() <= 1 + count / FEW) {
                placeEach(reorders);
            }
            if (reorders.size() > 0) {
                sortAll(reorders);
            }
        }
        if (end - count > count / 2) {
            closeHoles();
        }
    }

    private void append(Node child) {
        int z = zOf(child);
        int lastZ = end == 0 ? z : zs[end - 1];
        reserve(end + 1);
        put(end++, child, Math.max(z, lastZ));
        if (z < lastZ || (reorders != null && reorders.size() > 0)) {
            noteOutOfPlace(child);
        }
    }

    /** Returns the number of notes. */
    private int noteOutOfPlace(Node child) {
        if (reorders == null) {
            reorders = new Reorders();
        }
        reorders.add(child.index, zOf(child));
        return reorders.size();
    }

    /** Takes the noted children out and puts them back in turn. If that gets costly, the rest are noted again. */
    private void placeEach(Reorders noted) {
        leaveLentArray();
        int taken = 0;
        // From the back, so that it is a child's last note that counts.
        for (int i = noted.size() - 1; i >= 0; i--) {
            if (nodes[noted.indexAt(i)] != null) {
                spare[taken++] = nodes[noted.indexAt(i)];
                empty(noted.indexAt(i));
            }
        }
        noted.clear();
        while (end > 0 && nodes[end - 1] == null) {
            countHole(--end, -1);
        }
        while (taken > 0) {
            Node child = Objects.requireNonNull(spare[--taken]);
            spare[taken] = null;
            if (pushed > count) {
                append(child);
            } else {
                insert(child);
            }
        }
    }

    private void insert(Node child) {
        reserve(end + 1);
        int above = firstAbove(zOf(child));
        int distance = 0;
        while (nodes[above + distance] != null && (distance >= above || nodes[above - 1 - distance] != null)) {
            distance++;
        }
        boolean down = distance < above && nodes[above - 1 - distance] == null;
        int index = down ? above - 1 - distance : above + distance;
        if (index == end) {
            end++;
        } else {
            countHole(index, -1);
        }
        int step = down ? 1 : -1;
        for (int i = 0; i < distance; i++, index += step) {
            put(index, child(index + step), zs[index + step]);
        }
        put(index, child, zOf(child));
        pushed += Math.max(0, distance - SHORT);
    }

    /** Returns the index from which the children are drawn after their parent. They must be in order. */
    int firstInFront() {
        return firstAbove(-1);
    }

    /** Returns the first index with a higher z, or the end. */
    private int firstAbove(int z) {
        int low = 0;
        int high = end;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (zs[middle] > z) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    private void sortAll(Reorders order) {
        boolean spread = pushed > count;
        pushed = 0;
        order.sortAll(nodes, zs, end);
        reserve(spread ? count + count / SPREAD : count);
        @Nullable Node[] before = nodes;
        nodes = spare.length < before.length ? new Node[before.length] : spare;
        int index = 0;
        if (crowd != null) {
            crowd.beginSort();
        }
        for (int i = 0; i < count; i++, index++) {
            if (spread && i > 0 && order.zAt(i) > order.zAt(i - 1)) {
                // A child only ever arrives after its equals, so that is where holes go, with a z that it sorts below.
                for (; index < i + i / SPREAD; index++) {
                    zs[index] = order.zAt(i - 1) + 1;
                    changed(index);
                }
            }
            Node child = Objects.requireNonNull(before[order.indexAt(i)]);
            nodes[index] = child;
            zs[index] = order.zAt(i);
            if (index != order.indexAt(i)) {
                child.index = index;
                if (crowd != null) {
                    crowd.move(child, order.indexAt(i), index);
                }
            }
        }
        if (crowd != null) {
            crowd.endSort();
        }
        order.clear();
        if (!lent) {
            Arrays.fill(before, 0, end, null);
        }
        spare = lent ? new Node[0] : before;
        lent = false;
        endAt(index);
    }

    private void closeHoles() {
        if (count == end) {
            return;
        }
        leaveLentArray();
        int filled = 0;
        for (int i = 0; i < end; i++) {
            if (nodes[i] != null && filled++ < i) {
                put(filled - 1, child(i), zs[i]);
            }
        }
        endAt(filled);
    }

    /** Finishes a rearrangement of the whole array. */
    private void endAt(int newEnd) {
        for (int i = newEnd; i < end; i++) {
            nodes[i] = null;
            changed(i);
        }
        end = newEnd;
        if (holes != null) {
            holes.forget();
        }
    }

    private void reserve(int length) {
        if (nodes.length < length) {
            nodes = Arrays.copyOf(nodes, 2 * nodes.length);
            zs = Arrays.copyOf(zs, nodes.length);
        }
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

    private void empty(int index) {
        nodes[index] = null;
        countHole(index, 1);
        changed(index);
    }

    private void countHole(int index, int change) {
        if (holes != null) {
            holes.add(index, change);
        }
    }

    private void put(int index, Node child, int z) {
        nodes[index] = child;
        zs[index] = z;
        child.index = index;
        changed(index);
    }
}
