package org.copra2d.scene;

import org.copra2d.internal.math.Bounds;

/** What a {@link Crowd} knows about 64 children that lie side by side. Each set has a bit for each of their slots. */
final class Block {
    static final int SIZE = Long.SIZE;

    private static final int FIT_CHANGES = 4 * SIZE;

    /** Whose quads are out of date. */
    long stale;

    /** Whose box is. */
    long unmeasured;

    /** Where the last frame had another child, or the same one with another z. */
    long replaced;

    /** Whose box meets the crowd's view, and whose meets the area around that. */
    long near;

    long around;

    /** Who drew any quads in the last frame, and who drew more than one. */
    long drawn;

    private long several;

    /** Around all the boxes. It only grows, until so many have changed that fitting it again is paid for. */
    final Bounds bounds = new Bounds();

    private int changes;

    /** The left, bottom, right and top of each box. */
    private final float[] boxes = new float[4 * SIZE];

    /** The quads that each drew, and that each was measured to have. */
    private final int[] counts = new int[SIZE];

    private final int[] measured = new int[SIZE];

    Block() {
        for (int slot = 0; slot < SIZE; slot++) {
            setBox(slot, bounds);
        }
    }

    private static long with(long set, int slot, boolean member) {
        return (set & ~(1L << slot)) | (member ? 1L : 0) << slot;
    }

    /** Returns the slots before one, which may be 64. */
    static long before(int slot) {
        return slot >= SIZE ? -1 : slot <= 0 ? 0 : (1L << slot) - 1;
    }

    void setBox(int slot, Bounds box) {
        // One endless box keeps all the ancestors from being culled, so its end is worth a fit.
        changes += boxes[4 * slot + 2] == Float.MAX_VALUE && !box.isEndless() ? FIT_CHANGES : 0;
        setBox(slot, box.minX, box.minY, box.maxX, box.maxY);
    }

    private void setBox(int slot, float left, float bottom, float right, float top) {
        boxes[4 * slot] = left;
        boxes[4 * slot + 1] = bottom;
        boxes[4 * slot + 2] = right;
        boxes[4 * slot + 3] = top;
        bounds.add(left, bottom, right, top);
        changes++;
    }

    /** Copies what has been measured of the children to a block that is only read by {@link #take}. */
    void copyTo(Block other) {
        System.arraycopy(boxes, 0, other.boxes, 0, boxes.length);
        System.arraycopy(measured, 0, other.measured, 0, SIZE);
        other.unmeasured = unmeasured;
    }

    /** Takes over what has been measured of a child that comes to a slot from elsewhere. */
    void take(int slot, Block from, int fromSlot) {
        float[] known = from.boxes;
        int at = 4 * fromSlot;
        setBox(slot, known[at], known[at + 1], known[at + 2], known[at + 3]);
        measured[slot] = from.measured[fromSlot];
        unmeasured = with(unmeasured, slot, (from.unmeasured >>> fromSlot & 1) != 0);
        replace(slot);
    }

    /** Notes that the last frame's quads of a slot are of no more use. */
    void replace(int slot) {
        replaced |= 1L << slot;
        stale |= 1L << slot;
    }

    int measuredQuads() {
        int sum = 0;
        for (int quads : measured) {
            sum += quads;
        }
        return sum;
    }

    /** Returns by how many a child's measured quads have grown. */
    int setMeasured(int slot, int quads) {
        int growth = quads - measured[slot];
        measured[slot] = quads;
        return growth;
    }

    /** Has an endless box that may have been sorted away count at once. */
    void doubtEndless() {
        changes += bounds.isEndless() ? FIT_CHANGES : 0;
    }

    void fitIfDue() {
        if (changes >= FIT_CHANGES) {
            changes = 0;
            bounds.clear();
            for (int at = 0; at < boxes.length; at += 4) {
                bounds.add(boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3]);
            }
        }
    }

    /** Returns those of some slots whose box meets an area. */
    long meeting(long slots, Bounds area) {
        if (slots == 0 || !bounds.meets(area)) {
            return 0;
        }
        if (area.holds(bounds)) {
            return slots;
        }
        long apart = 0;
        for (long waiting = slots; waiting != 0; waiting &= waiting - 1) {
            int slot = Long.numberOfTrailingZeros(waiting);
            // The signs say it, with no branch for the processor to guess wrong.
            int signs = Float.floatToRawIntBits(area.maxX - boxes[4 * slot])
                    | Float.floatToRawIntBits(area.maxY - boxes[4 * slot + 1])
                    | Float.floatToRawIntBits(boxes[4 * slot + 2] - area.minX)
                    | Float.floatToRawIntBits(boxes[4 * slot + 3] - area.minY);
            apart |= (long) (signs >>> 31) << slot;
        }
        return slots & ~apart;
    }

    /** Says that some slots are about to be drawn as they are now. */
    void clean(long slots) {
        stale &= ~slots;
        replaced &= ~slots;
    }

    int countAt(int slot) {
        return counts[slot];
    }

    /** Returns the quads that some slots drew. */
    int countOf(long slots) {
        int count = Long.bitCount(drawn & slots);
        for (long waiting = several & slots; waiting != 0; waiting &= waiting - 1) {
            count += counts[Long.numberOfTrailingZeros(waiting)] - 1;
        }
        return count;
    }

    void setCount(int slot, int quads) {
        counts[slot] = quads;
        drawn = with(drawn, slot, quads > 0);
        several = with(several, slot, quads > 1);
    }
}
