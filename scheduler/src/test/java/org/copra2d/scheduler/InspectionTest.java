package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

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

    record Shot(float speed) {}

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

    private static String describe(Scheduled entry) {
        return entry.phase() + " key " + entry.key() + " every " + entry.interval() + " in " + entry.remaining()
                + " calls " + entry.calls() + (entry.isPaused() ? " paused" : "") + (entry.isRealTime() ? " real" : "");
    }

    @Test
    void eachKindOfEntryDescribesItself() {
        Agenda agenda = new Agenda("owner");
        Selector callback = new Unit().trigger();
        Activity activity = ticks -> true;
        agenda.attach(scheduler);
        scheduler.getFixedStep().setInterval(0.25);
        agenda.scheduleFixedUpdate(callback, 0);
        agenda.start(activity);
        agenda.scheduleUpdate(callback, 0);
        agenda.schedule(callback, 0.75, "reload").useRealTime();
        agenda.scheduleOnce(callback, 5).pause();
        agenda.everyInScriptPhase(0, 9, 0, callback);
        scheduler.update(0.5);
        scheduler.update(0.5);

        List<Scheduled> entries = new ArrayList<>();
        agenda.forEachEntry(entries::add);

        assertThat(entries)
                .map(InspectionTest::describe)
                .containsExactly(
                        "FIXED_UPDATES key null every 0.25 in NaN calls 4",
                        "ACTIVITIES key null every NaN in NaN calls 2",
                        "UPDATES key null every 0.0 in NaN calls 2",
                        "TIMERS key reload every 0.75 in 0.5 calls 1 real",
                        "TIMERS key null every NaN in 5.0 calls 0 paused",
                        "SCRIPT_TIMERS key null every 0.0 in 0.0 calls 2");
        assertThat(entries)
                .map(Scheduled::callback)
                .containsExactly(callback, activity, callback, callback, callback, callback);
        agenda.detach();
        assertThat(entries.get(0).interval()).isNaN();
    }

    @Test
    void anAgendaTellsItsState() {
        Agenda agenda = new Agenda("owner");
        assertThat(List.of(agenda.isAttached(), agenda.isPaused(), agenda.isHeld(), agenda.isRealTime()))
                .containsOnly(false);
        agenda.attach(scheduler);
        agenda.pause();
        agenda.setHeld(true);
        agenda.setRealTime(true);
        agenda.setTimeScale(0.1f);
        scheduler.setTimeScale(0.7f);
        assertThat(List.of(agenda.isAttached(), agenda.isPaused(), agenda.isHeld(), agenda.isRealTime()))
                .containsOnly(true);
        assertThat(agenda.getTimeScale()).isEqualTo(0.1);
        assertThat(scheduler.getTimeScale()).isEqualTo(0.7);
    }

    @Test
    void anOwnersOwnUpdateIsShownAsACallbackThatCallsIt() {
        List<Float> dts = new ArrayList<>();
        Agenda agenda = new Agenda((Updatable) dts::add);
        agenda.scheduleOwnerUpdate(0);
        agenda.forEachEntry(entry -> ((Selector) entry.callback()).call(7));
        assertThat(dts).containsExactly(7f);
        assertThatIllegalStateException()
                .isThrownBy(() -> new Agenda("a rock").scheduleOwnerUpdate(0))
                .withMessageContaining("a rock is not Updatable");
    }

    @Test
    void anObserverSeesBothEndsOfEveryCallOfWhatRepeatsSteadily() {
        StringBuilder log = new StringBuilder();
        scheduler.timers().scheduleUpdate(dt -> log.append("update"), 0);
        scheduler.every(1, dt -> log.append("timer"));
        scheduler.update(1);
        scheduler.setObserver(new StepObserver() {
            @Override
            public void beforePhase(StepPhase phase) {}

            @Override
            public void beforeCall(Scheduled entry) {
                log.append("(").append(entry.calls());
            }

            @Override
            public void afterCall() {
                log.append(")");
            }
        });
        scheduler.update(1);
        assertThat(log.toString()).isEqualTo("updatetimer(1update)(1timer)");
    }

    @Test
    void constructorsAnonymousClassesAndLambdasHaveReadableMethodNames() {
        Unit anonymous = new Unit() {};
        Updatable lambda = dt -> {};
        assertThat(Scheduled.nameOf((Selector) Shot::new)).endsWith("Shot::new");
        assertThat(Scheduled.nameOf(anonymous.trigger())).matches("InspectionTest\\$\\d+::fire");
        assertThat(Scheduled.nameOf((Selector) lambda::update)).isEqualTo("Updatable::update");
        assertThat(Scheduled.nameOf("an action")).isEqualTo("an action");
    }
}
