package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SleepTest {
    @Test
    void windowsIsAskedOnlyForSleepsThatRaiseItsTimersResolution() {
        assertThat(LongStream.of(1, 1_900_000, 10_000_000, 16_600_000, 50_200_000)
                        .map(Sleep::millisOnWindows))
                .containsExactly(1L, 1L, 9L, 16L, 49L);
    }

    @Test
    void anInterruptEndsASleepAndStaysSet() {
        Thread.currentThread().interrupt();

        TimeSource.system().sleep(Long.MAX_VALUE);

        assertThat(Thread.interrupted()).isTrue();
    }
}
