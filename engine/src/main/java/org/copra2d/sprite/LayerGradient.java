package org.copra2d.sprite;

import static java.util.Objects.requireNonNull;

import org.copra2d.internal.math.Checks;
import org.copra2d.math.Color;
import org.copra2d.math.Vec2;
import org.copra2d.render.Canvas;

/**
 * A layer whose colour changes evenly from one side to the other. The node's own colour and opacity tint all of it.
 *
 * <p>It is drawn as flat bands, one for each level that the colour passes through, so at most 256.
 */
public class LayerGradient extends LayerColor {
    private Color start;
    private Color end;
    private Vec2 direction = new Vec2(0, -1);
    private boolean compressed = true;

    /** The bands' colours, or none if they must be worked out again. */
    private Color[] bands = {};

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
        bands = new Color[0];
    }

    /** Returns the way from the start to the end. */
    public Vec2 getDirection() {
        return direction;
    }

    /** Sets the way from the start to the end, as if the layer were square. With (0, 0) all of it is the start. */
    public void setDirection(Vec2 way) {
        checkThread();
        direction = new Vec2(Checks.finite("x", way.x()), Checks.finite("y", way.y()));
        bands = new Color[0];
    }

    /** Tells whether both colours are reached in any direction, as they are at first. */
    public boolean isCompressed() {
        return compressed;
    }

    /** With false, the colours are a diagonal apart, so only a diagonal gradient reaches them. */
    public void setCompressed(boolean compress) {
        checkThread();
        compressed = compress;
        bands = new Color[0];
    }

    @Override
    protected void draw(Canvas canvas) {
        if (bands.length == 0) {
            bands = mixBands();
        }
        // A place goes from 0 at the first corner to 1 at the last. The two other corners cut their bands in two.
        float sum = Math.abs(direction.x()) + Math.abs(direction.y());
        float across = sum == 0 ? 0 : Math.abs(direction.x()) / sum;
        float up = 1 - across;
        float from = 0;
        for (int band = 0; band < bands.length; band++) {
            float edge = (band + 1f) / bands.length;
            while (from < edge) {
                float to = Math.min(edge, Math.min(across > from ? across : 1, up > from ? up : 1));
                fillBetween(canvas, from, to, across, bands[band]);
                from = to;
            }
        }
    }

    /** One side of a band goes across and then up, and the other goes up and then across. */
    private void fillBetween(Canvas canvas, float from, float to, float across, Color color) {
        float up = 1 - across;
        float x1 = x(firstLeg(from, across));
        float y1 = y(secondLeg(from, up));
        float x2 = x(secondLeg(to, across));
        float y2 = y(firstLeg(to, up));
        canvas.fillTriangle(x1, y1, x(firstLeg(to, across)), y(secondLeg(to, up)), x2, y2, color);
        canvas.fillTriangle(x1, y1, x(secondLeg(from, across)), y(firstLeg(from, up)), x2, y2, color);
    }

    private static float firstLeg(float place, float length) {
        return length == 0 ? 1 : Math.min(1, place / length);
    }

    private static float secondLeg(float place, float length) {
        return 1 - firstLeg(1 - place, length);
    }

    private float x(float share) {
        return (direction.x() < 0 ? 1 - share : share) * getWidth();
    }

    private float y(float share) {
        return (direction.y() < 0 ? 1 - share : share) * getHeight();
    }

    private Color[] mixBands() {
        double length = Math.hypot(direction.x(), direction.y());
        if (length == 0) {
            return new Color[] {start};
        }
        double reach = compressed ? 1 : (Math.abs(direction.x()) + Math.abs(direction.y())) / length / Math.sqrt(2);
        int levels = Math.max(
                Math.max(Math.abs(start.red() - end.red()), Math.abs(start.green() - end.green())),
                Math.max(Math.abs(start.blue() - end.blue()), Math.abs(start.alpha() - end.alpha())));
        Color[] mixed = new Color[levels + 1];
        for (int band = 0; band <= levels; band++) {
            double share = 0.5 + ((band + 0.5) / mixed.length - 0.5) * reach;
            mixed[band] = new Color(
                    mix(start.red(), end.red(), share),
                    mix(start.green(), end.green(), share),
                    mix(start.blue(), end.blue(), share),
                    mix(start.alpha(), end.alpha(), share));
        }
        return mixed;
    }

    private static int mix(int first, int second, double share) {
        return (int) Math.round(first + (second - first) * share);
    }
}
