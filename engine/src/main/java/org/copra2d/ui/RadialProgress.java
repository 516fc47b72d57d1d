package org.copra2d.ui;

import org.copra2d.math.Color;
import org.copra2d.render.Canvas;
import org.copra2d.render.SpriteFrame;
import org.jspecify.annotations.Nullable;

/** Fills clockwise from the top, as the hand of a clock sweeps. */
public final class RadialProgress extends Progress {
    /** A picture's slices end at its corners and the middles of its sides, so each is a true triangle. */
    private static final int PICTURE_SLICES = 8;

    private static final int DISC_SLICES = 64;

    /** Makes a display of a picture, with its size. */
    public RadialProgress(SpriteFrame frame) {
        super(frame);
    }

    /** Makes a plain disc, in the node's colour. */
    public RadialProgress(float radius) {
        super(2 * radius, 2 * radius);
    }

    @Override
    void drawPart(Canvas canvas, @Nullable SpriteFrame picture, float from, float to) {
        int slices = picture == null ? DISC_SLICES : PICTURE_SLICES;
        float width = getWidth();
        float height = getHeight();
        float lastU = 0;
        float lastV = 0;
        int first = (int) (from * slices);
        for (int edge = first; edge <= Math.ceil(to * slices); edge++) {
            double angle = 2 * Math.PI * Math.max(from, Math.min(to, (float) edge / slices));
            double sin = Math.sin(angle);
            double cos = Math.cos(angle);
            double reach = 0.5 / (picture == null ? 1 : Math.max(Math.abs(sin), Math.abs(cos)));
            float u = (float) (0.5 + sin * reach);
            float v = (float) (0.5 + cos * reach);
            if (edge > first && picture == null) {
                canvas.fillTriangle(
                        width / 2, height / 2, lastU * width, lastV * height, u * width, v * height, Color.WHITE);
            } else if (edge > first && picture != null) {
                canvas.drawFrameTriangle(picture, 0, 0, width, height, 0.5f, 0.5f, lastU, lastV, u, v);
            }
            lastU = u;
            lastV = v;
        }
    }
}
