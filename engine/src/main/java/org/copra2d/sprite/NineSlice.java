package org.copra2d.sprite;

import static java.util.Objects.requireNonNull;

import org.copra2d.render.Canvas;
import org.copra2d.render.SpriteFrame;
import org.copra2d.scene.Node;

/**
 * A panel of any size from a small picture: the corners keep their size, and the edges and the middle are stretched to
 * the content size. It is anchored at its middle. Where it is too small for its corners, they shrink.
 */
public class NineSlice extends Node {
    private final SpriteFrame frame;
    private final float border;

    /**
     * Makes a panel of the frame's size.
     *
     * @param border the width of the corners and edges, in points
     * @throws IllegalArgumentException unless the border is above 0 and leaves some of the frame as its middle
     */
    public NineSlice(SpriteFrame frame, float border) {
        this.frame = requireNonNull(frame, "frame is null");
        float half = Math.min(frame.getWidth(), frame.getHeight()) / 2;
        if (!(border > 0 && border < half)) {
            throw new IllegalArgumentException("border must be above 0 and below " + half + ", but is " + border);
        }
        this.border = border;
        setAnchorPoint(0.5f, 0.5f);
        setContentSize(frame.getWidth(), frame.getHeight());
    }

    @Override
    protected void draw(Canvas canvas) {
        float corner = Math.min(border, Math.min(getWidth(), getHeight()) / 2);
        float across = border / frame.getWidth();
        float up = border / frame.getHeight();
        for (int slice = 0; slice < 9; slice++) {
            int column = slice % 3;
            int row = slice / 3;
            float left = edge(column, across, 1);
            float right = edge(column + 1, across, 1);
            float bottom = edge(row, up, 1);
            float top = edge(row + 1, up, 1);
            float x = edge(column, corner, getWidth());
            float y = edge(row, corner, getHeight());
            // The size that the whole frame would need for this slice to come out at its own.
            float width = (edge(column + 1, corner, getWidth()) - x) / (right - left);
            float height = (edge(row + 1, corner, getHeight()) - y) / (top - bottom);
            canvas.drawFramePart(frame, x - left * width, y - bottom * height, width, height, left, bottom, right, top);
        }
    }

    private static float edge(int index, float inset, float whole) {
        return switch (index) {
            case 0 -> 0;
            case 1 -> inset;
            case 2 -> whole - inset;
            default -> whole;
        };
    }
}
