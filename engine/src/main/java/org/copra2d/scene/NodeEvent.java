package org.copra2d.scene;

/** A moment in a node's life, named after the hook that goes with it. See {@link Node#addLifecycleListener}. */
public enum NodeEvent {
    /** The node has come into a running scene. */
    ENTER,
    /** Its whole subtree has entered, and any transition has ended. */
    ENTER_TRANSITION_DID_FINISH,
    /** It is about to leave, at the start of any transition. */
    EXIT_TRANSITION_DID_START,
    /** It is leaving the running scene. */
    EXIT,
    /** Its update, timers and actions are about to be cancelled. */
    CLEANUP
}
