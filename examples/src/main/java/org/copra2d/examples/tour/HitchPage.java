package org.copra2d.examples.tour;

import static org.copra2d.examples.tour.Theme.CORAL;
import static org.copra2d.examples.tour.Theme.SMALL;
import static org.copra2d.examples.tour.Theme.label;
import static org.copra2d.examples.tour.Theme.put;

import java.util.function.Consumer;
import org.copra2d.math.Rect;
import org.copra2d.scheduler.Scheduler;
import org.copra2d.scheduler.TimerHandle;

/** The three policies for ticks that are missed. Each runs on a scheduler of its own, whose steps are held back. */
final class HitchPage extends Page {
    private static final double HITCH_START = 2.3;
    private static final double HITCH_END = 3.7;

    HitchPage() {
        super(
                "When a frame is late",
                "One frame takes 1.4 seconds, so a timer of 0.5 seconds misses three ticks. You choose what it does about them.",
                1,
                3);
        show(
                "every(0.5, this::tick).merge()     // the default: one call with all the time, and the beat is kept",
                TimerHandle::merge);
        show(
                "every(0.5, this::tick).catchUp()     // one call for each tick, all in the late frame",
                TimerHandle::catchUp);
        show(
                "every(0.5, this::tick).restartAfterCall()     // one call, and the beat starts again from it",
                TimerHandle::restartAfterCall);
    }

    private void show(String call, Consumer<TimerHandle> policy) {
        Card card = card(call);
        card.loop(Timeline.SECONDS, () -> {
            Timeline timeline = card.add(new Timeline(1100), -556, -16);
            float left = timeline.toX(HITCH_START);
            float width = timeline.toX(HITCH_END) - left;
            timeline.drawSolidRect(new Rect(left, -10, width, 66), CORAL.withAlpha(40));
            put(timeline, label("the late frame", SMALL, CORAL), left + width / 2, 28);

            Scheduler scheduler = new Scheduler();
            policy.accept(scheduler.every(0.5, timeline::tick));
            timeline.schedule(dt -> {
                double now = timeline.timers().getTime();
                if (now <= HITCH_START || now >= HITCH_END) {
                    scheduler.update(now - scheduler.getTime());
                }
            });
        });
    }
}
