package org.copra2d.benchmarks.frames;

import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.removeSelf;
import static org.copra2d.action.Actions.sequence;

import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import org.copra2d.benchmarks.screen.Picture;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.benchmarks.work.Work;
import org.copra2d.render.SpriteFrame;
import org.copra2d.scene.Node;
import org.copra2d.sprite.Sprite;

/** Sprites that are born in every frame, fly for a second, and remove themselves. */
public final class Bullets extends Game {
    private static final int LIFE = Work.STEPS_PER_SECOND;
    private static final int RANGE = 200;

    private record Shot(float x, float y, float byX, float byY) {}

    /** They are fired in turn, over and over. */
    private final Shot[] shots = Scenes.fill(
            new Shot[1009],
            i -> new Shot(
                    random.nextFloat(RANGE, WIDTH - RANGE),
                    random.nextFloat(RANGE, HEIGHT - RANGE),
                    random.nextFloat(-RANGE, RANGE),
                    random.nextFloat(-RANGE, RANGE)));

    private final int perFrame;
    private int fired;

    /** The frames that a bullet has flown when it is first drawn. */
    private int headStart;

    /** Plans so many new bullets in each frame. */
    public Bullets(int perFrame) {
        this.perFrame = perFrame;
    }

    private Shot shot(int number) {
        return shots[number % shots.length];
    }

    @Override
    Node build(SpriteFrame[] art) {
        Node field = new Node() {
            @Override
            public void update(float dt) {
                for (int i = 0; i < perFrame; i++) {
                    Shot shot = shot(fired++);
                    Sprite bullet = new Sprite(art[0]);
                    bullet.setPosition(shot.x, shot.y);
                    addChild(bullet);
                    bullet.runAction(sequence(moveBy(1, shot.byX, shot.byY), removeSelf()));
                }
            }
        };
        field.scheduleUpdate();
        return field;
    }

    /** scene2d's removal takes a frame of its own, so firing before the act keeps as many bullets in flight. */
    @Override
    Runnable build(Stage stage, TextureRegion[] art) {
        Group field = plainGroup();
        stage.addActor(field);
        headStart = 1;
        return () -> {
            for (int i = 0; i < perFrame; i++) {
                Shot shot = shot(fired++);
                Picture bullet = new Picture(art[0]).at(shot.x, shot.y);
                field.addActor(bullet);
                bullet.addAction(Actions.sequence(
                        Actions.moveBy(shot.byX, shot.byY, shortSeconds(LIFE)), Actions.removeActor()));
            }
            stage.act(Work.DT);
        };
    }

    @Override
    void describe(int frame, Expected expected) {
        for (int age = 0; age < Math.min(LIFE, frame); age++) {
            double flown = (age + headStart) / (double) LIFE;
            for (int i = 0; i < perFrame; i++) {
                Shot shot = shot((frame - 1 - age) * perFrame + i);
                expected.picture(Pose.at(shot.x + flown * shot.byX, shot.y + flown * shot.byY));
            }
        }
    }
}
