package org.copra2d.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.function.IntConsumer;

public final class Allocations {
    private static final int MIN_ROUNDS = 5;
    private static final int MAX_ROUNDS = 60;

    private Allocations() {}

    /**
     * Checks that a round of this many frames, which are given their numbers, allocates nothing once it is steady. The
     * JVM allocates on this thread as it links and compiles, but a frame that allocates does so in every round.
     */
    public static void assertNoneInSteady(int frames, IntConsumer frame) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long bytes = -1;
        for (int round = 0; round < MIN_ROUNDS || (round < MAX_ROUNDS && bytes != 0); round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < frames; i++) {
                frame.accept(round * frames + i);
            }
            bytes = threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(bytes).as("bytes allocated in %d frames", frames).isZero();
    }
}
