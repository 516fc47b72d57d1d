package org.copra2d.ui;

import static java.util.Objects.requireNonNull;
import static org.copra2d.internal.math.Checks.finite;

import org.copra2d.action.Action;
import org.copra2d.math.Vec2;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Canvas;
import org.copra2d.render.SpriteFrame;
import org.copra2d.scene.Node;
import org.copra2d.sprite.Sprite;

/**
 * Shows a percentage of a sprite, as cocos2d-x's class of this name does. The sprite is not its child, and is shown as it
 * is at that moment: with its frame, size, flips, colour and blend mode. The timer's colour and opacity are the sprite's.
 * It is anchored at its middle. {@link ProgressBar} and {@link RadialProgress} are simpler, and can follow a value.
 */
public class ProgressTimer extends Node {
    /** The way in which the picture is uncovered. */
    public enum Type {
        /** By a hand that turns about the midpoint, clockwise from the top. */
        RADIAL,
        /** By a rectangle that grows from the midpoint. */
        BAR
    }

    private static final int SLICES = 8;

    /** Long enough for a slice's outer edge to clear the picture, wherever the midpoint is. */
    private static final float HAND = 2;

    private Sprite sprite;
    private Type type = Type.RADIAL;
    private float percentage;
    private Vec2 midpoint = new Vec2(0.5f, 0.5f);
    private Vec2 barChangeRate = new Vec2(1, 1);
    private boolean reversed;

    /** Makes a radial timer at 0 per cent, with the sprite's size. */
    public ProgressTimer(Sprite sprite) {
        this.sprite = requireNonNull(sprite, "sprite is null");
        setAnchorPoint(0.5f, 0.5f);
        setContentSize(sprite.getWidth(), sprite.getHeight());
    }

    /** Returns an action that takes a timer from where it is to a percentage. It has no reverse. */
    public static Action progressTo(double seconds, float percentage) {
        return new ProgressTo(seconds, null, finite("percentage", percentage));
    }

    /** Returns an action that takes a timer from one percentage to another. */
    public static Action progressFromTo(double seconds, float from, float to) {
        return new ProgressTo(seconds, finite("from", from), finite("to", to));
    }

    /** Returns the sprite. */
    public Sprite getSprite() {
        return sprite;
    }

    /** Shows another sprite, and takes its size. */
    public void setSprite(Sprite newSprite) {
        checkThread();
        sprite = requireNonNull(newSprite, "sprite is null");
        setContentSize(sprite.getWidth(), sprite.getHeight());
    }

    /** Returns the type. */
    public Type getType() {
        return type;
    }

    /** Sets the type. */
    public void setType(Type newType) {
        checkThread();
        type = requireNonNull(newType, "type is null");
    }

    /** Returns how much is shown, from 0 to 100. */
    public float getPercentage() {
        return percentage;
    }

    /** Sets how much is shown, clamped to 0 to 100. NaN, as from 0 / 0, is 0. */
    public void setPercentage(float wanted) {
        checkThread();
        percentage = wanted > 0 ? Math.min(100, wanted) : 0;
    }

    /** Returns the midpoint, which starts in the middle. */
    public Vec2 getMidpoint() {
        return midpoint;
    }

    /** Sets where the hand turns or the bar starts, in shares of the trimmed picture from its lower left, up to 1. */
    public void setMidpoint(Vec2 point) {
        checkThread();
        finite("point", point);
        midpoint = new Vec2(clamp(point.x(), 1), clamp(point.y(), 1));
    }

    /** Returns the bar's change rate, which starts as (1, 1). */
    public Vec2 getBarChangeRate() {
        return barChangeRate;
    }

    /** Sets the share of each side by which a bar grows. With (1, 0) it has its full height from the start. */
    public void setBarChangeRate(Vec2 rate) {
        checkThread();
        barChangeRate = finite("rate", rate);
    }

    /** Tells whether the direction is reversed. */
    public boolean isReversed() {
        return reversed;
    }

    /** Has the hand turn anticlockwise, or has a bar show what lies to the left and right of its rectangle. */
    public void setReversed(boolean reverse) {
        checkThread();
        reversed = reverse;
    }

    @Override
    public int getRgb() {
        return sprite.getRgb();
    }

    @Override
    public void setRgb(int rgb) {
        checkThread();
        sprite.setRgb(rgb);
    }

