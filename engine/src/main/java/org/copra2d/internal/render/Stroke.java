package org.copra2d.internal.render;

import org.copra2d.internal.math.Argb;
import org.copra2d.internal.math.Bounds;
import org.copra2d.internal.shape.Band;
import org.copra2d.internal.shape.Band.Section;
import org.copra2d.internal.shape.Band.Side;
import org.copra2d.internal.shape.Shape;
import org.copra2d.render.BlendFactor;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Shader;

/**
 * Draws a line as a {@link Band} with a rim on each side. One thinner than a pixel is drawn a pixel wide and fainter. A
 * translucent one that lies over itself would be blended twice there, so it is drawn solid in a group, which is then faded.
 */
final class Stroke {
    /** Rails run along the band, from left to right. It is solid between 1 and 2, and fades out to 0 and 3. */
    private static final int RAILS = 4;

    private final QuadWriter out;
    private final Passes passes;
    private final PixelGrid grid;
    private final Band band = new Band();
    private float halfPixelX;
    private float halfPixelY;

    /** Half the width that is drawn, along each of the node's axes. */
    private float reachX;

    private float reachY;

    /** Where the rails are, at two cross-sections in turn. */
    private final float[] xs = new float[2 * RAILS];

    private final float[] ys = new float[2 * RAILS];

    Stroke(QuadWriter out, Passes passes, PixelGrid grid) {
        this.out = out;
        this.passes = passes;
        this.grid = grid;
    }

    /** Takes what can be seen, in the line's coordinates. */
    void draw(Shape line, float halfWidthX, float halfWidthY, Bounds sight) {
        halfPixelX = 0.5f / grid.scaleX;
        halfPixelY = 0.5f / grid.scaleY;
        reachX = Math.max(halfWidthX, halfPixelX);
        reachY = Math.max(halfWidthY, halfPixelY);
        float coverage = Math.min(1, Math.max(halfWidthX / halfPixelX, halfWidthY / halfPixelY));
        int argb = (Math.round((line.argb >>> 24) * coverage) << 24) | (line.argb & Argb.RGB);
        boolean translucent = (line.argb & out.tint) >>> 24 < 255 || out.blend != BlendMode.NORMAL;
        if (!translucent || argb >>> 24 == 0 || !canGroup() || !overlaps(line, halfWidthX, halfWidthY)) {
            drawInSight(line, argb, sight);
            return;
        }
        // The shader is for the line, and not for the group's picture.
        Shader shader = out.shader;
        out.shader = null;
        passes.beginGroup(Argb.multiply(argb, out.tint) >>> 24);
        out.shader = shader;
        out.tint |= ~Argb.RGB;
        drawInSight(line, argb | ~Argb.RGB, sight);
        passes.end();
        out.shader = shader;
    }

    /** A group's picture is a rectangle, so the blend mode must leave alone what is under its clear pixels. */
    private boolean canGroup() {
        BlendFactor kept = out.blend.destination();
        return !out.view.masking
                && (kept == BlendFactor.ONE_MINUS_SOURCE_ALPHA
                        || kept == BlendFactor.ONE
                        || kept == BlendFactor.ONE_MINUS_SOURCE_COLOR);
    }

    /** The rim counts, but less for a faint line, whose parts should add up where they share a pixel. */
    private boolean overlaps(Shape line, float halfWidthX, float halfWidthY) {
        float x = halfWidthX + Math.min(halfWidthX, halfPixelX);
        float y = halfWidthY + Math.min(halfWidthY, halfPixelY);
        // A node that only moves or turns changes these by no more than rounding.
        if (!(Math.abs(x / line.checkedX - 1) + Math.abs(y / line.checkedY - 1) < 1e-3f)) {
            line.checkedX = x;
            line.checkedY = y;
            line.overlaps = band.overlaps(line, x, y);
        }
        return line.overlaps;
    }

    /** Draws each run of edges that may be seen. */
    private void drawInSight(Shape line, int argb, Bounds sight) {
        float margin = line.halfWidth * Band.MITER_LIMIT;
        int edges = Band.edgesOf(line);
        int first = 0;
        int before = ShapePainter.sidesBeyond(sight, margin, line, 0);
        for (int edge = 0; edge < edges; edge++) {
            int after = ShapePainter.sidesBeyond(sight, margin, line, line.next(edge));
            if ((before & after) != 0) {
                drawRun(line, first, edge, argb);
                first = edge + 1;
            }
            before = after;
        }
        drawRun(line, first, edges, argb);
    }

    private void drawRun(Shape line, int fromPoint, int toPoint, int argb) {
        if (fromPoint == toPoint) {
            return;
        }
        band.cut(line, fromPoint, toPoint);
        placeRails(band.get(0), 0);
        for (int i = 1, from = 0; i < band.size(); i++, from = RAILS - from) {
            int to = RAILS - from;
            placeRails(band.get(i), to);
            int fromArgb = band.get(i - 1).solid ? argb : 0;
            int toArgb = band.get(i).solid ? argb : 0;
            setStrip(from, to);
            out.addShaded(0, 0, toArgb, fromArgb);
            setStrip(from + 1, to + 1);
            out.addShaded(fromArgb, toArgb, toArgb, fromArgb);
            setStrip(from + 2, to + 2);
            out.addShaded(fromArgb, toArgb, 0, 0);
        }
    }

    private void placeRails(Section section, int at) {
        for (int rail = 0; rail < RAILS; rail++) {
            Side side = rail < 2 ? section.left : section.right;
            int outwards = rail == 0 || rail == RAILS - 1 ? 1 : -1;
            xs[at + rail] = side.x(reachX + outwards * halfPixelX) + section.slideX * halfPixelX;
            ys[at + rail] = side.y(reachY + outwards * halfPixelY) + section.slideY * halfPixelY;
        }
    }

    /** Sets the corners between a rail and the next. */
    private void setStrip(int from, int to) {
        out.setCorner(0, xs[from], ys[from]);
        out.setCorner(1, xs[to], ys[to]);
        out.setCorner(2, xs[to + 1], ys[to + 1]);
        out.setCorner(3, xs[from + 1], ys[from + 1]);
    }
}
