package org.copra2d.sprite;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.copra2d.action.ActionTarget;
import org.copra2d.action.IntervalAction;
import org.copra2d.action.Motion;
import org.copra2d.render.SpriteFrame;
import org.copra2d.scheduler.Ticks;

/**
 * An action that shows frames on a {@link Sprite}, one after another and each for the same time. Which one shows depends
 * only on the time gone by, so a slow step skips frames. The last one stays, unless {@link #restoringFrame()} is used.
 */
public final class Animation extends IntervalAction {
    /** In frames: above the rounding of a progress, so that a frame starts in the very step in which it is due. */
    private static final double ROUNDING = 1e-9;

    private final List<SpriteFrame> frames;
    private final double delay;
    private final boolean restores;

    /**
     * Makes an animation that shows each frame for {@code delay} seconds. To hold a frame, list it more than once.
     *
     * @throws IllegalArgumentException if there are no frames, or the delay is negative, NaN or infinite
     */
    public Animation(List<SpriteFrame> frames, double delay) {
        this(List.copyOf(Objects.requireNonNull(frames, "frames is null")), delay, false);
    }

    private Animation(List<SpriteFrame> frames, double delay, boolean restores) {
        super(Ticks.toSeconds(Ticks.of(delay, "delay")) * frames.size());
        if (frames.isEmpty()) {
            throw new IllegalArgumentException("frames must have a frame, but is empty");
        }
        this.frames = frames;
        this.delay = delay;
        this.restores = restores;
    }

    /** Returns this animation, but giving the sprite its frame, size and anchor point back when it ends or is stopped. */
    public Animation restoringFrame() {
        return new Animation(frames, delay, true);
    }

    /** Returns the frames in the order in which they show. */
    public List<SpriteFrame> getFrames() {
        return frames;
    }

    @Override
    public Animation reverse() {
        List<SpriteFrame> backwards = new ArrayList<>(frames);
        Collections.reverse(backwards);
        return new Animation(List.copyOf(backwards), delay, restores);
    }

    @Override
    public String toString() {
        return "Animation(" + frames.size() + " frames, " + delay + ")";
    }

    @Override
    protected Motion newMotion(ActionTarget target) {
        if (target instanceof Sprite sprite) {
            return restores ? new Restoring(sprite) : progress -> show(sprite, progress);
        }
        throw new IllegalArgumentException(this + " needs a Sprite, but its target is " + target);
    }

    private void show(Sprite sprite, double progress) {
        int index = (int) (progress * frames.size() + ROUNDING);
        sprite.setSpriteFrame(frames.get(Math.max(0, Math.min(index, frames.size() - 1))));
    }

    private final class Restoring implements Motion {
        private final Sprite sprite;
        private SpriteFrame frame;
        private float width;
        private float height;
        private float anchorX;
        private float anchorY;

        Restoring(Sprite sprite) {
            this.sprite = sprite;
            this.frame = sprite.getSpriteFrame();
        }

        @Override
        public void start() {
            frame = sprite.getSpriteFrame();
            width = sprite.getWidth();
            height = sprite.getHeight();
            anchorX = sprite.getAnchorPointX();
            anchorY = sprite.getAnchorPointY();
        }

        @Override
        public void update(double progress) {
            show(sprite, progress);
        }

        @Override
        public void stop() {
            sprite.setSpriteFrame(frame);
            sprite.setContentSize(width, height);
            sprite.setAnchorPoint(anchorX, anchorY);
        }
    }
}
