package org.copra2d.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PacingTest {
    private static final long MS = 1_000_000;

    private final FakeTime time = new FakeTime();
    private final Pacing pacing = new Pacing(time, 60);

    @Test
    void withoutVsyncItPacesAtTheRate() {
        pacing.restart(50, false);

        assertThat(frames(100, MS)).isEqualTo(2_000 * MS);
        assertThat(pacing.interval()).isEqualTo(0.02);
    }

    @Test
    void vsyncThatBlocksIsLeftAloneEvenAfterTheDriverQueuesThreeFrames() {
        pacing.restart(50, true);

        frames(3, 0);
        frames(1_000, 20 * MS);

        assertThat(time.waited).isZero();
    }

    @Test
    void vsyncThatStopsBlockingGivesWayToPacingAtTheDisplaysRate() {
        pacing.restart(50, true);
        frames(100, 20 * MS);

        frames(2 * Pacing.SAMPLE_FRAMES, MS);

        assertThat(frames(100, MS)).isEqualTo(2_000 * MS);
    }

    @Test
    void aRestartGivesVsyncAnotherChance() {
        pacing.restart(50, true);
        frames(100, MS);
        time.waited = 0;

        pacing.restart(50, true);
        frames(100, 19 * MS);

        assertThat(time.waited).isZero();
    }

    @Test
    void aRestartInEveryFrameDoesNotHideThatVsyncFails() {
        for (int frame = 0; frame < Pacing.SAMPLE_FRAMES; frame++) {
            pacing.restart(50, true);
            frames(1, MS);
        }

        frames(10, MS);

        assertThat(time.waited).isGreaterThan(100 * MS);
    }

    @Test
    void aTurnWithNoSwapWaitsEvenWithVsync() {
        pacing.restart(50, true);

        pacing.afterIdleTurn();

        assertThat(time.waited).isEqualTo(20 * MS);
    }

    /** Runs frames whose work and swap take {@code nanos} each, and returns the time that all of them took. */
    private long frames(int count, long nanos) {
        long start = time.now;
        for (int frame = 0; frame < count; frame++) {
            time.now += nanos;
            pacing.afterFrame();
        }
        return time.now - start;
    }
}
