package org.copra2d.input;

/** Text that the player typed, after the keyboard layout and any input method. */
public record TextEvent(String text) implements InputEvent {}
