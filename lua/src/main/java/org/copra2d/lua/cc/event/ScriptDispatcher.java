package org.copra2d.lua.cc.event;

import java.util.List;
import org.copra2d.event.Listener;
import org.copra2d.input.KeyEvent;
import org.copra2d.input.Listeners;
import org.copra2d.lua.bind.Binder;
import org.copra2d.scene.Director;
import org.copra2d.scene.FrameEvent;
import org.copra2d.scene.Node;
import org.jspecify.annotations.Nullable;

/** Adds and finds one state's {@link ScriptListener}s. The engine puts them in order and calls them. */
final class ScriptDispatcher {
    final Director director;
    final ScriptTouch.Registry touches;
    final AddedListeners added;

    private final Binder binder;

    /** What keeps input from menus too, while the dispatcher is disabled. */
    private List<Listener> blockers = List.of();

    private boolean sawTransition;

    private ScriptDispatcher(Binder binder) {
        this.binder = binder;
        director = binder.director();
        touches = new ScriptTouch.Registry(director.getInput());
        added = new AddedListeners(binder);
        binder.onClose("event dispatcher", () -> setEnabled(true));
    }

    static ScriptDispatcher of(Binder binder) {
        return binder.shared(ScriptDispatcher.class, () -> new ScriptDispatcher(binder));
    }

    void add(ScriptListener listener, Node node) {
        listener.add(binder.objectOf(node), node.listeners(), node);
        added.add(listener);
    }

    void add(ScriptListener listener, int priority) {
        listener.add(binder.root(), director.listeners(priority), null);
        added.add(listener);
    }

    void remove(ScriptListener listener) {
        added.remove(listener);
        listener.remove();
    }

    void removeAll(List<ScriptListener> unwanted) {
        unwanted.forEach(this::remove);
    }

    void dispatch(ScriptEvent event) {
        event.stopped = false;
        director.dispatchEvent(event);
    }

    /** Stops the event that the engine is handling. */
    void stopPropagation() {
        director.listeners(1).stopPropagation();
    }

    /**
     * Tells whether a node's listener is to hear that its touch is cancelled. In cocos2d-x a node that leaves hears
     * nothing more, and projects often give one function both the end of a touch and its cancelling.
     */
    boolean tellsOfCancelling(@Nullable Node target) {
        return !binder.isForgiving() || (!director.isInTransition() && (target == null || target.isTreeRunning()));
    }

    boolean isEnabled() {
        return blockers.isEmpty();
    }

    void setEnabled(boolean enabled) {
        blockers.forEach(Listener::remove);
        blockers = List.of();
        if (!enabled) {
            Listeners first = director.listeners(Integer.MIN_VALUE);
            sawTransition = false;
            blockers = List.of(
                    first.onTouchAndSwallow(touch -> true),
                    first.on(KeyEvent.class, key -> first.stopPropagation()),
                    first.on(FrameEvent.AFTER_DRAW, this::enableAfterTransition));
        }
    }

    /** The end of a transition enables cocos2d-x's dispatcher, so a game need not. */
    private void enableAfterTransition() {
        if (director.isInTransition()) {
            sawTransition = true;
        } else if (sawTransition) {
            setEnabled(true);
        }
    }
}
