package org.copra2d.particle;

/** How particles move. */
public enum EmitterMode {
    /** They fly off at a speed, under gravity, drag and accelerations from and round the emitter. */
    GRAVITY,
    /** They circle the emitter, from one radius to another. */
    RADIUS
}
