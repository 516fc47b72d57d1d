package org.copra2d.desktop.sdl;

import org.copra2d.math.Size;
import org.copra2d.math.Vec2;

/**
 * Where a game lies on a surface: as large as fits, in its own shape and in the middle. All is in pixels, from the
 * lower left corner, but for {@code game}, which is in points.
 */
public record Letterbox(Size game, int x, int y, int width, int height, int surfaceWidth, int surfaceHeight) {
    /** Fits the game to a surface. One with no area, as some minimised windows report, counts as one pixel. */
    public static Letterbox fit(Size game, int pixelsWide, int pixelsHigh) {
        int surfaceWidth = Math.max(1, pixelsWide);
        int surfaceHeight = Math.max(1, pixelsHigh);
        float scale = Math.min(surfaceWidth / game.width(), surfaceHeight / game.height());
        int width = Math.max(1, Math.round(game.width() * scale));
        int height = Math.max(1, Math.round(game.height() * scale));
        return new Letterbox(
                game,
                (surfaceWidth - width) / 2,
                (surfaceHeight - height) / 2,
                width,
                height,
                surfaceWidth,
                surfaceHeight);
    }

    /** Maps a pixel position, with y down from the top, to world points. One on a bar lies outside the game. */
    Vec2 toWorld(float right, float down) {
        return new Vec2((right - x) * game.width() / width, (surfaceHeight - down - y) * game.height() / height);
    }
}
