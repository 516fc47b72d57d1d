package org.copra2d.examples.shooter;

import static org.copra2d.action.Actions.fadeTo;
import static org.copra2d.examples.shooter.Shooter.HEIGHT;
import static org.copra2d.examples.shooter.Shooter.WIDTH;

import org.copra2d.render.BlendMode;
import org.copra2d.scene.Node;
import org.copra2d.scheduler.TimerHandle;
import org.copra2d.sprite.LayerColor;
import org.jspecify.annotations.Nullable;

/** Slows one subtree for a while, and tints the sky meanwhile. It is outside that subtree, so it keeps normal time. */
final class BulletTime extends LayerColor {
    private static final double SECONDS = 5;
    private static final double SCALE = 0.3;
    private static final int TINT = 32;

    /** The tint reaches past the screen, so that no edge shows when the playfield shakes. */
    private static final float OVERHANG = 40;

    private final Node slowed;
    private final Runnable pulse;
    private @Nullable TimerHandle end;

    /** Makes one that is not running. While it runs, {@code pulse} is called once a second. */
    BulletTime(Node slowed, Runnable pulse) {
        super(Art.MINT.withAlpha(0), WIDTH + 2 * OVERHANG, HEIGHT + 2 * OVERHANG);
        this.slowed = slowed;
        this.pulse = pulse;
        setPosition(-OVERHANG, -OVERHANG);
        setBlendMode(BlendMode.ADDITIVE);
    }

    /** Starts with the full time, whatever was left of an earlier start. */
    void start() {
        slowed.setTimeScale(SCALE);
        unscheduleAllSelectors();
        end = scheduleOnce(this::stop, SECONDS);
        schedule(dt -> pulse.run(), 1);
        pulse.run();
        fade(TINT);
    }

    /** Returns the share of its time that is left, from 1 down to 0. */
    double left() {
        return end == null ? 0 : 1 - end.progress();
    }

    private void stop(float dt) {
        slowed.setTimeScale(1);
        unscheduleAllSelectors();
        end = null;
        fade(0);
    }

    private void fade(int opacity) {
        stopAllActions();
        runAction(fadeTo(0.3, opacity));
    }
}
