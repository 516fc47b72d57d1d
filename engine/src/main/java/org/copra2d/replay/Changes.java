package org.copra2d.replay;

import java.util.Arrays;

/** The slots that have changed since the last check, in the order of the walk. */
final class Changes {
    private NodeState[] states = new NodeState[64];
    private byte[] slots = new byte[64];
    private long[] before = new long[64];
    private int size;
    private int sudden;

    /** Gives a slot its new bits, and notes that. */
    void make(NodeState state, int slot, long bits) {
        if (size == states.length) {
            states = Arrays.copyOf(states, 2 * size);
            slots = Arrays.copyOf(slots, 2 * size);
            before = Arrays.copyOf(before, 2 * size);
        }
        states[size] = state;
        slots[size] = (byte) slot;
        before[size] = state.slots[slot];
        sudden += isSudden(size) ? 1 : 0;
        size++;
        state.slots[slot] = bits;
        state.changed |= 1L << slot;
    }

    void clear() {
        Arrays.fill(states, 0, size, null);
        size = 0;
        sudden = 0;
    }

    int size() {
        return size;
    }

    /** Returns how many are {@linkplain #isSudden sudden}. */
    int sudden() {
        return sudden;
    }

    /** Tells whether the slot stood still in the check before, as it does not in steady motion. */
    boolean isSudden(int change) {
        return (states[change].changedBefore >>> slots[change] & 1) == 0;
    }

    NodeState state(int change) {
        return states[change];
    }

    int slot(int change) {
        return slots[change];
    }

    long before(int change) {
        return before[change];
    }
}
