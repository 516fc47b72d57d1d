package org.copra2d.benchmarks.frames;

import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.scenes.scene2d.Stage;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.math.Vec2;
import org.copra2d.render.SpriteFrame;
import org.copra2d.scene.Node;

/**
 * A battle on a field of 2 by 2 screens, which scrolls and zooms. Tanks patrol among still scenery. Each has a turret
 * that turns, a dish that swings on the turret, a health bar that draws itself, and a timer that hits it and pops up a
 * number. A score stays on the screen.
 */
public final class Mixed extends Game {
    static final int SCENERY_PER_TANK = 6;
    static final int BARREL_X = 12;
    static final int DISH_X = -6;
    static final int DISH_SWING = 90;
    static final int DISH_FRAMES = 40;
    static final int BAR_Y = 14;
    static final int BAR_WIDTH = 20;
    static final int BAR_HEIGHT = 3;
    static final int POP_UP_FRAMES = 45;
    static final int POP_UP_RISE = 30;
    static final int SCORE_X = 120;
    static final int SCORE_Y = HEIGHT - 120;
    static final String SCORE = "Score:";

    private static final int PATROL = 120;

    /** What a tank does, by the frame. It is hit every {@code period} frames. */
    record Tank(float homeX, float y, int phase, int period) {
        float x(int frame) {
            return homeX + PATROL * toAndFro(frame + phase, 150);
        }

        float aim(int frame) {
            return (2 * frame + phase) % 360;
        }

        int damage(int hits) {
            return 1 + (phase + 37 * hits) % 250;
        }
    }

    final Vec2[] scenery;
    final Tank[] tanks;

    /** Plans so many tanks. */
    public Mixed(int count) {
        scenery = Scenes.fill(
                new Vec2[SCENERY_PER_TANK * count],
                i -> new Vec2(random.nextFloat(2 * WIDTH), random.nextFloat(2 * HEIGHT)));
        tanks = Scenes.fill(
                new Tank[count],
                i -> new Tank(
                        random.nextFloat(2 * WIDTH - PATROL),
                        random.nextFloat(2 * HEIGHT),
                        random.nextInt(360),
                        random.nextInt(60, 180)));
    }

    static float zoom(int frame) {
        return 0.75f + toAndFro(frame, 240) / 2;
    }

    /** Returns the field's x at the screen's left edge. */
    static float left(int frame) {
        return toAndFro(frame, 500) * (2 * WIDTH - WIDTH / zoom(frame));
    }

    static float bottom(int frame) {
        return toAndFro(frame, 330) * (2 * HEIGHT - HEIGHT / zoom(frame));
    }

    /** Returns the width of a health bar, which fills up again when it is nearly empty. */
    static float health(int hits) {
        return BAR_WIDTH - 2 * (hits % 10);
    }

    @Override
    Node build(SpriteFrame[] art) {
        return new CopraBattle(this, art);
    }

    @Override
    Runnable build(Stage stage, TextureRegion[] art) {
        return new Scene2dBattle(this, stage, art)::act;
    }

    @Override
    void describe(int frame, Expected expected) {
        Pose field = Pose.at(0, 0).scaled(zoom(frame)).child(-left(frame), -bottom(frame));
        for (Vec2 place : scenery) {
            expected.picture(field.child(place.x(), place.y()));
        }
        int score = 0;
        for (Tank tank : tanks) {
            int hits = frame / tank.period;
            Pose hull = field.child(tank.x(frame), tank.y);
            Pose turret = hull.turned(tank.aim(frame));
            expected.picture(hull);
            expected.picture(turret.child(BARREL_X, 0));
            expected.picture(turret.child(DISH_X, 0).turned(DISH_SWING * toAndFro(frame, DISH_FRAMES)));
            expected.rectangle(hull, -BAR_WIDTH / 2.0, BAR_Y, BAR_WIDTH, BAR_HEIGHT);
            expected.rectangle(hull, -BAR_WIDTH / 2.0, BAR_Y, health(hits), BAR_HEIGHT);
            if (hits > 0 && frame % tank.period < POP_UP_FRAMES) {
                expected.text(field.child(tank.x(hits * tank.period), tank.y), "-" + tank.damage(hits));
            }
            score += hits;
        }
        expected.text(Pose.at(SCORE_X, SCORE_Y), SCORE + score);
    }
}
