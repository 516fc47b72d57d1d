package org.copra2d.internal.input;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.input.InputEvent;
import org.copra2d.scheduler.FixedStep;
import org.copra2d.scheduler.Scheduler;

/**
 * The events that are news to whoever asks: this frame's or, inside a fixed step, those since the one before. So each
 * event is seen by exactly one fixed step, whether its frame runs none or several.
 */
final class RecentEvents {
    /** A clock that stands still runs no fixed step, and must not make events pile up for ever. */
    private static final int MAX_UNSEEN = 10_000;

    private static final class ForFixedStep {
        final FixedStep step;
        List<InputEvent> unseen = new ArrayList<>();
        List<InputEvent> current = new ArrayList<>();

        ForFixedStep(FixedStep step) {
            this.step = step;
            step.onStep(begun -> turn());
        }

        void add(List<InputEvent> events) {
            for (int i = 0; i < events.size() && unseen.size() < MAX_UNSEEN; i++) {
                unseen.add(events.get(i));
            }
        }

        private void turn() {
            List<InputEvent> seen = current;
            seen.clear();
            current = unseen;
            unseen = seen;
        }
    }

    private final List<InputEvent> frame = new ArrayList<>();
    private final ForFixedStep onGameTime;
    private final ForFixedStep onRealTime;

    RecentEvents(Scheduler scheduler) {
        onGameTime = new ForFixedStep(scheduler.getFixedStep());
        onRealTime = new ForFixedStep(scheduler.getRealTimeFixedStep());
    }

    void startFrame() {
        frame.clear();
    }

    void add(InputEvent event) {
        frame.add(event);
    }

    /** What the player does while the game is paused is meant for the pause menu, and is not kept for the game. */
    void handToFixedSteps(boolean gamePaused) {
        onRealTime.add(frame);
        if (!gamePaused) {
            onGameTime.add(frame);
        }
    }

    void forgetUnseen() {
        onGameTime.unseen.clear();
        onRealTime.unseen.clear();
    }

    List<InputEvent> current() {
        if (onGameTime.step.isRunning()) {
            return onGameTime.current;
        }
        return onRealTime.step.isRunning() ? onRealTime.current : frame;
    }
}
