package org.copra2d.platform;

/**
 * Where a back end's draws go. The engine works out how passes nest, and hands over the result each time it changes. It
 * reuses the object, so a back end reads it during the call and changes nothing.
 */
public final class Pass {
    /** What a draw does with the target's stencil, in which every pixel starts as 0. */
    public enum Stencil {
        /** Draws colour where the stencil is at the level. */
        TEST,
        /** Draws no colour, and adds 1 where the stencil is at the level. */
        RAISE,
        /** Draws no colour, and takes 1 away where the stencil is at the level. */
        LOWER
    }

    /** The texture that is drawn into, or {@link Graphics#FRAME}. */
    public int target = Graphics.FRAME;

    /** The pixels of the target that the view fills, from its first column and row. A frame's first row is its lowest. */
    public int width;

    public int height;

    /** The view: the point at the corner of the first pixel, and how far it is from there to the opposite corner. */
    public float viewX;

    public float viewY;
    public float viewWidth;
    public float viewHeight;

    /** The scissor: the first column and row that may change, and the ones after the last. */
    public int fromColumn;

    public int fromRow;
    public int toColumn;
    public int toRow;

    public Stencil stencil = Stencil.TEST;

    /** 0 to 255. While this is 0 and the stencil is only tested, the whole stencil is 0. */
    public int stencilLevel;

    /** 0 to 1: a pixel with less alpha is not drawn. */
    public float alphaThreshold;

    /** Makes a pass into the frame that shows nothing. */
    public Pass() {}

    /** Copies another pass. */
    public void set(Pass other) {
        target = other.target;
        width = other.width;
        height = other.height;
        viewX = other.viewX;
        viewY = other.viewY;
        viewWidth = other.viewWidth;
        viewHeight = other.viewHeight;
        fromColumn = other.fromColumn;
        fromRow = other.fromRow;
        toColumn = other.toColumn;
        toRow = other.toRow;
        stencil = other.stencil;
        stencilLevel = other.stencilLevel;
        alphaThreshold = other.alphaThreshold;
    }
}
