package org.copra2d.desktop.sdl;

import static org.lwjgl.sdl.SDLEvents.*;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.copra2d.input.GamepadEvent;
import org.copra2d.input.InputEvent;
import org.copra2d.input.Key;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.MouseEvent;
import org.copra2d.input.TextEvent;
import org.copra2d.input.TouchEvent;
import org.copra2d.input.WindowEvent;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.platform.Letterbox;
import org.copra2d.platform.ScreenLayout;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_KeyboardEvent;

/**
 * Turns one window's SDL events into the engine's, and follows the window's size.
 *
 * <p>{@link #pump} keeps the window alive and {@link #deliver} hands events on, so they can wait while a game takes
 * none. Once {@link #MAX_WAITING} wait, movements and key repeats are dropped; presses, releases, text and window
 * events never are. With no events, neither call allocates.
 */
public final class SdlInput implements AutoCloseable {
    static final int MAX_WAITING = 100_000;

    private final Queue<InputEvent> waiting = new ArrayDeque<>();
    private final BiConsumer<SDL_Event, String> translator = this::translate;
    private final SdlWindow window;
    private final Runnable onDisplayChange;
    private final EventTap tap;
    private final Pointers pointers;
    private final Gamepads gamepads;
    private ScreenLayout layout;
    private Letterbox letterbox;
    private String composition = "";
    private @Nullable Rect caret;
    private boolean minimized;
    private boolean closeWaiting;

    /**
     * Starts to listen.
     *
     * @param onDisplayChange run when the refresh rate may have changed, or vsync may have begun to work
     */
    public SdlInput(SdlWindow window, ScreenLayout layout, Runnable onDisplayChange) {
        this.window = window;
        this.onDisplayChange = onDisplayChange;
        this.layout = layout;
        letterbox = window.fit(layout);
        pointers = new Pointers(this::add, letterbox, window.pixelDensity());
        tap = new EventTap(window.handle());
        gamepads = new Gamepads(this::add);
    }

    /** Takes in what the system has for the window. */
    public void pump() {
        pump(() -> {});
    }

    /**
     * Does the same, and runs {@code whileHeld} again and again if the system holds the call, as it does while the
     * player drags the window. That task may pump too, but must not close this or the window.
     */
    public void pump(Runnable whileHeld) {
        window.checkUsable();
        tap.pump(whileHeld);
        tap.drain(translator);
        if (!closeWaiting && window.isDisplayGone()) {
            requestClose();
        }
    }

    /** Turns text events and the input method on or off. */
    public void setTextInput(boolean on) {
        composition = "";
        placeInputMethod();
        window.setTextInput(on);
    }

    /** Returns the text that an input method is composing and leaves to the program to show. It is mostly empty. */
    public String composition() {
        return composition;
    }

    /** Returns where typed text appears, in world points: the middle of the game, until it is set. */
    public Rect textCaret() {
        Rect all = letterbox.visible();
        return caret != null
                ? caret
                : new Rect(all.x() + all.width() / 2, all.y() + all.height() / 2, 0, all.height() / 20);
    }

    /** Has the input method put its candidates next to this rectangle, which is in world points. */
    public void setTextCaret(Rect caret) {
        this.caret = caret;
        placeInputMethod();
    }

    /** Gives {@code sink} the waiting events, oldest first. If it throws, the rest go on waiting. */
    public void deliver(Consumer<InputEvent> sink) {
        for (InputEvent event = waiting.poll(); event != null; event = waiting.poll()) {
            if (event instanceof WindowEvent.CloseRequested) {
                closeWaiting = false;
            }
            sink.accept(event);
        }
    }

    /** Fits the game to another layout. A change of the window's size is still told by its own event. */
    public void setLayout(ScreenLayout layout) {
        this.layout = layout;
        letterbox = Letterbox.fit(layout, letterbox.surfaceWidth(), letterbox.surfaceHeight());
        pointers.resize(letterbox, window.pixelDensity());
        placeInputMethod();
    }

    /** Asks for a window of another size, and adds an event with what the system has granted. */
    public void setWindowSize(Size points) {
        window.setSize(points);
        // Events that tell of an earlier size would take the game back to it for a moment.
        waiting.removeIf(WindowEvent.Resized.class::isInstance);
        resized(true);
    }

    /** Returns where the game lies in the window. */
    public Letterbox letterbox() {
        return letterbox;
    }

    /** Tells whether a request to close is among the waiting events. */
    public boolean isCloseWaiting() {
        return closeWaiting;
    }

    @Override
    public void close() {
        tap.close();
        gamepads.close();
    }

