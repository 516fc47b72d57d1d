package org.copra2d.sprite;

import java.util.Objects;
import org.copra2d.action.Flippable;
import org.copra2d.internal.render.DeviceTexture;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.render.Canvas;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Texture;
import org.copra2d.scene.Node;
import org.copra2d.scene.Retained;
import org.jspecify.annotations.Nullable;

/**
 * A node that shows a texture or a frame of one, anchored at its middle and tinted by its colour and opacity. It takes
 * the picture's untrimmed size in points; a content size that is set later stretches the picture.
 */
public class Sprite extends Node implements Flippable {
    private SpriteFrame frame;
    private boolean flippedX;
    private boolean flippedY;

    /** The size that the picture is shown at, or null if it is stretched. */
    private @Nullable Size unstretched;

    /** Makes a sprite of a whole texture. */
    public Sprite(Texture texture) {
        this(DeviceTexture.wholeOf(texture));
    }

    /**
     * Makes a sprite of a part of a texture.
     *
     * @param rect the part, in pixels from the texture's top left corner
     * @throws IllegalArgumentException if the part is not inside the texture
     */
    public Sprite(Texture texture, Rect rect) {
        this(new SpriteFrame(texture, rect));
    }

    /** Makes a sprite of a frame, at the frame's anchor point if it has one. */
    public Sprite(SpriteFrame frame) {
        this.frame = Objects.requireNonNull(frame, "frame is null");
        setAnchorPoint(frame.getAnchorPoint().x(), frame.getAnchorPoint().y());
        setContentSize(frame.getWidth(), frame.getHeight());
    }

    /** Returns the frame that is shown. */
    public SpriteFrame getSpriteFrame() {
        return frame;
    }

    /** Shows another frame, and takes its untrimmed size and, if it has one, its anchor point. */
    public void setSpriteFrame(SpriteFrame newFrame) {
        checkThread();
        if (Objects.requireNonNull(newFrame, "frame is null") != frame) {
            frame = newFrame;
            invalidateDrawing();
        }
        if (unstretched != null) {
            setStretchEnabled(false);
        }
        setContentSize(frame.getWidth(), frame.getHeight());
        if (frame.hasAnchorPoint()) {
            setAnchorPoint(frame.getAnchorPoint().x(), frame.getAnchorPoint().y());
        }
    }

    /** Returns the texture. */
    public Texture getTexture() {
        return frame.getTexture();
    }

    /** Shows the whole of another texture, and takes its size. */
    public void setTexture(Texture newTexture) {
        setSpriteFrame(DeviceTexture.wholeOf(newTexture));
    }

    /** Returns the part that is shown, as {@link SpriteFrame#getRect()} does. */
    public Rect getTextureRect() {
        return frame.getRect();
    }

    /**
     * Shows another part of the same texture, and takes the part's size.
     *
     * @param rect the part, in pixels from the texture's top left corner
     * @throws IllegalArgumentException if the part is not inside the texture
     */
    public void setTextureRect(Rect rect) {
        setSpriteFrame(new SpriteFrame(getTexture(), rect));
    }

    /** Tells whether the picture is mirrored left to right. */
    public boolean isFlippedX() {
        return flippedX;
    }

    @Override
    public void setFlippedX(boolean flipped) {
        checkThread();
        if (flipped != flippedX) {
            flippedX = flipped;
            invalidateDrawing();
        }
    }

    /** Tells whether the picture is mirrored top to bottom. */
    public boolean isFlippedY() {
        return flippedY;
    }

    @Override
    public void setFlippedY(boolean flipped) {
        checkThread();
        if (flipped != flippedY) {
            flippedY = flipped;
            invalidateDrawing();
        }
    }

    /** Tells whether the picture is stretched to the content size, as it is at first. */
    public boolean isStretchEnabled() {
        return unstretched == null;
    }

    /** Has the picture stretched to the content size, or shown at its own size in the middle of the content. */
    public void setStretchEnabled(boolean stretch) {
        checkThread();
        Size size = stretch ? null : new Size(frame.getWidth(), frame.getHeight());
        if (!Objects.equals(size, unstretched)) {
            unstretched = size;
            invalidateDrawing();
        }
    }

    @Override
    @Retained
    protected void draw(Canvas canvas) {
        float width = unstretched == null ? super.getWidth() : unstretched.width();
        float height = unstretched == null ? super.getHeight() : unstretched.height();
        canvas.drawFrame(
                frame,
                (super.getWidth() + (flippedX ? width : -width)) / 2,
                (super.getHeight() + (flippedY ? height : -height)) / 2,
                flippedX ? -width : width,
                flippedY ? -height : height);
    }
}
