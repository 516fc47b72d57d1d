package org.copra2d.benchmarks.frames;

import static org.copra2d.action.Actions.fadeOut;
import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.removeSelf;
import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.action.Actions.rotateBy;
import static org.copra2d.action.Actions.sequence;
import static org.copra2d.action.Actions.spawn;
import static org.copra2d.benchmarks.frames.Game.sprite;

import org.copra2d.action.Action;
import org.copra2d.math.Color;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.copra2d.render.SpriteFrame;
import org.copra2d.scene.Node;
import org.copra2d.sprite.Sprite;
import org.copra2d.text.Label;

/** {@link Mixed} in Copra. */
final class CopraBattle extends Node {
    private final Node field = new Node();
    private final Node popUps = new Node();
    private final Label scoreLabel = new Label(Mixed.SCORE + 0, Game.FONT_SIZE);
    private int frame;
    private int score;

    CopraBattle(Mixed plan, SpriteFrame[] art) {
        Node scenery = new Node();
        for (Vec2 place : plan.scenery) {
            scenery.addChild(sprite(art[0], place.x(), place.y()));
        }
        Node tanks = new Node();
        for (Mixed.Tank tank : plan.tanks) {
            tanks.addChild(new Tank(tank, art));
        }
        field.addChild(scenery);
        field.addChild(tanks);
        field.addChild(popUps);
        addChild(field);
        scoreLabel.setPosition(Mixed.SCORE_X, Mixed.SCORE_Y);
        addChild(scoreLabel);
        scheduleUpdateWithPriority(-1);
    }

    @Override
    public void update(float dt) {
        frame++;
        float zoom = Mixed.zoom(frame);
        field.setScale(zoom);
        field.setPosition(-zoom * Mixed.left(frame), -zoom * Mixed.bottom(frame));
    }

    private void popUp(int damage, Vec2 place) {
        Label label = new Label("-" + damage, Game.FONT_SIZE);
        label.setPosition(place);
        popUps.addChild(label);
        double life = Game.seconds(Mixed.POP_UP_FRAMES);
        label.runAction(sequence(spawn(moveBy(life, 0, Mixed.POP_UP_RISE), fadeOut(life)), removeSelf()));
        scoreLabel.setString(Mixed.SCORE + ++score);
    }

    private final class Tank extends Node {
        private final Mixed.Tank plan;
        private final Node turret = new Node();
        private final HealthBar bar = new HealthBar();

        Tank(Mixed.Tank plan, SpriteFrame[] art) {
            this.plan = plan;
            Sprite dish = sprite(art[3], Mixed.DISH_X, 0);
            Action swing = rotateBy(Game.seconds(Mixed.DISH_FRAMES), Mixed.DISH_SWING);
            dish.runAction(repeatForever(sequence(swing, swing.reverse())));
            turret.addChild(sprite(art[2], Mixed.BARREL_X, 0));
            turret.addChild(dish);
            bar.setPosition(-Mixed.BAR_WIDTH / 2f, Mixed.BAR_Y);
            addChild(new Sprite(art[1]));
            addChild(turret);
            addChild(bar);
            scheduleUpdate();
            schedule(this::hit, Game.seconds(plan.period()));
        }

        @Override
        public void update(float dt) {
            setPosition(plan.x(frame), plan.y());
            turret.setRotation(plan.aim(frame));
        }

        private void hit(float unused) {
            popUp(plan.damage(++bar.hits), getPosition());
        }
    }

    private static final class HealthBar extends Node {
        private static final Color LOST = new Color(255, 0, 0);
        private static final Color LEFT = new Color(0, 255, 0);

        int hits;

        @Override
        protected void draw(Canvas canvas) {
            canvas.fillRect(0, 0, Mixed.BAR_WIDTH, Mixed.BAR_HEIGHT, LOST);
            canvas.fillRect(0, 0, Mixed.health(hits), Mixed.BAR_HEIGHT, LEFT);
        }
    }
}
