package org.copra2d.benchmarks.frames;

import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.Array;
import org.copra2d.benchmarks.screen.Picture;
import org.copra2d.benchmarks.work.Expect;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.benchmarks.work.Work;
import org.copra2d.render.SpriteFrame;
import org.copra2d.scene.Node;

/** Figures of three sprites each, which walk about the screen and are sorted by y in every frame. */
public final class Entities extends Game {
    /** A shadow, a body and a head, one above the other. */
    private static final int PARTS = 3;

    private static final int PART_RISE = 8;
    private static final int MARGIN = 32;
    private static final int TOP_SPEED = 60;

    private record Start(float x, float y, float speedX, float speedY) {}

    private final Start[] starts;

    /** Plans so many figures. */
    public Entities(int count) {
        starts = Scenes.fill(
                new Start[count],
                i -> new Start(
                        random.nextFloat(MARGIN, WIDTH - MARGIN),
                        random.nextFloat(MARGIN, HEIGHT - MARGIN),
                        random.nextFloat(-TOP_SPEED, TOP_SPEED),
                        random.nextFloat(-TOP_SPEED, TOP_SPEED)));
    }

    /** Returns a speed, which turns back at the screen's margin. */
    private static float bounce(float speed, float position, int size) {
        return (position < MARGIN && speed < 0) || (position > size - MARGIN && speed > 0) ? -speed : speed;
    }

    private static final class WalkingNode extends Node {
        private float speedX;
        private float speedY;

        WalkingNode(Start start, SpriteFrame[] art) {
            speedX = start.speedX;
            speedY = start.speedY;
            setPosition(start.x, start.y);
            for (int part = 0; part < PARTS; part++) {
                addChild(sprite(art[part], 0, part * PART_RISE));
            }
            scheduleUpdate();
        }

        @Override
        public void update(float dt) {
            float x = getPositionX() + speedX * dt;
            float y = getPositionY() + speedY * dt;
            speedX = bounce(speedX, x, WIDTH);
            speedY = bounce(speedY, y, HEIGHT);
            setPosition(x, y);
            setLocalZOrder(-(int) y);
        }
    }

    @Override
    Node build(SpriteFrame[] art) {
        Node field = new Node();
        for (Start start : starts) {
            field.addChild(new WalkingNode(start, art));
        }
        return field;
    }

    private static final class WalkingGroup extends Group {
        private float speedX;
        private float speedY;

        WalkingGroup(Start start, TextureRegion[] art) {
            speedX = start.speedX;
            speedY = start.speedY;
            setTransform(false);
            setPosition(start.x, start.y);
            for (int part = 0; part < PARTS; part++) {
                addActor(new Picture(art[part]).at(0, part * PART_RISE));
            }
        }

        /** Its parts have no actions, so it does not pass the call on. */
        @Override
        public void act(float dt) {
            float x = getX() + speedX * dt;
            float y = getY() + speedY * dt;
            speedX = bounce(speedX, x, WIDTH);
            speedY = bounce(speedY, y, HEIGHT);
            setPosition(x, y);
        }
    }

    @Override
    Runnable build(Stage stage, TextureRegion[] art) {
        Group field = plainGroup();
        for (Start start : starts) {
            field.addActor(new WalkingGroup(start, art));
        }
        stage.addActor(field);
        return () -> {
            stage.act(Work.DT);
            sortByY(field.getChildren());
        };
    }

    /** An insertion sort, since the last frame's order is nearly right. */
    private static void sortByY(Array<Actor> children) {
        Actor[] actors = children.items;
        for (int i = 1; i < children.size; i++) {
            Actor actor = actors[i];
            int y = (int) actor.getY();
            int to = i;
            for (; to > 0 && (int) actors[to - 1].getY() < y; to--) {
                actors[to] = actors[to - 1];
            }
            if (to != i) {
                actors[to] = actor;
            }
        }
    }

    @Override
    void describe(int frame, Expected expected) {
        for (Start start : starts) {
            Pose feet = Pose.at(walk(start.x, start.speedX, WIDTH, frame), walk(start.y, start.speedY, HEIGHT, frame));
            for (int part = 0; part < PARTS; part++) {
                expected.picture(feet.child(0, part * PART_RISE));
            }
        }
    }

    private static float walk(float from, float firstSpeed, int size, int frames) {
        float position = from;
        float speed = firstSpeed;
        for (int i = 0; i < frames; i++) {
            position += speed * Work.DT;
            speed = bounce(speed, position, size);
        }
        return position;
    }

    @Override
    void checkMore(int frame, float[] corners) {
        int figure = 8 * PARTS;
        for (int y = figure + 1; y < corners.length; y += figure) {
            Expect.near(
                    "a figure's height above the one before", Math.max(0, corners[y] - corners[y - figure]), 0, 1.01);
        }
    }
}
