package org.copra2d.internal.event;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.copra2d.scheduler.Scheduler;
import org.jspecify.annotations.Nullable;

/**
 * Calls listeners in order.
 *
 * <p>The listeners for each class of event are sorted when first needed, and again only after one of them or the
 * drawing order has changed, so a steady dispatch allocates nothing. A sorted array is never changed, only replaced,
 * which makes adding and removing safe during a dispatch. Faults go to the scheduler's collector, so the caller guards.
 */
public final class Dispatcher {
    /** The most events that may be dispatched from inside one another. */
    public static final int MAX_NESTING = 100;

    /** Marks an event of the engine's own, which a listener for {@code Object} must not overhear. */
    public interface Exclusive {}

    /** Who hears one class of event. */
    private static final class Audience {
        final Registration[] listeners;
        long drawOrder;

        Audience(Registration[] listeners) {
            this.listeners = listeners;
        }
    }

    private final Scheduler scheduler;
    private final Comparator<Registration> order;
    private final Map<Class<?>, Set<Registration>> byType = new HashMap<>();
    private final Map<Class<?>, Audience> audiences = new HashMap<>();
    private final boolean[] stopped = new boolean[MAX_NESTING + 1];
    private Runnable silenceWatcher = () -> {};
    private @Nullable ListenerGroup calling;
    private long drawOrder;
    private long count;
    private long countAtStart;
    private int depth;

    /** Makes a dispatcher that orders the owners of scene-graph listeners by {@code topmostFirst}. */
    public Dispatcher(Scheduler scheduler, Comparator<Object> topmostFirst) {
        this.scheduler = scheduler;
        order = (a, b) -> {
            int result = Integer.compare(a.group.priority, b.group.priority);
            if (result == 0 && a.group.priority == ListenerGroup.SCENE_GRAPH) {
                result = topmostFirst.compare(a.group.owner(), b.group.owner());
            }
            return result != 0 ? result : Long.compare(a.place, b.place);
        };
    }

    /** Gives the event to its listeners, and tells whether one stopped its propagation. */
    public boolean dispatch(Object event) {
        return dispatch(event, listenersFor(event.getClass()));
    }

    /** Like {@link #dispatch(Object)}, for some of the event's listeners. */
    public boolean dispatch(Object event, Registration[] listeners) {
        begin();
        try {
            for (int i = 0; i < listeners.length && !isStopped(); i++) {
                offer(listeners[i], event);
            }
            return isStopped();
        } finally {
            end();
        }
    }

    /** Opens an event whose listeners the caller calls itself. {@link #end()} must follow. */
    public void begin() {
        if (depth == MAX_NESTING) {
            throw scheduler
                    .faults()
                    .stopRunaway("events are nested " + MAX_NESTING
                            + " deep, which is the limit: a listener probably dispatches the event that it hears");
        }
        if (depth++ == 0) {
            countAtStart = count;
        }
        stopped[depth] = false;
    }

    /** Closes the innermost event. */
    public void end() {
        depth--;
    }

    /** Tells whether a listener has stopped the innermost event. */
    public boolean isStopped() {
        return stopped[depth];
    }

    /** Calls a listener, unless it is not hearing or began to hear after the outermost event started. */
    public void offer(Registration listener, Object event) {
        if (listener.isHearing() && listener.hearingSince <= countAtStart) {
            call(listener, listener.handler, event);
        }
    }

    /** Calls {@code handler} in a listener's name, whether that is hearing or not. */
    public <E> void call(Registration listener, Consumer<E> handler, E event) {
        Dispatcher outer = listener.group.calledBy;
        ListenerGroup outerGroup = calling;
        listener.group.calledBy = this;
        calling = listener.group;
        try {
            handler.accept(event);
        } catch (Throwable thrown) {
            scheduler.faults().report(listener.group.owner(), "a listener for " + nameOf(listener.type), thrown);
        } finally {
            listener.group.calledBy = outer;
            calling = outerGroup;
        }
    }

    /** Returns the owner of the innermost listener that is being called, or null. */
    public @Nullable Object callingOwner() {
        return calling == null ? null : calling.owner();
    }

    /** Returns the listeners for a class of event, in order, paused ones too. The array must not be changed. */
    public Registration[] listenersFor(Class<?> eventClass) {
        Audience audience = audiences.get(eventClass);
        if (audience == null || (audience.drawOrder != drawOrder && !isInOrder(audience.listeners))) {
            audience = new Audience(audience != null ? audience.listeners.clone() : gather(eventClass));
            Arrays.sort(audience.listeners, order);
            audiences.put(eventClass, audience);
        }
        audience.drawOrder = drawOrder;
        return audience.listeners;
    }

    /** Returns the listeners for a class of event that come before {@code limit}, or all of them for null. */
    public Registration[] listenersBefore(@Nullable Registration limit, Class<?> eventClass) {
        Registration[] all = listenersFor(eventClass);
        if (limit == null) {
            return all;
        }
        return Arrays.stream(all)
                .takeWhile(listener -> order.compare(listener, limit) < 0)
                .toArray(Registration[]::new);
    }

    private boolean isInOrder(Registration[] listeners) {
        for (int i = 1; i < listeners.length; i++) {
            if (order.compare(listeners[i - 1], listeners[i]) > 0) {
                return false;
            }
        }
        return true;
    }

    /** Tells whether an event of this class would be heard. */
    public boolean isHeard(Class<?> type) {
        for (Registration listener : listenersFor(type)) {
            if (listener.isHearing()) {
                return true;
            }
        }
        return false;
    }

    /** Takes note that nodes may be drawn in another order now. */
    public void drawOrderChanged() {
        drawOrder++;
    }

    /** Has {@code watcher} run by {@link #silenced()}. */
    public void watchForSilence(Runnable watcher) {
        silenceWatcher = watcher;
    }

    /** Announces that listeners may have stopped hearing. Users' code may run, so the tree must be in order. */
    public void silenced() {
        silenceWatcher.run();
    }

    /** Returns false if no event is being handled. */
    boolean stopPropagation() {
        checkThread();
        stopped[depth] = depth > 0;
        return depth > 0;
    }

    void add(Registration listener) {
        listener.place = ++count;
        hearsFromNow(listener);
        byType.computeIfAbsent(listener.type, type -> new LinkedHashSet<>()).add(listener);
        forgetAudiences(listener.type);
    }

    void remove(Registration listener) {
        Set<Registration> ofType = byType.get(listener.type);
        if (ofType != null && ofType.remove(listener)) {
            forgetAudiences(listener.type);
        }
    }

    void hearsFromNow(Registration listener) {
        listener.hearingSince = ++count;
    }

    void checkThread() {
        scheduler.checkThread();
    }

    private void forgetAudiences(Class<?> type) {
        audiences.keySet().removeIf(type::isAssignableFrom);
    }

    private Registration[] gather(Class<?> eventClass) {
        return byType.entrySet().stream()
                .filter(entry -> hears(entry.getKey(), eventClass))
                .flatMap(entry -> entry.getValue().stream())
                .toArray(Registration[]::new);
    }

    private static boolean hears(Class<?> type, Class<?> eventClass) {
        return Exclusive.class.isAssignableFrom(eventClass) ? type == eventClass : type.isAssignableFrom(eventClass);
    }

    private static String nameOf(Class<?> type) {
        return type.getName().substring(type.getName().lastIndexOf('.') + 1).replace('$', '.');
    }
}
