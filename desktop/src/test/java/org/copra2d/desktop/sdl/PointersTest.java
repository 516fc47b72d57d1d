package org.copra2d.desktop.sdl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.copra2d.input.TouchEvent.Phase.BEGAN;
import static org.copra2d.input.TouchEvent.Phase.CANCELLED;
import static org.copra2d.input.TouchEvent.Phase.ENDED;
import static org.copra2d.input.TouchEvent.Phase.MOVED;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.desktop.testing.NeedsOpenGl;
import org.copra2d.input.InputEvent;
import org.copra2d.input.MouseButton;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.TouchEvent;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.platform.Letterbox;
import org.copra2d.platform.ScreenLayout;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.sdl.SDLMouse;
import org.lwjgl.sdl.SDLPen;
import org.lwjgl.sdl.SDLTouch;
import org.lwjgl.sdl.SDL_MouseButtonEvent;
import org.lwjgl.sdl.SDL_MouseMotionEvent;
import org.lwjgl.sdl.SDL_TouchFingerEvent;

/** A game of 400 by 300 points in a window of 500 by 300 units, with two pixels to a unit. */
@NeedsOpenGl
class PointersTest {
    private static final long SCREEN = 7;
    private static final Vec2 MIDDLE = new Vec2(200, 150);

    private final List<InputEvent> events = new ArrayList<>();
    private final Pointers pointers =
            new Pointers(events::add, Letterbox.fit(ScreenLayout.of(new Size(400, 300)), 1000, 600), 2);

    @AutoClose
    @SuppressWarnings("UnusedVariable") // JUnit reads it, to close it.
    private SdlWindow window;

    /** SDL can be asked about a touch device only while it runs. */
    @BeforeEach
    void startSdl() {
        window = SdlWindow.openForContext();
    }

    @Test
    void onADenseDisplayTheMouseAndAFingerAgreeOnThePlace() {
        click(1, 125, 75);
        pointers.fingerChanged(finger(SCREEN, 1).x(0.25f).y(0.25f), BEGAN);

        assertThat(events)
                .containsExactly(
                        new MouseEvent.Pressed(MouseButton.LEFT, new Vec2(75, 225)),
                        new TouchEvent(BEGAN, 0, new Vec2(75, 225)));
    }

    @Test
    void aFingerKeepsTheLowestIdThatWasFreeWhenItCameDown() {
        pointers.fingerChanged(finger(SCREEN, 9_000_000_000L), BEGAN);
        pointers.fingerChanged(finger(SCREEN, 5), BEGAN);
        pointers.fingerChanged(finger(SCREEN, 9_000_000_000L), ENDED);
        pointers.fingerChanged(finger(SCREEN, 5), MOVED);
        pointers.fingerChanged(finger(SCREEN + 1, 5), BEGAN);
        pointers.fingerChanged(finger(SCREEN, 5), CANCELLED);

        assertThat(events)
                .containsExactly(
                        new TouchEvent(BEGAN, 0, MIDDLE),
                        new TouchEvent(BEGAN, 1, MIDDLE),
                        new TouchEvent(ENDED, 0, MIDDLE),
                        new TouchEvent(MOVED, 1, MIDDLE),
                        new TouchEvent(BEGAN, 0, MIDDLE),
                        new TouchEvent(CANCELLED, 1, MIDDLE));
    }

    @Test
    void aFingerThatNeverCameDownIsIgnored() {
        pointers.fingerChanged(finger(SCREEN, 1), MOVED);
        pointers.fingerChanged(finger(SCREEN, 1), ENDED);

        assertThat(events).isEmpty();
    }

    @Test
    void whatSdlMakesUpFromAnotherDeviceIsDropped() {
        click(SDLTouch.SDL_TOUCH_MOUSEID, 250, 150);
        pointers.moved(SDL_MouseMotionEvent.create().which(SDLTouch.SDL_TOUCH_MOUSEID));
        pointers.fingerChanged(finger(SDLTouch.SDL_MOUSE_TOUCHID, 1), BEGAN);
        pointers.fingerChanged(finger(SDLPen.SDL_PEN_TOUCHID, 1), BEGAN);
        click(SDLPen.SDL_PEN_MOUSEID, 250, 150);

        assertThat(events).containsExactly(new MouseEvent.Pressed(MouseButton.LEFT, MIDDLE));
    }

    private void click(int mouse, float x, float y) {
        pointers.buttonChanged(SDL_MouseButtonEvent.create()
                .which(mouse)
                .button((byte) SDLMouse.SDL_BUTTON_LEFT)
                .down(true)
                .x(x)
                .y(y));
    }

    private static SDL_TouchFingerEvent finger(long device, long id) {
        return SDL_TouchFingerEvent.create()
                .touchID(device)
                .fingerID(id)
                .x(0.5f)
                .y(0.5f);
    }
}
