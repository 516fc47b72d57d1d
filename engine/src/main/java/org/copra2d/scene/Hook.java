package org.copra2d.scene;

import org.copra2d.scheduler.Faults;

/** A node's lifecycle hooks, and how they are called. */
enum Hook {
    ENTER("onEnter", NodeEvent.ENTER),
    FINISH_ENTERING("onEnterTransitionDidFinish", NodeEvent.ENTER_TRANSITION_DID_FINISH),
    START_EXITING("onExitTransitionDidStart", NodeEvent.EXIT_TRANSITION_DID_START),
    EXIT("onExit", NodeEvent.EXIT),
    CLEAN_UP("onCleanup", NodeEvent.CLEANUP);

    private final String method;
    private final NodeEvent event;

    Hook(String method, NodeEvent event) {
        this.method = method;
        this.event = event;
    }

    /** Calls the listeners that wait for the children. It must follow each {@link #call}, once those have had theirs. */
    static void finish(Node node, Faults faults) {
        if (node.place.listeners != null) {
            node.place.listeners.late.deliver(node, faults);
        }
    }

    /** Calls the hook and then the listeners, and reports what they throw. */
    void call(Node node, Faults faults) {
        LifecycleListeners listeners = node.place.listeners;
        if (listeners != null) {
            listeners.late.queue(event);
            listeners.early.queue(event);
        }
        try {
            switch (this) {
                case ENTER -> node.onEnter();
                case FINISH_ENTERING -> node.onEnterTransitionDidFinish();
                case START_EXITING -> node.onExitTransitionDidStart();
                case EXIT -> node.onExit();
                case CLEAN_UP -> node.onCleanup();
            }
        } catch (Throwable thrown) {
            faults.report(node, method, thrown);
        }
        if (listeners != null) {
            listeners.early.deliver(node, faults);
        }
    }
}
