package org.copra2d.particle;

/** Where the right side of a particle's picture points. */
public enum Facing {
    /** To the right, before its spin. */
    FIXED,
    /** The way in which it was launched, in place of its first spin. It then spins at the same rate as it would have. */
    LAUNCH,
    /** The way in which it is flying, before its spin, as a spark or a raindrop does. Radius mode ignores it. */
    TRAVEL
}
