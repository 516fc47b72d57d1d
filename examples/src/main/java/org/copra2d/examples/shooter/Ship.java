package org.copra2d.examples.shooter;

import static org.copra2d.action.Actions.blink;
import static org.copra2d.action.Actions.repeatForever;
import static org.copra2d.examples.shooter.Shooter.HEIGHT;
import static org.copra2d.examples.shooter.Shooter.WIDTH;

import java.util.function.Consumer;
import org.copra2d.math.Color;
import org.copra2d.math.Vec2;
import org.copra2d.replay.Checksum;
import org.copra2d.replay.Checksummed;
import org.copra2d.scheduler.TimerHandle;
import org.copra2d.sprite.Sprite;
import org.jspecify.annotations.Nullable;

/** The player's ship. Its gun, its power-up and its shield are a timer each, so none of them counts time itself. */
final class Ship extends Body implements Checksummed {
    static final int LIVES = 3;
    static final float SPEED = 340;

    private static final double RELOAD_SECONDS = 0.2;
    private static final double POWERED_RELOAD_SECONDS = 0.15;
    private static final double POWER_SECONDS = 8;
    private static final double SHIELD_SECONDS = 2;
    private static final String SHIELD = "shield";
    private static final float MARGIN = 30;

    private final Art art;
    private final Consumer<Shot> muzzle;
    private final Sprite bubble;
    private @Nullable TimerHandle power;
    private int lives = LIVES;
    private boolean triggerHeld;
    private float trailingX = WIDTH / 2f;

    /** Makes a ship that hands its shots to {@code muzzle}. Only its middle can be hit, which feels fair. */
    Ship(Art art, Consumer<Shot> muzzle) {
        super(9);
        this.art = art;
        this.muzzle = muzzle;
        setPosition(trailingX, 130);
        addFlame(-8);
        addFlame(8);
        addChild(art.sprite("ship.png"));
        bubble = art.light("ring.png", Art.CYAN);
        bubble.setVisible(false);
        addChild(bubble);
        scheduleUpdate();
    }

    /** Moves by an offset, but stays on the screen and under the score. */
    void fly(float dx, float dy) {
        setPosition(
                Math.max(MARGIN, Math.min(WIDTH - MARGIN, getPositionX() + dx)),
                Math.max(2 * MARGIN, Math.min(HEIGHT - 3 * MARGIN, getPositionY() + dy)));
    }

    void holdTrigger(boolean held) {
        triggerHeld = held;
    }

    @Override
    public void update(float dt) {
        // Two references to one method are the same selector, so the gun needs no handle.
        if (triggerHeld && !isScheduled(this::fire)) {
            fire(dt);
        }
        // It leans away from where it was a moment ago.
        trailingX += (getPositionX() - trailingX) * Math.min(1, 10 * dt);
        setRotation(Math.max(-12, Math.min(12, (getPositionX() - trailingX) / 3)));
    }

    /** The timer runs one interval past the last shot, so tapping fires no faster than holding. */
    private void fire(float dt) {
        if (!triggerHeld) {
            unschedule(this::fire);
            return;
        }
        boolean powered = powerLeft() > 0;
        if (powered) {
            shoot("power-bolt.png", -17, -8);
            shoot("power-bolt.png", 0, 0);
            shoot("power-bolt.png", 17, 8);
        } else {
            shoot("bolt.png", 0, 0);
        }
        Cue.SHOT.play(this);
        // This starts the timer or, if it is running, changes only its interval.
        schedule(this::fire, powered ? POWERED_RELOAD_SECONDS : RELOAD_SECONDS);
    }

    private void shoot(String look, float offset, float heading) {
        Vec2 from = new Vec2(getPositionX() + offset, getPositionY() + 34 - Math.abs(offset));
        muzzle.accept(new Shot(art.light(look, Color.WHITE), from, heading, 760));
    }

    /** Starts the triple shot with its full time, whatever was left of an earlier one. */
    void powerUp() {
        power = scheduleOnce(this::powerDown, POWER_SECONDS).rewind();
    }

    private void powerDown(float dt) {
        power = null;
    }

    /** Returns the share of the power-up's time that is left, from 1 down to 0. */
    double powerLeft() {
        return power == null ? 0 : 1 - power.progress();
    }

    /** Takes a life and raises the shield for a moment. With the last life, the ship is gone. */
    void loseLife() {
        if (--lives == 0) {
            removeFromParent();
            return;
        }
        bubble.setVisible(true);
        bubble.runAction(blink(SHIELD_SECONDS, 12));
        // A lambda has no identity, so a key names its timer.
        scheduleOnce(dt -> bubble.setVisible(false), SHIELD_SECONDS, SHIELD);
    }

    boolean isShielded() {
        return isScheduled(SHIELD);
    }

    int lives() {
        return lives;
    }

    @Override
    public void addTo(Checksum checksum) {
        checksum.add("lives", lives);
    }

    private void addFlame(float x) {
        Sprite flame = art.light("flame-0.png", Color.WHITE);
        flame.setAnchorPoint(0.5f, 0.75f);
        flame.setPosition(x, -28);
        flame.runAction(repeatForever(art.flame));
        addChild(flame);
    }
}
