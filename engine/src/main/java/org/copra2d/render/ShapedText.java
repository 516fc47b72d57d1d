package org.copra2d.render;

/** Glyphs and their places, ready to be drawn. It comes from a {@code TextBlock}, and only the engine implements it. */
public interface ShapedText {}
