package org.copra2d.input;

/** Something that the player or the window did. Events are immutable, and positions are in world points. */
public sealed interface InputEvent permits KeyEvent, TextEvent, MouseEvent, TouchEvent, GamepadEvent, WindowEvent {}
