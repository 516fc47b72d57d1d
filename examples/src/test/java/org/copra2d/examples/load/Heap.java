package org.copra2d.examples.load;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.List;
import org.copra2d.desktop.testing.Program;

/** Measures the live heap. */
final class Heap {
    private Heap() {}

    /** Collects, and returns the bytes that were left. They are exact only in a JVM like {@link #exactJvm}'s. */
    static long liveBytes() {
        List<MemoryPoolMXBean> pools = ManagementFactory.getMemoryPoolMXBeans();
        // The second collection takes what only cleared weak references led to.
        System.gc();
        System.gc();
        return pools.stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
    }

    /** Describes a JVM with a heap of this size, whose collector leaves no dead object behind. */
    static ProcessBuilder exactJvm(int megabytes, Class<?> main, String... arguments) {
        ProcessBuilder builder = Program.java(main, arguments);
        builder.command().addAll(1, List.of("-Xmx" + megabytes + "m", "-XX:MarkSweepAlwaysCompactCount=1"));
        return builder;
    }
}
