package org.copra2d.scheduler;

import org.junit.jupiter.api.Test;

class UnscheduleAllListenerTest extends SchedulerFixture {
    private final Runnable listener = () -> log.add("heard");

    @Test
    void itHearsOnlyOfTheSchedulersOwnTimers() {
        scheduler.addUnscheduleAllListener(listener);

        owner("hero").unscheduleAll();
        logged("");
        timers.unscheduleAll();
        logged("heard");
    }

    @Test
    void itHearsNothingOnceItIsRemoved() {
        scheduler.addUnscheduleAllListener(listener);
        scheduler.removeUnscheduleAllListener(listener);

        timers.unscheduleAll();

        logged("");
    }
}
