package org.copra2d.transition;

import org.copra2d.math.Affine;
import org.copra2d.math.Rect;
import org.copra2d.render.Canvas;

/**
 * A page that is rolled over a cylinder, which moves from the lower right corner to the left. Seen from straight above,
 * each narrow strip along the cylinder is only squeezed and moved. A <em>distance</em> is points from the screen's middle
 * towards that corner.
 */
final class Page {
    private static final int STRIPS = 24;
    private static final float WAY_X = (float) Math.cos(Math.toRadians(20));
    private static final float WAY_Y = (float) -Math.sin(Math.toRadians(20));

    private final Pieces page;
    private final Canvas canvas;
    private final Rect region;
    private final float middleX;
    private final float middleY;
    private final float radius;

    /** Is farther than any corner. */
    private final float far;

    private final Affine map = new Affine();

    Page(Pieces page) {
        this.page = page;
        canvas = page.canvas();
        region = page.region();
        middleX = region.x() + region.width() / 2;
        middleY = region.y() + region.height() / 2;
        radius = Math.min(region.width(), region.height()) / 8;
        far = region.width() + region.height();
    }

    /** Draws it from 0, flat, to 1, gone. */
    void draw(float turned) {
        float corner = (region.width() * WAY_X - region.height() * WAY_Y) / 2;
        float axis = corner - turned * (2 * corner + radius);
        drawShadow(axis, (float) Math.sin(Math.PI * turned));
        drawStrip(-far, axis, -far, axis, 1);
        float arc = (float) Math.PI * radius;
        for (int i = 0; i < STRIPS; i++) {
            double from = Math.PI * i / STRIPS;
            double to = Math.PI * (i + 1) / STRIPS;
            float facing = (float) Math.cos((from + to) / 2);
            drawStrip(
                    axis + arc * i / STRIPS,
                    axis + arc * (i + 1) / STRIPS,
                    axis + radius * (float) Math.sin(from),
                    axis + radius * (float) Math.sin(to),
                    facing > 0 ? 0.5f + 0.5f * facing : 0.5f - 0.3f * facing);
        }
        drawStrip(axis + arc, axis + arc + far, axis, axis - far, 0.8f);
    }

    private void drawShadow(float axis, float strength) {
        int dark = Math.round(160 * Math.max(0, strength)) << 24;
        canvas.beginTransform(map.set(WAY_X, WAY_Y, -WAY_Y, WAY_X, middleX, middleY));
        canvas.fillGradient(axis, -far, 2.5f * radius, 2 * far, dark, 0, 0, dark);
        canvas.end();
    }

    /** Draws what lies between two distances so that it lies between two others. */
    private void drawStrip(float from, float to, float shownFrom, float shownTo, float light) {
        float stretch = (shownTo - shownFrom) / (to - from) - 1;
        float shift = shownFrom - from - stretch * (from + middleX * WAY_X + middleY * WAY_Y);
        float shear = stretch * WAY_X * WAY_Y;
        map.set(1 + stretch * WAY_X * WAY_X, shear, shear, 1 + stretch * WAY_Y * WAY_Y, shift * WAY_X, shift * WAY_Y);
        canvas.beginTransform(map);
        canvas.tint(0xFF000000 | Math.round(255 * light) * 0x010101);
        // Strips overlap a little, so that rounding leaves no crack between them.
        float end = to + radius / 200;
        page.drawTriangle(x(from, -far), y(from, -far), x(end, -far), y(end, -far), x(end, far), y(end, far));
        page.drawTriangle(x(from, -far), y(from, -far), x(end, far), y(end, far), x(from, far), y(from, far));
        canvas.end();
    }

    /** With the next, returns a place as a share of the screen. */
    private float x(float distance, float along) {
        return 0.5f + (distance * WAY_X - along * WAY_Y) / region.width();
    }

    private float y(float distance, float along) {
        return 0.5f + (distance * WAY_Y + along * WAY_X) / region.height();
    }
}
