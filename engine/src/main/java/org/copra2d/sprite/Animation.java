package org.copra2d.sprite;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.copra2d.action.Action;
import org.copra2d.action.ActionTarget;
import org.copra2d.action.Actions;
import org.copra2d.action.IntervalAction;
import org.copra2d.action.Motion;
import org.copra2d.render.FrameTag;
import org.copra2d.render.SpriteFrame;
import org.copra2d.scheduler.Ticks;

/**
 * An action that shows frames on a {@link Sprite}, one after another. Which one shows depends
 * only on the time gone by, so a slow step skips frames. The last one stays, unless {@link #restoringFrame()} is used.
 */
public final class Animation extends IntervalAction {
    /** In delay units: above the rounding of a progress, so that a frame starts in the very step in which it is due. */
    private static final double ROUNDING = 1e-9;

    private final List<SpriteFrame> frames;
    private final double delay;

    /** For each frame, the delay units that have gone by when it ends. */
    private final double[] ends;

    private final boolean restores;

    /**
     * Makes an animation that shows each frame for {@code delay} seconds.
     *
     * @throws IllegalArgumentException if there are no frames, or the delay is negative, NaN or infinite
     */
    public Animation(List<SpriteFrame> frames, double delay) {
        this(List.copyOf(Objects.requireNonNull(frames, "frames is null")), delay, evenEnds(frames.size()), false);
    }

    private Animation(List<SpriteFrame> frames, double delay, double[] ends, boolean restores) {
        super(Ticks.toSeconds(Ticks.of(delay, "delay")) * ends[ends.length - 1]);
        this.ends = ends;
        this.frames = frames;
        this.delay = delay;
        this.restores = restores;
    }

    /** Returns an animation that plays a sheet's tag to its end, with its durations, its direction and its repeats. */
    public static Animation of(FrameTag tag) {
        return of(Objects.requireNonNull(tag, "tag is null").once());
    }

    /** Returns an action that plays a sheet's tag until it is stopped. A ping-pong shows each end once a turn. */
    public static Action loop(FrameTag tag) {
        return Actions.repeatForever(
                of(Objects.requireNonNull(tag, "tag is null").cycle()));
    }

    private static Animation of(List<FrameTag.Step> steps) {
        return new Animation(steps.stream().map(FrameTag.Step::frame).toList(), 0.001)
                .withDelayUnits(
                        steps.stream().mapToDouble(FrameTag.Step::milliseconds).toArray());
    }

    /** Returns this animation, but giving the sprite its frame, size and anchor point back when it ends or is stopped. */
    public Animation restoringFrame() {
        return new Animation(frames, delay, ends, true);
    }

    /**
     * Returns this animation, but showing each frame for so many times the delay.
     *
     * @throws IllegalArgumentException unless there is one number for each frame, finite and not negative
     */
    public Animation withDelayUnits(double... units) {
        if (units.length != frames.size()
                || !Arrays.stream(units).allMatch(each -> each >= 0 && Double.isFinite(each))) {
            throw new IllegalArgumentException("units must be " + frames.size()
                    + " numbers, finite and not negative, but is " + Arrays.toString(units));
        }
        double[] sums = units.clone();
        for (int i = 1; i < sums.length; i++) {
            sums[i] += sums[i - 1];
        }
        return new Animation(frames, delay, sums, restores);
    }

    /** Returns the frames in the order in which they show. */
    public List<SpriteFrame> getFrames() {
        return frames;
    }

    @Override
    public Animation reverse() {
        List<SpriteFrame> backwards = new ArrayList<>(frames);
        Collections.reverse(backwards);
        int last = ends.length - 1;
        double[] reversed = new double[ends.length];
        Arrays.setAll(reversed, i -> ends[last] - (i == last ? 0 : ends[last - 1 - i]));
        return new Animation(List.copyOf(backwards), delay, reversed, restores);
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
        int found = Arrays.binarySearch(ends, progress * ends[ends.length - 1] + ROUNDING);
        sprite.setSpriteFrame(frames.get(Math.min(Math.abs(found + 1), frames.size() - 1)));
    }

    private static double[] evenEnds(int frames) {
        if (frames == 0) {
            throw new IllegalArgumentException("frames must have a frame, but is empty");
        }
        return IntStream.rangeClosed(1, frames).asDoubleStream().toArray();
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