    @Override
    public int getOpacity() {
        return sprite.getOpacity();
    }

    @Override
    public void setOpacity(int opacity) {
        checkThread();
        sprite.setOpacity(opacity);
    }

    // Not retained: the sprite is in no tree, and tells nobody when it changes.
    @Override
    protected void draw(Canvas canvas) {
        canvas.tint(sprite.getOpacity() << 24 | sprite.getRgb());
        if (sprite.getBlendMode() != BlendMode.NORMAL) {
            canvas.setBlendMode(sprite.getBlendMode());
        }
        if (type == Type.RADIAL) {
            drawRadial(canvas, percentage / 100);
        } else {
            drawBar(canvas, percentage / 100);
        }
    }

    private void drawRadial(Canvas canvas, float share) {
        float x = midpoint.x();
        float y = midpoint.y();
        float lastX = x;
        float lastY = y + HAND;
        for (int edge = 1; edge <= Math.ceil(share * SLICES); edge++) {
            double angle = (reversed ? -2 : 2) * Math.PI * Math.min(share, (float) edge / SLICES);
            float nextX = x + HAND * (float) Math.sin(angle);
            float nextY = y + HAND * (float) Math.cos(angle);
            drawTriangle(canvas, x, y, lastX, lastY, nextX, nextY);
            lastX = nextX;
            lastY = nextY;
        }
    }

    private void drawBar(Canvas canvas, float share) {
        float across = clamp(1 - (1 - share) * barChangeRate.x(), 1);
        float up = clamp(1 - (1 - share) * barChangeRate.y(), 1);
        float left = clamp(midpoint.x() - across / 2, 1 - across);
        float bottom = clamp(midpoint.y() - up / 2, 1 - up);
        float right = left + across;
        float top = bottom + up;
        if (reversed) {
            drawWing(canvas, 0, left, bottom, top);
            drawWing(canvas, 1, right, bottom, top);
            return;
        }
        canvas.drawFramePart(
                sprite.getSpriteFrame(),
                pictureX(),
                pictureY(),
                pictureWidth(),
                pictureHeight(),
                Math.min(u(left), u(right)),
                Math.min(v(bottom), v(top)),
                Math.max(u(left), u(right)),
                Math.max(v(bottom), v(top)));
    }

    /** Joins one side of the picture to that side of the bar's rectangle. */
    private void drawWing(Canvas canvas, float outer, float inner, float bottom, float top) {
        if (outer != inner) {
            drawTriangle(canvas, outer, 1, outer, 0, inner, top);
            drawTriangle(canvas, outer, 0, inner, bottom, inner, top);
        }
    }

    private void drawTriangle(Canvas canvas, float x1, float y1, float x2, float y2, float x3, float y3) {
        canvas.drawFrameTriangle(
                sprite.getSpriteFrame(),
                pictureX(),
                pictureY(),
                pictureWidth(),
                pictureHeight(),
                u(x1),
                v(y1),
                u(x2),
                v(y2),
                u(x3),
                v(y3));
    }

    private float pictureX() {
        return sprite.isFlippedX() ? sprite.getWidth() : 0;
    }

    private float pictureY() {
        return sprite.isFlippedY() ? sprite.getHeight() : 0;
    }

    private float pictureWidth() {
        return sprite.isFlippedX() ? -sprite.getWidth() : sprite.getWidth();
    }

    private float pictureHeight() {
        return sprite.isFlippedY() ? -sprite.getHeight() : sprite.getHeight();
    }

    /** With the next, turns a share of the trimmed picture as it is seen into a share of the whole frame. */
    private float u(float share) {
        SpriteFrame frame = sprite.getSpriteFrame();
        float fromMiddle = (sprite.isFlippedX() ? 0.5f - share : share - 0.5f)
                * frame.getRect().width();
        return 0.5f
                + (frame.getOffset().x() + fromMiddle) / frame.getOriginalSize().width();
    }

    private float v(float share) {
        SpriteFrame frame = sprite.getSpriteFrame();
        float fromMiddle = (sprite.isFlippedY() ? 0.5f - share : share - 0.5f)
                * frame.getRect().height();
        return 0.5f
                + (frame.getOffset().y() + fromMiddle) / frame.getOriginalSize().height();
    }

    private static float clamp(float value, float max) {
        return Math.max(0, Math.min(max, value));
    }
}
