package org.copra2d.desktop.sdl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLEvents.*;
import static org.lwjgl.sdl.SDLJoystick.*;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.copra2d.desktop.testing.NeedsOpenGl;
import org.copra2d.input.GamepadAxis;
import org.copra2d.input.GamepadButton;
import org.copra2d.input.GamepadEvent;
import org.copra2d.input.InputEvent;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.TextEvent;
import org.copra2d.input.TouchEvent;
import org.copra2d.input.WindowEvent;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.platform.Letterbox;
import org.copra2d.platform.ScreenLayout;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledForJreRange;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDLKeyboard;
import org.lwjgl.sdl.SDLScancode;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_Rect;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/** Goes through SDL's own queue, with pushed events and virtual gamepads. */
@NeedsOpenGl
class SdlInputTest {
    private static final ScreenLayout GAME = ScreenLayout.of(new Size(100, 100));

    private final SDL_Event event = SDL_Event.create();
    private SdlWindow window;
    private SdlInput input;
    private int displayChanges;
    private short padsMade;

    @BeforeEach
    void open() {
        window = SdlWindow.openForContext();
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        // Real pads on this machine are left alone: only the virtual ones' made-up ids pass.
        SDLHints.SDL_SetHint(
                SDLHints.SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x1209/0x0001,0x1209/0x0002,0x1209/0x0003");
        input = new SdlInput(window, GAME, () -> displayChanges++);
        poll(input);
    }

    @AfterEach
    void close() {
        if (window != null) {
            input.close();
            window.close();
        }
    }

    @Test
    void everyKeyHasAScancodeAndEveryScancodeGivesAnEvent() {
        for (int scancode = 0; scancode < SDLScancode.SDL_SCANCODE_COUNT; scancode++) {
            pushKey(window, scancode, false);
        }

        assertThat(poll(input))
                .hasSize(SDLScancode.SDL_SCANCODE_COUNT)
                .hasSameElementsAs(
                        Arrays.stream(Key.values()).map(KeyEvent.Pressed::new).toList());
    }

    @Test
    void rareKeysHaveTheNamesOfTheirPlaces() {
        assertThat(Scancodes.toKey(SDLScancode.SDL_SCANCODE_NONUSBACKSLASH)).isEqualTo(Key.NON_US_BACKSLASH);
        assertThat(Scancodes.toKey(SDLScancode.SDL_SCANCODE_F13)).isEqualTo(Key.F13);
        assertThat(Scancodes.toKey(SDLScancode.SDL_SCANCODE_INTERNATIONAL3)).isEqualTo(Key.INTERNATIONAL_3);
        assertThat(Scancodes.toKey(SDLScancode.SDL_SCANCODE_MEDIA_PLAY_PAUSE)).isEqualTo(Key.MEDIA_PLAY_PAUSE);
        assertThat(Scancodes.toKey(SDLScancode.SDL_SCANCODE_VOLUMEDOWN)).isEqualTo(Key.VOLUME_DOWN);
        assertThat(Scancodes.toKey(SDLScancode.SDL_SCANCODE_EXSEL)).isEqualTo(Key.EX_SEL);
        assertThat(Scancodes.toKey(SDLScancode.SDL_SCANCODE_KP_HEXADECIMAL)).isEqualTo(Key.KEYPAD_HEXADECIMAL);
        assertThat(Scancodes.toKey(SDLScancode.SDL_SCANCODE_ENDCALL)).isEqualTo(Key.END_CALL);
    }

    @Test
    void theTextBeingComposedIsKeptUntilItIsTyped() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            event.edit().type(SDL_EVENT_TEXT_EDITING).windowID(window.id()).text(stack.UTF8("ni hao"));
            SDL_PushEvent(event);
            assertThat(poll(input)).isEmpty();
            assertThat(input.composition()).isEqualTo("ni hao");

            event.text().type(SDL_EVENT_TEXT_INPUT).windowID(window.id()).text(stack.UTF8("你好"));
            SDL_PushEvent(event);
            assertThat(poll(input)).containsExactly(new TextEvent("你好"));
            assertThat(input.composition()).isEmpty();
        }
    }

    @Test
    void theInputMethodIsToldWhereTheCaretIsInTheWindow() {
        Letterbox box = input.letterbox();
        input.setTextCaret(new Rect(50, 25, 0, 25));

        SDL_Rect.Buffer area = SDL_Rect.create(1);
        SDLKeyboard.SDL_GetTextInputArea(window.handle(), area, null);
        assertThat(List.of(area.x(), area.y(), area.h()))
                .containsExactly(box.surfaceWidth() / 2, box.surfaceHeight() / 2, box.height() / 4);
    }

    @Test
    void eachOfTwoWindowsGetsItsOwnEventsAndBothHearOfQuitting() {
        try (SdlWindow other = SdlWindow.openForContext();
                SdlInput otherInput = new SdlInput(other, GAME, () -> {})) {
            pushKey(other, SDLScancode.SDL_SCANCODE_B, false);
            pushKey(window, SDLScancode.SDL_SCANCODE_A, true);
            SDL_PushEvent(event.type(SDL_EVENT_QUIT));

            assertThat(poll(input)).containsExactly(new KeyEvent.Repeated(Key.A), new WindowEvent.CloseRequested());
            assertThat(poll(otherInput)).containsExactly(new KeyEvent.Pressed(Key.B), new WindowEvent.CloseRequested());
        }
    }

    @Test
    void eachKindOfFingerEventHasItsPhase() {
        int[] types = {
            SDL_EVENT_FINGER_DOWN,
            SDL_EVENT_FINGER_MOTION,
            SDL_EVENT_FINGER_UP,
            SDL_EVENT_FINGER_DOWN,
            SDL_EVENT_FINGER_CANCELED
        };
        for (int type : types) {
            event.tfinger().type(type).touchID(7).fingerID(3).windowID(window.id());
            SDL_PushEvent(event);
        }

        assertThat(poll(input))
                .extracting(touch -> ((TouchEvent) touch).phase().name())
                .containsExactly("BEGAN", "MOVED", "ENDED", "BEGAN", "CANCELLED");
    }

    @Test
    void onlyARealChangeOfBeingMinimisedIsReported() {
        displayChanges = 0;
        pushWindowEvent(SDL_EVENT_WINDOW_RESTORED);
        pushWindowEvent(SDL_EVENT_WINDOW_MINIMIZED);
        pushWindowEvent(SDL_EVENT_WINDOW_MAXIMIZED);

        assertThat(poll(input))
                .containsExactly(new WindowEvent.MinimizedChanged(true), new WindowEvent.MinimizedChanged(false));
        assertThat(displayChanges).isEqualTo(2);
    }

    @Test
    void eventsWaitWhileNoneAreTakenAndOnlyRepeatsAreDroppedPastTheLimit() {
        for (int i = 0; i < SdlInput.MAX_WAITING + 5; i++) {
            pushKey(window, SDLScancode.SDL_SCANCODE_A, true);
            if (i % 1_000 == 0) {
                input.pump();
            }
        }
        pushKey(window, SDLScancode.SDL_SCANCODE_B, false);
        pushWindowEvent(SDL_EVENT_WINDOW_CLOSE_REQUESTED);
        input.pump();
        assertThat(input.isCloseWaiting()).isTrue();

        List<InputEvent> events = poll(input);

        assertThat(events.subList(SdlInput.MAX_WAITING, events.size()))
                .containsExactly(new KeyEvent.Pressed(Key.B), new WindowEvent.CloseRequested());
        assertThat(input.isCloseWaiting()).isFalse();
    }

    @Test
    @DisabledForJreRange(minVersion = 25, disabledReason = "on Java 25, the calls into native code allocate")
    void pollingWithNoEventsAllocatesNothing() {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        List<InputEvent> events = new ArrayList<>();
        Consumer<InputEvent> sink = events::add;
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 5; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 200; i++) {
                input.pump();
                input.deliver(sink);
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(least).isZero();
    }

    @Test
    void aPadTakesTheLowestFreeNumberWhenPluggedInOrFoundAtTheStart() {
        int first = plugIn("First");
        plugIn("Second");
        assertThat(poll(input))
                .containsExactly(new GamepadEvent.Connected(0, "First"), new GamepadEvent.Connected(1, "Second"));

        SDL_DetachVirtualJoystick(first);
        plugIn("Third");
        assertThat(poll(input))
                .containsExactly(new GamepadEvent.Disconnected(0), new GamepadEvent.Connected(0, "Third"));

        try (SdlInput late = new SdlInput(window, GAME, () -> {})) {
            assertThat(poll(late))
                    .containsExactly(new GamepadEvent.Connected(0, "Second"), new GamepadEvent.Connected(1, "Third"));
        }
    }

    @Test
    void everyButtonOfAPadGoesDownAndUp() {
        long pad = connectedPad();

        // SDL numbers the buttons in the same order as the engine lists them.
        int sdlButton = 0;
        for (GamepadButton button : GamepadButton.values()) {
            SDL_SetJoystickVirtualButton(pad, sdlButton, true);
            assertThat(poll(input)).containsExactly(new GamepadEvent.Pressed(0, button));
            // SDL holds a quick release of the guide button back by the clock, so that one stays down.
            if (button != GamepadButton.GUIDE) {
                SDL_SetJoystickVirtualButton(pad, sdlButton, false);
                assertThat(poll(input)).containsExactly(new GamepadEvent.Released(0, button));
            }
            sdlButton++;
        }
    }

    @Test
    void sticksPointUpAndTriggersStartAtZero() {
        long pad = connectedPad();

        SDL_SetJoystickVirtualAxis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, Short.MIN_VALUE);
        SDL_SetJoystickVirtualAxis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTY, Short.MIN_VALUE);
        SDL_SetJoystickVirtualAxis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, Short.MAX_VALUE);
        assertThat(poll(input))
                .contains(
                        new GamepadEvent.AxisMoved(0, GamepadAxis.LEFT_X, -1),
                        new GamepadEvent.AxisMoved(0, GamepadAxis.RIGHT_Y, 1),
                        new GamepadEvent.AxisMoved(0, GamepadAxis.RIGHT_TRIGGER, 1));

        SDL_SetJoystickVirtualAxis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, Short.MIN_VALUE);
        assertThat(poll(input)).containsExactly(new GamepadEvent.AxisMoved(0, GamepadAxis.RIGHT_TRIGGER, 0));
    }

    @Test
    void aHeldButtonIsReleasedBeforeItsPadIsUnplugged() {
        long pad = connectedPad();
        SDL_SetJoystickVirtualButton(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH, true);
        poll(input);

        SDL_DetachVirtualJoystick(SDL_GetJoystickID(pad));

        assertThat(poll(input))
                .containsSubsequence(
                        new GamepadEvent.Released(0, GamepadButton.SOUTH), new GamepadEvent.Disconnected(0));
    }

    private long connectedPad() {
        int id = plugIn("Pad");
        poll(input);
        poll(input);
        return SDL_GetJoystickFromID(id);
    }

    private int plugIn(String name) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            SDL_VirtualJoystickDesc pad = SDL_VirtualJoystickDesc.calloc(stack)
                    .version(SDL_VirtualJoystickDesc.SIZEOF)
                    .type((short) SDL_JOYSTICK_TYPE_GAMEPAD)
                    .vendor_id((short) 0x1209)
                    .product_id(++padsMade)
                    .naxes((short) GamepadAxis.values().length)
                    .nbuttons((short) GamepadButton.values().length)
                    .name(stack.UTF8(name));
            // The binding refuses the callbacks that SDL lets us leave out.
            return JNI.invokePI(pad.address(), SDLJoystick.Functions.AttachVirtualJoystick);
        }
    }

    private void pushKey(SdlWindow target, int scancode, boolean repeat) {
        event.key()
                .type(SDL_EVENT_KEY_DOWN)
                .windowID(target.id())
                .scancode(scancode)
                .down(true)
                .repeat(repeat);
        SDL_PushEvent(event);
    }

    private void pushWindowEvent(int type) {
        event.window().type(type).windowID(window.id());
        SDL_PushEvent(event);
    }

    private static List<InputEvent> poll(SdlInput from) {
        List<InputEvent> events = new ArrayList<>();
        from.pump();
        from.deliver(events::add);
        return events;
    }
}
