package org.copra2d.lua.cc.sprite;

import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Texture;

/** Converts between a texture's pixels, which the engine's frames are in, and the points that scripts mostly use. */
record Points(float density) {
    static Points on(Texture texture) {
        return new Points(texture.getDensity());
    }

    static Points on(SpriteFrame frame) {
        return on(frame.getTexture());
    }

    Rect of(Rect pixels) {
        return new Rect(
                pixels.x() / density, pixels.y() / density, pixels.width() / density, pixels.height() / density);
    }

    Size of(Size pixels) {
        return new Size(pixels.width() / density, pixels.height() / density);
    }

    Vec2 of(Vec2 pixels) {
        return new Vec2(pixels.x() / density, pixels.y() / density);
    }

    Rect toPixels(Rect points) {
        return new Rect(
                points.x() * density, points.y() * density, points.width() * density, points.height() * density);
    }

    Size toPixels(Size points) {
        return new Size(points.width() * density, points.height() * density);
    }
}
