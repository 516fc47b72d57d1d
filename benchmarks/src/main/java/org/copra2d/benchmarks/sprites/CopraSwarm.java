package org.copra2d.benchmarks.sprites;

import org.copra2d.benchmarks.screen.CopraScreen;
import org.copra2d.benchmarks.screen.Tally;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.render.Image;
import org.copra2d.render.Texture;
import org.copra2d.scene.Director;
import org.copra2d.sprite.Sprite;

/** Sprites in a running scene. A frame is the whole of {@code Director.mainLoop}. */
public final class CopraSwarm extends Swarm {
    private final CopraScreen screen = new CopraScreen(WIDTH, HEIGHT);
    private final Director director = screen.director();
    private final Sprite[] sprites;

    /** Builds the scene. */
    public CopraSwarm(int count, Scenario scenario) {
        super(count, scenario);
        Texture texture = director.getAssets().createTexture(new Image(SIDE, SIDE));
        sprites = Scenes.fill(new Sprite[count], i -> new Sprite(texture));
        Scenes.run(director, sprites);
        start();
    }

    @Override
    void place(int sprite, float x, float y, float degrees) {
        sprites[sprite].setPosition(x, y);
        sprites[sprite].setRotation(degrees);
    }

    @Override
    void draw() {
        director.mainLoop(DT);
    }

    @Override
    Tally tally() {
        return screen.tally();
    }

    @Override
    float[] drawAndReadCorners() {
        return screen.cornersOf(this::draw, sprites.length);
    }
}
