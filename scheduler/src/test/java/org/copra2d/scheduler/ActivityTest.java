package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Activities that have been running for some steps, and so are called directly. */
class ActivityTest extends SchedulerFixture {
    private static final long TICKS = Ticks.of(FRAME, "a frame");

    private final Agenda a = owner("A");
    private final Agenda b = owner("B");

    private boolean inStep(int number) {
        return scheduler.getStepCount() == number;
    }

    @Test
    void oneThatEndsIsOverEvenIfItHasJustPausedItsOwner() {
        ActivityHandle plain = a.start(ticks -> !inStep(3));
        ActivityHandle pausing = b.start(ticks -> {
            if (inStep(3)) {
                b.pause();
            }
            return !inStep(3);
        });
        steps(2);
        assertThat(List.of(plain, pausing)).allMatch(ActivityHandle::isActive);
        steps(1);
        assertThat(List.of(plain, pausing)).noneMatch(ActivityHandle::isActive);
    }

    @Test
    void oneThatIsPausedJustBeforeItsTurnMakesThatTimeUp() {
        a.start(ticks -> {
            if (inStep(3)) {
                b.pause();
            }
            return true;
        });
        b.start(ticks -> log.add("" + ticks / TICKS));
        steps(5);
        b.resume();
        steps(2);
        logged("1 1 2 1");
    }

    @Test
    void oneOnRealTimeGoesOnInAPausedGameThoughNothingElseHasEverRun() {
        a.setRealTime(true);
        a.start(ticks -> log.add("" + ticks / TICKS));
        scheduler.updatePaused(FRAME);
        logged("1");
    }

    @Test
    void oneIsInterruptedFromAPauseUntilTheNextStepPreparesItAgain() {
        ActivityHandle handle = a.start(new Activity() {
            @Override
            public void prepare() {
                log.add("prepared");
            }

            @Override
            public boolean advance(long ticks) {
                return log.add("advanced");
            }
        });
        steps(2);
        assertThat(handle.isInterrupted()).isFalse();
        a.pause();
        a.resume();
        assertThat(handle.isInterrupted()).isTrue();
        steps(1);
        assertThat(handle.isInterrupted()).isFalse();
        logged("prepared advanced advanced prepared advanced");
    }

    @Test
    void oneThatIsGivenASavedTurnGoesBeforeThoseThatStartLater() {
        a.start(ticks -> log.add("saved")).setTurn(new Turn(100, 0, false));
        b.start(ticks -> log.add("later"));
        steps(1);
        logged("saved later");
    }

    @Test
    void aFaultNamesTheOwnerAndTheCallsAreStillCounted() {
        b.start(ticks -> {
            if (inStep(3)) {
                throw new IllegalStateException("broken");
            }
            return true;
        });
        steps(2);
        assertThatExceptionOfType(CallbackException.class)
                .isThrownBy(() -> steps(1))
                .withMessageContaining("an action of B");
        steps(1);
        b.forEachEntry(entry -> log.add("" + entry.calls()));
        logged("4");
    }

    @Test
    void aCrowdWithGapsIsCalledOnceEachInOrder() {
        List<Integer> called = new ArrayList<>();
        List<Integer> kept = new ArrayList<>();
        for (int i = 0; i < 10_000; i++) {
            int number = i;
            boolean keep = i % 7 != 0;
            a.start(ticks -> called.add(number) && keep);
            if (keep) {
                kept.add(i);
            }
        }
        steps(2);
        called.clear();
        steps(1);
        assertThat(called).isEqualTo(kept);
    }
}
