package org.copra2d.scene;

/** The moments of a frame that a listener can hear: {@code listeners().on(FrameEvent.AFTER_DRAW, this::capture)}. */
public enum FrameEvent {
    /** After input and before the step. Not while the Director is paused. */
    BEFORE_UPDATE,
    /** After the step. Not while the Director is paused. */
    AFTER_UPDATE,
    /** After the running scene has been visited, and before the notification node is. */
    AFTER_VISIT,
    /** After everything has been rendered, and before it is shown. */
    AFTER_DRAW
}
