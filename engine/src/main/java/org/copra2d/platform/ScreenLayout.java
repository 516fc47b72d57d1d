package org.copra2d.platform;

import java.util.Objects;
import org.copra2d.internal.math.Checks;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;

/**
 * All that decides which part of the world a game shows. The constructor throws an {@link IllegalArgumentException}
 * unless each number is finite and above 0.
 *
 * @param designSize the points that the game is written for
 * @param policy how the design meets a window of another shape
 * @param windowSize the window's size before the display's own scale
 * @param pixelDensity that scale: the pixels in one unit of the window's size
 */
public record ScreenLayout(Size designSize, ResolutionPolicy policy, Size windowSize, float pixelDensity) {
    /** Checks the values. */
    public ScreenLayout {
        Checks.positive("designSize", Objects.requireNonNull(designSize, "designSize is null"));
        Checks.positive("windowSize", Objects.requireNonNull(windowSize, "windowSize is null"));
        Rect visible = Objects.requireNonNull(policy, "policy is null").visibleRegion(designSize, windowSize);
        Checks.positive("the visible size", new Size(visible.width(), visible.height()));
        if (!(pixelDensity > 0 && Float.isFinite(pixelDensity))) {
            throw new IllegalArgumentException("pixelDensity must be finite and above 0, but is " + pixelDensity);
        }
    }

    /** Returns the layout of a window that has the design's size, and a pixel for each point. */
    public static ScreenLayout of(Size size) {
        return new ScreenLayout(Checks.positive("size", size), ResolutionPolicy.SHOW_ALL, size, 1);
    }

    /** Returns the part of the world that is shown, in points. */
    public Rect visibleRegion() {
        return policy.visibleRegion(designSize, windowSize);
    }

    /** Returns a copy for a window of so many pixels. One with no area, as when minimised, counts as one pixel. */
    public ScreenLayout withWindowPixels(int width, int height) {
        Size size = new Size(Math.max(1, width) / pixelDensity, Math.max(1, height) / pixelDensity);
        return new ScreenLayout(designSize, policy, size, pixelDensity);
    }
}
