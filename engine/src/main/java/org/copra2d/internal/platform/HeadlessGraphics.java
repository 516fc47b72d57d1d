package org.copra2d.internal.platform;

import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.platform.Graphics;
import org.copra2d.platform.Letterbox;
import org.copra2d.platform.Quads;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Image;
import org.copra2d.render.TextureFilter;

/** A device that takes every command and draws nothing. */
final class HeadlessGraphics implements Graphics {
    Letterbox letterbox;
    private int lastTexture;

    HeadlessGraphics(Letterbox letterbox) {
        this.letterbox = letterbox;
    }

    @Override
    public int frameWidth() {
        return letterbox.width();
    }

    @Override
    public int frameHeight() {
        return letterbox.height();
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
