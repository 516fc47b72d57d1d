package org.copra2d.event;

/**
 * Controls one listener. One that is removed or paused stops at once, even in the middle of an event; one that is added
 * or resumed during an event first hears the next. Only the engine implements it.
 */
public interface Listener {
    /** Removes the listener for good. Harmless if it is gone. */
    void remove();

    /** Makes it hear nothing until {@link #resume()}. Pauses are not counted. */
    void pause();

    /** Undoes {@link #pause()}. Events that it missed are not made up. */
    void resume();

    /** Tells whether it has not been removed. A paused listener is active. */
    boolean isActive();
}
