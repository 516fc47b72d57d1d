package org.copra2d.internal.render;

import org.copra2d.internal.math.Argb;
import org.copra2d.math.Affine;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.render.SpriteFrame;
import org.jspecify.annotations.Nullable;

/**
 * Draws a frame that has a transform and a colour of its own. Such frames come by the thousand and are nearly always the
 * same one, so what follows from the frame alone is worked out once.
 */
final class PlacedFramePainter {
    private final QuadWriter out;
    private final FramePainter frames;
    private final Affine outer = new Affine();

    // The last plain frame, and its part of its texture.
    private @Nullable SpriteFrame known;
    private @Nullable DeviceTexture texture;
    private final CachedQuad part = new CachedQuad();

    // Its trimmed rectangle, in the square of side 1 around the origin.
    private float left;
    private float bottom;
    private float width;
    private float height;

    PlacedFramePainter(QuadWriter out, FramePainter frames) {
        this.out = out;
        this.frames = frames;
    }

    void draw(SpriteFrame frame, Affine placement, int argb) {
        if (!frame.isPlain() || out.measured != null) {
            drawAsAnyFrame(frame, placement, argb);
            return;
        }
        if (frame != known) {
            learn(frame);
        }
        Affine toWorld = out.toWorld;
        float x = placement.mapX(left, bottom);
        float y = placement.mapY(left, bottom);
        float x0 = toWorld.mapX(x, y);
        float y0 = toWorld.mapY(x, y);
        float acrossX = (toWorld.a() * placement.a() + toWorld.c() * placement.b()) * width;
        float acrossY = (toWorld.b() * placement.a() + toWorld.d() * placement.b()) * width;
        float x1 = x0 + acrossX;
        float y1 = y0 + acrossY;
        float x3 = x0 + (toWorld.a() * placement.c() + toWorld.c() * placement.d()) * height;
        float y3 = y0 + (toWorld.b() * placement.c() + toWorld.d() * placement.d()) * height;
        float x2 = x3 + acrossX;
        float y2 = y3 + acrossY;
        if (out.offer(x0, y0, x1, y1, x2, y2, x3, y3) && argb >>> 24 != 0) {
            int at = out.reserve(texture, 1);
            part.write(out.queue.quads.vertices(), at, Argb.multiply(argb, out.tint), x0, y0, x1, y1, x2, y2, x3, y3);
        }
    }

    /** Lets go of the last texture, so that it can be collected. */
    void forget() {
        known = null;
        texture = null;
    }

    private void learn(SpriteFrame frame) {
        texture = QuadWriter.own(frame.getTexture());
        known = frame;
        Rect rect = frame.getRect();
        Size size = frame.getOriginalSize();
        width = rect.width() / size.width();
        height = rect.height() / size.height();
        left = frame.getOffset().x() / size.width() - width / 2;
        bottom = frame.getOffset().y() / size.height() - height / 2;
        boolean turned = frame.isRotated();
        part.setPart(
                rect.x(),
                rect.y(),
                rect.x() + (turned ? rect.height() : rect.width()),
                rect.y() + (turned ? rect.width() : rect.height()),
                turned);
    }

    private void drawAsAnyFrame(SpriteFrame frame, Affine placement, int argb) {
        int tint = out.tint;
        outer.set(out.toWorld);
        out.tint = Argb.multiply(argb, tint);
        out.toWorld.setProduct(outer, placement);
        try {
            frames.drawWhole(frame, -0.5f, -0.5f, 1, 1);
        } finally {
            out.toWorld.set(outer);
            out.tint = tint;
        }
    }
}
