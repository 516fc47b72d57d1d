package org.copra2d.ui;

import org.copra2d.math.Color;
import org.copra2d.render.Canvas;
import org.copra2d.render.SpriteFrame;
import org.jspecify.annotations.Nullable;

/** Fills from the left, or from the bottom. A picture is cut off, not squeezed. */
public final class ProgressBar extends Progress {
    private boolean vertical;

    /** Makes a bar of a picture, with its size. */
    public ProgressBar(SpriteFrame frame) {
        super(frame);
    }

    /** Makes a plain bar, in the node's colour. */
    public ProgressBar(float width, float height) {
        super(width, height);
    }

    /** Has it fill from the bottom, or from the left again. */
    public void setVertical(boolean upright) {
        checkThread();
        vertical = upright;
        invalidateDrawing();
    }

    @Override
    void drawPart(Canvas canvas, @Nullable SpriteFrame picture, float from, float to) {
        float left = vertical ? 0 : from;
        float right = vertical ? 1 : to;
        float bottom = vertical ? from : 0;
        float top = vertical ? to : 1;
        float width = getWidth();
        float height = getHeight();
        if (picture == null) {
            canvas.fillRect(
                    left * width, bottom * height, (right - left) * width, (top - bottom) * height, Color.WHITE);
        } else {
            canvas.drawFramePart(picture, 0, 0, width, height, left, bottom, right, top);
        }
    }
}
