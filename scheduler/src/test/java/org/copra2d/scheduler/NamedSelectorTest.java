package org.copra2d.scheduler;

import org.junit.jupiter.api.Test;

class NamedSelectorTest extends SchedulerFixture {
    @Test
    void onlyTheNameTellsTwoApart() {
        timers.schedule(Selector.named("blink", say("blink")), FRAME);
        timers.schedule(Selector.named("fire", say("fire")), FRAME);

        timers.unschedule(Selector.named("reload", say("fire")));
        steps(1);
        logged("blink fire");

        timers.unschedule(Selector.named("blink", say("another")));
        steps(1);
        logged("fire");
    }
}
