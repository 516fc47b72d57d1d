package org.copra2d.scene;

/**
 * How the game has been running. The times are over the last 120 frames, and the counts are of the last one.
 *
 * @param millisPerFrame the mean time spent on a frame, without the wait for the display
 * @param worstFrameMillis the longest delta before the cap. Like the rate, it follows given deltas too.
 * @param quads the quads that were drawn
 * @param culled the quads that were left out because they lay outside the visible region
 * @param timers the active timers of running nodes and of the scheduler, paused or not
 */
public record FrameStats(
        double framesPerSecond,
        double millisPerFrame,
        double worstFrameMillis,
        int drawCalls,
        int quads,
        int culled,
        int timers) {}
