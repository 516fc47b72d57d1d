package org.copra2d.sprite;

import java.util.Objects;
import org.copra2d.action.Flippable;
import org.copra2d.math.Rect;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Canvas;
import org.copra2d.render.Texture;
import org.copra2d.scene.Node;

/**
 * A node that shows a texture or a part of one, anchored at its middle and tinted by its colour and opacity. It takes
 * the picture's size, one point to a pixel; a content size that is set later stretches the picture.
 */
public class Sprite extends Node implements Flippable {
    private Texture texture;
    private Rect textureRect;
    private BlendMode blendMode = BlendMode.NORMAL;
    private boolean flippedX;
    private boolean flippedY;

    /** Makes a sprite of a whole texture. */
    public Sprite(Texture texture) {
        this(texture, whole(texture));
    }

    /**
     * Makes a sprite of a part of a texture.
     *
     * @param rect the part, in pixels from the texture's top left corner
     * @throws IllegalArgumentException if the part is not inside the texture
     */
    public Sprite(Texture texture, Rect rect) {
        this.textureRect = checkInside(texture, rect);
        this.texture = texture;
        setAnchorPoint(0.5f, 0.5f);
        setContentSize(rect.width(), rect.height());
    }

    /** Returns the texture. */
    public Texture getTexture() {
        return texture;
    }

    /** Shows the whole of another texture, and takes its size. */
    public void setTexture(Texture newTexture) {
        setTexture(newTexture, whole(newTexture));
    }

    /**
     * Shows a part of another texture, and takes the part's size.
     *
     * @param rect the part, in pixels from the texture's top left corner
     * @throws IllegalArgumentException if the part is not inside the texture
     */
    public void setTexture(Texture newTexture, Rect rect) {
        checkThread();
        textureRect = checkInside(newTexture, rect);
        texture = newTexture;
        setContentSize(rect.width(), rect.height());
    }

    /** Returns the part that is shown, in pixels from the texture's top left corner. */
    public Rect getTextureRect() {
        return textureRect;
    }

    /** Shows another part of the same texture. See {@link #setTexture(Texture, Rect)}. */
    public void setTextureRect(Rect rect) {
        setTexture(texture, rect);
    }

    /** Returns the blend mode, which starts as {@link BlendMode#NORMAL}. */
    public BlendMode getBlendMode() {
        return blendMode;
    }

    /** Sets how the sprite is combined with what is below it. */
    public void setBlendMode(BlendMode mode) {
        checkThread();
        blendMode = Objects.requireNonNull(mode, "mode is null");
    }

    /** Tells whether the picture is mirrored left to right. */
    public boolean isFlippedX() {
        return flippedX;
    }

    @Override
    public void setFlippedX(boolean flipped) {
        checkThread();
        flippedX = flipped;
    }

    /** Tells whether the picture is mirrored top to bottom. */
    public boolean isFlippedY() {
        return flippedY;
    }

    @Override
    public void setFlippedY(boolean flipped) {
        checkThread();
        flippedY = flipped;
    }

    @Override
    protected void draw(Canvas canvas) {
        float width = getWidth();
        float height = getHeight();
        canvas.setBlendMode(blendMode);
        canvas.drawTexture(
                texture,
                textureRect,
                flippedX ? width : 0,
                flippedY ? height : 0,
                flippedX ? -width : width,
                flippedY ? -height : height);
    }

    private static Rect whole(Texture texture) {
        Objects.requireNonNull(texture, "texture is null");
        return new Rect(0, 0, texture.getWidth(), texture.getHeight());
    }

    private static Rect checkInside(Texture texture, Rect rect) {
        Objects.requireNonNull(texture, "texture is null");
        Objects.requireNonNull(rect, "rect is null");
        if (rect.x() >= 0
                && rect.y() >= 0
                && rect.width() >= 0
                && rect.height() >= 0
                && rect.maxX() <= texture.getWidth()
                && rect.maxY() <= texture.getHeight()) {
            return rect;
        }
        throw new IllegalArgumentException("rect must be inside " + texture + ", but is " + rect);
    }
}
