package org.copra2d.input;

/** A change on the keyboard. For what the player types, see {@link TextEvent}. */
public sealed interface KeyEvent extends InputEvent {
    /** Returns the key. */
    Key key();

    /** The key went down. */
    record Pressed(Key key) implements KeyEvent {}

    /** The key is held, and the system repeats it. */
    record Repeated(Key key) implements KeyEvent {}

    /** The key went up, or the window lost the focus while it was down. */
    record Released(Key key) implements KeyEvent {}
}
