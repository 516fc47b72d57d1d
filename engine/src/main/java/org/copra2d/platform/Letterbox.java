package org.copra2d.platform;

import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;

/**
 * Where a game lies on a surface. All is in pixels, from the lower left corner, but for {@code visible}, which is the
 * part of the world that is shown there, in points.
 */
public record Letterbox(Rect visible, int x, int y, int width, int height, int surfaceWidth, int surfaceHeight) {
    /**
     * Fits a layout's visible region to a surface, with bars if their shapes differ and the policy does not stretch.
     * The surface need not be the layout's window, as in a replay. One with no area counts as one pixel.
     */
    public static Letterbox fit(ScreenLayout layout, int pixelsWide, int pixelsHigh) {
        Rect visible = layout.visibleRegion();
        int surfaceWidth = Math.max(1, pixelsWide);
        int surfaceHeight = Math.max(1, pixelsHigh);
        int width = surfaceWidth;
        int height = surfaceHeight;
        if (layout.policy() != ResolutionPolicy.EXACT_FIT) {
            float scale = Math.min(surfaceWidth / visible.width(), surfaceHeight / visible.height());
            width = Math.max(1, Math.round(visible.width() * scale));
            height = Math.max(1, Math.round(visible.height() * scale));
        }
        return new Letterbox(
                visible,
                (surfaceWidth - width) / 2,
                (surfaceHeight - height) / 2,
                width,
                height,
                surfaceWidth,
                surfaceHeight);
    }

    /** Maps a pixel position, with y down from the top, to world points. One on a bar lies outside the game. */
    public Vec2 toWorld(float right, float down) {
        return new Vec2(
                visible.x() + (right - x) * visible.width() / width,
                visible.y() + (surfaceHeight - down - y) * visible.height() / height);
    }
}
