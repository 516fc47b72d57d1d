package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Posting, and the thread that owns a scheduler. */
class PostTest extends SchedulerFixture {
    private final Agenda a = owner("A");

    private static Throwable thrownOnAnotherThread(Runnable work) {
        return CompletableFuture.supplyAsync(() -> catchThrowable(work::run), task -> new Thread(task).start())
                .join();
    }

    @Test
    void aPostMadeByAPostedFunctionWaitsForTheNextStep() {
        a.after(
                0,
                dt -> scheduler.post(() -> {
                    tick(0);
                    scheduler.post(() -> tick(0));
                }));
        steps(2);
        logged("1 2");
    }

    @Test
    void postsWithAndWithoutAnOwnerShareOneOrder() {
        scheduler.post(() -> log.add("1"));
        a.post(() -> log.add("2"));
        scheduler.post(() -> log.add("3"));
        a.executor().execute(() -> log.add("4"));
        a.pause();
        steps(2);
        logged("1 2 3 4");
    }

    @Test
    void anOwnersPostsAreDroppedWhenItIsCleared() {
        a.post(() -> log.add("dropped"));
        scheduler.post(() -> log.add("free"));
        a.clear();
        a.post(() -> log.add("later"));
        steps(1);
        logged("free later");
    }

    @Test
    void anOwnersPostsWaitWhileItIsDetached() {
        a.post(() -> log.add("1"));
        a.detach();
        a.post(() -> log.add("2"));
        steps(1);
        logged("");
        a.attach(scheduler);
        steps(1);
        logged("1 2");
    }

    @Test
    void postedFunctionsCanRunWithoutAStep() {
        scheduler.every(0, say("timer"));
        scheduler.post(() -> log.add("posted"));
        scheduler.runPosted();
        logged("posted");
    }

    @Test
    void aMillionPostsMayWaitAndTheNextIsRefused() {
        int[] runs = {0};
        Runnable count = () -> runs[0]++;
        for (int i = 0; i < Scheduler.MAX_WAITING_POSTS; i++) {
            scheduler.post(count);
        }
        assertThatExceptionOfType(RejectedExecutionException.class)
                .isThrownBy(() -> scheduler.post(count))
                .withMessageContaining("1,000,000");
        assertThatExceptionOfType(RejectedExecutionException.class).isThrownBy(() -> a.post(count));

        steps(1);
        a.post(count);
        steps(1);
        assertThat(runs[0]).isEqualTo(1_000_001);
    }

    @Test
    void aDetachedOwnerHasTheSameLimit() {
        a.detach();
        Runnable nothing = () -> {};
        for (int i = 0; i < Scheduler.MAX_WAITING_POSTS; i++) {
            a.post(nothing);
        }
        assertThatExceptionOfType(RejectedExecutionException.class).isThrownBy(() -> a.post(nothing));
    }

    @Test
    @Tag("slow")
    void postsFromManyThreadsAllRunInEachThreadsOrder() {
        int[] next = new int[4];
        List<Thread> threads = new ArrayList<>();
        for (int t = 0; t < next.length; t++) {
            int mine = t;
            Timers target = t % 2 == 0 ? a : timers;
            threads.add(new Thread(() -> {
                for (int i = 0; i < 20_000; i++) {
                    int number = i;
                    target.post(() -> assertThat(next[mine]++).isEqualTo(number));
                }
            }));
        }
        threads.forEach(Thread::start);
        while (threads.stream().anyMatch(Thread::isAlive)) {
            steps(1);
            a.detach();
            a.attach(scheduler);
        }
        steps(1);
        assertThat(next).containsOnly(20_000);
    }

