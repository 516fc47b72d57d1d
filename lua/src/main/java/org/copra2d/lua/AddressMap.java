package org.copra2d.lua;

/** Finds an id by the address of a Lua value, with no boxing. It is a hash table with linear probing, at most half full. */
final class AddressMap {
    static final int ABSENT = -1;

    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    /** 0 marks a free slot. */
    private long[] addresses = new long[64];

    private int[] ids = new int[64];
    private int size;

    /** Returns the id, or {@link #ABSENT}. So it does for 0, which is the address of numbers, booleans and nil. */
    int get(long address) {
        int slot = slotOf(address);
        return addresses[slot] == 0 ? ABSENT : ids[slot];
    }

    void put(long address, int id) {
        int slot = slotOf(address);
        ids[slot] = id;
        if (addresses[slot] == 0) {
            addresses[slot] = address;
            if (++size > addresses.length / 2) {
                grow();
            }
        }
    }

    void remove(long address) {
        int hole = slotOf(address);
        if (addresses[hole] == 0) {
            return;
        }
        size--;
        int mask = addresses.length - 1;
        // A search stops at a free slot, so each later entry whose search passes the hole moves into it.
        for (int slot = (hole + 1) & mask; addresses[slot] != 0; slot = (slot + 1) & mask) {
            if (((slot - home(addresses[slot])) & mask) >= ((slot - hole) & mask)) {
                addresses[hole] = addresses[slot];
                ids[hole] = ids[slot];
                hole = slot;
            }
        }
        addresses[hole] = 0;
    }

    /** Returns the slot that has the address, or else the free one where it belongs. */
    private int slotOf(long address) {
        int slot = home(address);
        while (addresses[slot] != address && addresses[slot] != 0) {
            slot = (slot + 1) & (addresses.length - 1);
        }
        return slot;
    }

    private int home(long address) {
        return (int) ((address * GOLDEN_RATIO) >>> Long.numberOfLeadingZeros(addresses.length - 1L));
    }

    private void grow() {
        long[] oldAddresses = addresses;
        int[] oldIds = ids;
        ids = new int[2 * oldIds.length];
        addresses = new long[ids.length];
        size = 0;
        for (int slot = 0; slot < oldAddresses.length; slot++) {
            if (oldAddresses[slot] != 0) {
                put(oldAddresses[slot], oldIds[slot]);
            }
        }
    }
}
