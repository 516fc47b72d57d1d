package org.copra2d.examples.shooter;

import static org.copra2d.examples.shooter.Shooter.HEIGHT;
import static org.copra2d.examples.shooter.Shooter.WIDTH;

import org.copra2d.scene.Node;

/** Something on the playfield that can touch another: a circle round its position. */
class Body extends Node {
    final float radius;

    Body(float radius) {
        this.radius = radius;
    }

    /** Tells whether the two overlap. One that has been removed touches nothing. */
    boolean touches(Body other) {
        float dx = other.getPositionX() - getPositionX();
        float dy = other.getPositionY() - getPositionY();
        float reach = radius + other.radius;
        return dx * dx + dy * dy < reach * reach && !isGone() && !other.isGone();
    }

    boolean isOnScreen(float margin) {
        return Math.abs(getPositionX() - WIDTH / 2f) < WIDTH / 2f + margin
                && Math.abs(getPositionY() - HEIGHT / 2f) < HEIGHT / 2f + margin;
    }

    boolean isGone() {
        return getParent() == null;
    }
}
