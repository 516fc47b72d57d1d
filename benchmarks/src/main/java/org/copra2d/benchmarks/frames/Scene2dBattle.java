package org.copra2d.benchmarks.frames;

import static com.badlogic.gdx.scenes.scene2d.actions.Actions.delay;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.fadeOut;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.forever;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.moveBy;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.parallel;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.removeActor;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.run;
import static com.badlogic.gdx.scenes.scene2d.actions.Actions.sequence;
import static org.copra2d.benchmarks.frames.Game.plainGroup;
import static org.copra2d.benchmarks.frames.Game.shortSeconds;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import com.badlogic.gdx.utils.Array;
import org.copra2d.benchmarks.screen.Picture;
import org.copra2d.benchmarks.work.Work;
import org.copra2d.math.Vec2;

/**
 * {@link Mixed} in scene2d. Each layer has a culling area, the scenery does not act, pop-ups are pooled, and the health
 * bars come from the one sheet.
 */
final class Scene2dBattle {
    /** How far the parts of a tank or a pop-up reach from its position. */
    private static final int REACH = 40;

    private final BitmapFont font = new BitmapFont();
    private final Group field = new Group();
    private final Group tanks = plainGroup();
    private final Group popUps = plainGroup();
    private final Array<PopUp> spare = new Array<>();
    private final Caption scoreCaption = new Caption(font);
    private final Rectangle inSight = new Rectangle();
    private final Rectangle nearlyInSight = new Rectangle();
    private int frame;
    private int score;

    Scene2dBattle(Mixed plan, Stage stage, TextureRegion[] art) {
        Group scenery = plainGroup();
        for (Vec2 place : plan.scenery) {
            scenery.addActor(new Picture(art[0]).at(place.x(), place.y()));
        }
        for (Mixed.Tank tank : plan.tanks) {
            tanks.addActor(new Tank(tank, art));
        }
        scenery.setCullingArea(inSight);
        tanks.setCullingArea(nearlyInSight);
        popUps.setCullingArea(nearlyInSight);
        field.addActor(scenery);
        field.addActor(tanks);
        field.addActor(popUps);
        stage.addActor(field);
        scoreCaption.setPosition(Mixed.SCORE_X, Mixed.SCORE_Y);
        scoreCaption.show(Mixed.SCORE, 0);
        stage.addActor(scoreCaption);
    }

    void act() {
        frame++;
        float zoom = Mixed.zoom(frame);
        inSight.set(Mixed.left(frame), Mixed.bottom(frame), Game.WIDTH / zoom, Game.HEIGHT / zoom);
        nearlyInSight.set(inSight.x - REACH, inSight.y - REACH, inSight.width + 2 * REACH, inSight.height + 2 * REACH);
        field.setScale(zoom);
        field.setPosition(-zoom * inSight.x, -zoom * inSight.y);
        tanks.act(Work.DT);
        popUps.act(Work.DT);
    }

    private void popUp(int damage, float x, float y) {
        PopUp popUp = spare.isEmpty() ? new PopUp() : spare.pop();
        popUp.setPosition(x, y);
        popUp.getColor().a = 1;
        popUp.show("-", damage);
        popUps.addActor(popUp);
        float life = shortSeconds(Mixed.POP_UP_FRAMES);
        popUp.addAction(sequence(parallel(moveBy(0, Mixed.POP_UP_RISE, life), fadeOut(life)), removeActor()));
        scoreCaption.show(Mixed.SCORE, ++score);
    }

    private final class PopUp extends Caption {
        PopUp() {
            super(font);
        }

        @Override
        public boolean remove() {
            spare.add(this);
            return super.remove();
        }
    }

    private final class Tank extends Group {
        private final Mixed.Tank plan;
        private final Group turret = new Group();
        private final HealthBar bar;

        Tank(Mixed.Tank plan, TextureRegion[] art) {
            this.plan = plan;
            setTransform(false);
            Picture dish = new Picture(art[3]).at(Mixed.DISH_X, 0);
            float swing = shortSeconds(Mixed.DISH_FRAMES);
            dish.addAction(forever(
                    sequence(Actions.rotateBy(-Mixed.DISH_SWING, swing), Actions.rotateBy(Mixed.DISH_SWING, swing))));
            turret.addActor(new Picture(art[2]).at(Mixed.BARREL_X, 0));
            turret.addActor(dish);
            bar = new HealthBar(art[0]);
            bar.setPosition(-Mixed.BAR_WIDTH / 2f, Mixed.BAR_Y);
            addActor(new Picture(art[1]).at(0, 0));
            addActor(turret);
            addActor(bar);
            addAction(forever(delay(shortSeconds(plan.period()), run(this::hit))));
        }

        @Override
        public void act(float dt) {
            setPosition(plan.x(frame), plan.y());
            turret.setRotation(-plan.aim(frame));
            super.act(dt);
        }

        private void hit() {
            popUp(plan.damage(++bar.hits), getX(), getY());
        }
    }

    private static final class HealthBar extends Actor {
        private final TextureRegion white;
        int hits;

        HealthBar(TextureRegion white) {
            this.white = white;
        }

        @Override
        public void draw(Batch batch, float parentAlpha) {
            batch.setColor(Color.RED);
            batch.draw(white, getX(), getY(), Mixed.BAR_WIDTH, Mixed.BAR_HEIGHT);
            batch.setColor(Color.GREEN);
            batch.draw(white, getX(), getY(), Mixed.health(hits), Mixed.BAR_HEIGHT);
        }
    }
}
