package org.copra2d.particle;

/**
 * A number that each particle is given at its birth: the effect's value, plus or minus up to its variance. What has a
 * start and an end changes evenly over the particle's life. Lengths are points and times are seconds.
 */
public enum Trait {
    /** How long it lives. */
    LIFE,
    /** Where it is born, to the right of the emitter. Radius mode ignores it. */
    X,
    /** Where it is born, above the emitter. Radius mode ignores it. */
    Y,
    /** The way in which it flies, or in radius mode the way to the emitter, in degrees anticlockwise from the right. */
    ANGLE,
    /** Its speed at birth, in gravity mode. */
    SPEED,
    /** Its acceleration away from the emitter, in gravity mode. */
    RADIAL_ACCELERATION,
    /** Its acceleration anticlockwise round the emitter, in gravity mode. */
    TANGENTIAL_ACCELERATION,
    /** Its first distance from the emitter, in radius mode. */
    START_RADIUS,
    /** Its last distance, or {@link ParticleEffect#SAME_AS_START}. */
    END_RADIUS,
    /** The degrees a second by which it goes anticlockwise round the emitter, in radius mode. */
    ORBIT_SPEED,
    /** Its first height. */
    START_SIZE,
    /** Its last height, or {@link ParticleEffect#SAME_AS_START}. */
    END_SIZE,
    /** Its first rotation, in clockwise degrees. */
    START_SPIN,
    /** Its last rotation. */
    END_SPIN,
    /** A part of its first colour. Each part is cut to 0 to 1. */
    START_RED,
    START_GREEN,
    START_BLUE,
    START_ALPHA,
    /** A part of its last colour. */
    END_RED,
    END_GREEN,
    END_BLUE,
    END_ALPHA
}
