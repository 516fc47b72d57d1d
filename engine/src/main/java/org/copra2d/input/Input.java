package org.copra2d.input;

import java.util.List;
import org.copra2d.math.Vec2;

/**
 * What is held down now, and a way to feed input in. The state follows every event, whether or not anyone hears it, so
 * it stays true through pauses, transitions and the loss of focus. What a modal menu has taken is left out, until it
 * is let go; only that menu's own listeners find it held. Only the engine implements this.
 */
public interface Input {
    /** The most injected events that may wait for a frame. */
    int MAX_WAITING_EVENTS = 1_000_000;

    /** Tells whether the key is down. */
    boolean isKeyDown(Key key);

    /** Tells whether the key went down among {@link #getEvents()}, even if it is up again. */
    boolean wasKeyPressed(Key key);

    /**
     * Returns the events of this frame, oldest first. Inside a {@code fixedUpdate}, it returns those since the fixed
     * step before, so that exactly one fixed step sees each. The player's input during a transition is left out.
     */
    List<InputEvent> getEvents();

    /** Tells whether the mouse button is down. */
    boolean isButtonDown(MouseButton button);

    /** Returns where the mouse was last seen, in world points. */
    Vec2 getMouseLocation();

    /** Returns the touches that are down, oldest first. */
    List<Touch> getTouches();

    /** Returns the numbers of the connected gamepads, lowest first. */
    List<Integer> getGamepads();

    /** Tells whether a gamepad's button is down; false if there is no such pad. */
    boolean isButtonDown(int pad, GamepadButton button);

    /** Returns the position of a gamepad's stick or trigger; 0 if there is no such pad. */
    float getAxis(int pad, GamepadAxis axis);

    /** Tells whether the window has the keyboard's focus. True until an event says otherwise. */
    boolean hasFocus();

    /**
     * Has the event handled in the next frame, as if it came from the window. An event that changes nothing, such as
     * the release of a key that is up, is dropped.
     *
     * @throws IllegalStateException on a thread other than the Director's, or if {@link #MAX_WAITING_EVENTS} wait
     */
    void inject(InputEvent event);
}
