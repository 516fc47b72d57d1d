package org.copra2d.internal.input;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.copra2d.input.GamepadEvent;
import org.copra2d.input.InputEvent;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.Touch;
import org.copra2d.input.TouchEvent;
import org.copra2d.scheduler.Scheduler;

/** The input as polling sees it. A press that a modal node took never happened, nor did its repeats and its release. */
final class PolledInput {
    final HeldInput held = new HeldInput();
    final RecentEvents recent;

    private final Set<Integer> takenTouches = new HashSet<>();

    PolledInput(Scheduler scheduler) {
        recent = new RecentEvents(scheduler);
    }

    /** Follows an event. One that is not {@code heard}, as in a transition, changes only what is held. */
    void follow(InputEvent event, boolean heard, boolean taken) {
        boolean hidden = taken;
        if (event instanceof TouchEvent touch) {
            hidden |= followTouch(touch.id(), touch.phase() == TouchEvent.Phase.BEGAN, taken);
            if (touch.phase() == TouchEvent.Phase.ENDED || touch.phase() == TouchEvent.Phase.CANCELLED) {
                takenTouches.remove(touch.id());
            }
        } else if (event instanceof MouseEvent.Pressed pressed && pressed.button() == MouseButton.LEFT) {
            followTouch(Touch.MOUSE, true, taken);
        } else if (taken && event instanceof GamepadEvent.AxisMoved moved) {
            held.apply(new GamepadEvent.AxisMoved(moved.pad(), moved.axis(), 0));
        }
        if (!hidden && held.apply(event) && heard) {
            recent.add(event);
        }
    }

    /** Returns the touches that no modal node has taken. */
    List<Touch> among(List<Touch> touches) {
        return touches.stream()
                .filter(touch -> !takenTouches.contains(touch.id()))
                .toList();
    }

    /** Tells whether the touch was taken as it began. */
    private boolean followTouch(int id, boolean begins, boolean taken) {
        if (begins && taken) {
            takenTouches.add(id);
        } else if (begins) {
            takenTouches.remove(id);
        }
        return takenTouches.contains(id);
    }
}
