package org.copra2d.particle;

/** What becomes of the living particles when their node moves. All but the first are cocos2d-x's. */
public enum PositionType {
    /**
     * They take their place, direction and size from the node at birth, and then stay in the world however it moves, turns
     * or flips. Gravity pulls along the world's axes.
     */
    DETACHED,
    /** They stay behind when the node moves in the world, but turn and scale with it about where they were born. */
    FREE,
    /** They stay behind when the node moves in its parent, and go along when the parent moves. */
    RELATIVE,
    /** They go along with the node. */
    GROUPED
}
