package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;

/** A scheduler, a step counter and a log of calls. */
abstract class SchedulerFixture {
    /** A frame whose multiples are exact as floats, so that they print plainly. */
    static final double FRAME = 1 / 64.0;

    final Scheduler scheduler = new Scheduler();
    final Timers timers = scheduler.timers();
    final List<String> log = new ArrayList<>();

    Agenda owner(String name) {
        Agenda agenda = new Agenda(name);
        agenda.attach(scheduler);
        return agenda;
    }

    Selector say(String word) {
        return dt -> log.add(word);
    }

    /** Logs the number of the step. */
    void tick(float dt) {
        log.add("" + scheduler.getStepCount());
    }

    /** Logs the number of the step and the dt. */
    void tickWithDt(float dt) {
        log.add(scheduler.getStepCount() + ":" + dt);
    }

    void steps(int count) {
        steps(count, FRAME);
    }

    void steps(int count, double seconds) {
        for (int i = 0; i < count; i++) {
            scheduler.update(seconds);
        }
    }

    /** Checks the log and empties it. */
    void logged(String expected) {
        assertThat(String.join(" ", log)).isEqualTo(expected);
        log.clear();
    }
}