    private void translate(SDL_Event event, String text) {
        switch (event.type()) {
            case SDL_EVENT_KEY_DOWN, SDL_EVENT_KEY_UP -> keyChanged(event.key());
            case SDL_EVENT_TEXT_INPUT -> {
                composition = "";
                add(new TextEvent(text));
            }
            case SDL_EVENT_TEXT_EDITING -> composition = text;
            case SDL_EVENT_MOUSE_MOTION -> pointers.moved(event.motion());
            case SDL_EVENT_MOUSE_BUTTON_DOWN, SDL_EVENT_MOUSE_BUTTON_UP -> pointers.buttonChanged(event.button());
            case SDL_EVENT_MOUSE_WHEEL -> pointers.scrolled(event.wheel());
            case SDL_EVENT_WINDOW_MOUSE_LEAVE -> pointers.mouseLeft();
            case SDL_EVENT_FINGER_DOWN -> pointers.fingerChanged(event.tfinger(), TouchEvent.Phase.BEGAN);
            case SDL_EVENT_FINGER_MOTION -> pointers.fingerChanged(event.tfinger(), TouchEvent.Phase.MOVED);
            case SDL_EVENT_FINGER_UP -> pointers.fingerChanged(event.tfinger(), TouchEvent.Phase.ENDED);
            case SDL_EVENT_FINGER_CANCELED -> pointers.fingerChanged(event.tfinger(), TouchEvent.Phase.CANCELLED);
            case SDL_EVENT_GAMEPAD_ADDED -> gamepads.added(event.gdevice().which());
            case SDL_EVENT_GAMEPAD_REMOVED -> gamepads.removed(event.gdevice().which());
            case SDL_EVENT_GAMEPAD_BUTTON_DOWN, SDL_EVENT_GAMEPAD_BUTTON_UP ->
                gamepads.buttonChanged(
                        event.gbutton().which(),
                        event.gbutton().button(),
                        event.gbutton().down());
            case SDL_EVENT_GAMEPAD_AXIS_MOTION ->
                gamepads.axisMoved(
                        event.gaxis().which(),
                        event.gaxis().axis(),
                        event.gaxis().value());
            case SDL_EVENT_WINDOW_FOCUS_GAINED -> add(new WindowEvent.FocusChanged(true));
            case SDL_EVENT_WINDOW_FOCUS_LOST -> add(new WindowEvent.FocusChanged(false));
            case SDL_EVENT_WINDOW_MINIMIZED -> setMinimized(true);
            case SDL_EVENT_WINDOW_RESTORED, SDL_EVENT_WINDOW_MAXIMIZED -> setMinimized(false);
            case SDL_EVENT_WINDOW_RESIZED, SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED -> resized(false);
            case SDL_EVENT_WINDOW_EXPOSED, SDL_EVENT_WINDOW_DISPLAY_CHANGED, SDL_EVENT_DISPLAY_CURRENT_MODE_CHANGED ->
                onDisplayChange.run();
            case SDL_EVENT_WINDOW_CLOSE_REQUESTED, SDL_EVENT_QUIT -> requestClose();
            default -> {}
        }
    }

    private void requestClose() {
        closeWaiting = true;
        add(new WindowEvent.CloseRequested());
    }

    private void keyChanged(SDL_KeyboardEvent event) {
        Key key = Scancodes.toKey(event.scancode());
        if (event.down()) {
            add(event.repeat() ? new KeyEvent.Repeated(key) : new KeyEvent.Pressed(key));
        } else {
            add(new KeyEvent.Released(key));
        }
    }

    private void setMinimized(boolean now) {
        if (minimized != now) {
            minimized = now;
            add(new WindowEvent.MinimizedChanged(now));
            onDisplayChange.run();
        }
    }

    private void resized(boolean asked) {
        Letterbox before = letterbox;
        letterbox = window.fit(layout);
        pointers.resize(letterbox, window.pixelDensity());
        placeInputMethod();
        if (asked || !letterbox.equals(before)) {
            add(new WindowEvent.Resized(letterbox.surfaceWidth(), letterbox.surfaceHeight()));
        }
    }

    private void placeInputMethod() {
        float density = window.pixelDensity();
        Vec2 topLeft = letterbox.toWorld(0, 0);
        Vec2 bottomRight = letterbox.toWorld(letterbox.surfaceWidth(), letterbox.surfaceHeight());
        float across = letterbox.surfaceWidth() / density / (bottomRight.x() - topLeft.x());
        float down = letterbox.surfaceHeight() / density / (topLeft.y() - bottomRight.y());
        Rect at = textCaret();
        window.setTextInputArea(
                Math.round((at.x() - topLeft.x()) * across),
                Math.round((topLeft.y() - at.y() - at.height()) * down),
                Math.max(1, Math.round(at.width() * across)),
                Math.round(at.height() * down));
    }

    private void add(InputEvent event) {
        if (waiting.size() < MAX_WAITING || !isMovement(event)) {
            waiting.add(event);
        }
    }

    private static boolean isMovement(InputEvent event) {
        return event instanceof MouseEvent.Moved
                || event instanceof KeyEvent.Repeated
                || (event instanceof GamepadEvent.AxisMoved axis && axis.value() != 0)
                || (event instanceof TouchEvent touch && touch.phase() == TouchEvent.Phase.MOVED);
    }
}
