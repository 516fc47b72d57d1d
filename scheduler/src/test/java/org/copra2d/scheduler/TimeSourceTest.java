package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TimeSourceTest {
    @Test
    void theSystemsSourceReadsTheMonotonicClock() {
        long before = System.nanoTime();
        long read = TimeSource.system().nanoTime();
        long after = System.nanoTime();

        assertThat(read - before).isBetween(0L, after - before);
    }
}
