package org.copra2d.debug;

/** What freezes, steps and slows the game that is inspected: a live one, or one in a timeline. */
interface Playback {
    double SLOWEST_ON_THE_KEY = 1 / 8.0;

    boolean isFrozen();

    void setFrozen(boolean freeze);

    void step();

    double speed();

    void setSpeed(double speed);

    /** Returns what a frame of the Director that shows the inspector is to count for. */
    double adjust(double seconds);

    /** Halves the speed, and after the slowest goes back to the full one. */
    default void cycleSpeed() {
        setSpeed(speed() <= SLOWEST_ON_THE_KEY ? 1 : speed() / 2);
    }

    default boolean isNormal() {
        return !isFrozen() && speed() == 1;
    }
}
