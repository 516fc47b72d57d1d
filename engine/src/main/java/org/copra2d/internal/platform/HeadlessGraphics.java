package org.copra2d.internal.platform;

import org.copra2d.math.Affine;
import org.copra2d.math.Color;
import org.copra2d.platform.Graphics;
import org.copra2d.platform.Letterbox;
import org.copra2d.platform.Material;
import org.copra2d.platform.Pass;
import org.copra2d.render.Image;
import org.copra2d.render.TextureFilter;

/** A device that takes every command and draws nothing. */
final class HeadlessGraphics implements Graphics {
    Letterbox letterbox;
    private int lastNumber;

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
        return ++lastNumber;
    }

    @Override
    public int createTarget(int width, int height) {
        return ++lastNumber;
    }

    @Override
    public void writeTexture(int texture, int x, int y, Image image) {}

    @Override
    public void setSampling(int texture, TextureFilter filter, boolean repeatingX, boolean repeatingY) {}

    @Override
    public void deleteTexture(int texture) {}

    @Override
    public int createShader(String source) {
        return ++lastNumber;
    }

    @Override
    public int createMesh(int[] vertices, int quads) {
        return ++lastNumber;
    }

    @Override
    public void deleteMesh(int mesh) {}

    @Override
    public void beginFrame(Color background) {}

    @Override
    public void stream(int[] vertices, int quads) {}

    @Override
    public void setPass(Pass pass) {}

    @Override
    public void clear(int argb) {}

    @Override
    public void draw(int first, int count, Material material) {}

    @Override
    public void drawMesh(int mesh, Affine transform, int argb, Material material) {}

    @Override
    public void endFrame() {}

    @Override
    public Image readPixels() {
        throw new UnsupportedOperationException(
                "a headless Director draws no pixels; use a window or an offscreen one");
    }
}
