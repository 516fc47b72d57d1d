package org.copra2d.desktop.sdl;

import static org.lwjgl.sdl.SDLEvents.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_EventFilter;

/**
 * One window's own copy of SDL's events.
 *
 * <p>SDL has one queue for the whole process, so a window that read from it would take the others' events. Each
 * window instead watches events as they are queued, and the shared queue is only ever emptied. SDL may call the watch
 * on any thread and while it holds its locks, so the watch only copies. With no events, nothing is allocated.
 *
 * <p>The exception is a window that the player drags or resizes on Windows or macOS. The system then keeps the pump in a
 * loop of its own, and the only chance to run a frame is a special event that SDL sends the watch from in there.
 */
final class EventTap implements AutoCloseable {
    private static final int LIVE_REDRAW = 1;

    /** SDL frees a text event's string at the next pump, so it is copied too. */
    private record Copy(SDL_Event event, String text) {}

    private final Queue<Copy> copies = new ConcurrentLinkedQueue<>();
    private final long window;
    private final SDL_EventFilter watch;
    private final Thread owner = Thread.currentThread();
    private @Nullable Runnable whileHeld;
    private @Nullable Throwable failure;
    private boolean pumping;

    EventTap(long window) {
        this.window = window;
        watch = SDL_EventFilter.create((unused, address) -> {
            SDL_Event event = SDL_Event.create(address);
            if (event.type() == SDL_EVENT_WINDOW_EXPOSED && event.window().data1() == LIVE_REDRAW) {
                runWhileHeld();
            } else {
                copy(event);
            }
            return true;
        });
        SDL_AddEventWatch(watch, NULL);
    }

    /**
     * Fetches the system's events, and runs {@code whileHeld} again and again for as long as the system holds the call.
     * What that throws is thrown from here. Called from inside it, this does nothing.
     */
    void pump(Runnable whileHeld) {
        if (pumping) {
            return;
        }
        pumping = true;
        this.whileHeld = whileHeld;
        try {
            SDL_PumpEvents();
            SDL_FlushEvents(SDL_EVENT_FIRST, SDL_EVENT_LAST);
        } finally {
            this.whileHeld = null;
            pumping = false;
        }
        Throwable thrown = failure;
        failure = null;
        if (thrown instanceof Error error) {
            throw error;
        } else if (thrown instanceof RuntimeException exception) {
            throw exception;
        }
    }

    /**
     * Gives {@code reader} the events since the last call that are for this window or for none, each with its text if
     * it has one. An event is valid only during the call.
     */
    void drain(BiConsumer<SDL_Event, String> reader) {
        for (Copy copy = copies.poll(); copy != null; copy = copies.poll()) {
            try (SDL_Event event = copy.event()) {
                reader.accept(event, copy.text());
            }
        }
    }

    private void runWhileHeld() {
        Runnable task = owner.equals(Thread.currentThread()) ? whileHeld : null;
        if (task != null) {
            whileHeld = null;
            try {
                task.run();
                whileHeld = task;
            } catch (RuntimeException | Error thrown) {
                // It cannot pass through the system's own frames.
                failure = thrown;
            }
        }
    }

    private void copy(SDL_Event event) {
        int type = event.type();
        boolean forAll = type == SDL_EVENT_QUIT
                || type == SDL_EVENT_DISPLAY_CURRENT_MODE_CHANGED
                || (type >= SDL_EVENT_GAMEPAD_AXIS_MOTION && type <= SDL_EVENT_GAMEPAD_REMOVED);
        if (forAll || SDL_GetWindowFromEvent(event) == window) {
            String text = switch (type) {
                case SDL_EVENT_TEXT_INPUT -> event.text().textString();
                case SDL_EVENT_TEXT_EDITING -> event.edit().textString();
                default -> "";
            };
            copies.add(new Copy(SDL_Event.malloc().set(event), Objects.requireNonNullElse(text, "")));
        }
    }

    @Override
    public void close() {
        SDL_RemoveEventWatch(watch, NULL);
        watch.free();
        copies.forEach(copy -> copy.event().free());
        copies.clear();
    }
}
