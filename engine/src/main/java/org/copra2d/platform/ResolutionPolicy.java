package org.copra2d.platform;

import org.copra2d.internal.math.Checks;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;

/** How a game that was designed for one size is shown on a screen of another shape. */
public enum ResolutionPolicy {
    /** Shows the whole design, as large as fits, with black bars beside it. */
    SHOW_ALL,

    /** Fills the screen, and cuts the design equally on the two sides that do not fit. */
    NO_BORDER,

    /** Keeps the design's width, and shows as much height, from the bottom, as the screen has. */
    FIXED_WIDTH,

    /** Keeps the design's height, and shows as much width, from the left, as the screen has. */
    FIXED_HEIGHT,

    /** Stretches the whole design over the screen. */
    EXACT_FIT;

    /**
     * Returns the part of the world that is shown, in the design's points. Only the screen's shape matters.
     *
     * @throws IllegalArgumentException if a side is not finite and above 0
     */
    public Rect visibleRegion(Size design, Size screen) {
        Checks.positive("design", design);
        Checks.positive("screen", screen);
        float widthAtFullHeight = (float) ((double) design.height() * screen.width() / screen.height());
        float heightAtFullWidth = (float) ((double) design.width() * screen.height() / screen.width());
        return switch (this) {
            case SHOW_ALL, EXACT_FIT -> new Rect(0, 0, design.width(), design.height());
            case FIXED_WIDTH -> new Rect(0, 0, design.width(), heightAtFullWidth);
            case FIXED_HEIGHT -> new Rect(0, 0, widthAtFullHeight, design.height());
            case NO_BORDER -> {
                float width = Math.min(design.width(), widthAtFullHeight);
                float height = Math.min(design.height(), heightAtFullWidth);
                yield new Rect((design.width() - width) / 2, (design.height() - height) / 2, width, height);
            }
        };
    }
}
