package org.copra2d.input;

/** Something that happened to the window. */
public sealed interface WindowEvent extends InputEvent {
    /** The window gained or lost the keyboard's focus. */
    record FocusChanged(boolean focused) implements WindowEvent {}

    /** The window was minimised or brought back. */
    record MinimizedChanged(boolean minimized) implements WindowEvent {}

    /** The window has a new size, in pixels. */
    record Resized(int width, int height) implements WindowEvent {}

    /** The player asked to close the window. The Director ends, unless a listener stops this event's propagation. */
    record CloseRequested() implements WindowEvent {}
}
