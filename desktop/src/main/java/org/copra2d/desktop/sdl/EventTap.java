package org.copra2d.desktop.sdl;

import static org.lwjgl.sdl.SDLEvents.*;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiConsumer;
import org.lwjgl.sdl.SDL_Event;
import org.lwjgl.sdl.SDL_EventFilter;

/**
 * One window's own copy of SDL's events.
 *
 * <p>SDL has one queue for the whole process, so a window that read from it would take the others' events. Each
 * window instead watches events as they are queued, and the shared queue is only ever emptied. SDL may call the watch
 * on any thread and while it holds its locks, so the watch does nothing but copy. With no events, nothing is allocated.
 */
final class EventTap implements AutoCloseable {
    /** SDL frees a text event's string at the next pump, so it is copied too. */
    private record Copy(SDL_Event event, String text) {}

    private final Queue<Copy> copies = new ConcurrentLinkedQueue<>();
    private final long window;
    private final SDL_EventFilter watch;

    EventTap(long window) {
        this.window = window;
        watch = SDL_EventFilter.create((unused, address) -> {
            copy(SDL_Event.create(address));
            return true;
        });
        SDL_AddEventWatch(watch, NULL);
    }

    /**
     * Gives {@code reader} the events since the last call that are for this window or for none, each with its text if
     * it has one. An event is valid only during the call.
     */
    void drain(BiConsumer<SDL_Event, String> reader) {
        SDL_PumpEvents();
        SDL_FlushEvents(SDL_EVENT_FIRST, SDL_EVENT_LAST);
        for (Copy copy = copies.poll(); copy != null; copy = copies.poll()) {
            try (SDL_Event event = copy.event()) {
                reader.accept(event, copy.text());
            }
        }
    }

    private void copy(SDL_Event event) {
        int type = event.type();
        boolean forAll = type == SDL_EVENT_QUIT
                || type == SDL_EVENT_DISPLAY_CURRENT_MODE_CHANGED
                || (type >= SDL_EVENT_GAMEPAD_AXIS_MOTION && type <= SDL_EVENT_GAMEPAD_REMOVED);
        if (forAll || SDL_GetWindowFromEvent(event) == window) {
            String text = type == SDL_EVENT_TEXT_INPUT ? event.text().textString() : null;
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
