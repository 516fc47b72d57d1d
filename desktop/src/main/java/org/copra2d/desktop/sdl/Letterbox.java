package org.copra2d.desktop.sdl;

import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;

/**
 * Where a game lies on a surface. All is in pixels, from the lower left corner, but for {@code visible}, which is the
 * part of the world that is shown there, in points.
 */
public record Letterbox(Rect visible, int x, int y, int width, int height, int surfaceWidth, int surfaceHeight) {
    /** Maps a pixel position, with y down from the top, to world points. One on a bar lies outside the game. */
    Vec2 toWorld(float right, float down) {
        return new Vec2(
                visible.x() + (right - x) * visible.width() / width,
                visible.y() + (surfaceHeight - down - y) * visible.height() / height);
    }
}
