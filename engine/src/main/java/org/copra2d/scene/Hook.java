package org.copra2d.scene;

import org.copra2d.scheduler.Faults;

/** A node's lifecycle hooks, and how they are called. */
enum Hook {
    ENTER("onEnter"),
    FINISH_ENTERING("onEnterTransitionDidFinish"),
    START_EXITING("onExitTransitionDidStart"),
    EXIT("onExit"),
    CLEAN_UP("onCleanup");

    private final String method;

    Hook(String method) {
        this.method = method;
    }

    /** Calls the hook, and reports what it throws. */
    void call(Node node, Faults faults) {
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
    }
}
