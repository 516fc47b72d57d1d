package org.copra2d.benchmarks.screen;

/** What a graphics device has been asked to draw. */
public final class Tally {
    public long drawCalls;
    public long quads;

    void drawCall(int quadCount) {
        drawCalls++;
        quads += quadCount;
    }

    /** Starts counting again. */
    public void clear() {
        drawCalls = 0;
        quads = 0;
    }
}
