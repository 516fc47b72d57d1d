package org.copra2d.benchmarks.frames;

import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Stage;
import org.copra2d.benchmarks.screen.Picture;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.math.Vec2;
import org.copra2d.render.SpriteFrame;
import org.copra2d.scene.Node;

/** Still things of three sprites each, scattered in no order over 8 by 4 screens, under a layer that scrolls. */
public final class World extends Game {
    private static final int ACROSS = 8;
    private static final int UP = 4;
    private static final int PARTS = 3;
    private static final int PART_RISE = 8;

    private final Vec2[] places;
    private int frames;

    /** Plans so many things. */
    public World(int count) {
        places = Scenes.fill(
                new Vec2[count], i -> new Vec2(random.nextFloat(ACROSS * WIDTH), random.nextFloat(UP * HEIGHT)));
    }

    private static float scrollX(int frame) {
        return toAndFro(frame, 1800) * (ACROSS - 1) * WIDTH;
    }

    private static float scrollY(int frame) {
        return toAndFro(frame, 700) * (UP - 1) * HEIGHT;
    }

    private static float partY(int part) {
        return SIDE / 2f + part * PART_RISE;
    }

    @Override
    Node build(SpriteFrame[] art) {
        Node world = new Node() {
            @Override
            public void update(float dt) {
                frames++;
                setPosition(-scrollX(frames), -scrollY(frames));
            }
        };
        for (Vec2 place : places) {
            Node thing = new Node();
            thing.setPosition(place);
            for (int part = 0; part < PARTS; part++) {
                thing.addChild(sprite(art[part], SIDE / 2f, partY(part)));
            }
            world.addChild(thing);
        }
        world.scheduleUpdate();
        return world;
    }

    /** Each thing is told its size, the layer has a culling area, and the stage does not act. */
    @Override
    Runnable build(Stage stage, TextureRegion[] art) {
        Group world = plainGroup();
        for (Vec2 place : places) {
            Group thing = plainGroup();
            thing.setBounds(place.x(), place.y(), SIDE, partY(PARTS - 1) + SIDE / 2f);
            for (int part = 0; part < PARTS; part++) {
                thing.addActor(new Picture(art[part]).at(SIDE / 2f, partY(part)));
            }
            world.addActor(thing);
        }
        Rectangle inSight = new Rectangle(0, 0, WIDTH, HEIGHT);
        world.setCullingArea(inSight);
        stage.addActor(world);
        return () -> {
            frames++;
            inSight.setPosition(scrollX(frames), scrollY(frames));
            world.setPosition(-inSight.x, -inSight.y);
        };
    }

    @Override
    void describe(int frame, Expected expected) {
        Pose world = Pose.at(-scrollX(frame), -scrollY(frame));
        for (Vec2 place : places) {
            for (int part = 0; part < PARTS; part++) {
                expected.picture(world.child(place.x() + SIDE / 2.0, place.y() + partY(part)));
            }
        }
    }
}
