package org.copra2d.benchmarks.frames;

import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Stage;
import java.util.Map;
import java.util.SplittableRandom;
import org.copra2d.benchmarks.screen.CopraScreen;
import org.copra2d.benchmarks.screen.Scene2dScreen;
import org.copra2d.benchmarks.screen.Screen;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.benchmarks.work.Work;
import org.copra2d.math.Rect;
import org.copra2d.render.Image;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Texture;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.sprite.Sprite;

/**
 * A scene that is written three times: for Copra as its manual teaches, for scene2d as a careful author would, and as
 * plain arithmetic that says what any frame shows. Both engines' vertices are checked against that arithmetic. An
 * instance is played once, in one engine.
 */
public abstract class Game {
    static final int WIDTH = 1280;
    static final int HEIGHT = 720;

    /** The width and height of each picture. */
    static final int SIDE = 16;

    /** The pictures on the one sheet. */
    static final int PICTURES = 4;

    /** The size of libGDX's built-in bitmap font. */
    static final int FONT_SIZE = 15;

    final SplittableRandom random = new SplittableRandom(1);

    Game() {}

    /** Builds the scene for Copra. */
    abstract Node build(SpriteFrame[] art);

    /** Builds the scene for scene2d, and returns what a frame does before the stage is drawn. */
    abstract Runnable build(Stage stage, TextureRegion[] art);

    /** Says what a frame shows, on the screen or off it. The first is frame 1. */
    abstract void describe(int frame, Expected expected);

    /** Checks what {@link #describe} cannot say, given the corners of the frame's quads. */
    void checkMore(int frame, float[] corners) {}

    /** Returns the scene, running in Copra. */
    public final Work inCopra() {
        CopraScreen screen = new CopraScreen(WIDTH, HEIGHT);
        Director director = screen.director();
        Texture sheet = director.getAssets().createTexture(new Image(PICTURES * SIDE, SIDE));
        SpriteFrame[] art =
                Scenes.fill(new SpriteFrame[PICTURES], i -> new SpriteFrame(sheet, new Rect(i * SIDE, 0, SIDE, SIDE)));
        Scenes.run(director, build(art));
        return work(screen, () -> director.mainLoop(Work.DT));
    }

    /** Returns the scene, running in scene2d. */
    public final Work inScene2d() {
        Scene2dScreen screen = new Scene2dScreen(WIDTH, HEIGHT);
        Stage stage = screen.stage();
        var sheet = new com.badlogic.gdx.graphics.Texture(PICTURES * SIDE, SIDE, Pixmap.Format.RGBA8888);
        Runnable act = build(stage, TextureRegion.split(sheet, SIDE, SIDE)[0]);
        return work(screen, () -> {
            act.run();
            stage.draw();
        });
    }

    private Work work(Screen screen, Runnable frame) {
        return new Work() {
            @Override
            public void step() {
                frame.run();
            }

            @Override
            public Map<String, Double> check(long steps) {
                int next = Math.toIntExact(steps + 1);
                Expected expected = new Expected();
                describe(next, expected);
                long drawCalls = screen.tally().drawCalls;
                float[] corners = screen.cornersOf(frame, 2 * expected.quads() + 10_000);
                expected.compareWith(corners);
                checkMore(next, corners);
                return Map.of("draws", (double) (screen.tally().drawCalls - drawCalls), "quads", corners.length / 8.0);
            }
        };
    }

    static Sprite sprite(SpriteFrame frame, float x, float y) {
        Sprite sprite = new Sprite(frame);
        sprite.setPosition(x, y);
        return sprite;
    }

    /** Returns a group that neither turns nor scales, which spares scene2d a matrix and two flushes of its batch. */
    static Group plainGroup() {
        Group group = new Group();
        group.setTransform(false);
        return group;
    }

    /** Returns the duration of so many frames, for Copra. */
    static double seconds(int frames) {
        return frames / (double) Work.STEPS_PER_SECOND;
    }

    /** Returns the same for scene2d, a hair short, or its sum of floats would sometimes need one frame more. */
    static float shortSeconds(int frames) {
        return frames * Work.DT - 2e-5f;
    }

    /** Goes evenly from 0 to 1 in so many frames, then back, and so on. */
    static float toAndFro(int frame, int frames) {
        return 1 - Math.abs(frame % (2 * frames) - frames) / (float) frames;
    }
}
