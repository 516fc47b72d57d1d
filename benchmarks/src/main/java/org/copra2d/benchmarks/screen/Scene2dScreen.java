package org.copra2d.benchmarks.screen;

import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.viewport.ScreenViewport;

/** A stage with the largest batch that libGDX allows. It takes over libGDX's static fields. */
public final class Scene2dScreen implements Screen {
    private static final int LARGEST_BATCH = 8191;

    private final IdleGl gl;
    private final Stage stage;

    /** Makes a screen of so many pixels. */
    public Scene2dScreen(int width, int height) {
        gl = IdleGl.install(width, height);
        stage = new Stage(new ScreenViewport(), new SpriteBatch(LARGEST_BATCH));
    }

    /** Returns the stage that draws here. */
    public Stage stage() {
        return stage;
    }

    @Override
    public Tally tally() {
        return gl.tally;
    }

    @Override
    public float[] cornersOf(Runnable frame, int mostQuads) {
        Matrix4 transform = stage.getBatch().getTransformMatrix();
        return gl.cornersOf(frame, mostQuads, transform);
    }
}
