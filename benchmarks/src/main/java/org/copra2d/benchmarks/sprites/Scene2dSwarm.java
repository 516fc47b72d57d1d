package org.copra2d.benchmarks.sprites;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.viewport.ScreenViewport;
import org.copra2d.benchmarks.work.Scenes;

/**
 * Actors on a stage, with the largest batch that libGDX allows. A frame is {@code Stage.draw}, without {@code act}. The
 * culling area is set only where there is something to cull.
 */
public final class Scene2dSwarm extends Swarm {
    private static final int LARGEST_BATCH = 8191;

    /** Draws a region, without the layout and the drawable that scene2d's own {@code Image} goes through. */
    private static final class Picture extends Actor {
        private final TextureRegion region;

        Picture(TextureRegion region) {
            this.region = region;
            setSize(SIDE, SIDE);
            setOrigin(SIDE / 2f, SIDE / 2f);
        }

        @Override
        public void draw(Batch batch, float parentAlpha) {
            Color color = getColor();
            batch.setColor(color.r, color.g, color.b, color.a * parentAlpha);
            batch.draw(
                    region,
                    getX(),
                    getY(),
                    getOriginX(),
                    getOriginY(),
                    getWidth(),
                    getHeight(),
                    getScaleX(),
                    getScaleY(),
                    getRotation());
        }
    }

    private final IdleGl gl = IdleGl.install();
    private final Stage stage = new Stage(new ScreenViewport(), new SpriteBatch(LARGEST_BATCH));
    private final Picture[] actors;

    /** Builds the stage. */
    public Scene2dSwarm(int count, Scenario scenario) {
        super(count, scenario);
        TextureRegion region = new TextureRegion(new Texture(SIDE, SIDE, Pixmap.Format.RGBA8888));
        actors = Scenes.fill(new Picture[count], i -> new Picture(region));
        for (Picture actor : actors) {
            stage.addActor(actor);
        }
        if (scenario == Scenario.OFF_SCREEN) {
            // Its test ignores rotation, so the area has a margin.
            stage.getRoot().setCullingArea(new Rectangle(-SIDE, -SIDE, WIDTH + 2 * SIDE, HEIGHT + 2 * SIDE));
        }
        start();
    }

    @Override
    void place(int sprite, float x, float y, float degrees) {
        actors[sprite].setPosition(x - SIDE / 2f, y - SIDE / 2f);
        actors[sprite].setRotation(-degrees);
    }

    @Override
    void draw() {
        stage.draw();
    }

    @Override
    Tally tally() {
        return gl.tally;
    }

    @Override
    float[] drawAndReadCorners() {
        return gl.cornersOf(stage::draw, actors.length);
    }
}
