package org.copra2d.tiled;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.copra2d.asset.AssetFile;
import org.copra2d.asset.AssetType;
import org.copra2d.asset.Assets;
import org.copra2d.file.WritableFolder;
import org.copra2d.input.InputEvent;
import org.copra2d.jvm.JvmPlatform;
import org.copra2d.math.Affine;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.platform.Decoders;
import org.copra2d.platform.Graphics;
import org.copra2d.platform.Material;
import org.copra2d.platform.Pass;
import org.copra2d.platform.ScreenLayout;
import org.copra2d.render.Image;
import org.copra2d.render.TextureFilter;
import org.copra2d.render.Vertices;
import org.copra2d.scene.Director;

/** A platform of 320 by 240 pixels that notes each quad as it would reach the screen. */
final class NotingScreen extends JvmPlatform implements Graphics {
    static final Rect SCREEN = new Rect(0, 0, 320, 240);

    /** The corners are where the source's lower left, lower right, upper right and upper left corners land. */
    record Quad(List<Vec2> corners, Vec2 source, int argb) {
        Rect bounds() {
            float left = (float) corners.stream().mapToDouble(Vec2::x).min().orElseThrow();
            float right = (float) corners.stream().mapToDouble(Vec2::x).max().orElseThrow();
            float bottom = (float) corners.stream().mapToDouble(Vec2::y).min().orElseThrow();
            float top = (float) corners.stream().mapToDouble(Vec2::y).max().orElseThrow();
            return new Rect(left, bottom, right - left, top - bottom);
        }

        /** Returns which tile of {@code tiles.png} it shows, from 1. */
        int gid() {
            return (int) (source.y() / 16 * 4 + source.x() / 16) + 1;
        }
    }

    final List<Quad> quads = new ArrayList<>();
    boolean noting = true;
    int uploads;

    private final List<int[]> meshes = new ArrayList<>();
    private int[] streamed = {};

    @Override
    public int createMesh(int[] vertices, int count) {
        uploads++;
        if (noting) {
            meshes.add(Arrays.copyOf(vertices, count * Vertices.QUAD_INTS));
        }
        return meshes.size() - 1;
    }

    @Override
    public void drawMesh(int mesh, Affine transform, int argb, Material material) {
        for (int at = 0; noting && at < meshes.get(mesh).length; at += Vertices.QUAD_INTS) {
            note(meshes.get(mesh), at, transform, argb);
        }
    }

    @Override
    public void stream(int[] vertices, int count) {
        streamed = vertices;
    }

    @Override
    public void draw(int first, int count, Material material) {
        for (int quad = first; noting && quad < first + count; quad++) {
            int at = quad * Vertices.QUAD_INTS;
            note(streamed, at, new Affine(), streamed[at + Vertices.COLOR]);
        }
    }

    private void note(int[] vertices, int first, Affine transform, int argb) {
        List<Vec2> corners = new ArrayList<>();
        float u = Float.MAX_VALUE;
        float v = Float.MAX_VALUE;
        for (int at = first; at < first + Vertices.QUAD_INTS; at += Vertices.INTS) {
            corners.add(transform.map(new Vec2(Vertices.x(vertices, at), Vertices.y(vertices, at))));
            u = Math.min(u, Float.intBitsToFloat(vertices[at + Vertices.U]));
            v = Math.min(v, Float.intBitsToFloat(vertices[at + Vertices.U + 1]));
        }
        quads.add(new Quad(corners, new Vec2(u, v), argb));
    }

    @Override
    public ScreenLayout initialLayout() {
        return ScreenLayout.of(new Size(SCREEN.width(), SCREEN.height()));
    }

    @Override
    public int frameWidth() {
        return (int) SCREEN.width();
    }

    @Override
    public int frameHeight() {
        return (int) SCREEN.height();
    }

    @Override
    public Graphics graphics() {
        return this;
    }

    @Override
    public Decoders decoders() {
        // Those of a headless Director, which read only a picture's size.
        Assets assets = Director.headless().getAssets();
        return assets.load(
                AssetType.of("decoders", AssetFile::decoders),
                assets.nameOf(WritableFolder.inMemory().at("a")));
    }

    @Override
    public long nanoTime() {
        return 0;
    }

    @Override
    public double frameInterval() {
        return 1 / 60.0;
    }

    @Override
    public int createTexture(Image image) {
        return NO_TEXTURE + 1;
    }

    @Override
    public int createTarget(int columns, int rows) {
        return NO_TEXTURE + 1;
    }

    @Override
    public int createShader(String source) {
        return PLAIN_SHADER + 1;
    }

    @Override
    public Image readPixels() {
        throw new UnsupportedOperationException();
    }

    @Override
    public void pollInput(Consumer<InputEvent> sink) {}

    @Override
    public void setTextInput(boolean on) {}

    @Override
    public void swapBuffers() {}

    @Override
    public void close() {}

    @Override
    public void writeTexture(int texture, int x, int y, Image image) {}

    @Override
    public void setSampling(int texture, TextureFilter filter, boolean repeatingX, boolean repeatingY) {}

    @Override
    public void deleteTexture(int texture) {}

    @Override
    public void deleteMesh(int mesh) {}

    @Override
    public void beginFrame(Color background) {}

    @Override
    public void setPass(Pass pass) {}

    @Override
    public void clear(int argb) {}

    @Override
    public void endFrame() {}
}
