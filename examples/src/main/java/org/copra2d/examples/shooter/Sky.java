package org.copra2d.examples.shooter;

import static org.copra2d.action.Actions.moveBy;
import static org.copra2d.action.Actions.place;
import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.action.Actions.sequence;
import static org.copra2d.examples.shooter.Shooter.HEIGHT;
import static org.copra2d.examples.shooter.Shooter.WIDTH;

import java.util.random.RandomGenerator;
import org.copra2d.math.Color;
import org.copra2d.scene.Node;
import org.copra2d.sprite.Sprite;

/** The background, in belts that scroll for ever. The nearer a belt is, the faster it goes. */
final class Sky extends Node {
    private final Art art;
    private final RandomGenerator random;

    Sky(Art art, RandomGenerator random) {
        this.art = art;
        this.random = random;
        addNebula();
        addStars(45, 0.4f, 1, 22);
        addPlanet();
        addStars(22, 0.6f, 1, 60);
        addStars(9, 0.35f, 9, 300);
    }

    private void addNebula() {
        Sprite lower = new Sprite(art.nebula);
        Sprite upper = new Sprite(art.nebula);
        float length = lower.getHeight();
        Node belt = addBelt(length, 10);
        put(belt, lower, WIDTH / 2f, length / 2);
        put(belt, upper, WIDTH / 2f, length / 2 + length);
    }

    private void addPlanet() {
        float length = 2 * HEIGHT;
        Node belt = addBelt(length, 16);
        put(belt, art.sprite("planet.png"), 490, 640);
        put(belt, art.sprite("planet.png"), 490, 640 + length);
    }

    private void addStars(int count, float size, float stretch, float speed) {
        Node belt = addBelt(HEIGHT, speed);
        for (int i = 0; i < count; i++) {
            float x = random.nextFloat(WIDTH);
            float y = random.nextFloat(HEIGHT);
            Color tint = random.nextBoolean() ? Color.WHITE : Art.MIST;
            for (int lap = 0; lap < 2; lap++) {
                Sprite star = art.light("star.png", tint);
                star.setScale(size, size * stretch);
                star.setOpacity(stretch > 1 ? 70 : 220);
                put(belt, star, x, y + lap * HEIGHT);
            }
        }
    }

    /** Whatever is on a belt must be there twice, {@code length} apart, so that its jump back is not seen. */
    private Node addBelt(float length, float speed) {
        Node belt = new Node();
        belt.runAction(repeatForever(sequence(moveBy(length / speed, 0, -length), place(0, 0))));
        addChild(belt);
        return belt;
    }

    private static void put(Node belt, Sprite sprite, float x, float y) {
        sprite.setPosition(x, y);
        belt.addChild(sprite);
    }
}
