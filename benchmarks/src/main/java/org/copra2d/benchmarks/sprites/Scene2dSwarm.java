package org.copra2d.benchmarks.sprites;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.scenes.scene2d.Stage;
import org.copra2d.benchmarks.screen.Picture;
import org.copra2d.benchmarks.screen.Scene2dScreen;
import org.copra2d.benchmarks.screen.Tally;
import org.copra2d.benchmarks.work.Scenes;

/**
 * Actors on a stage, with the largest batch that libGDX allows. A frame is {@code Stage.draw}, without {@code act}. The
 * culling area is set only where there is something to cull.
 */
public final class Scene2dSwarm extends Swarm {
    private final Scene2dScreen screen = new Scene2dScreen(WIDTH, HEIGHT);
    private final Stage stage = screen.stage();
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
        return screen.tally();
    }

    @Override
    float[] drawAndReadCorners() {
        return screen.cornersOf(stage::draw, actors.length);
    }
}
