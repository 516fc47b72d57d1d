package org.copra2d.examples.tour;

import static org.copra2d.examples.tour.Theme.AMBER;
import static org.copra2d.examples.tour.Theme.LINE;
import static org.copra2d.examples.tour.Theme.MUTED;
import static org.copra2d.examples.tour.Theme.SMALL;
import static org.copra2d.examples.tour.Theme.label;

import java.util.Locale;
import java.util.function.Function;
import org.copra2d.scene.Node;
import org.copra2d.scheduler.TimerHandle;
import org.copra2d.sprite.LayerColor;
import org.copra2d.text.Label;

/** The four ways to schedule a call, and what a timer's handle tells. */
final class TimersPage extends Page {
    TimersPage() {
        super(
                "Timers",
                "A timer belongs to a node, and passes dt, the seconds since its last call, which is written beside each mark. Its handle tells how far along it is.",
                1,
                4);
        show("schedule(this::tick, 0.5)", node -> node.schedule(node::tick, 0.5));
        show("scheduleOnce(this::tick, 3)", node -> node.scheduleOnce(node::tick, 3));
        show(
                "schedule(this::tick, 1, 3, 2.5)     // 1 s apart, 3 repeats, after a delay of 2.5 s",
                node -> node.schedule(node::tick, 1, 3, 2.5));
        show(
                "timers().every(1.5, dt -> tick(dt))     // has no name: only its handle can cancel it",
                node -> node.timers().every(1.5, dt -> node.tick(dt)));
    }

    private void show(String call, Function<Timeline, TimerHandle> start) {
        Card card = card(call);
        card.loop(Timeline.SECONDS, () -> {
            TimerHandle timer = start.apply(card.add(new Timeline(840), -560, 2));
            card.add(new LayerColor(LINE, 220, 6), 340, -1);
            Node bar = card.add(new LayerColor(AMBER, 0, 6), 340, -1);
            card.add(label("progress()", SMALL, AMBER), 340, 20).setAnchorPoint(0, 0.5f);
            Label status = card.add(label("", SMALL, MUTED), 340, -22);
            status.setAnchorPoint(0, 0.5f);
            bar.schedule(dt -> {
                bar.setContentSize(220 * (float) timer.progress(), 6);
                status.setString("calls() " + timer.calls() + "     "
                        + (timer.isActive()
                                ? String.format(Locale.ROOT, "remaining() %.1f", timer.remaining())
                                : "isActive() false"));
            });
        });
    }
}
