package org.copra2d.benchmarks.screen;

/** Where an engine hands over its vertices. Nothing is rasterised. */
public interface Screen {
    /** Returns what has been drawn so far. */
    Tally tally();

    /** Runs a frame, and returns the x and y of each corner of each quad, the picture's bottom left corner first. */
    float[] cornersOf(Runnable frame, int mostQuads);
}
