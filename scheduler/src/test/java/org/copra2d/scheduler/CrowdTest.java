package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** More entries than the reference model has, so that tables grow, get gaps and are swept. */
class CrowdTest extends SchedulerFixture {
    private final SplittableRandom random = new SplittableRandom(1);
    private final List<Member> called = new ArrayList<>();
    private int scheduled;

    private final class Member implements Updatable {
        final Agenda agenda = new Agenda(this);
        int priority;
        int order;
        boolean updating;
        long calls;

        void schedule(int newPriority) {
            agenda.unscheduleUpdate();
            agenda.scheduleOwnerUpdate(newPriority);
            priority = newPriority;
            order = scheduled++;
            updating = true;
            calls = 0;
        }

        @Override
        public void update(float dt) {
            called.add(this);
            calls++;
        }
    }

    @ParameterizedTest
    @CsvSource({"70, 3, 3", "130, 1000, 40", "700, 1000, 10", "700, 2, 400", "5000, 1, 3", "5000, 100000, 100"})
    void updatesRunInOrderHoweverTheyComeAndGo(int count, int priorities, int mostChanges) {
        List<Member> members = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            members.add(new Member());
            members.get(i).agenda.attach(scheduler);
            members.get(i).schedule(random.nextInt(priorities));
        }
        for (int step = 0; step < 100_000 / (count + 1000); step++) {
            called.clear();
            steps(1);
            List<Member> expected = members.stream()
                    .filter(member -> member.updating && !member.agenda.isPaused())
                    .sorted(Comparator.<Member>comparingInt(member -> member.priority)
                            .thenComparingInt(member -> member.order))
                    .toList();
            assertEquals(expected, called, "step " + step);
            for (int changes = random.nextInt(mostChanges + 1); changes > 0; changes--) {
                change(members.get(random.nextInt(count)), priorities);
            }
        }
        scheduler.forEachEntry(entry -> assertEquals(((Member) entry.agenda().getOwner()).calls, entry.calls()));
    }

    private void change(Member member, int priorities) {
        switch (random.nextInt(6)) {
            case 0 -> member.agenda.pause();
            case 1, 2 -> member.agenda.resume();
            case 3 -> {
                member.agenda.unscheduleUpdate();
                member.updating = false;
            }
            default -> member.schedule(random.nextInt(-1, priorities + 1));
        }
    }

    @Test
    void aCallbackMayScheduleSoManyUpdatesThatTheListGrowsUnderTheStep() {
        Agenda victim = owner("victim");
        timers.scheduleUpdate(
                dt -> {
                    if (scheduler.getStepCount() == 3) {
                        for (int i = 0; i < 100; i++) {
                            owner("newcomer").scheduleUpdate(ignored -> {}, 0);
                        }
                        victim.clear();
                    }
                },
                0);
        victim.scheduleUpdate(this::tick, 0);
        steps(4);
        logged("1 2");
    }

    @Test
    void aTimerThatEndsItselfAndSetsOffASweepIsStillNamedAndRobsNoOther() {
        Agenda tower = owner("the tower");
        Agenda wall = owner("the wall");
        tower.every(FRAME, dt -> {
            tower.clear();
            for (int i = 0; i < 3000; i++) {
                TimerHandle timer = wall.every(1, this::tick);
                assertThat(scheduler.getCallingOwner()).isEqualTo("the tower");
                timer.cancel();
            }
            throw new IllegalStateException();
        });
        wall.every(FRAME, this::tick);
        assertThatThrownBy(() -> steps(1))
                .hasMessageContaining("of the tower")
                .hasCauseInstanceOf(IllegalStateException.class);
        steps(2);
        logged("1 2 3");
    }

    @Test
    void timersKeepTheirTimesWhileOthersAreReplacedFromCallbacks() {
        TimerHandle[] handles = new TimerHandle[400];
        long[] nextCalls = new long[handles.length];
        for (int i = 0; i < handles.length; i++) {
            replace(handles, nextCalls, i);
        }
        for (int step = 1; step <= 200; step++) {
            steps(1);
            for (long next : nextCalls) {
                assertEquals(1, Long.signum(next - step));
            }
        }
    }

    private void replace(TimerHandle[] handles, long[] nextCalls, int index) {
        int frames = 1 + random.nextInt(1 << random.nextInt(12));
        nextCalls[index] = scheduler.getStepCount() + frames;
        handles[index] = scheduler.every(frames * FRAME, dt -> {
            assertEquals(nextCalls[index], scheduler.getStepCount());
            assertEquals((float) (frames * FRAME), dt);
            nextCalls[index] += frames;
            int other = random.nextInt(handles.length);
            handles[other].cancel();
            replace(handles, nextCalls, other);
        });
    }
}
