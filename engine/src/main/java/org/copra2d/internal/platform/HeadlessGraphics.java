package org.copra2d.internal.platform;

import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.platform.Graphics;
import org.copra2d.platform.Quads;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Image;
import org.copra2d.render.TextureFilter;

/** A device with one pixel to a point that takes every command and draws nothing. */
final class HeadlessGraphics implements Graphics {
    private final Size size;
    private int lastTexture;

    HeadlessGraphics(Size size) {
        this.size = size;
    }

    @Override
    public int frameWidth() {
        return (int) Math.ceil(size.width());
    }

    @Override
    public int frameHeight() {
        return (int) Math.ceil(size.height());
    }

    @Override
    public int createTexture(Image image) {
        return ++lastTexture;
    }

    @Override
    public void writeTexture(int texture, int x, int y, Image image) {}

    @Override
    public void setFilter(int texture, TextureFilter filter) {}

    @Override
    public void deleteTexture(int texture) {}

    @Override
    public void clear(Color color) {}

    @Override
    public void setQuads(Quads quads, Rect visible) {}

    @Override
    public void drawQuads(int first, int count, int texture, BlendMode blend) {}

    @Override
    public void beginLayer(int opacity, Rect clip) {}

    @Override
    public void endLayer() {}

    @Override
    public void endFrame() {}

    @Override
    public Image readPixels() {
        throw new UnsupportedOperationException(
                "a headless Director draws no pixels; use a window or an offscreen one");
    }
}
