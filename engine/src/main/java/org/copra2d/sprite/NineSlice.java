package org.copra2d.sprite;

import org.copra2d.math.Rect;
import org.copra2d.render.Canvas;
import org.copra2d.render.SpriteFrame;
import org.copra2d.scene.Retained;

/**
 * A panel of any size from a small picture: the corners keep their size, and the edges and the middle are stretched to
 * the content size. It is anchored at its middle. Where it is too small for its corners, they shrink.
 */
public class NineSlice extends Sprite {
    // The borders, as shares of the frame, so that they fit any frame that is shown later.
    private double left = 1 / 3.0;
    private double top = 1 / 3.0;
    private double right = 1 / 3.0;
    private double bottom = 1 / 3.0;

    /** Makes a panel of the frame's size, which is cut in thirds. */
    public NineSlice(SpriteFrame frame) {
        super(frame);
        setAnchorPoint(0.5f, 0.5f);
    }

    /**
     * Makes a panel of the frame's size.
     *
     * @param border the width of the corners and edges, in points
     * @throws IllegalArgumentException unless the border is above 0 and leaves some of the frame as its middle
     */
    public NineSlice(SpriteFrame frame, float border) {
        this(frame);
        float half = Math.min(frame.getWidth(), frame.getHeight()) / 2;
        if (!(border > 0 && border < half)) {
            throw new IllegalArgumentException("border must be above 0 and below " + half + ", but is " + border);
        }
        setMiddle(new Rect(border, border, frame.getWidth() - 2 * border, frame.getHeight() - 2 * border));
    }

    /** Returns the part that is stretched both ways, in points from the untrimmed frame's top left corner. */
    public Rect getMiddle() {
        float width = getSpriteFrame().getWidth();
        float height = getSpriteFrame().getHeight();
        return new Rect(
                (float) (left * width), (float) (top * height), (float) (Math.max(0, 1 - left - right) * width), (float)
                        (Math.max(0, 1 - top - bottom) * height));
    }

    /** Sets that part, which is cut to the frame. Another frame is later sliced in the same proportions. */
    public final void setMiddle(Rect middle) {
        checkThread();
        float width = getSpriteFrame().getWidth();
        float height = getSpriteFrame().getHeight();
        left = share(middle.x(), width);
        top = share(middle.y(), height);
        right = 1 - Math.max(left, share(middle.x() + middle.width(), width));
        bottom = 1 - Math.max(top, share(middle.y() + middle.height(), height));
        invalidateDrawing();
    }

    @Override
    @Retained
    protected void draw(Canvas canvas) {
        if (!isStretchEnabled()) {
            super.draw(canvas);
            return;
        }
        SpriteFrame frame = getSpriteFrame();
        for (int slice = 0; slice < 9; slice++) {
            int column = slice % 3;
            int row = slice / 3;
            float u0 = cut(column, left, right);
            float u1 = cut(column + 1, left, right);
            float v0 = cut(row, bottom, top);
            float v1 = cut(row + 1, bottom, top);
            float x0 = across(column);
            float y0 = up(row);
            // The size that the whole frame would need for this slice to come out at its own.
            float width = (across(column + 1) - x0) / (u1 - u0);
            float height = (up(row + 1) - y0) / (v1 - v0);
            if (u1 > u0 && v1 > v0 && width != 0 && height != 0) {
                canvas.drawFramePart(frame, x0 - u0 * width, y0 - v0 * height, width, height, u0, v0, u1, v1);
            }
        }
    }

    private float across(int index) {
        float x = place(index, left, right, getSpriteFrame().getWidth(), getWidth());
        return isFlippedX() ? getWidth() - x : x;
    }

    private float up(int index) {
        float y = place(index, bottom, top, getSpriteFrame().getHeight(), getHeight());
        return isFlippedY() ? getHeight() - y : y;
    }

    private static double share(float part, float whole) {
        return part > 0 && whole > 0 ? Math.min(1, (double) part / whole) : 0;
    }

    /** Returns one of the four cuts along a side, as a share of the frame. An empty middle gets a sliver to stretch. */
    private static float cut(int index, double first, double last) {
        return (float)
                switch (index) {
                    case 0 -> 0;
                    case 1 -> first;
                    case 2 -> Math.min(1, Math.max(1 - last, first + 0.001));
                    default -> 1;
                };
    }

    /** Returns where that cut is drawn, in points. */
    private static float place(int index, double first, double last, float natural, float length) {
        boolean fits = (first + last) * natural <= length;
        return (float)
                switch (index) {
                    case 0 -> 0;
                    case 1 -> fits ? first * natural : length / 2;
                    case 2 -> fits ? length - last * natural : length / 2;
                    default -> length;
                };
    }
}
