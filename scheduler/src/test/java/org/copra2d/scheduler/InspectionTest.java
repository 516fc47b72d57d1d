package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class InspectionTest {
    private final Scheduler scheduler = new Scheduler();

    static class Unit {
        void fire(float dt) {}

        static void spawn(float dt) {}

        Selector trigger() {
            return this::fire;
        }
    }

    static class Tank extends Unit {}

    private List<Object> owners() {
        List<Object> owners = new ArrayList<>();
        scheduler.forEachEntry(entry -> owners.add(entry.agenda().getOwner()));
        return owners;
    }

    private Agenda attached(String owner) {
        Agenda agenda = new Agenda(owner);
        agenda.after(1, dt -> {});
        agenda.attach(scheduler);
        return agenda;
    }

    @Test
    void aMethodIsNamedAfterItsReceiversClass() {
        Selector spawn = Tank::spawn;
        assertThat(Scheduled.nameOf(new Tank().trigger())).isEqualTo("Tank::fire");
        assertThat(Scheduled.nameOf(new Unit().trigger())).isEqualTo("Unit::fire");
        assertThat(Scheduled.nameOf(spawn)).isEqualTo("InspectionTest$Unit::spawn");
    }

    @Test
    void aLambdaSaysWhereItWasWritten() {
        // The constants make the class file hold a long and a double, which take two places each.
        int line = new Throwable().getStackTrace()[0].getLineNumber();
        Selector first = dt -> scheduler.update(dt * 0.123 + 12_345_678_901L);
        Selector second = dt -> {};
        String place = "lambda in InspectionTest.aLambdaSaysWhereItWasWritten:";
        assertThat(Scheduled.nameOf(first)).isEqualTo(place + (line + 1));
        assertThat(Scheduled.nameOf(second)).isEqualTo(place + (line + 2));
        assertThat(LineFinder.firstLine(getClass(), "no/Such", "method")).isZero();
    }

    @Test
    void aSelectorOfItsOwnClassCanNameItself() {
        class Plain implements Selector {
            @Override
            public void call(float dt) {}
        }
        class Script extends Plain {
            @Override
            public String toString() {
                return "boss.lua:12";
            }
        }
        assertThat(Scheduled.nameOf(new Script())).isEqualTo("boss.lua:12");
        assertThat(Scheduled.nameOf(new Plain())).isEqualTo(Plain.class.getName());
    }

    @Test
    void entriesAreListedWhileTheirAgendaIsAttachedPausedOrNot() {
        Agenda a = attached("a");
        Agenda b = attached("b");
        Agenda c = attached("c");
        c.pause();
        assertThat(owners()).containsExactly("a", "b", "c");
        b.detach();
        assertThat(owners()).containsExactly("a", "c");
        scheduler.update(1);
        assertThat(owners()).containsExactly("c");
        a.scheduleUpdate(dt -> {}, 0);
        a.after(1, dt -> {});
        b.attach(scheduler);
        c.clear();
        assertThat(owners()).containsExactly("a", "a", "b");
    }

    @Test
    void anObserverSeesEveryPhaseAndBothEndsOfEveryCall() {
        List<String> log = new ArrayList<>();
        Agenda agenda = new Agenda("owner");
        agenda.attach(scheduler);
        agenda.scheduleFixedUpdate(dt -> {}, 0);
        agenda.start(ticks -> false);
        agenda.scheduleUpdate(dt -> {}, 0);
        agenda.after(0, dt -> {
            throw new IllegalStateException();
        });
        agenda.everyInScriptPhase(0, 1, 0, dt -> {});
        scheduler.setErrorHandler(fault -> log.add("threw"));
        scheduler.setObserver(new StepObserver() {
            @Override
            public void beforePhase(StepPhase phase) {
                log.add(phase.name());
            }

            @Override
            public void beforeCall(Scheduled entry) {
                log.add("(" + entry.phase().name().charAt(0));
            }

            @Override
            public void afterCall() {
                log.add(")");
            }
        });
        scheduler.update(1 / 60.0);
        scheduler.setObserver(null);
        scheduler.update(1 / 60.0);

        assertThat(String.join(" ", log))
                .isEqualTo("TIMERS FIXED_UPDATES (F ) ACTIVITIES (A ) UPDATES (U ) TIMERS (T threw )"
                        + " SCRIPT_TIMERS (S ) POSTS");
    }
}
