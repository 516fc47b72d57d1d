package org.copra2d.scene;

import org.copra2d.action.RunningActions;
import org.copra2d.internal.event.ListenerGroup;
import org.copra2d.internal.input.InputListeners;
import org.copra2d.scheduler.Agenda;
import org.copra2d.scheduler.Scheduler;
import org.copra2d.scheduler.Ticks;
import org.jspecify.annotations.Nullable;

/**
 * A node's actions and listeners, and whether and how fast they and its agenda run. A node that has neither, and runs at
 * the usual speed, has no such object.
 *
 * <p>A tree's pause and time scale are pushed down when they change and when a node enters, in time proportional to
 * the subtree, so a step never looks at a node's ancestors.
 */
final class NodeRuntime {
    private final Node node;
    private final Agenda agenda;
    private @Nullable RunningActions actions;
    private @Nullable InputListeners listeners;
    private double ownScale = 1;
    private double combinedScale = 1;
    private boolean treePaused;
    private boolean optedOut;

    private NodeRuntime(Node node) {
        this.node = node;
        agenda = node.agenda;
    }

    static NodeRuntime of(Node node) {
        if (node.runtime == null) {
            node.runtime = new NodeRuntime(node);
        }
        return node.runtime;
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
        pushDown(node);
        announceSilence();
    }

    void setTimeScale(double scale) {
        // Read as a time is, so that 0.1f times 10 is exactly 1.
        double read = Ticks.toSeconds(Ticks.ofScale(scale, "scale"));
        node.checkThread();
        ownScale = read;
        pushDown(node);
    }

    boolean hasOptedOut() {
        return optedOut;
    }

    void setOptedOut(boolean optOut) {
        node.checkThread();
        optedOut = optOut;
        pushDown(node);
        announceSilence();
    }

    static void enter(Node node, Director director) {
        inherit(node);
        node.agenda.resume();
        node.agenda.attach(director.getScheduler());
        if (node.runtime != null && node.runtime.listeners != null) {
            node.runtime.pauseListenersWithAgenda();
            node.runtime.listeners.attach(director.loop.dispatcher);
        }
    }

    /** Comes before {@code onExit}, so that a node hears of a cancelled touch while it is still whole. */
    static void stopListening(Node node, Director director) {
        if (node.runtime != null && node.runtime.listeners != null) {
            node.runtime.listeners.detach();
            director.loop.dispatcher.silenced();
        }
    }

    static void exit(Node node) {
        node.agenda.detach();
        node.agenda.pause();
    }

    static void clear(Node node) {
        node.agenda.clear();
        // Last, because it runs the callbacks that wait for an action's end.
        if (node.runtime != null && node.runtime.actions != null) {
            node.runtime.actions.stopAll();
        }
    }

    /** Takes over the parent's pause and scale, and tells whether anything changed. */
    private static boolean inherit(Node node) {
        NodeRuntime above = node.parent == null ? null : node.parent.runtime;
        boolean usual =
                above == null || (!above.agenda.isHeld() && !above.agenda.isRealTime() && above.combinedScale == 1);
        return !(usual && node.runtime == null) && of(node).inheritFrom(above);
    }

    private boolean inheritFrom(@Nullable NodeRuntime parent) {
        NodeRuntime above = optedOut ? null : parent;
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

    private static void pushDown(Node node) {
        if (node.director == null || !inherit(node)) {
            return;
        }
        of(node).pauseListenersWithAgenda();
        for (int i = 0; node.children != null && i < node.children.end(); i++) {
            Node child = node.children.at(i);
            if (child != null) {
                pushDown(child);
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
