package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.copra2d.scheduler.Scheduler.REPEAT_FOREVER;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The order of a step, and changes from inside it. */
class StepOrderTest extends SchedulerFixture {
    private final Agenda a = owner("A");
    private final Agenda b = owner("B");

    @Test
    void thePhasesRunInOrderWhateverTheOrderOfScheduling() {
        scheduler.post(() -> log.add("posted"));
        a.everyInScriptPhase(0, REPEAT_FOREVER, 0, say("script-every-step"));
        a.everyInScriptPhase(0, 0, 0, say("script-due"));
        a.every(0, say("every-step"));
        a.after(FRAME, say("due"));
        a.scheduleUpdate(say("update"), Integer.MIN_VALUE);
        a.start(ticks -> log.add("activity"));
        steps(1);
        logged("activity update due every-step script-due script-every-step posted");
    }

    @Test
    void aChangedPriorityHoldsFromTheNextStep() {
        a.scheduleUpdate(
                dt -> {
                    log.add("A");
                    a.scheduleUpdate(say("A"), 2);
                },
                0);
        b.scheduleUpdate(say("B"), 1);
        steps(2);
        logged("A B B A");
    }

    @Test
    void manyUpdatesKeepTheirOrderThroughChurn() {
        record Update(Agenda owner, int priority, String name) {}
        SplittableRandom random = new SplittableRandom(3);
        List<Update> expected = new ArrayList<>();
        for (int step = 0; step < 30; step++) {
            for (int i = random.nextInt(300); i > 0; i--) {
                Update update = new Update(owner("owner"), random.nextInt(-20, 20), step + "." + i);
                update.owner().scheduleUpdate(say(update.name()), update.priority());
                expected.add(update);
            }
            for (int i = random.nextInt(expected.size() / 2 + 1); i > 0; i--) {
                expected.remove(random.nextInt(expected.size())).owner().detach();
            }
            expected.sort(Comparator.comparingInt(Update::priority));
            steps(1);
            logged(String.join(" ", expected.stream().map(Update::name).toList()));
        }
    }

    @Test
    @Tag("slow")
    void aHundredThousandTimersDueAtOnceRunAsTheyWereScheduled() {
        assertOrderOfTimersDueAtOnce(100_000);
    }

    @Test
    void aFewThousandTimersDueAtOnceRunAsTheyWereScheduled() {
        assertOrderOfTimersDueAtOnce(3000);
    }

    private void assertOrderOfTimersDueAtOnce(int count) {
        int[] next = {0};
        for (int i = 0; i < count; i++) {
            int mine = i;
            scheduler.every(1, dt -> assertThat(next[0]++ % count).isEqualTo(mine));
        }
        steps(2, 1);
        assertThat(next[0]).isEqualTo(2 * count);
    }

    @Test
    void pausingAndLeavingKeepAPlaceAndANewcomerTakesItsOnEntering() {
        Agenda late = new Agenda("late");
        late.every(0, say("late"));
        a.every(0, say("A"));
        b.every(0, say("B"));
        late.attach(scheduler);
        a.pause();
        a.detach();
        a.attach(scheduler);
        a.resume();
        steps(1);
        logged("A B late");
    }

    @Test
    void anAgendaGoesLastInAnotherSchedulerAndKeepsItsTimeLeft() {
        a.after(1, say("A"));
        scheduler.update(0.75);
        Scheduler other = new Scheduler();
        other.update(100);
        other.after(5, say("never"));
        other.after(0.25, say("native"));
        a.detach();
        a.attach(other);
        scheduler.update(5);
        logged("");
        other.update(0.25);
        logged("native A");
    }

    @Test
    void whatIsPausedInAStepStopsAtOnceAndOnlyUpdatesMissTheirTurn() {
        a.start(ticks -> {
            b.pause();
            b.resume();
            return false;
        });
        b.start(ticks -> log.add("activity:" + Ticks.toSeconds(ticks)));
        b.scheduleUpdate(dt -> log.add("update:" + dt), 0);
        b.after(0.25, dt -> log.add("due:" + dt));
        b.every(0, dt -> log.add("every-step:" + dt));
        scheduler.update(0.25);
        logged("");
        scheduler.update(0.25);
        logged("activity:0.5 update:0.25 due:0.5 every-step:0.5");
    }

    @Test
    void anActivityLearnsThatItHasBeenInterrupted() {
        ActivityHandle[] handle = new ActivityHandle[1];
        handle[0] = a.start(ticks -> {
            log.add("" + handle[0].isInterrupted());
            a.pause();
            a.resume();
            return log.add("" + handle[0].isInterrupted());
        });
        steps(2);
        logged("false true false true");
        assertThat(handle[0].isActive()).isTrue();
    }

    @Test
    void orderIsDecidedInTheSchedulersTimeAndDtIsTheOwners() {
        a.setTimeScale(0.5);
        TimerHandle slow = a.after(0.5, dt -> log.add("slow:" + dt));
        b.after(0.75, say("earlier"));
        b.after(1, say("tie"));
        assertThat(slow.remaining()).isEqualTo(0.5);
        scheduler.update(2);
        logged("earlier slow:1.0 tie");
        assertThat(a.getTime()).isEqualTo(1);
    }

    @Test
    void atScaleZeroUpdatesRunWithNoTimeAndTimersWait() {
        a.setTimeScale(0);
        a.scheduleUpdate(this::tickWithDt, 0);
        a.after(0.25, say("timer"));
        steps(1, 100);
        a.setTimeScale(1);
        steps(1, 0.25);
        logged("1:0.0 2:0.25 timer");
    }

    @Test
    void updatesThatArriveOneByOneAllGoOnRunning() {
        for (int count = 1; count <= 12; count++) {
            owner("owner").scheduleUpdate(say("update"), 0);
            steps(2);
            assertThat(log).hasSize(2 * count);
            log.clear();
        }
    }
}
