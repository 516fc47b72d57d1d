package org.copra2d.scene;

/** How the game had been running when it was asked. Times are over the last 120 frames, and counts of the last one. */
public sealed interface FrameStats permits MeasuredStats {
    /** Returns the frame rate, which follows given deltas too. */
    double framesPerSecond();

    /** Returns the mean milliseconds spent on a frame, without the wait for the display. */
    double millisPerFrame();

    /** Returns the longest delta before the cap, given or measured, in milliseconds. */
    double worstFrameMillis();

    /** Returns the draw calls. */
    int drawCalls();

    /** Returns the quads that were drawn. */
    int quads();

    /** Returns the quads that were left out because they lay outside the visible region, or were transparent. */
    int culled();

    /** Returns the active timers of running nodes and of the scheduler, paused or not. */
    int timers();
}
