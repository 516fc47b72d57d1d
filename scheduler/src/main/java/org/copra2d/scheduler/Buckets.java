package org.copra2d.scheduler;

import java.util.Arrays;

/**
 * Numbered stacks of items, each item an id and three longs.
 *
 * <p>Items lie in chunks of eight, which all the stacks draw from one pool of primitive arrays. So emptying a stack
 * reads memory in runs, where a linked list would wait for the cache at every item; the garbage collector has nothing
 * to trace; and nothing is allocated except to grow. An item is known by its index, and a stack by its <em>top</em>:
 * the index after its newest item, or 0.
 */
final class Buckets {
    private static final int CHUNK_BITS = 3;
    private static final int CHUNK = 1 << CHUNK_BITS;
    private static final int STRIDE = 3;
    private static final int NONE = -1;

    private final int[] tops;
    private final int[] chunkCounts;
    private long[] values = new long[0];
    private int[] ids = new int[0];

    // By chunk: its bucket, and the top below it or, for a free chunk, the next free one.
    private int[] chunkBuckets = new int[0];
    private int[] chunkLinks = new int[0];
    private int usedChunks;
    private int freeChunk = NONE;

    @SuppressWarnings("UnusedVariable") // Storing a result keeps the compiler from dropping the reads.
    private long fetched;

    Buckets(int count) {
        tops = new int[count];
        chunkCounts = new int[count];
    }

    /** Returns the first item of the chunk that ends at {@code top}. */
    static int chunkStart(int top) {
        return (top - 1) & -CHUNK;
    }

    int id(int item) {
        return ids[item];
    }

    long time(int item) {
        return values[STRIDE * item];
    }

    long tie(int item) {
        return values[STRIDE * item + 1];
    }

    long recurrence(int item) {
        return values[STRIDE * item + 2];
    }

    void put(int item, int id, long time, long tie, long recurrence) {
        ids[item] = id;
        values[STRIDE * item] = time;
        values[STRIDE * item + 1] = tie;
        values[STRIDE * item + 2] = recurrence;
    }

    int chunkCount(int bucket) {
        return chunkCounts[bucket];
    }

    /** Returns a new item, to be filled in. */
    int push(int bucket) {
        int item = tops[bucket];
        if ((item & (CHUNK - 1)) == 0) {
            item = pushChunk(bucket);
        }
        tops[bucket] = item + 1;
        return item;
    }

    /** Removes an item by moving its bucket's newest there, and returns the id of that one. */
    int remove(int item) {
        int bucket = chunkBuckets[item >> CHUNK_BITS];
        int last = tops[bucket] - 1;
        put(item, id(last), time(last), tie(last), recurrence(last));
        tops[bucket] = (last & (CHUNK - 1)) == 0 ? freeChunk(last + 1) : last;
        return id(item);
    }

    /** Takes a bucket's items out of it, and returns their top. They stay readable until their chunks are freed. */
    int take(int bucket) {
        int top = tops[bucket];
        tops[bucket] = 0;
        return top;
    }

    /** Reads from every chunk of a stack, so that the processor waits for the memory of many at once. */
    void fetch(int top) {
        long sum = 0;
        for (int at = top; at != 0; at = chunkLinks[(at - 1) >> CHUNK_BITS]) {
            int first = chunkStart(at);
            sum += id(first) + time(first) + time(first + CHUNK / 3) + tie(first + 2 * CHUNK / 3) + recurrence(at - 1);
        }
        fetched = sum;
    }

    /** Gives an empty bucket back what is left of the items that were taken from it. */
    void restore(int bucket, int top) {
        tops[bucket] = top;
    }

    /** Frees the chunk that ends at {@code top}, and returns the top below it. */
    int freeChunk(int top) {
        int chunk = (top - 1) >> CHUNK_BITS;
        int below = chunkLinks[chunk];
        chunkCounts[chunkBuckets[chunk]]--;
        chunkLinks[chunk] = freeChunk;
        freeChunk = chunk;
        return below;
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
        chunkBuckets[chunk] = bucket;
        chunkLinks[chunk] = tops[bucket];
        return chunk << CHUNK_BITS;
    }

    /** Allocates what one more item may need. */
    void makeRoom() {
        if (freeChunk == NONE && usedChunks == chunkLinks.length) {
            grow();
        }
    }

    private void grow() {
        // Little to spare, since that counts towards the size of every timer.
        int chunks = usedChunks + usedChunks / 16 + 16;
        chunkBuckets = Arrays.copyOf(chunkBuckets, chunks);
        ids = Arrays.copyOf(ids, chunks * CHUNK);
        values = Arrays.copyOf(values, chunks * CHUNK * STRIDE);
        // Last, since its length says that there is room, and memory may run out on the way.
        chunkLinks = Arrays.copyOf(chunkLinks, chunks);
    }
}
