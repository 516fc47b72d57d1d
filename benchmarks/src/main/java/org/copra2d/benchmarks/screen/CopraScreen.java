package org.copra2d.benchmarks.screen;

import org.copra2d.math.Size;
import org.copra2d.scene.Director;

/** A Director that does all that one in a window does, up to the calls of OpenGL. */
public final class CopraScreen implements Screen {
    private final StagingGraphics graphics;
    private final Director director;

    /** Makes a screen of so many pixels. */
    public CopraScreen(int width, int height) {
        graphics = new StagingGraphics(width, height);
        director = new Director(new BarePlatform(graphics, new Size(width, height)));
    }

    /** Returns the Director that draws here. */
    public Director director() {
        return director;
    }

    @Override
    public Tally tally() {
        return graphics.tally;
    }

    @Override
    public float[] cornersOf(Runnable frame, int mostQuads) {
        return graphics.cornersOf(frame, mostQuads);
    }
}
