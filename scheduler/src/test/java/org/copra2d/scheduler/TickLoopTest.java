package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class TickLoopTest {
    private static final long MS = 1_000_000;

    private final Scheduler scheduler = new Scheduler();
    private final FakeTime time = new FakeTime();
    private final HandPool pool = new HandPool();
    private final TickLoop loop = new TickLoop(scheduler, time, 20, 3);

    @ParameterizedTest
    @ValueSource(ints = {1, 20, 60, 128, 165, 997})
    void tenMinutesOfTicksAreExactlyTenMinutesOnBothClocks(int rate) {
        TickLoop atRate = new TickLoop(scheduler, time, rate, 1);
        scheduler.after(600, dt -> atRate.stop());

        atRate.run();

        assertThat(scheduler.getStepCount()).isEqualTo(600L * rate);
        assertThat(scheduler.getTime()).isEqualTo(600);
        assertThat(time.now).isEqualTo(600_000 * MS);
    }

    @Test
    void lateWakeUpsDoNotAddUpEvenWhileTheClockWrapsAround() {
        long start = Long.MAX_VALUE - 500 * MS;
        time.now = start;
        time.oversleep = 7 * MS;
        scheduler.after(10, dt -> loop.stop());

        loop.run();

        assertThat(time.now - start).isEqualTo(10_007 * MS);
        assertThat(loop.getDroppedCount()).isZero();
    }

    @Test
    void anEarlyWakeUpRunsNoTick() {
        time.longestSleep = 9 * MS;

        assertThat(millisecondsOfTicks(3)).containsExactly(50L, 100L, 150L);
    }

    @Test
    void aStallWithinTheLimitIsMadeUp() {
        scheduler.after(0.05, dt -> time.now += 160 * MS);

        assertThat(millisecondsOfTicks(5)).containsExactly(50L, 210L, 210L, 210L, 250L);
        assertThat(loop.getDroppedCount()).isZero();
    }

    @Test
    void ticksPastTheLimitAreDroppedAndTheRestStayOnTheGrid() {
        scheduler.after(0.05, dt -> time.now += 1_010 * MS);

        assertThat(millisecondsOfTicks(5)).containsExactly(50L, 1_060L, 1_060L, 1_060L, 1_100L);
        assertThat(loop.getDroppedCount()).isEqualTo(17);
        assertThat(scheduler.getTime()).isEqualTo(0.25);
    }

    @Test
    void aStallOfYearsIsCountedAtTheHighestRate() {
        TickLoop fast = new TickLoop(scheduler, time, 10_000, 1);
        scheduler.after(0.0001, dt -> time.now += TimeUnit.DAYS.toNanos(10_000));
        scheduler.after(0.0002, dt -> fast.stop());

        fast.run();

        assertThat(fast.getDroppedCount()).isEqualTo(TimeUnit.DAYS.toSeconds(10_000) * 10_000 - 1);
    }

    @Test
    void stoppingCutsACatchUpShort() {
        scheduler.after(0.05, dt -> time.now += 160 * MS);

        assertThat(millisecondsOfTicks(2)).containsExactly(50L, 210L);
    }

    @Test
    void anotherThreadStopsItAndWhatItPostedFirstStillRuns() throws Exception {
        CompletableFuture<Void> ticking = new CompletableFuture<>();
        List<Thread> ranOn = new ArrayList<>();
        scheduler.post(() -> ticking.complete(null));
        time.standsStillAt = 50 * MS;
        Thread thread = new Thread(loop::run);
        thread.start();
        ticking.get();

        scheduler.post(() -> ranOn.add(Thread.currentThread()));
        loop.stop();
        thread.join();

        assertThat(ranOn).containsExactly(thread);
        assertThat(scheduler.getStepCount()).isOne();
    }

    @Test
    void anInterruptEndsItAndStaysSet() {
        scheduler.after(1, dt -> Thread.currentThread().interrupt());

        loop.run();

        assertThat(Thread.interrupted()).isTrue();
        assertThat(scheduler.getTime()).isEqualTo(1);
    }

    @Test
    void aFaultEndsItUnlessThereIsAnErrorHandler() {
        scheduler.every(0.05, dt -> {
            throw new ArithmeticException();
        });
        assertThatExceptionOfType(CallbackException.class).isThrownBy(loop::run);

        List<CallbackException> faults = new ArrayList<>();
        TickLoop second = new TickLoop(scheduler, time, 20, 3);
        scheduler.setErrorHandler(faults::add);
        scheduler.after(1, dt -> second.stop());
        second.run();

        assertThat(faults).hasSize(20);
    }

    @Test
    void onAPoolEachTurnAsksToBeWokenForTheNextTick() {
        CompletableFuture<Void> end = loop.runOn(pool);
        pool.runTurn();
        assertThat(pool.wait).isEqualTo(50 * MS);

        time.now = 112 * MS;
        pool.runTurn();

        assertThat(scheduler.getStepCount()).isEqualTo(2);
        assertThat(pool.wait).isEqualTo(38 * MS);
        assertThat(end).isNotDone();
    }

    @Test
    void onAPoolASlowLoopGivesItsThreadBackAfterEachTick() {
        scheduler.every(0, dt -> time.now += 50 * MS);
        CompletableFuture<Void> end = loop.runOn(pool);
        time.now = 150 * MS;

        pool.runTurn();

        assertThat(scheduler.getStepCount()).isOne();
        assertThat(pool.wait).isZero();
        assertThat(end).isNotDone();
    }

    @Test
    void onAPoolTheLoopOwnsTheSchedulerFromItsFirstTurn() throws Exception {
        CompletableFuture<Void> end = loop.runOn(pool);
        Thread worker = new Thread(pool::runTurn);
        worker.start();
        worker.join();

        assertThatIllegalStateException().isThrownBy(() -> scheduler.after(1, dt -> {}));
        assertThat(end).isNotDone();
    }

    @Test
    void onAPoolStoppingRunsWhatWasPostedAndLeavesNoTask() {
        List<String> ran = new ArrayList<>();
        CompletableFuture<Void> end = loop.runOn(pool);
        scheduler.post(() -> ran.add("save"));
        loop.stop();

        pool.runTurn();

        assertThat(ran).containsExactly("save");
        assertThat(end).isCompleted();
        assertThat(pool.turns).isEmpty();
    }

    @Test
    void onAPoolAFaultIsTheLoopsEnd() {
        scheduler.post(() -> {
            throw new ArithmeticException();
        });
        CompletableFuture<Void> end = loop.runOn(pool);
        time.now = 50 * MS;

        pool.runTurn();

        assertThat(end.handle((none, thrown) -> thrown).join()).hasCauseInstanceOf(ArithmeticException.class);
        assertThat(pool.turns).isEmpty();
    }

    @Test
    void aPoolThatIsShutDownEndsTheLoopExceptionally() {
        CompletableFuture<Void> end = loop.runOn(pool);
        pool.shutdown();

        pool.runTurn();

        assertThat(end.handle((none, thrown) -> thrown).join()).isInstanceOf(RejectedExecutionException.class);
    }

    @Test
    void aLoopRunsOnce() {
        loop.stop();
        loop.run();

        assertThatIllegalStateException().isThrownBy(loop::run).withMessageContaining("started before");
        assertThatIllegalStateException().isThrownBy(() -> loop.runOn(pool).join());
    }

    @Test
    void badSettingsAreRefusedByName() {
        for (int rate : new int[] {0, 10_001}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> new TickLoop(scheduler, time, rate, 1))
                    .withMessage("ticksPerSecond must be from 1 to 10,000, but is " + rate);
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new TickLoop(scheduler, time, 10_000, 0))
                .withMessage("maxCatchUp must be 1 or more, but is 0");
    }

    private List<Long> millisecondsOfTicks(int count) {
        List<Long> starts = new ArrayList<>();
        scheduler.timers().scheduleUpdate(dt -> starts.add(time.now / MS), 0);
        scheduler.after(count / 20.0, dt -> loop.stop());
        loop.run();
        return starts;
    }

    private static final class FakeTime implements TimeSource {
        long now;
        long oversleep;
        long longestSleep = Long.MAX_VALUE;
        long standsStillAt = -1;

        @Override
        public long nanoTime() {
            return now;
        }

        @Override
        public void sleep(long nanos) {
            if (now != standsStillAt) {
                now += Math.min(nanos, longestSleep) + oversleep;
            }
        }
    }

    /** Starts no thread, and runs a turn when the test says so. */
    private static final class HandPool extends ScheduledThreadPoolExecutor {
        final Queue<Runnable> turns = new ArrayDeque<>();
        long wait;

        HandPool() {
            super(0);
        }

        @Override
        public ScheduledFuture<?> schedule(Runnable turn, long delay, TimeUnit unit) {
            if (isShutdown()) {
                throw new RejectedExecutionException();
            }
            turns.add(turn);
            wait = unit.toNanos(delay);
            return null;
        }

        void runTurn() {
            turns.remove().run();
        }
    }
}
