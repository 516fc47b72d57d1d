package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Looks inside the entries for what otherwise shows only as time or memory. */
class CostTest extends SchedulerFixture {
    @Test
    void aSteadyTimerIsCalledWithoutItsFieldsBeingWritten() {
        Timer timer = (Timer) scheduler.every(0.1, dt -> log.add("call"));
        steps(7);
        long due = timer.due;

        steps(640 - 7);

        assertThat(log).hasSize(100);
        assertThat(timer.due).isEqualTo(due);
    }

    @Test
    void aSteadyUpdateIsCalledWithoutItsFieldsBeingWritten() {
        timers.scheduleUpdate(this::tick, 0);
        steps(3);
        logged("1 2 3");
        assertThat(entries().get(0).lastCall).isEqualTo(Ticks.of(FRAME, "frame"));
    }

    @Test
    void entriesOfEveryKindThatComeAndGoUseTheSameRoomAgain() {
        Agenda owner = owner("owner");
        scheduler.getFixedStep().setInterval(FRAME);
        for (int round = 0; round < 200; round++) {
            owner.clear();
            owner.scheduleUpdate(this::tick, 0);
            owner.scheduleFixedUpdate(this::tick, 0);
            owner.start(ticks -> true);
            owner.every(0, this::tick);
            owner.everyInScriptPhase(0, 9, 0, this::tick);
            owner.after(0, this::tick);
            owner.every(FRAME, this::tick);
            steps(1);
            assertThat(entries()).hasSize(6).allMatch(entry -> entry.slot < 64);
        }
    }

    @Test
    void aSteadyActivityAndAnEveryStepTimerAreCalledDirectlyToo() {
        owner("owner").start(ticks -> true);
        scheduler.every(0, this::tick);
        steps(3);
        logged("1 2 3");
        assertThat(entries()).extracting(entry -> entry.lastCall).containsOnly(Ticks.of(FRAME, "frame"));
    }

    @Test
    void timersThatAreCancelledLongBeforeTheirTimeDoNotPileUp() {
        TimerHandle kept = scheduler.every(1, this::tick);
        for (int i = 0; i < 10_000; i++) {
            Timer passing = (Timer) scheduler.every(1 + i, say("cancelled"));
            assertThat(passing.slot).isLessThan(1000);
            passing.cancel();
        }
        steps(128);
        logged("64 128");
        assertThat(kept.calls()).isEqualTo(2);
    }

    @Test
    void aNewUpdateAmongThousandsMovesOnlyAFewOthers() {
        for (int i = 0; i < 5000; i++) {
            owner("owner").scheduleUpdate(dt -> {}, i / 5);
        }
        steps(1);
        // The first finds no hole, and leaves some for the others.
        owner("first").scheduleUpdate(dt -> {}, -1);
        steps(1);
        List<Entry> entries = entries();
        for (int priority = 50; priority < 1000; priority += 100) {
            int[] slots = entries.stream().mapToInt(entry -> entry.slot).toArray();
            owner("newcomer").scheduleUpdate(dt -> {}, priority);
            steps(1);
            assertThat(IntStream.range(0, slots.length).filter(i -> entries.get(i).slot != slots[i]))
                    .hasSizeLessThan(34);
        }
    }

    @Test
    void anUpdateThatIsResumedGoesBackToItsPlaceAndMovesNoOther() {
        List<Agenda> owners = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            owners.add(owner("owner " + i));
            owners.get(i).scheduleUpdate(dt -> {}, i % 3);
        }
        steps(1);
        List<Entry> entries = entries();
        List<Integer> slots = entries.stream().map(entry -> entry.slot).toList();

        for (Agenda owner : owners) {
            owner.pause();
            steps(1);
            owner.resume();
            steps(1);

            assertThat(entries).extracting(entry -> entry.slot).isEqualTo(slots);
        }
    }

    @Test
    void idsThatAreGivenBackAreUsedAgainBeforeThePoolGrowsMuch() {
        IdPool pool = new IdPool();
        for (int i = 0; i < 10_000; i++) {
            pool.take();
            pool.free(pool.take());
        }
        assertThat(pool.capacity()).isBetween(10_000, 11_500);
    }

    private List<Entry> entries() {
        List<Entry> entries = new ArrayList<>();
        scheduler.forEachEntry(entry -> entries.add((Entry) entry));
        return entries;
    }
}
