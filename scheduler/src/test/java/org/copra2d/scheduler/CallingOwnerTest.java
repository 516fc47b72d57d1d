package org.copra2d.scheduler;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CallingOwnerTest extends SchedulerFixture {
    @ParameterizedTest
    @ValueSource(strings = {"timer", "everyStep", "catchUp", "script", "update", "fixedUpdate", "activity", "post"})
    void aCallbacksOwnerIsKnownEvenAfterItHasEndedItself(String kind) {
        scheduler.getFixedStep().setInterval(FRAME);
        for (String name : List.of("a", "b")) {
            Agenda agenda = owner(name);
            Set<Object> entries = new HashSet<>();
            Selector callback = dt -> {
                if (scheduler.getStepCount() == 4) {
                    agenda.clear();
                }
                assertThat(scheduler.getCallingOwner()).isEqualTo(name);
                entries.add(scheduler.getCallingEntry());
                assertThat(entries).hasSize(1).allMatch(entry -> (entry == null) == kind.equals("post"));
                log.add(name);
            };
            switch (kind) {
                case "timer" -> agenda.every(FRAME, callback);
                case "everyStep" -> agenda.every(0, callback);
                case "catchUp" -> agenda.every(FRAME / 2, callback).catchUp();
                case "script" -> agenda.everyInScriptPhase(FRAME, 9, 0, callback);
                case "update" -> agenda.scheduleUpdate(callback, 0);
                case "fixedUpdate" -> agenda.scheduleFixedUpdate(callback, 0);
                case "activity" ->
                    agenda.start(ticks -> {
                        callback.call(0);
                        return true;
                    });
                default -> agenda.post(() -> callback.call(0));
            }
        }
        steps(5);
        assertThat(log).contains("a", "b");
        assertThat(scheduler.getCallingOwner()).isNull();
        assertThat(scheduler.getCallingEntry()).isNull();
    }
}
