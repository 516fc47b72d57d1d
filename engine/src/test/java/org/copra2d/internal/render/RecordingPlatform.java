package org.copra2d.internal.render;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.copra2d.internal.platform.HeadlessPlatform;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.platform.Decoders;
import org.copra2d.platform.GlyphRasterizer;
import org.copra2d.platform.Graphics;
import org.copra2d.platform.Platform;
import org.copra2d.platform.Quads;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Image;
import org.copra2d.render.TextureFilter;

/** A headless screen of 200 by 100 points that writes down what its device and decoders are asked to do. */
public final class RecordingPlatform implements Graphics, Decoders {
    public record Quad(List<Vec2> corners, List<Vec2> texels, List<Integer> colors, int texture, BlendMode blend) {
        public int color() {
            return colors.get(0);
        }
    }

    /** The quads of the last frame, in the order in which they were drawn. */
    public final List<Quad> drawn = new ArrayList<>();

    /** The draws and layers of the last frame. */
    public final List<String> calls = new ArrayList<>();

    public final Set<Integer> liveTextures = new HashSet<>();
    public final List<Image> uploaded = new ArrayList<>();
    public final List<TextureFilter> filtersSet = new ArrayList<>();
    public final List<Float> rasterizedSizes = new ArrayList<>();
    public int openFonts;
    public int pixelsPerPoint = 1;
    public boolean glyphsDamaged;

    private final Platform headless = new HeadlessPlatform(new Size(200, 100));
    private int[] quads = {};
    private int quadCount;

    public Platform platform() {
        return (Platform) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Platform.class},
                (proxy, method, arguments) ->
                        method.getReturnType().isInstance(this) ? this : method.invoke(headless, arguments));
    }

    @Override
    public int frameWidth() {
        return 200 * pixelsPerPoint;
    }

    @Override
    public int frameHeight() {
        return 100 * pixelsPerPoint;
    }

    @Override
    public int createTexture(Image image) {
        uploaded.add(image);
        liveTextures.add(uploaded.size());
        return uploaded.size();
    }

    @Override
    public void writeTexture(int texture, int x, int y, Image image) {
        checkLive(texture);
        Image whole = uploaded.get(texture - 1);
        for (int i = 0; i < image.getPixels().length; i++) {
            int column = x + i % image.getWidth();
            int row = y + i / image.getWidth();
            if (whole.getPixel(column, row) != 0) {
                throw new AssertionError("(" + column + ", " + row + ") is written twice");
            }
            whole.setPixel(column, row, 1);
        }
    }

    @Override
    public void setFilter(int texture, TextureFilter filter) {
        filtersSet.add(filter);
    }

    @Override
    public void deleteTexture(int texture) {
        checkLive(texture);
        liveTextures.remove(texture);
    }

    @Override
    public void clear(Color color) {
        drawn.clear();
        calls.clear();
    }

    @Override
    public void setQuads(Quads given, Rect visible) {
        quadCount = given.count();
        quads = new int[given.size()];
        given.copyTo(IntBuffer.wrap(quads)::put);
    }

    @Override
    public void drawQuads(int first, int count, int texture, BlendMode blend) {
        checkLive(texture);
        calls.add("draw " + count);
        for (int quad = first; quad < first + count; quad++) {
            drawn.add(read(quad * Quads.INTS, texture, blend));
        }
    }

    /** Does what a vertex shader does. */
    private Quad read(int at, int texture, BlendMode blend) {
        int used = quads[at + 10] == 0 ? NO_TEXTURE : texture;
        int form = quads[at + 11] & 3;
        int details = quadCount * Quads.INTS + quads[at + 11] - form;
        Image image = used == NO_TEXTURE ? new Image(1, 1) : uploaded.get(used - 1);
        Quad read = new Quad(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), used, blend);
        for (int corner = 0; corner < 4; corner++) {
            int onBounds = form == Quads.TURNED ? (corner + 3) % 4 : corner;
            float u = quads[at + (onBounds == 1 || onBounds == 2 ? 10 : 9)] & 0xFFFF;
            float v = quads[at + (onBounds < 2 ? 10 : 9)] >>> 16;
            read.corners.add(pointAt(at + 2 * corner));
            read.texels.add(
                    form == Quads.MAPPED
                            ? pointAt(details + 2 * corner)
                            : new Vec2(u / image.getWidth(), v / image.getHeight()));
            read.colors.add(quads[form == Quads.SHADED ? details + corner : at + 8]);
        }
        return read;
    }

    @Override
    public void beginLayer(int opacity, Rect clip) {
        calls.add("layer " + opacity);
    }

    @Override
    public void endLayer() {
        calls.add("end");
    }

    @Override
    public void endFrame() {}

    @Override
    public Image readPixels() {
        return headless.graphics().readPixels();
    }

    @Override
    public Image decodeImage(byte[] file) throws IOException {
        return headless.decoders().decodeImage(file);
    }

    @Override
    public GlyphRasterizer openFont(byte[] file) throws IOException {
        GlyphRasterizer blank = headless.decoders().openFont(file);
        openFonts++;
        return new GlyphRasterizer() {
            @Override
            public Bitmap rasterize(int glyph, float size, float offset, float spread) throws IOException {
                if (glyphsDamaged) {
                    throw new IOException("bad outline");
                }
                rasterizedSizes.add(size);
                return blank.rasterize(glyph, size, offset, spread);
            }

            @Override
            public void close() {
                openFonts--;
            }
        };
    }

    private Vec2 pointAt(int at) {
        return new Vec2(Float.intBitsToFloat(quads[at]), Float.intBitsToFloat(quads[at + 1]));
    }

    private void checkLive(int texture) {
        if (texture != NO_TEXTURE && !liveTextures.contains(texture)) {
            throw new AssertionError("texture " + texture + " does not exist");
        }
    }
}
