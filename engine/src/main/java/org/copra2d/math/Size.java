package org.copra2d.math;

/** A width and a height, in points. */
public record Size(float width, float height) {}
