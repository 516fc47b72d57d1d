package org.copra2d.camera;

/**
 * Puts the world's origin on a whole pixel along one axis of the screen.
 *
 * <p>Plain rounding would do for the scenery. But a followed sprite is rounded too, by the graphics card and at other
 * moments, so it would tremble by a pixel. So the origin is rounded in step with the sprite's corner, and is kept from
 * moving against the camera, which would make the scenery tremble instead.
 */
final class PixelSnap {
    /** Graphics cards round a corner to a 256th of a pixel first, and then round a half down. */
    private static final double HALF = 0.5 - 1 / 512.0;

    /** Not a half, since a corner often lies exactly that far from the middle, and the last bits would decide. */
    private static final double NEARLY_HALF = 0.45;

    private double lastExact = Double.NaN;
    private double last;

    static double round(double pixels) {
        return Math.floor(pixels + NEARLY_HALF);
    }

    /** Takes where the origin is and how far the followed corner is from it, both in pixels. */
    double snap(double exact, double corner) {
        double snapped = round(exact + corner) - Math.floor(corner + HALF);
        boolean withCamera = exact > lastExact ? snapped > last : exact < lastExact && snapped < last;
        if (withCamera || !(Math.abs(last - exact) <= 1.1)) {
            last = snapped;
        }
        lastExact = exact;
        return last;
    }
}
