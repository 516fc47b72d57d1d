package org.copra2d.sprite;

import static java.util.Objects.requireNonNull;

import org.copra2d.internal.math.Argb;
import org.copra2d.internal.math.Checks;
import org.copra2d.math.Color;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;
import org.copra2d.scene.Retained;

/** A layer whose colour changes evenly from one side to the other. The node's own colour and opacity tint all of it. */
public class LayerGradient extends LayerColor {
    private Color start;
    private Color end;
    private Vec2 direction = new Vec2(0, -1);
    private boolean compressed = true;

    /** Makes a layer that takes the size of the visible region, and runs from the top down. */
    public LayerGradient(Color start, Color end) {
        super(Color.WHITE);
        this.start = requireNonNull(start, "start is null");
        this.end = requireNonNull(end, "end is null");
    }

    /** Returns the colour where the direction starts. */
    public Color getStartColor() {
        return start;
    }

    /** Returns the colour where the direction ends. */
    public Color getEndColor() {
        return end;
    }

    /** Sets both colours, with their alphas. */
    public void setColors(Color newStart, Color newEnd) {
        checkThread();
        requireNonNull(newEnd, "end is null");
        start = requireNonNull(newStart, "start is null");
        end = newEnd;
        invalidateDrawing();
    }

    /** Returns the way from the start to the end. */
    public Vec2 getDirection() {
        return direction;
    }

    /** Sets the way from the start to the end, as if the layer were square. With (0, 0) all of it is the start. */
    public void setDirection(Vec2 way) {
        checkThread();
        direction = new Vec2(Checks.finite("x", way.x()), Checks.finite("y", way.y()));
        invalidateDrawing();
    }

    /** Tells whether both colours are reached in any direction, as they are at first. */
    public boolean isCompressed() {
        return compressed;
    }

    /** With false, the colours are a diagonal apart, so only a diagonal gradient reaches them. */
    public void setCompressed(boolean compress) {
        checkThread();
        compressed = compress;
        invalidateDrawing();
    }

    @Override
    @Retained
    protected void draw(Canvas canvas) {
        int steps = steps();
        int columns = direction.x() == 0 ? 1 : steps;
        int rows = direction.y() == 0 ? 1 : steps;
        for (int cell = 0; cell < columns * rows; cell++) {
            int column = cell % columns;
            int row = cell / columns;
            float left = (float) column / columns;
            float right = (column + 1f) / columns;
            float bottom = (float) row / rows;
            float top = (row + 1f) / rows;
            float x = left * super.getWidth();
            float y = bottom * super.getHeight();
            canvas.fillGradient(
                    x,
                    y,
                    right * super.getWidth() - x,
                    top * super.getHeight() - y,
                    argbAt(left, bottom),
                    argbAt(right, bottom),
                    argbAt(right, top),
                    argbAt(left, top));
        }
    }

    /**
     * Returns into how many steps it must be cut, which is 1 unless both the colour and the alpha change. Here each changes
     * evenly, so their product is a parabola, and a quad can only draw its chord. That is to be within half a level.
     */
    private int steps() {
        int levels = Math.max(
                Math.abs(start.red() - end.red()),
                Math.max(Math.abs(start.green() - end.green()), Math.abs(start.blue() - end.blue())));
        double sag = levels * Math.abs(start.alpha() - end.alpha()) / (4 * 255.0);
        return Math.max(1, (int) Math.ceil(Math.sqrt(2 * sag)));
    }

    /** Takes shares of the size. */
    private int argbAt(float across, float up) {
        double x = direction.x();
        double y = direction.y();
        double span = compressed ? Math.abs(x) + Math.abs(y) : Math.sqrt(2 * (x * x + y * y));
        double share = span == 0 ? 0 : 0.5 + ((across - 0.5) * x + (up - 0.5) * y) / span;
        return Argb.mix(start.toArgb(), end.toArgb(), share);
    }
}
