package org.copra2d.action;

/** What an action can read and change. Every node is one, and only the engine implements it. */
public interface ActionTarget {
    /** Returns x, in the parent's points. */
    float getPositionX();

    /** Returns y, in the parent's points. */
    float getPositionY();

    /** Sets where the anchor point is, in the parent's points. */
    void setPosition(float x, float y);

    /** Returns a new object that tells, at any time, where this is drawn. */
    DrawnPosition drawnPosition();

    /** Returns the clockwise rotation in degrees. */
    float getRotation();

    /** Sets the clockwise rotation about the anchor point, in degrees. */
    void setRotation(float degrees);

    /** Returns how far upright lines are turned, in clockwise degrees. */
    float getRotationSkewX();

    /** Returns how far level lines are turned, in clockwise degrees. */
    float getRotationSkewY();

    /** Turns upright lines by {@code x} and level lines by {@code y}, in clockwise degrees. */
    void setRotationSkew(float x, float y);

    /** Returns the horizontal scale. */
    float getScaleX();

    /** Returns the vertical scale. */
    float getScaleY();

    /** Sets the scale about the anchor point; a negative one mirrors. */
    void setScale(float x, float y);

    /** Returns the skew along x, in degrees. */
    float getSkewX();

    /** Returns the skew along y, in degrees. */
    float getSkewY();

    /** Sets the skew along x and along y, in degrees. */
    void setSkew(float x, float y);

    /** Returns the content size's width. */
    float getWidth();

    /** Returns the content size's height. */
    float getHeight();

    /** Sets the content size, which must not be negative. */
    void setContentSize(float width, float height);

    /** Returns the opacity, 0 to 255. */
    int getOpacity();

    /** Sets the opacity, clamped to 0 to 255. */
    void setOpacity(int opacity);

    /** Returns the tint as {@code 0xRRGGBB}. */
    int getRgb();

    /** Sets the tint as {@code 0xRRGGBB}; higher bits are ignored. White changes nothing. */
    void setRgb(int rgb);

    /** Tells whether this and its children are drawn. */
    boolean isVisible();

    /** Shows or hides this and its children. */
    void setVisible(boolean visible);

    /** Tells whether this is in a running scene. */
    boolean isRunning();

    /** Takes this out of its parent, if it has one, and with {@code cleanup} cancels its timers and actions. */
    void removeFromParent(boolean cleanup);
}
