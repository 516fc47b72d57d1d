package org.copra2d.scheduler;

import java.util.Arrays;

/**
 * Numbered stacks of waiting timers, each as a slot, a due time, a place and an interval.
 *
 * <p>Items lie in chunks, which all the stacks draw from one primitive array. So emptying a stack reads memory
 * in runs, where a linked list would wait for the cache at every item; the garbage collector has nothing to trace; and
 * nothing is allocated except to grow. An item is known by its index, and a stack by its <em>top</em>: the index after
 * its newest item, or 0.
 */
final class Buckets {
    /** A slot shares a long with the interval, which leaves that room for 97 s. */
    static final int SLOT_BITS = 28;

    private static final int CHUNK_BITS = 4;
    private static final int CHUNK = 1 << CHUNK_BITS;
    private static final int STRIDE = 3;
    private static final int LONGS_PER_LINE = 8;
    private static final int NONE = -1;

    private final int[] tops;
    private final int[] chunkCounts;
    private long[] values = new long[0];

    /** By chunk: the top below it or, for a free chunk, the next free one. */
    private int[] chunkLinks = new int[0];

    private int usedChunks;
    private int freeChunk = NONE;

    @SuppressWarnings("UnusedVariable") // Storing a result keeps the compiler from dropping the reads.
    private long prefetched;

    Buckets(int count) {
        tops = new int[count];
        chunkCounts = new int[count];
    }

    /** Returns the first item of the chunk that ends at {@code top}. */
    static int chunkStart(int top) {
        return (top - 1) & -CHUNK;
    }

    int slot(int item) {
        return (int) values[STRIDE * item + 2] & ((1 << SLOT_BITS) - 1);
    }

    long due(int item) {
        return values[STRIDE * item];
    }

    long place(int item) {
        return values[STRIDE * item + 1];
    }

    /** Returns 0 for one that was too long to keep. */
    long interval(int item) {
        return values[STRIDE * item + 2] >>> SLOT_BITS;
    }

    int chunkCount(int bucket) {
        return chunkCounts[bucket];
    }

    void push(int bucket, int slot, long due, long place, long interval) {
        int item = tops[bucket];
        if ((item & (CHUNK - 1)) == 0) {
            item = pushChunk(bucket);
        }
        tops[bucket] = item + 1;
        values[STRIDE * item] = due;
        values[STRIDE * item + 1] = place;
        values[STRIDE * item + 2] = (interval >>> (Long.SIZE - SLOT_BITS) == 0 ? interval << SLOT_BITS : 0) | slot;
    }

    /** Takes a bucket's items out of it, and returns their top. They stay readable until their chunks are freed. */
    int take(int bucket) {
        int top = tops[bucket];
        tops[bucket] = 0;
        return top;
    }

    /** Reads from every cache line of a stack, so that the processor waits for many at once. */
    void prefetch(int top) {
        long sum = 0;
        for (int at = top; at != 0; at = chunkLinks[(at - 1) >> CHUNK_BITS]) {
            int first = chunkStart(at);
            for (int i = 0; i < CHUNK * STRIDE; i += LONGS_PER_LINE) {
                sum += values[first * STRIDE + i];
            }
        }
        prefetched = sum;
    }

    /** Gives an empty bucket back what is left of the items that were taken from it. */
    void restore(int bucket, int top) {
        tops[bucket] = top;
    }

    /** Frees the chunk that ends at {@code top} and was taken from a bucket, and returns the top below it. */
    int freeChunk(int bucket, int top) {
        int chunk = (top - 1) >> CHUNK_BITS;
        int below = chunkLinks[chunk];
        chunkCounts[bucket]--;
        chunkLinks[chunk] = freeChunk;
        freeChunk = chunk;
        return below;
    }

    /** Allocates what one more item may need. */
    void makeRoom() {
        if (freeChunk == NONE && usedChunks == chunkLinks.length) {
            // Little to spare, since that counts towards the size of every timer.
            int chunks = usedChunks + usedChunks / 16 + 4;
            values = Arrays.copyOf(values, chunks * CHUNK * STRIDE);
            // Last, since its length says that there is room, and memory may run out on the way.
            chunkLinks = Arrays.copyOf(chunkLinks, chunks);
        }
    }

    private int pushChunk(int bucket) {
        int chunk = freeChunk;
        if (chunk != NONE) {
            freeChunk = chunkLinks[chunk];
        } else {
            makeRoom();
            chunk = usedChunks++;
        }
        chunkCounts[bucket]++;
        chunkLinks[chunk] = tops[bucket];
        return chunk << CHUNK_BITS;
    }
}
