package org.copra2d.scene;

/** Not public, because a record's constructor would keep {@link FrameStats} from ever gaining a figure. */
record MeasuredStats(
        double framesPerSecond,
        double millisPerFrame,
        double worstFrameMillis,
        int drawCalls,
        int quads,
        int culled,
        int timers)
        implements FrameStats {}
