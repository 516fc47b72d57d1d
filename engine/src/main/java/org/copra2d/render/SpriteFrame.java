package org.copra2d.render;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.copra2d.internal.math.Checks;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.jspecify.annotations.Nullable;

/**
 * One picture on a texture, which never changes. A packer may have trimmed its transparent margin and turned it to fit;
 * it is drawn upright and in its original place all the same.
 */
public final class SpriteFrame {
    private static final Vec2 MIDDLE = new Vec2(0.5f, 0.5f);

    private final Texture texture;
    private final Rect rect;
    private final boolean rotated;
    private final Vec2 offset;
    private final Size originalSize;
    private final @Nullable Vec2 anchor;
    private final List<Vec2> triangles;
    private final boolean plain;

    /** Makes a frame of a whole texture. */
    public SpriteFrame(Texture texture) {
        this(texture, new Rect(0, 0, requireNonNull(texture, "texture is null").getWidth(), texture.getHeight()));
    }

    /**
     * Makes a frame of a part of a texture.
     *
     * @param rect the part, in pixels from the texture's top left corner
     * @throws IllegalArgumentException if the part is not inside the texture
     */
    public SpriteFrame(Texture texture, Rect rect) {
        this(
                texture,
                rect,
                false,
                Vec2.ZERO,
                new Size(requireNonNull(rect, "rect is null").width(), rect.height()));
    }

    /**
     * Makes a frame as a packer describes it, all in pixels.
     *
     * @param rect the trimmed picture's top left corner on the texture, and its size when upright
     * @param rotated whether it lies a quarter turn clockwise, and so covers {@code height} by {@code width} pixels
     * @param offset from the middle of the original picture to the middle of the trimmed one, with y up
     * @param originalSize the size before trimming
     * @throws IllegalArgumentException if it is not inside the texture, or a number is not finite or a size negative
     */
    public SpriteFrame(Texture texture, Rect rect, boolean rotated, Vec2 offset, Size originalSize) {
        this(texture, rect, rotated, offset, originalSize, null, List.of());
        if (!isInside()) {
            throw new IllegalArgumentException(
                    "rect must be inside " + texture + ", but is " + rect + (rotated ? ", rotated" : ""));
        }
    }

    private SpriteFrame(
            Texture texture,
            Rect rect,
            boolean rotated,
            Vec2 offset,
            Size originalSize,
            @Nullable Vec2 anchor,
            List<Vec2> triangles) {
        this.texture = requireNonNull(texture, "texture is null");
        this.rect = requireNonNull(rect, "rect is null");
        this.rotated = rotated;
        this.offset = Checks.finite("offset", offset);
        this.originalSize = requireNonNull(originalSize, "originalSize is null");
        this.anchor = anchor;
        this.triangles = triangles;
        plain = isInside() && rect.width() > 0 && rect.height() > 0 && triangles.isEmpty();
        if (!Float.isFinite(rect.maxX() + rect.maxY()) || Math.min(rect.width(), rect.height()) < 0) {
            throw new IllegalArgumentException("rect must be finite and its size not negative, but is " + rect);
        }
        if (!Float.isFinite(originalSize.width() + originalSize.height())
                || Math.min(originalSize.width(), originalSize.height()) < 0) {
            throw new IllegalArgumentException("originalSize must be finite and not negative, but is " + originalSize);
        }
    }

    /**
     * Makes a frame as {@link #SpriteFrame(Texture, Rect, boolean, Vec2, Size)} does, but whose rectangle may reach past
     * the texture's edges. {@link Texture#setRepeating} decides what it shows there.
     */
    public static SpriteFrame overhanging(Texture texture, Rect rect, boolean rotated, Vec2 offset, Size originalSize) {
        return new SpriteFrame(texture, rect, rotated, offset, originalSize, null, List.of());
    }

    /**
     * Returns this frame with an anchor point, which a sprite takes when it shows the frame.
     *
     * @throws IllegalArgumentException if the point is not finite
     */
    public SpriteFrame withAnchorPoint(Vec2 point) {
        return new SpriteFrame(texture, rect, rotated, offset, originalSize, Checks.finite("point", point), triangles);
    }

    /**
     * Returns this frame as a polygon: only these triangles of its rectangle are drawn, so a packer can put other pictures
     * in the rest.
     *
     * @param corners three for each triangle, in pixels from the original picture's lower left corner, or none to draw
     *     the whole rectangle
     * @throws IllegalArgumentException if they do not come in threes, or one is not finite
     */
    public SpriteFrame withTriangles(List<Vec2> corners) {
        if (requireNonNull(corners, "corners is null").size() % 3 != 0) {
            throw new IllegalArgumentException("corners must come in threes, but are " + corners.size());
        }
        corners.forEach(corner -> Checks.finite("a corner", corner));
        return new SpriteFrame(texture, rect, rotated, offset, originalSize, anchor, List.copyOf(corners));
    }

    /** Returns the texture. */
    public Texture getTexture() {
        return texture;
    }

    /** Returns the untrimmed width in points: its pixels divided by the texture's density. */
    public float getWidth() {
        return originalSize.width() / texture.getDensity();
    }

    /** Returns the untrimmed height in points. */
    public float getHeight() {
        return originalSize.height() / texture.getDensity();
    }

    /** Returns the trimmed picture's top left corner on the texture and its size when upright, in pixels. */
    public Rect getRect() {
        return rect;
    }

    /** Tells whether all of the rectangle is on the texture. */
    public boolean isInside() {
        return Math.min(rect.x(), rect.y()) >= 0
                && rect.x() + (rotated ? rect.height() : rect.width()) <= texture.getWidth()
                && rect.y() + (rotated ? rect.width() : rect.height()) <= texture.getHeight();
    }

    /** Tells whether it is drawn as one plain rectangle: it is inside the texture, has an area and is no polygon. */
    public boolean isPlain() {
        return plain;
    }

    /** Returns the corners that {@link #withTriangles} was given, or none. */
    public List<Vec2> getTriangles() {
        return triangles;
    }

    /** Tells whether the picture lies a quarter turn clockwise on the texture. */
    public boolean isRotated() {
        return rotated;
    }

    /** Returns the pixels from the middle of the original picture to the middle of the trimmed one, with y up. */
    public Vec2 getOffset() {
        return offset;
    }

    /** Returns the size in pixels before trimming. */
    public Size getOriginalSize() {
        return originalSize;
    }

    /** Tells whether the frame has an anchor point of its own. */
    public boolean hasAnchorPoint() {
        return anchor != null;
    }

    /** Returns the anchor point as a share of the untrimmed size, with y up. It is the middle if there is none. */
    public Vec2 getAnchorPoint() {
        return anchor == null ? MIDDLE : anchor;
    }

    @Override
    public String toString() {
        return "SpriteFrame[" + rect + (rotated ? ", rotated" : "") + " of " + texture + "]";
    }
}
