package org.copra2d.examples.shooter;

import static org.copra2d.action.Actions.delayTime;
import static org.copra2d.action.Actions.fadeOut;
import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.removeSelf;
import static org.copra2d.action.Actions.scaleBy;
import static org.copra2d.action.Actions.scaleTo;
import static org.copra2d.action.Actions.sequence;
import static org.copra2d.action.Actions.spawn;

import java.util.random.RandomGenerator;
import org.copra2d.action.Action;
import org.copra2d.action.Easing;
import org.copra2d.math.Color;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.sprite.Sprite;
import org.copra2d.text.Label;

/** Explosions and the like, which change no rule. Each part runs one action that ends by removing it. */
final class Effects extends Node {
    // The lights share a sheet and a blend mode, so they take one draw call as long as no text comes between them.
    private static final int TEXT_Z = 1;

    private final Art art;
    private final RandomGenerator random;

    Effects(Art art, RandomGenerator random) {
        this.art = art;
        this.random = random;
    }

    /** Returns a tremor that ends where it began, even if others run at the same time. */
    static Action shake(float points) {
        Action jolt = sequence(
                moveBy(0.03, points, -points), moveBy(0.05, -2 * points, points / 2), moveBy(0.05, points, points));
        return sequence(jolt, jolt.reverse());
    }

    /** A size of 1 suits the smallest enemy. */
    void explode(Vec2 at, float size, Color color) {
        play(art.light("glow.png", color), at, 2 * size, scaleBy(0.45, 1.5f));
        Sprite fire = art.light("blast-0.png", Color.WHITE);
        fire.setPosition(at);
        fire.setScale(1.3f * size);
        fire.setRotation(random.nextFloat(360));
        fire.runAction(sequence(art.blast, removeSelf()));
        addChild(fire);
        ripple(at, 1.1f * size, color);
        sparks(at, (int) (14 * size), size, Art.GOLD);
    }

    void ripple(Vec2 at, float size, Color color) {
        play(art.light("ring.png", color), at, size / 5, scaleBy(0.4, 5));
    }

    void sparks(Vec2 at, int count, float size, Color color) {
        for (int i = 0; i < count; i++) {
            Sprite spark = art.light("spark.png", color);
            spark.setRotation(random.nextFloat(360));
            Vec2 way = Vec2.fromHeading(spark.getRotation()).times(random.nextFloat(35, 100) * size);
            double seconds = random.nextDouble(0.3, 0.6) * Math.sqrt(size);
            play(spark, at, 1.2f, spawn(moveBy(seconds, way), scaleBy(seconds, 0.5f)));
        }
    }

    void showPoints(Vec2 at, int points) {
        Label label = Art.label("+" + points, 15, Color.WHITE, 0, 0);
        label.setLocalZOrder(TEXT_Z);
        play(label, at.plus(new Vec2(0, 24)), 1, moveBy(0.8, 0, 28));
    }

    void showBanner(String text, Color color) {
        Label banner = Art.heading(text, color, 520);
        banner.setScale(1.2f);
        banner.runAction(sequence(
                scaleTo(0.4, 1).ease(Easing.BACK_OUT),
                delayTime(0.8),
                spawn(scaleTo(0.3, 1.6f, 0.2f).ease(Easing.CUBIC_IN), fadeOut(0.3)),
                removeSelf()));
        addChild(banner, TEXT_Z);
    }

    /** The motion starts fast and slows, while the fading starts slowly and ends fast. */
    private void play(Node part, Vec2 at, float scale, Action motion) {
        part.setPosition(at);
        part.setScale(scale);
        Action fade = fadeOut(motion.getDuration()).ease(Easing.SINE_IN);
        part.runAction(sequence(spawn(motion.ease(Easing.QUADRATIC_OUT), fade), removeSelf()));
        addChild(part);
    }
}
