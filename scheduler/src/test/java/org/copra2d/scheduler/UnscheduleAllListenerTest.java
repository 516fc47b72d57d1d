package org.copra2d.scheduler;

import org.junit.jupiter.api.Test;

class UnscheduleAllListenerTest extends SchedulerFixture {
    @Test
    void itHearsOnlyOfTheSchedulersOwnTimers() {
        scheduler.addUnscheduleAllListener(() -> log.add("heard"));

        owner("hero").unscheduleAll();
        logged("");
        timers.unscheduleAll();
        logged("heard");
    }

    @Test
    void itHearsNothingOnceItIsRemoved() {
        Runnable listener = () -> log.add("heard");
        scheduler.addUnscheduleAllListener(listener);
        scheduler.removeUnscheduleAllListener(listener);

        timers.unscheduleAll();

        logged("");
    }
}
