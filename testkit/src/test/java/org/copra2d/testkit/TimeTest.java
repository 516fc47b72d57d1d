package org.copra2d.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.scene.Scene;
import org.copra2d.scheduler.TimerHandle;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@GameTest
class TimeTest {
    private final Scene scene = new Scene();
    private final List<Float> deltas = new ArrayList<>();

    @BeforeEach
    void start(GameDriver game) {
        game.start(scene);
        scene.schedule(deltas::add);
    }

    @AtEveryRate(hz = {1, 7, 30, 59, 60, 144, 165})
    void aSecondFiresAOneSecondTimerAndNoLessDoes(GameDriver game) {
        TimerHandle timer = scene.scheduleOnce(dt -> {}, 1);
        TimerHandle later = scene.scheduleOnce(dt -> {}, 1.000001);
        game.advance(0.333);
        game.advance(0.666999);
        assertThat(timer.isActive()).isTrue();
        game.advance(0.000001);
        assertThat(timer.isActive()).isFalse();
        assertThat(later.isActive()).isTrue();
    }

    @AtEveryRate(hz = 165, jitter = false)
    void theFramesOfAnOddRateAddUpToASecond(GameDriver game) {
        TimerHandle timer = scene.scheduleOnce(dt -> {}, 2);
        game.advanceFrames(165);
        assertThat(timer.remaining()).isEqualTo(1);
        game.advance(1);
        assertThat(deltas).hasSize(330);
    }

    @Test
    void onlyTheLastFrameIsCutShort(GameDriver game) {
        game.advance(0.04);
        game.advanceFrames(1);
        game.advance(0);
        game.advanceFrames(0);
        assertThat(deltas).containsExactly(1 / 60f, 1 / 60f, 1 / 150f, 1 / 60f, 0f);
    }

    @Test
    void waitingStopsAtTheFirstFrameInWhichTheConditionHolds(GameDriver game) {
        TimerHandle timer = scene.scheduleOnce(dt -> {}, 1.2);
        assertThat(game.advanceUntil("it fires", 10, () -> !timer.isActive())).isEqualTo(1.2);
        assertThat(game.advanceUntil("it fires", 10, () -> !timer.isActive())).isZero();
        assertThat(deltas).hasSize(72);
    }

    @AtEveryRate
    void theBoundIsExactAndItsFailureSaysWhatWasAwaited(GameDriver game) {
        TimerHandle timer = scene.scheduleOnce(dt -> {}, 2);
        assertThatThrownBy(() -> game.advanceUntil("the boss comes", 1.999, () -> !timer.isActive()))
                .isInstanceOf(AssertionError.class)
                .hasMessage("Waited 1.999 s until the boss comes, but it did not happen");
        assertThat(game.advanceUntil("the boss comes", 0.001, () -> !timer.isActive()))
                .isEqualTo(0.001);
    }

    @Test
    void aGameThatEndsCannotPassForOneInWhichNothingHappened(GameDriver game) {
        scene.scheduleOnce(dt -> game.getDirector().end(), 1);
        assertThatThrownBy(() -> game.advanceUntil("never", 5, () -> false)).hasMessageEndingWith("game ended first");
        assertThatThrownBy(() -> game.advance(1)).hasMessageContaining("the game has ended");
        assertThat(game.advanceUntil("it ends", 5, game.getDirector()::hasEnded))
                .isZero();
    }

    @Test
    void anInterruptStopsALongAdvance(GameDriver game) {
        scene.scheduleOnce(dt -> Thread.currentThread().interrupt(), 1);
        try {
            assertThatThrownBy(() -> game.advance(3600)).hasMessageContaining("interrupted");
        } finally {
            Thread.interrupted();
        }
        assertThat(deltas).hasSize(60);
    }

    @Test
    void badArgumentsAreNamedAndRunNoFrame(GameDriver game) {
        assertThatIllegalArgumentException().isThrownBy(() -> game.advance(-1)).withMessageMatching("seconds.*-1.0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.advanceFrames(-2))
                .withMessageMatching("count.*-2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.advanceUntil("never", Double.POSITIVE_INFINITY, () -> false))
                .withMessageMatching("withinSeconds.*Infinity");
        assertThat(deltas).isEmpty();
    }
}
