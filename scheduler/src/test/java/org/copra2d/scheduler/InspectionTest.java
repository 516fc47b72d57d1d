package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class InspectionTest {
    private final Scheduler scheduler = new Scheduler();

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
        assertThat(owners()).containsExactly("b", "a", "a");
    }

    @Test
    void anAgendaIsListedWheneverItHasEntriesHoweverOftenItHasBeenIdle() {
        SplittableRandom random = new SplittableRandom(2);
        List<Agenda> agendas = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            agendas.add(attached("" + i));
        }
        for (int i = 0; i < 500; i++) {
            Agenda agenda = agendas.get(random.nextInt(agendas.size()));
            switch (random.nextInt(5)) {
                case 0 -> agenda.clear();
                case 1 -> agenda.after(1, dt -> {});
                case 2 -> agenda.detach();
                case 3 -> scheduler.update(0);
                default -> {
                    agenda.detach();
                    agenda.attach(scheduler);
                }
            }
            assertThat(owners()).hasSize(scheduler.getTimerCount());
        }
    }

    @Test
    void anObserverThatIsChangedDuringAStepHearsWholeStepsOnly() {
        List<StepPhase> heard = new ArrayList<>();
        StepObserver observer = new StepObserver() {
            @Override
            public void beforePhase(StepPhase phase) {
                heard.add(phase);
            }

            @Override
            public void beforeCall(Scheduled entry) {}

            @Override
            public void afterCall() {}
        };
        scheduler.timers().scheduleUpdate(dt -> scheduler.setObserver(heard.isEmpty() ? observer : null), 0);
        scheduler.update(0);
        assertThat(heard).isEmpty();
        scheduler.update(0);
        scheduler.update(0);
        assertThat(heard).hasSize(1 + StepPhase.values().length).endsWith(StepPhase.POSTS);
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
        Selector callback = dt -> {};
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
}
