package org.copra2d.internal.event;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.function.Consumer;
import org.copra2d.event.NamedEvent;
import org.copra2d.scheduler.Scheduler;
import org.jspecify.annotations.Nullable;

/**
 * Calls listeners in order.
 *
 * <p>No listener changes its seat in an {@link Audience} that an event is using, which makes adding and removing safe
 * during a dispatch. A steady dispatch allocates nothing. Faults go to the scheduler's collector, so the caller guards.
 */
public final class Dispatcher {
    /** The most events that may be dispatched from inside one another. */
    public static final int MAX_NESTING = 100;

    /** Marks an event of the engine's own, which a listener for {@code Object} must not overhear. */
    public interface Exclusive {}

    /** Is told when listeners stop hearing. */
    public interface SilenceWatcher {
        /** Takes note of one, and calls no listener, since the tree may be half changed. */
        void note(Registration listener);

        /** Acts on those that have been noted. */
        void act();
    }

    private final Scheduler scheduler;
    private final Audiences audiences;
    private final boolean[] stopped = new boolean[MAX_NESTING + 1];
    private @Nullable SilenceWatcher silenceWatcher;
    private @Nullable ListenerGroup calling;
    private long count;
    private long countAtStart;
    private int depth;

    /** Makes a dispatcher that orders the owners of scene-graph listeners by {@code topmostFirst}. */
    public Dispatcher(Scheduler scheduler, Comparator<Object> topmostFirst) {
        this.scheduler = scheduler;
        audiences = new Audiences(topmostFirst);
    }

    /** Gives the event to its listeners, and tells whether one stopped its propagation. */
    public boolean dispatch(Object event) {
        begin();
        try {
            return offerInTurn(event, audiences.lend(event.getClass(), nameOf(event)));
        } finally {
            end();
        }
    }

    /** Like {@link #dispatch(Object)}, for some of the event's listeners. */
    public boolean dispatch(Object event, Audience listeners) {
        begin();
        try {
            return offerInTurn(event, listeners);
        } finally {
            end();
        }
    }

    private boolean offerInTurn(Object event, Audience listeners) {
        for (int i = 0; i < listeners.size() && !isStopped(); i++) {
            offer(listeners.at(i), event);
        }
        return isStopped();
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
            countAtStart = ++count;
            audiences.setEvent(countAtStart);
        }
        stopped[depth] = false;
    }

    /** Closes the innermost event. */
    public void end() {
        if (--depth == 0) {
            audiences.setEvent(Audiences.IDLE);
        }
    }

    /** Tells whether a listener has stopped the innermost event. */
    public boolean isStopped() {
        return stopped[depth];
    }

    /** Calls a listener, unless it has left, is not hearing or began to hear after the outermost event started. */
    public void offer(@Nullable Registration listener, Object event) {
        if (listener != null && listener.isHearing() && listener.hearingSince <= countAtStart) {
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

    /** Returns the listeners for a class of event, in order, for use until the outermost event that is open ends. */
    public Audience listenersFor(Class<?> eventClass) {
        return audiences.lend(eventClass, null);
    }

    /** Like {@link #listenersFor}, with only those that come before {@code limit}, or all of them for null. */
    public Audience listenersBefore(@Nullable Registration limit, Class<?> eventClass) {
        Audience all = listenersFor(eventClass);
        return limit == null || limit.seat == null ? all : all.before(limit.seat);
    }

    /** Tells whether an event of this class would be heard. */
    public boolean isHeard(Class<?> type) {
        Audience listeners = audiences.inAnyOrder(type, null);
        for (int i = 0; i < listeners.size(); i++) {
            Registration listener = listeners.at(i);
            if (listener != null && listener.isHearing()) {
                return true;
            }
        }
        return false;
    }

    /** Takes note that nodes may be drawn in another order now. */
    public void drawOrderChanged() {
        audiences.drawOrderChanged();
    }

    /** Sets who is told of listeners that stop hearing. */
    public void watchForSilence(SilenceWatcher watcher) {
        silenceWatcher = watcher;
    }

    /** Announces that listeners may have stopped hearing. Users' code may run, so the tree must be in order. */
    public void silenced() {
        if (silenceWatcher != null) {
            silenceWatcher.act();
        }
    }

    /** Notes a listener for the next {@link #silenced()}. */
    void stopsHearing(Registration listener) {
        if (silenceWatcher != null) {
            silenceWatcher.note(listener);
        }
    }

    /** Returns false if no event is being handled. */
    boolean stopPropagation() {
        checkThread();
        stopped[depth] = depth > 0;
        return depth > 0;
    }

    void add(Registration listener) {
        hearsFromNow(listener);
        audiences.add(listener, count);
    }

    void remove(Registration listener) {
        audiences.remove(listener);
        stopsHearing(listener);
    }

    void hearsFromNow(Registration listener) {
        listener.hearingSince = ++count;
    }

    void checkThread() {
        scheduler.checkThread();
    }

    private static @Nullable String nameOf(Object event) {
        if (event instanceof Enum<?> constant) {
            return constant.name();
        }
        return event instanceof NamedEvent named ? requireNonNull(named.name(), "the event's name is null") : null;
    }

    private static String nameOf(Class<?> type) {
        return type.getName().substring(type.getName().lastIndexOf('.') + 1).replace('$', '.');
    }
}
