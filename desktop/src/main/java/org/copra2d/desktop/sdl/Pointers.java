package org.copra2d.desktop.sdl;

import static org.lwjgl.sdl.SDLMouse.*;
import static org.lwjgl.sdl.SDLTouch.*;

import java.util.function.Consumer;
import org.copra2d.input.InputEvent;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.TouchEvent;
import org.copra2d.math.Vec2;
import org.copra2d.platform.Letterbox;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDLPen;
import org.lwjgl.sdl.SDL_MouseButtonEvent;
import org.lwjgl.sdl.SDL_MouseMotionEvent;
import org.lwjgl.sdl.SDL_MouseWheelEvent;
import org.lwjgl.sdl.SDL_TouchFingerEvent;

/**
 * Translates the mouse and fingers, into world points.
 *
 * <p>The engine makes touches from the left button itself, so the mouse that SDL makes up from a finger and the finger
 * that it makes up from a mouse or a pen are dropped: a finger is only a finger, and a pen is only a mouse.
 */
final class Pointers {
    private record Finger(long device, long id) {}

    private final Slots<Finger> fingers = new Slots<>();
    private final Consumer<InputEvent> sink;
    private Letterbox letterbox;
    private float pixelDensity;
    private Vec2 mouse = new Vec2(0, 0);

    Pointers(Consumer<InputEvent> sink, Letterbox letterbox, float pixelDensity) {
        this.sink = sink;
        this.letterbox = letterbox;
        this.pixelDensity = pixelDensity;
    }

    void resize(Letterbox letterbox, float pixelDensity) {
        this.letterbox = letterbox;
        this.pixelDensity = pixelDensity;
    }

    void moved(SDL_MouseMotionEvent event) {
        if (event.which() != SDL_TOUCH_MOUSEID) {
            sink.accept(new MouseEvent.Moved(moveMouse(event.x(), event.y())));
        }
    }

    void buttonChanged(SDL_MouseButtonEvent event) {
        MouseButton button = toButton(event.button());
        if (event.which() != SDL_TOUCH_MOUSEID && button != null) {
            Vec2 at = moveMouse(event.x(), event.y());
            sink.accept(event.down() ? new MouseEvent.Pressed(button, at) : new MouseEvent.Released(button, at));
        }
    }

    void scrolled(SDL_MouseWheelEvent event) {
        // Adding zero turns the -0 that SDL can give into 0, so that equal events are equal.
        sink.accept(
                new MouseEvent.Scrolled(event.x() + 0f, event.y() + 0f, moveMouse(event.mouse_x(), event.mouse_y())));
    }

    void mouseLeft() {
        sink.accept(new MouseEvent.Exited(mouse));
    }

    void fingerChanged(SDL_TouchFingerEvent event, TouchEvent.Phase phase) {
        if (!isTouchScreen(event.touchID())) {
            return;
        }
        Finger finger = new Finger(event.touchID(), event.fingerID());
        int id = switch (phase) {
            case BEGAN -> fingers.numberOf(finger) < 0 ? fingers.add(finger) : -1;
            case MOVED -> fingers.numberOf(finger);
            case ENDED, CANCELLED -> fingers.remove(finger);
        };
        if (id >= 0) {
            Vec2 at = letterbox.toWorld(event.x() * letterbox.surfaceWidth(), event.y() * letterbox.surfaceHeight());
            sink.accept(new TouchEvent(phase, id, at));
        }
    }

    private Vec2 moveMouse(float x, float y) {
        mouse = letterbox.toWorld(x * pixelDensity, y * pixelDensity);
        return mouse;
    }

    private static boolean isTouchScreen(long device) {
        if (device == SDL_MOUSE_TOUCHID || device == SDLPen.SDL_PEN_TOUCHID) {
            return false;
        }
        int type = SDL_GetTouchDeviceType(device);
        return type != SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE && type != SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
    }

    private static @Nullable MouseButton toButton(int button) {
        return switch (button) {
            case SDL_BUTTON_LEFT -> MouseButton.LEFT;
            case SDL_BUTTON_MIDDLE -> MouseButton.MIDDLE;
            case SDL_BUTTON_RIGHT -> MouseButton.RIGHT;
            case SDL_BUTTON_X1 -> MouseButton.BACK;
            case SDL_BUTTON_X2 -> MouseButton.FORWARD;
            default -> null;
        };
    }
}
