package org.copra2d.internal.event;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * A listener's place in the {@link Audience}s that it is in, for as long as it is attached. It leaves all of them at
 * once, and is let go of by them, by vacating the seat.
 */
final class Seat {
    @Nullable
    Registration listener;

    private final int priority;
    private final long arrival;
    private @Nullable Object owner;

    Seat(Registration listener, long arrival) {
        this.listener = listener;
        this.arrival = arrival;
        priority = listener.group.priority;
        owner = listener.group.owner();
    }

    /** Returns the order in which listeners hear an event, for seats that are taken. */
    static Comparator<Seat> order(Comparator<Object> topmostFirst) {
        return (a, b) -> {
            int result = Integer.compare(a.priority, b.priority);
            if (result == 0 && a.priority == ListenerGroup.SCENE_GRAPH) {
                result = topmostFirst.compare(requireNonNull(a.owner), requireNonNull(b.owner));
            }
            return result != 0 ? result : Long.compare(a.arrival, b.arrival);
        };
    }

    void vacate() {
        listener = null;
        owner = null;
    }
}
