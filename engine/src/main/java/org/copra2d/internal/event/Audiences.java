package org.copra2d.internal.event;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * All the attached listeners, by what they hear. There is an {@link Audience} for each class of event that has been
 * asked for, and one for each of its names that somebody listens to, so an event costs nothing for those who wait for
 * another. Each is gathered once and then kept up to date.
 */
final class Audiences {
    /** Stands for no event being under way. */
    static final long IDLE = -1;

    private final Comparator<Seat> order;

    // In these two, the name null stands for those who hear every name.
    private final Map<@Nullable String, Set<Registration>> byName = new HashMap<>();
    private final Map<Class<?>, Map<@Nullable String, Audience>> byClass = new HashMap<>();

    private long drawOrder;

    /** Tells the outermost event that is under way from all before it. */
    private long event = IDLE;

    Audiences(Comparator<Object> topmostFirst) {
        order = Seat.order(topmostFirst);
    }

    void setEvent(long outermost) {
        event = outermost;
    }

    void drawOrderChanged() {
        drawOrder++;
    }

    void add(Registration listener, long arrival) {
        Seat seat = new Seat(listener, arrival);
        listener.seat = seat;
        byName.computeIfAbsent(listener.name, name -> new LinkedHashSet<>()).add(listener);
        forAudiencesOf(listener, audience -> {
            // Its event may never come again, and then nothing else would keep it from growing.
            if (audience.isMostlyVacant() && audience.lentIn != event) {
                audience.closeUp();
            }
            audience.add(seat);
        });
    }

    void remove(Registration listener) {
        requireNonNull(listener.seat).vacate();
        listener.seat = null;
        forAudiencesOf(listener, Audience::noteVacancy);
        Set<Registration> namesakes = requireNonNull(byName.get(listener.name));
        namesakes.remove(listener);
        if (namesakes.isEmpty() && listener.name != null) {
            byName.remove(listener.name);
            byClass.values().forEach(audiences -> audiences.remove(listener.name));
        }
    }

    /** Returns an event's listeners in order. They keep their seats until the outermost event is over. */
    Audience lend(Class<?> eventClass, @Nullable String name) {
        String heardAs = name != null && byName.containsKey(name) ? name : null;
        Audience audience = inAnyOrder(eventClass, heardAs);
        if (audience.needsRepair(drawOrder)) {
            if (audience.lentIn == event) {
                audience = audience.copy();
                requireNonNull(byClass.get(eventClass)).put(heardAs, audience);
            }
            audience.repair(drawOrder);
        }
        audience.lentIn = event;
        return audience;
    }

    Audience inAnyOrder(Class<?> eventClass, @Nullable String name) {
        Map<@Nullable String, Audience> audiences = byClass.computeIfAbsent(eventClass, key -> new HashMap<>());
        Audience audience = audiences.get(name);
        if (audience == null) {
            audience = new Audience(order);
            if (name != null) {
                audience.addAll(inAnyOrder(eventClass, null));
            }
            gather(eventClass, name, audience);
            audiences.put(name, audience);
        }
        return audience;
    }

    private void gather(Class<?> eventClass, @Nullable String name, Audience into) {
        for (Registration listener : byName.getOrDefault(name, Set.of())) {
            if (hears(listener.type, eventClass)) {
                into.add(requireNonNull(listener.seat));
            }
        }
    }

    private void forAudiencesOf(Registration listener, Consumer<Audience> action) {
        byClass.forEach((eventClass, audiences) -> {
            if (!hears(listener.type, eventClass)) {
                return;
            }
            if (listener.name == null) {
                audiences.values().forEach(action);
                return;
            }
            Audience named = audiences.get(listener.name);
            if (named != null) {
                action.accept(named);
            }
        });
    }

    private static boolean hears(Class<?> type, Class<?> eventClass) {
        return type.isAssignableFrom(eventClass)
                && (type == eventClass || !Dispatcher.Exclusive.class.isAssignableFrom(eventClass));
    }
}
