package org.copra2d.internal.input;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import org.copra2d.input.GamepadAxis;
import org.copra2d.input.GamepadButton;
import org.copra2d.input.GamepadEvent;
import org.copra2d.input.Input;
import org.copra2d.input.InputEvent;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.Touch;
import org.copra2d.input.TouchEvent;
import org.copra2d.input.TouchEvent.Phase;
import org.copra2d.input.WindowEvent;
import org.copra2d.internal.event.Audience;
import org.copra2d.internal.event.Dispatcher;
import org.copra2d.internal.event.Registration;
import org.copra2d.math.Vec2;
import org.copra2d.scheduler.Scheduler;
import org.jspecify.annotations.Nullable;

/** Queues input, and once a frame brings the held state up to date and calls the listeners. */
public final class InputRouter implements Input {
    /** What the router needs of the Director. */
    public interface Host {
        /** Tells whether listeners are to be kept from the player's input, as they are during a transition. */
        boolean isInputBlocked();

        /** Returns a number that changes whenever a change of scene is asked for. */
        long sceneRequests();

        /** Tells whether a frame is under way, so that an injected event comes from the game itself. */
        boolean isInFrame();

        /** Shows the tools an event from outside the game, and tells whether one has taken it. */
        boolean intercept(InputEvent event);

        /** Called before the listeners hear of a new size. */
        void resized(WindowEvent.Resized event);

        /** Called after the listeners have heard a window event. */
        void windowChanged(WindowEvent event, boolean stopped);
    }

    /** A mouse event once more, for those who hear it after its touch. */
    record MouseAfterTouch(MouseEvent event) implements Dispatcher.Exclusive {}

    final HeldInput held = new HeldInput();

    private final Scheduler scheduler;
    private final Dispatcher dispatcher;
    private final Host host;
    private final PolledInput polled;
    private final TouchRouter touches;
    private final Queue<InputEvent> waiting = new ArrayDeque<>();
    private final Consumer<InputEvent> sink = this::arrive;

    /** The listener of the modal node that was on top as the present event began, if there was one. */
    private @Nullable Registration modal;

    /** Makes a router with nothing held. */
    public InputRouter(Scheduler scheduler, Dispatcher dispatcher, Host host) {
        this.scheduler = scheduler;
        this.dispatcher = dispatcher;
        this.host = host;
        touches = new TouchRouter(dispatcher, scheduler.faults(), host::sceneRequests);
        polled = new PolledInput(scheduler);
        dispatcher.watchForSilence(touches);
    }

    /** Returns where the platform puts its events. */
    public Consumer<InputEvent> sink() {
        return sink;
    }

    /**
     * Handles the events that are waiting. Once a listener has asked for another scene the rest wait a frame, so that a
     * double click cannot ask twice.
     */
    public void dispatchWaiting() {
        polled.recent.startFrame();
        long requests = host.sceneRequests();
        // What a listener injects is left for the next frame.
        int left = waiting.size();
        while (left > 0 && requests == host.sceneRequests()) {
            InputEvent event = waiting.remove();
            left--;
            // One outer event, so that a listener added on a click does not hear the same click as a touch.
            dispatcher.begin();
            try {
                modal = host.isInputBlocked() ? null : Modality.find(dispatcher);
                if (event instanceof TouchEvent touch) {
                    List<TouchEvent> together = takeTogether(touch, left);
                    left -= together.size() - 1;
                    handleTouches(together);
                } else {
                    handle(event);
                }
            } finally {
                modal = null;
                dispatcher.end();
            }
        }
    }

    /** Keeps this frame's events for the next fixed steps. */
    public void handToFixedSteps(boolean gamePaused) {
        polled.recent.handToFixedSteps(gamePaused);
    }

    /** Keeps what was meant for one scene from the first fixed step of the next. */
    public void forgetUnseen() {
        polled.recent.forgetUnseen();
    }

    /** Tells every listener that holds a touch that it is cancelled. */
    public void cancelTouches() {
        touches.cancelAll();
    }

    private void arrive(InputEvent event) {
        if (!host.intercept(event)) {
            waiting.add(event);
        }
    }

    /** Returns false if the event is blocked or a listener stops it. */
    private boolean deliver(InputEvent event, Audience listeners) {
        boolean heard = isHeard(event);
        polled.follow(event, heard, modal != null && Modality.takes(event));
        return heard && !dispatcher.dispatch(event, listeners);
    }

    private Audience listenersOf(InputEvent event, Class<?> heardAs) {
        return dispatcher.listenersBefore(Modality.takes(event) ? modal : null, heardAs);
    }

