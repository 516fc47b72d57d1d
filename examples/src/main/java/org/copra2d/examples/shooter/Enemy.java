package org.copra2d.examples.shooter;

import static org.copra2d.action.Actions.fadeOut;

import org.copra2d.math.Color;
import org.copra2d.math.Vec2;
import org.copra2d.replay.Checksum;
import org.copra2d.replay.Checksummed;
import org.copra2d.sprite.Sprite;

/** What all enemies share. Each kind adds actions for its flight and timers for its guns. */
abstract class Enemy extends Body implements Checksummed {
    static final float STRAIGHT_DOWN = 180;

    /** A height that is out of sight above the screen, even for the boss. */
    static final float ABOVE = Shooter.HEIGHT + 80;

    final int points;
    private final Playfield field;
    private final Sprite flash;
    private final int armour;
    private int hits;

    /** Makes an enemy that is destroyed by {@code armour} hits. */
    Enemy(Playfield field, String look, float radius, int armour, int points) {
        super(radius);
        this.field = field;
        this.armour = armour;
        this.points = points;
        addChild(field.art().sprite(look));
        flash = field.art().light(look, Color.WHITE);
        flash.setOpacity(0);
        addChild(flash);
    }

    void takeHit() {
        hits++;
        flash.stopAllActions();
        flash.setOpacity(220);
        flash.runAction(fadeOut(0.12));
    }

    /** Returns the share of its armour that is left, from 1 down to 0. */
    double health() {
        return 1 - (double) hits / armour;
    }

    @Override
    public void addTo(Checksum checksum) {
        checksum.add("hits", hits);
    }

    final float headingToShip() {
        return field.ship().getPosition().minus(getPosition()).heading();
    }

    /** Fires one orb from its edge, unless it is out of sight or too near the ship for anyone to dodge. */
    final void shoot(float heading, float speed) {
        if (isOnScreen(0) && getPosition().distanceTo(field.ship().getPosition()) > radius + 110) {
            Vec2 from = getPosition().plus(Vec2.fromHeading(heading).times(radius));
            field.orbs().add(new Shot(field.art().light("orb.png", Color.WHITE), from, heading, speed));
        }
    }
}
