package org.copra2d.scene;

import org.copra2d.action.RunningActions;
import org.copra2d.internal.event.ListenerGroup;
import org.copra2d.internal.input.InputListeners;
import org.copra2d.scheduler.Agenda;
import org.copra2d.scheduler.Scheduler;
import org.copra2d.scheduler.Ticks;
import org.jspecify.annotations.Nullable;

/**
 * What runs for one node (its agenda, actions and listeners), and whether and how fast it runs.
 *
 * <p>A tree's pause and time scale are pushed down when they change and when a node enters, in time proportional to
 * the subtree, so a step never looks at a node's ancestors.
 */
final class NodeRuntime {
    final Agenda agenda;

    private final Node node;
    private @Nullable RunningActions actions;
    private @Nullable InputListeners listeners;
    private double ownScale = 1;
    private double combinedScale = 1;
    private boolean treePaused;
    private boolean optedOut;

    NodeRuntime(Node node) {
        this.node = node;
        agenda = new Agenda(node);
    }

    RunningActions actions() {
        if (actions == null) {
            actions = new RunningActions(node, agenda);
        }
        return actions;
    }

    InputListeners listeners() {
        if (listeners == null) {
            node.checkThread();
            listeners = new InputListeners(
                    node, ListenerGroup.SCENE_GRAPH, point -> node.isShown() && node.containsWorldPoint(point));
            pauseListenersWithAgenda();
            if (node.director != null && node.place.stage != Lifecycle.Stage.EXITING) {
                listeners.attach(node.director.loop.dispatcher);
            }
        }
        return listeners;
    }

    boolean isPaused() {
        return agenda.isPaused();
    }

    boolean isTreePaused() {
        return treePaused;
    }

    double timeScale() {
        return ownScale;
    }

    void setPaused(boolean pause) {
        node.checkThread();
        if (pause) {
            agenda.pause();
        } else {
            agenda.resume();
        }
        pauseListenersWithAgenda();
        announceSilence();
    }

    void setTreePaused(boolean pause) {
        node.checkThread();
        treePaused = pause;
        pushDown();
        announceSilence();
    }

    void setTimeScale(double scale) {
        // Read as a time is, so that 0.1f times 10 is exactly 1.
        double read = Ticks.toSeconds(Ticks.ofScale(scale, "scale"));
        node.checkThread();
        ownScale = read;
        pushDown();
    }

    boolean hasOptedOut() {
        return optedOut;
    }

    void setOptedOut(boolean optOut) {
        node.checkThread();
        optedOut = optOut;
        pushDown();
        announceSilence();
    }

    void enter(Director director) {
        inherit();
        agenda.resume();
        pauseListenersWithAgenda();
        agenda.attach(director.getScheduler());
        if (listeners != null) {
            listeners.attach(director.loop.dispatcher);
        }
    }

    /** Comes before {@code onExit}, so that a node hears of a cancelled touch while it is still whole. */
    void stopListening(Director director) {
        if (listeners != null) {
            listeners.detach();
            director.loop.dispatcher.silenced();
        }
    }

    void exit() {
        agenda.detach();
        agenda.pause();
    }

    void clear() {
        agenda.clear();
        // Last, because it runs the callbacks that wait for an action's end.
        if (actions != null) {
            actions.stopAll();
        }
    }

    /** Takes over the parent's pause and scale, and tells whether anything changed. */
    private boolean inherit() {
        NodeRuntime above = node.parent == null || optedOut ? null : node.parent.runtime;
        boolean held = treePaused || (above != null && above.agenda.isHeld());
        boolean realTime = optedOut || (above != null && above.agenda.isRealTime());
        double scale = Math.min(Scheduler.MAX_TIME_SCALE, ownScale * (above == null ? 1 : above.combinedScale));
        if (held == agenda.isHeld() && realTime == agenda.isRealTime() && scale == combinedScale) {
            return false;
        }
        combinedScale = scale;
        agenda.setHeld(held);
        agenda.setRealTime(realTime);
        agenda.setTimeScale(scale);
        return true;
    }

    private void pushDown() {
        if (node.director == null || !inherit()) {
            return;
        }
        pauseListenersWithAgenda();
        for (int i = 0; node.children != null && i < node.children.end(); i++) {
            Node child = node.children.at(i);
            if (child != null) {
                child.runtime.pushDown();
            }
        }
    }

    private void pauseListenersWithAgenda() {
        if (listeners != null) {
            listeners.setPaused(agenda.isPaused() || agenda.isHeld());
        }
    }

    private void announceSilence() {
        if (node.director != null) {
            node.director.loop.dispatcher.silenced();
        }
    }
}
