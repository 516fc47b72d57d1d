package org.copra2d.desktop.sdl;

import static org.lwjgl.sdl.SDLGamepad.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.copra2d.input.GamepadAxis;
import org.copra2d.input.GamepadButton;
import org.copra2d.input.GamepadEvent;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLStdinc;
import org.lwjgl.system.MemoryUtil;

/** Opens gamepads as they are plugged in, numbers them and translates what they do. Pads are named by SDL's ids. */
final class Gamepads implements AutoCloseable {
    private final Slots<Integer> numbers = new Slots<>();
    private final Map<Integer, Long> handles = new HashMap<>();
    private final Consumer<? super GamepadEvent> sink;

    /** Reports the pads that are there already. Where the system has no way to read pads, there are simply none. */
    Gamepads(Consumer<? super GamepadEvent> sink) {
        this.sink = sink;
        if (SDLInit.SDL_WasInit(SDLInit.SDL_INIT_GAMEPAD) == 0) {
            SDLInit.SDL_InitSubSystem(SDLInit.SDL_INIT_GAMEPAD);
        }
        IntBuffer present = SDL_GetGamepads();
        if (present != null) {
            for (int i = 0; i < present.limit(); i++) {
                added(present.get(i));
            }
            SDLStdinc.nSDL_free(MemoryUtil.memAddress(present));
        }
    }

    void added(int id) {
        long handle = handles.containsKey(id) ? NULL : SDL_OpenGamepad(id);
        if (handle != NULL) {
            handles.put(id, handle);
            String name = Objects.requireNonNullElse(SDL_GetGamepadName(handle), "Gamepad");
            sink.accept(new GamepadEvent.Connected(numbers.add(id), name));
        }
    }

    /** SDL has released the pad's buttons by now. */
    void removed(int id) {
        Long handle = handles.remove(id);
        if (handle != null) {
            SDL_CloseGamepad(handle);
            sink.accept(new GamepadEvent.Disconnected(numbers.remove(id)));
        }
    }

    void buttonChanged(int id, int sdlButton, boolean down) {
        int pad = numbers.numberOf(id);
        GamepadButton button = toButton(sdlButton);
        if (pad >= 0 && button != null) {
            sink.accept(down ? new GamepadEvent.Pressed(pad, button) : new GamepadEvent.Released(pad, button));
        }
    }

    void axisMoved(int id, int sdlAxis, int position) {
        int pad = numbers.numberOf(id);
        GamepadAxis axis = toAxis(sdlAxis);
        if (pad >= 0 && axis != null) {
            int upwards = axis == GamepadAxis.LEFT_Y || axis == GamepadAxis.RIGHT_Y ? -position : position;
            sink.accept(new GamepadEvent.AxisMoved(pad, axis, Math.max(-1, Math.min(1, upwards / 32767f))));
        }
    }

    @Override
    public void close() {
        handles.values().forEach(SDLGamepad::SDL_CloseGamepad);
        handles.clear();
    }

    private static @Nullable GamepadButton toButton(int button) {
        return switch (button) {
            case SDL_GAMEPAD_BUTTON_SOUTH -> GamepadButton.SOUTH;
            case SDL_GAMEPAD_BUTTON_EAST -> GamepadButton.EAST;
            case SDL_GAMEPAD_BUTTON_WEST -> GamepadButton.WEST;
            case SDL_GAMEPAD_BUTTON_NORTH -> GamepadButton.NORTH;
            case SDL_GAMEPAD_BUTTON_BACK -> GamepadButton.BACK;
            case SDL_GAMEPAD_BUTTON_GUIDE -> GamepadButton.GUIDE;
            case SDL_GAMEPAD_BUTTON_START -> GamepadButton.START;
            case SDL_GAMEPAD_BUTTON_LEFT_STICK -> GamepadButton.LEFT_STICK;
            case SDL_GAMEPAD_BUTTON_RIGHT_STICK -> GamepadButton.RIGHT_STICK;
            case SDL_GAMEPAD_BUTTON_LEFT_SHOULDER -> GamepadButton.LEFT_SHOULDER;
            case SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER -> GamepadButton.RIGHT_SHOULDER;
            case SDL_GAMEPAD_BUTTON_DPAD_UP -> GamepadButton.DPAD_UP;
            case SDL_GAMEPAD_BUTTON_DPAD_DOWN -> GamepadButton.DPAD_DOWN;
            case SDL_GAMEPAD_BUTTON_DPAD_LEFT -> GamepadButton.DPAD_LEFT;
            case SDL_GAMEPAD_BUTTON_DPAD_RIGHT -> GamepadButton.DPAD_RIGHT;
            default -> null;
        };
    }

    private static @Nullable GamepadAxis toAxis(int axis) {
        return switch (axis) {
            case SDL_GAMEPAD_AXIS_LEFTX -> GamepadAxis.LEFT_X;
            case SDL_GAMEPAD_AXIS_LEFTY -> GamepadAxis.LEFT_Y;
            case SDL_GAMEPAD_AXIS_RIGHTX -> GamepadAxis.RIGHT_X;
            case SDL_GAMEPAD_AXIS_RIGHTY -> GamepadAxis.RIGHT_Y;
            case SDL_GAMEPAD_AXIS_LEFT_TRIGGER -> GamepadAxis.LEFT_TRIGGER;
            case SDL_GAMEPAD_AXIS_RIGHT_TRIGGER -> GamepadAxis.RIGHT_TRIGGER;
            default -> null;
        };
    }
}