    /** Fingers that move at once arrive one after another. */
    private List<TouchEvent> takeTogether(TouchEvent first, int available) {
        List<TouchEvent> together = new ArrayList<>(List.of(first));
        while (together.size() <= available
                && waiting.element() instanceof TouchEvent next
                && next.phase() == first.phase()
                && together.stream().noneMatch(taken -> taken.id() == next.id())) {
            together.add(next);
            waiting.remove();
        }
        return together;
    }

    private void handleTouches(List<TouchEvent> together) {
        boolean stopped = false;
        // Found once, since a listener may take the modal node out of the order.
        Audience listeners = listenersOf(together.get(0), TouchEvent.class);
        for (TouchEvent event : together) {
            stopped |= !deliver(event, listeners);
        }
        touches.handle(together, !stopped);
    }

    private void handle(InputEvent event) {
        if (event instanceof WindowEvent.FocusChanged focus && !focus.focused()) {
            // Already now, so that listeners can tell the releases that follow from the player's own.
            held.focused = false;
            touches.cancelAll();
        } else if (event instanceof WindowEvent.Resized resized) {
            host.resized(resized);
        }
        held.releasesImpliedBy(event).forEach(this::handle);
        if (!held.apply(event)) {
            return;
        }
        Audience listeners = listenersOf(event, event.getClass());
        if (event instanceof MouseEvent mouse) {
            Audience afterTouch = listenersOf(event, MouseAfterTouch.class);
            boolean heard = deliver(event, listeners);
            touchWithMouse(mouse, heard);
            if (heard && afterTouch.size() > 0) {
                dispatcher.dispatch(new MouseAfterTouch(mouse), afterTouch);
            }
            return;
        }
        boolean stopped = !deliver(event, listeners);
        if (event instanceof WindowEvent window) {
            host.windowChanged(window, stopped);
        }
    }

    private boolean isHeard(InputEvent event) {
        return !host.isInputBlocked()
                || event instanceof WindowEvent
                || event instanceof GamepadEvent.Connected
                || event instanceof GamepadEvent.Disconnected;
    }

    private void touchWithMouse(MouseEvent event, boolean heard) {
        Phase phase;
        if (event instanceof MouseEvent.Pressed pressed && pressed.button() == MouseButton.LEFT) {
            phase = Phase.BEGAN;
        } else if (event instanceof MouseEvent.Released released && released.button() == MouseButton.LEFT) {
            phase = heard ? Phase.ENDED : Phase.CANCELLED;
        } else if (event instanceof MouseEvent.Moved && held.buttons.contains(MouseButton.LEFT)) {
            phase = Phase.MOVED;
        } else {
            return;
        }
        touches.handle(List.of(new TouchEvent(phase, Touch.MOUSE, event.location())), heard);
    }

    @Override
    public void inject(InputEvent event) {
        requireNonNull(event, "event is null");
        scheduler.checkThread();
        if (waiting.size() >= MAX_WAITING_EVENTS) {
            throw new IllegalStateException(
                    "1,000,000 input events are already waiting for a frame, which is the limit");
        }
        if (host.isInFrame()) {
            waiting.add(event);
        } else {
            arrive(event);
        }
    }

    /** A modal node's own listeners see all that is held, so that they can ask about Shift and its like. */
    private HeldInput seen() {
        return modal != null ? held : polled.held;
    }

    @Override
    public boolean isKeyDown(Key key) {
        return seen().keys.contains(key);
    }

    @Override
    public boolean wasKeyPressed(Key key) {
        List<InputEvent> events = polled.recent.current();
        for (int i = 0; i < events.size(); i++) {
            if (events.get(i) instanceof KeyEvent.Pressed pressed && pressed.key() == key) {
                return true;
            }
        }
        return false;
    }

    @Override
    public List<InputEvent> getEvents() {
        List<InputEvent> events = polled.recent.current();
        return events.isEmpty() ? List.of() : List.copyOf(events);
    }

    @Override
    public boolean isButtonDown(MouseButton button) {
        return seen().buttons.contains(button);
    }

    @Override
    public boolean isButtonDown(int pad, GamepadButton button) {
        HeldInput.Gamepad gamepad = seen().gamepads.get(pad);
        return gamepad != null && gamepad.buttons.contains(button);
    }

    @Override
    public Vec2 getMouseLocation() {
        return held.mouse;
    }

    @Override
    public List<Touch> getTouches() {
        return modal != null ? touches.touches() : polled.among(touches.touches());
    }

    @Override
    public List<Integer> getGamepads() {
        return List.copyOf(held.gamepads.keySet());
    }

    @Override
    public float getAxis(int pad, GamepadAxis axis) {
        HeldInput.Gamepad gamepad = seen().gamepads.get(pad);
        return gamepad == null ? 0 : gamepad.axes[HeldInput.indexOf(axis)];
    }

    @Override
    public boolean hasFocus() {
        return held.focused;
    }
}
