package org.copra2d.benchmarks.frames;

import static org.copra2d.action.Actions.delayTime;
import static org.copra2d.action.Actions.fadeTo;
import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.repeat;
import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.action.Actions.rotateBy;
import static org.copra2d.action.Actions.scaleTo;
import static org.copra2d.action.Actions.sequence;
import static org.copra2d.action.Actions.spawn;
import static org.copra2d.action.Actions.tintTo;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.Interpolation;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import org.copra2d.action.Action;
import org.copra2d.action.Easing;
import org.copra2d.benchmarks.screen.Picture;
import org.copra2d.benchmarks.work.Scenes;
import org.copra2d.benchmarks.work.Work;
import org.copra2d.render.SpriteFrame;
import org.copra2d.scene.Node;
import org.copra2d.sprite.Sprite;

/** Sprites that each repeat one of four nested, eased actions, at a pace of their own. */
public final class Tweens extends Game {
    private static final int X = 40;
    private static final int Y = 24;
    private static final int MARGIN = 64;

    private enum Kind {
        GLIDE,
        PULSE,
        TUMBLE,
        WIGGLE
    }

    /** Each leg of its action lasts so many frames. */
    private record Plan(Kind kind, float x, float y, int frames) {}

    private final Plan[] plans;

    /** Plans so many sprites. */
    public Tweens(int count) {
        plans = Scenes.fill(
                new Plan[count],
                i -> new Plan(
                        Kind.values()[random.nextInt(Kind.values().length)],
                        random.nextFloat(MARGIN, WIDTH - MARGIN),
                        random.nextFloat(MARGIN, HEIGHT - MARGIN),
                        random.nextInt(20, 80)));
    }

    @Override
    Node build(SpriteFrame[] art) {
        Node field = new Node();
        for (Plan plan : plans) {
            Sprite sprite = sprite(art[plan.frames % PICTURES], plan.x, plan.y);
            field.addChild(sprite);
            sprite.runAction(repeatForever(forCopra(plan.kind, seconds(plan.frames))));
        }
        return field;
    }

    private static Action forCopra(Kind kind, double leg) {
        return switch (kind) {
            case GLIDE ->
                sequence(
                        moveBy(leg, X, Y).ease(Easing.SINE_IN_OUT),
                        moveBy(leg, -X, -Y).ease(Easing.SINE_IN_OUT));
            case PULSE ->
                sequence(
                        spawn(scaleTo(leg, 2).ease(Easing.QUADRATIC_OUT), fadeTo(leg, 102)),
                        spawn(scaleTo(leg, 1).ease(Easing.QUADRATIC_IN), fadeTo(leg, 255)));
            case TUMBLE ->
                sequence(
                        spawn(moveBy(leg, X, Y).ease(Easing.CUBIC_OUT), rotateBy(leg, 180)),
                        delayTime(leg),
                        spawn(moveBy(leg, -X, -Y).ease(Easing.CUBIC_IN), rotateBy(leg, -180)));
            case WIGGLE ->
                spawn(
                        repeat(
                                sequence(
                                        rotateBy(leg, 30).ease(Easing.SINE_OUT),
                                        rotateBy(leg, -30).ease(Easing.SINE_IN)),
                                2),
                        sequence(tintTo(2 * leg, 255, 0, 0), tintTo(2 * leg, 255, 255, 255)));
        };
    }

    @Override
    Runnable build(Stage stage, TextureRegion[] art) {
        for (Plan plan : plans) {
            Picture picture = new Picture(art[plan.frames % PICTURES]).at(plan.x, plan.y);
            stage.addActor(picture);
            picture.addAction(Actions.forever(forScene2d(plan.kind, shortSeconds(plan.frames))));
        }
        return () -> stage.act(Work.DT);
    }

    private static com.badlogic.gdx.scenes.scene2d.Action forScene2d(Kind kind, float leg) {
        return switch (kind) {
            case GLIDE ->
                Actions.sequence(
                        Actions.moveBy(X, Y, leg, Interpolation.sine), Actions.moveBy(-X, -Y, leg, Interpolation.sine));
            case PULSE ->
                Actions.sequence(
                        Actions.parallel(Actions.scaleTo(2, 2, leg, Interpolation.pow2Out), Actions.alpha(0.4f, leg)),
                        Actions.parallel(Actions.scaleTo(1, 1, leg, Interpolation.pow2In), Actions.alpha(1, leg)));
            case TUMBLE ->
                Actions.sequence(
                        Actions.parallel(Actions.moveBy(X, Y, leg, Interpolation.pow3Out), Actions.rotateBy(-180, leg)),
                        Actions.delay(leg),
                        Actions.parallel(
                                Actions.moveBy(-X, -Y, leg, Interpolation.pow3In), Actions.rotateBy(180, leg)));
            case WIGGLE ->
                Actions.parallel(
                        Actions.repeat(
                                2,
                                Actions.sequence(
                                        Actions.rotateBy(-30, leg, Interpolation.sineOut),
                                        Actions.rotateBy(30, leg, Interpolation.sineIn))),
                        Actions.sequence(Actions.color(Color.RED, 2 * leg), Actions.color(Color.WHITE, 2 * leg)));
        };
    }

    @Override
    void describe(int frame, Expected expected) {
        for (Plan plan : plans) {
            expected.picture(pose(plan, frame / plan.frames, frame % plan.frames / (double) plan.frames));
        }
    }

    /** Returns a sprite's pose after so many legs and a share of the next. */
    private static Pose pose(Plan plan, int legs, double t) {
        Pose home = Pose.at(plan.x, plan.y);
        boolean out = legs % 2 == 0;
        return switch (plan.kind) {
            case GLIDE -> along(home, (1 + (out ? -1 : 1) * Math.cos(Math.PI * t)) / 2);
            case PULSE -> home.scaled(2 - Math.pow(out ? 1 - t : t, 2));
            case TUMBLE ->
                switch (legs % 3) {
                    case 0 -> along(home, 1 - Math.pow(1 - t, 3)).turned(180 * t);
                    case 1 -> along(home, 1).turned(180);
                    default -> along(home, 1 - Math.pow(t, 3)).turned(180 * (1 - t));
                };
            case WIGGLE -> home.turned(30 * Math.sin(Math.PI / 2 * (out ? t : 1 - t)));
        };
    }

    private static Pose along(Pose home, double share) {
        return home.child(share * X, share * Y);
    }
}