    @Test
    void everyChangeFromAnotherThreadIsRefusedAndPointsToPost() {
        TimerHandle timer = a.schedule(this::tick, 0);
        steps(1);
        List<Runnable> changes = List.of(
                () -> scheduler.after(0, this::tick),
                () -> scheduler.setTimeScale(0),
                () -> a.schedule(this::tick, 9),
                () -> a.unschedule(this::tick),
                () -> a.scheduleUpdate(this::tick, 0),
                () -> a.start(ticks -> log.add("activity")),
                () -> a.setTimeScale(0),
                () -> new Agenda("new").attach(scheduler),
                () -> scheduler.setObserver(null),
                () -> scheduler.setErrorHandler(null),
                () -> scheduler.getFixedStep().setInterval(1),
                () -> scheduler.getFixedStep().setMaxSteps(1),
                () -> scheduler.getFixedStep().onStep(step -> {}),
                () -> a.forEachEntry(entry -> {}),
                () -> a.setRealTime(true),
                () -> a.unschedule("key"),
                () -> a.setHeld(true),
                scheduler::getCallingOwner,
                scheduler::getCallingEntry,
                a::unscheduleUpdate,
                a::unscheduleAll,
                a::pause,
                a::resume,
                a::detach,
                a::clear,
                timer::cancel,
                timer::pause,
                timer::resume,
                timer::catchUp);
        for (Runnable change : changes) {
            assertThat(thrownOnAnotherThread(change))
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContaining("post");
        }
        steps(1);
        logged("1 2");
    }

    @Test
    void theThreadThatRanTheLastStepOwnsTheScheduler() {
        assertThat(thrownOnAnotherThread(() -> scheduler.after(0, this::tick))).isNull();
        assertThat(thrownOnAnotherThread(() -> steps(1))).isNull();
        assertThatIllegalStateException().isThrownBy(() -> scheduler.after(0, this::tick));
        scheduler.claimThread();
        scheduler.after(0, this::tick);
        steps(1);
        logged("1 2");
    }

    @Test
    void aDetachedAgendaIsFreeForAnyThread() {
        steps(1);
        a.detach();
        assertThat(thrownOnAnotherThread(() -> a.after(0, this::tick))).isNull();
        a.attach(scheduler);
        steps(1);
        logged("2");
    }

    @Test
    void aStepInsideAStepIsRefusedOnAnyThread() {
        AtomicReference<Throwable> nested = new AtomicReference<>();
        AtomicReference<Throwable> concurrent = new AtomicReference<>();
        scheduler.after(0, dt -> {
            nested.set(catchThrowable(() -> scheduler.update(5)));
            concurrent.set(thrownOnAnotherThread(() -> scheduler.update(5)));
            scheduler.after(0, this::tick);
        });
        steps(2);
        assertThat(nested.get()).isInstanceOf(IllegalStateException.class);
        assertThat(concurrent.get()).isInstanceOf(IllegalStateException.class);
        assertThat(scheduler.getTime()).isEqualTo(2 * FRAME);
        logged("2");
    }

    @Test
    void movingAnOwnerDoesNotCountItsWaitingFunctionsAgainAndDroppedOnesDoNotCount() {
        Agenda moved = owner("moved");
        for (int i = 0; i < Scheduler.MAX_WAITING_POSTS / 2; i++) {
            moved.post(() -> {});
        }
        moved.detach();
        moved.attach(scheduler);
        moved.clear();
        for (int i = 0; i < Scheduler.MAX_WAITING_POSTS / 2; i++) {
            moved.post(() -> {});
        }

        scheduler.post(() -> log.add("posted"));
        steps(1);

        assertThat(log).containsExactly("posted");
    }

    @Test
    void anExecutorDropsAllThatItIsGivenOnceItsOwnerHasBeenCleared() {
        Executor old = a.executor();
        old.execute(() -> log.add("early"));
        steps(1);
        a.clear();
        old.execute(() -> log.add("late"));
        a.executor().execute(() -> log.add("new"));
        steps(1);
        logged("early new");
    }

    @Test
    void runningThePostsCannotBeNestedAndLeavesTheSchedulerFreeToStep() {
        scheduler.post(
                () -> log.add(catchThrowable(scheduler::runPosted).getClass().getSimpleName()));
        scheduler.runPosted();
        scheduler.after(0, this::tick);
        steps(1);
        logged("IllegalStateException 1");
    }

    @Test
    void anotherThreadMayNotListTheEntriesEvenIfThereAreNone() {
        steps(1);
        assertThat(thrownOnAnotherThread(() -> scheduler.forEachEntry(entry -> {})))
                .isInstanceOf(IllegalStateException.class);
    }
}
