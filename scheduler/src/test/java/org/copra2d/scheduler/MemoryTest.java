package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class MemoryTest extends SchedulerFixture {
    private long calls;

    private void count(float dt) {
        calls++;
    }

    @Test
    @Tag("slow")
    void aSteadyStepAllocatesNothing() {
        for (int i = 0; i < 500; i++) {
            Agenda owner = owner("owner");
            owner.setTimeScale(i % 2 == 0 ? 1 : 0.5);
            owner.scheduleUpdate(this::count, i % 7);
            owner.schedule(this::count);
            owner.every(0.01 * (1 + i % 300), this::count);
            owner.every(0.004, this::count).catchUp();
            owner.everyInScriptPhase(0.1, Scheduler.REPEAT_FOREVER, 0, this::count);
            owner.start(ticks -> true);
        }
        // One long step has everything due at once, which takes the buffers to their full size.
        steps(1, 6);
        steps(100, 1 / 60f);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;

        // The JIT compiler may allocate on this thread now and then; a step that allocates does so in every round.
        for (int round = 0; round < 3 || (round < 60 && least > 0); round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            steps(200, 1 / 60f);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(least).isZero();
        assertThat(calls).isGreaterThan(1_000_000);
    }

    @Test
    void aCancelledTimerLetsGoOfItsCallbackEvenIfItsHandleIsKept() {
        StringBuilder receiver = new StringBuilder();
        WeakReference<Object> reference = new WeakReference<>(receiver);
        TimerHandle timer = timers.schedule(receiver::append, 1000);
        receiver = null;

        timer.cancel();

        assertCollected(reference);
        assertThat(timer.isActive()).isFalse();
    }

    @Test
    void theSchedulerHoldsNothingOfADetachedOwnerEvenBeforeTheNextStep() {
        StringBuilder owner = new StringBuilder();
        WeakReference<Object> reference = new WeakReference<>(owner);
        Agenda agenda = new Agenda(owner);
        agenda.attach(scheduler);
        agenda.scheduleUpdate(owner::append, 0);
        agenda.every(0, owner::append);
        agenda.every(0.001, owner::append).catchUp();
        agenda.start(ticks -> true);
        steps(1);
        agenda.post(owner::reverse);
        agenda.every(0, owner::append);

        agenda.detach();
        agenda = null;
        owner = null;

        assertCollected(reference);
        assertThat(scheduler.getTimerCount()).isZero();
    }

    @Test
    void whatRanSteadilyAndThenEndedItselfIsLetGo() {
        List<Object> receivers = new ArrayList<>();
        List<Object> handles = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            Agenda agenda = owner("owner");
            Selector ending = dt -> {
                if (scheduler.getStepCount() == 4) {
                    agenda.clear();
                    agenda.detach();
                }
            };
            switch (i) {
                case 0 -> handles.add(agenda.every(FRAME, ending));
                case 1 -> handles.add(agenda.every(2 * FRAME, ending));
                case 2 -> agenda.scheduleUpdate(ending, 0);
                default ->
                    handles.add(agenda.start(ticks -> {
                        ending.call(0);
                        return true;
                    }));
            }
            receivers.add(agenda);
        }
        var references = receivers.stream().map(WeakReference::new).toList();
        receivers.clear();

        steps(2);
        steps(1, 0);
        steps(1, 2 * FRAME);

        references.forEach(MemoryTest::assertCollected);
        assertThat(handles).hasSize(3);
    }

    @Test
    void whatWasMovedBySweepingOrFellBehindInALongStepIsLetGoToo() {
        StringBuilder receiver = new StringBuilder();
        WeakReference<Object> reference = new WeakReference<>(receiver);
        Agenda first = owner("first");
        first.scheduleUpdate(this::count, 0);
        timers.scheduleUpdate(receiver::append, 1);
        timers.every(FRAME, receiver::append);
        receiver = null;
        steps(2);
        first.clear();
        steps(1);
        timers.unscheduleUpdate();

        scheduler.after(0, dt -> timers.unscheduleAll());
        scheduler.update(10);

        assertCollected(reference);
    }

    @Test
    void anOwnerThatIsLeftAttachedWithNothingToDoIsLetGo() {
        for (int i = 0; i < 10; i++) {
            Agenda passing = owner("passing");
            passing.every(1, this::count);
            passing.detach();
        }
        Agenda forgotten = owner("forgotten");
        WeakReference<Object> reference = new WeakReference<>(forgotten);
        forgotten.after(0, this::count);
        forgotten = null;
        scheduler.every(1, this::count);

        steps(1);

        assertCollected(reference);
    }

    private static void assertCollected(WeakReference<Object> reference) {
        System.gc();
        assertThat(reference.get()).isNull();
    }
}
