package org.copra2d.render;

/** How what is drawn is combined with what is already there. */
public enum BlendMode {
    /** Covers it as far as the new colour is opaque. */
    NORMAL,
    /** Adds light, for glows and sparks. */
    ADDITIVE,
    /** Darkens, for shadows. */
    MULTIPLY
}
