package org.copra2d.desktop.sdl;

import org.copra2d.math.Size;
import org.copra2d.platform.ResolutionPolicy;

/** The size in points that a game was made for, and how it meets a surface of another shape. */
public record Design(Size size, ResolutionPolicy policy) {
    /** Fits the game to a surface. One with no area, as some minimised windows report, counts as one pixel. */
    public Letterbox fit(int pixelsWide, int pixelsHigh) {
        int surfaceWidth = Math.max(1, pixelsWide);
        int surfaceHeight = Math.max(1, pixelsHigh);
        int width = surfaceWidth;
        int height = surfaceHeight;
        if (policy == ResolutionPolicy.SHOW_ALL) {
            float scale = Math.min(surfaceWidth / size.width(), surfaceHeight / size.height());
            width = Math.max(1, Math.round(size.width() * scale));
            height = Math.max(1, Math.round(size.height() * scale));
        }
        return new Letterbox(
                policy.visibleRegion(size, new Size(surfaceWidth, surfaceHeight)),
                (surfaceWidth - width) / 2,
                (surfaceHeight - height) / 2,
                width,
                height,
                surfaceWidth,
                surfaceHeight);
    }
}
