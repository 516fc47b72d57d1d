package org.copra2d.render;

/** A picture that can be drawn. It comes from a Director's assets, and only the engine implements it. */
public interface Texture {
    /** The most pixels that a texture can have on a side. */
    int MAX_SIZE = 8192;

    /** Returns the name of the file that it was found under, or else what errors call it. */
    String getName();

    /** Returns the width in pixels. */
    int getWidth();

    /** Returns the height in pixels. */
    int getHeight();

    /** Returns the filter, which starts as {@link TextureFilter#LINEAR}. */
    TextureFilter getFilter();

    /** Sets the filter for everything that draws this texture. */
    void setFilter(TextureFilter filter);

    /** Tells whether the picture repeats to the left and right. */
    boolean isRepeatingX();

    /** Tells whether the picture repeats above and below. */
    boolean isRepeatingY();

    /**
     * Sets, for each axis, what a mesh or an {@linkplain SpriteFrame#overhanging overhanging} frame shows past the edge:
     * the picture again or, as at first, the edge's pixels drawn out.
     */
    void setRepeating(boolean x, boolean y);

    /** Returns the pixels to a point: 1 for ordinary art, and 2 for art that was drawn at twice its size. */
    float getDensity();

    /**
     * Sets the pixels to a point. A sprite takes its size from it when it is given the texture or one of its frames.
     *
     * @throws IllegalArgumentException unless it is 1/64 to 64
     */
    void setDensity(float density);

    /** Tells whether this texture has been freed, after which drawing it is an error. */
    boolean isClosed();
}
