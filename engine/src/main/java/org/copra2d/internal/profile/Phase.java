package org.copra2d.internal.profile;

import org.copra2d.scheduler.StepPhase;

/** The parts of a frame. They follow one another with no gap, and some come more than once. */
public enum Phase {
    INPUT("input"),
    /** The listeners of the before-update and after-update events. */
    EVENTS("events"),
    FIXED_UPDATES("fixed"),
    ACTIONS("actions"),
    UPDATES("updates"),
    TIMERS("timers"),
    SCRIPT_TIMERS("scripts"),
    POSTS("posts"),
    SCENE_SWITCH("switch"),
    VISIT("visit"),
    TOOLS("tools"),
    RENDER("render"),
    /** Includes the wait for the display. */
    SWAP("swap");

    private final String label;

    Phase(String label) {
        this.label = label;
    }

    /** Returns the name that graphs, traces and recordings give it. */
    public String label() {
        return label;
    }

    static Phase of(StepPhase phase) {
        return switch (phase) {
            case FIXED_UPDATES -> FIXED_UPDATES;
            case ACTIVITIES -> ACTIONS;
            case UPDATES -> UPDATES;
            case TIMERS -> TIMERS;
            case SCRIPT_TIMERS -> SCRIPT_TIMERS;
            case POSTS -> POSTS;
        };
    }
}
