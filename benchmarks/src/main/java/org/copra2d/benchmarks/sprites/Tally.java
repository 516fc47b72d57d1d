package org.copra2d.benchmarks.sprites;

/** What a graphics device has been asked to draw. */
public final class Tally {
    public long drawCalls;
    public long quads;

    void drawCall(int quadCount) {
        drawCalls++;
        quads += quadCount;
    }

    void clear() {
        drawCalls = 0;
        quads = 0;
    }
}
