package org.copra2d.scheduler;

import java.util.Arrays;

/**
 * Hands out small integers, going round the free ones in order.
 *
 * <p>Ids index arrays of references, and the garbage collector pays for each stretch of such an array that is written
 * to. Taking the most recently freed id would write all over it; this way, neighbours are written together. A sixteenth
 * is kept free, so a search takes constant time on average.
 */
final class IdPool {
    /** One bit for each id, set while it is in use. */
    private long[] words = new long[0];

    private int cursor;
    private int used;

    /** Returns the number above every id so far. */
    int capacity() {
        return words.length * Long.SIZE;
    }

    boolean isEmpty() {
        return used == 0;
    }

    /** Tells whether taking an id would make the pool grow. */
    boolean isCrowded() {
        return used >= capacity() - capacity() / 16;
    }

    void makeRoom() {
        if (isCrowded()) {
            int length = words.length;
            words = Arrays.copyOf(words, length + length / 16 + 1);
            cursor = length;
        }
    }

    int take() {
        makeRoom();
        while (words[cursor] == -1L) {
            cursor = cursor + 1 == words.length ? 0 : cursor + 1;
        }
        int bit = Long.numberOfTrailingZeros(~words[cursor]);
        words[cursor] |= 1L << bit;
        used++;
        return cursor * Long.SIZE + bit;
    }

    void free(int id) {
        words[id / Long.SIZE] &= ~(1L << (id % Long.SIZE));
        used--;
    }
}
