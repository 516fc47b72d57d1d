package org.copra2d.examples.towers;

import static org.copra2d.action.Actions.delayTime;
import static org.copra2d.action.Actions.fadeOut;
import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.removeSelf;
import static org.copra2d.action.Actions.scaleTo;
import static org.copra2d.action.Actions.sequence;
import static org.copra2d.action.Actions.spawn;

import org.copra2d.action.Action;
import org.copra2d.action.Easing;
import org.copra2d.math.Color;
import org.copra2d.math.Vec2;
import org.copra2d.scene.Node;
import org.copra2d.sprite.Sprite;
import org.copra2d.text.Label;

/** What flies, bursts and sounds. Each is a node with one action, which ends by removing it. */
final class Effects extends Node {
    private final Art art;

    Effects(Art art) {
        this.art = art;
    }

    void arrow(Shot arrow) {
        addChild(arrow);
        art.play(Art.Cue.ARROW);
    }

    void shell(Shot shell) {
        burst("puff", shell.getPosition(), 0.6f);
        addChild(shell);
    }

    void blast(Vec2 at) {
        burst("blast", at, 1);
        art.play(Art.Cue.BOOM);
    }

    void frost(Vec2 at, float radius) {
        Sprite ring = art.sprite("frost", at);
        ring.setScale(0.3f);
        Action spread = scaleTo(0.5, 2 * radius / ring.getWidth()).ease(Easing.CUBIC_OUT);
        play(ring, spawn(spread, fadeOut(0.5).ease(Easing.QUADRATIC_IN)));
        art.play(Art.Cue.FROST);
    }

    void building(Vec2 at) {
        burst("puff", at, 1.5f);
        art.play(Art.Cue.BUILD);
    }

    void reward(Vec2 at, int coins) {
        burst("puff", at, 0.9f);
        rise(Widgets.outlined("+" + coins, 16, Widgets.GOLD), at);
        art.play(Art.Cue.COIN);
    }

    void breach(Vec2 at, int lives) {
        burst("blast", at, 0.8f);
        rise(Widgets.outlined("-" + lives, 26, Color.rgb(0xFF6B6B)), at);
        art.play(Art.Cue.BREACH);
    }

    void announce(String news) {
        Label label = Widgets.outlined(news, 40, Color.WHITE);
        label.setPosition(Towers.WIDTH / 2f + 60, 505);
        label.setScale(0);
        play(label, scaleTo(0.4, 1).ease(Easing.BACK_OUT), delayTime(1.6), fadeOut(0.4));
        art.play(Art.Cue.HORN);
    }

    private void burst(String name, Vec2 at, float scale) {
        Sprite sprite = art.sprite(name + "-0", at.plus(new Vec2(0, 10)));
        sprite.setScale(scale);
        play(sprite, art.animation(name, 0.06));
    }

    private void rise(Label label, Vec2 at) {
        label.setPosition(at.x(), at.y() + 30);
        play(label, moveBy(0.7, 0, 24).ease(Easing.CUBIC_OUT), fadeOut(0.25));
    }

    private void play(Node node, Action... steps) {
        node.runAction(sequence(sequence(steps), removeSelf()));
        addChild(node);
    }
}
