package org.copra2d.internal.render;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.copra2d.internal.math.Argb;
import org.copra2d.internal.platform.HeadlessPlatform;
import org.copra2d.math.Affine;
import org.copra2d.math.Color;
import org.copra2d.math.Size;
import org.copra2d.math.Vec2;
import org.copra2d.platform.Decoders;
import org.copra2d.platform.GlyphRasterizer;
import org.copra2d.platform.Graphics;
import org.copra2d.platform.Material;
import org.copra2d.platform.Pass;
import org.copra2d.platform.Platform;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Image;
import org.copra2d.render.TextureFilter;
import org.copra2d.render.Vertices;

/** A headless screen of 200 by 100 points that writes down what its device and decoders are asked to do. */
public final class RecordingPlatform implements Graphics, Decoders {
    /**
     * A quad, with texels from 0 to 1.
     *
     * @param pass a copy of the pass that it was drawn in
     */
    public record Quad(
            List<Vec2> corners, List<Vec2> texels, List<Integer> colors, int texture, BlendMode blend, Pass pass) {
        public int color() {
            return colors.get(0);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Quad quad && quad.toString().equals(toString());
        }

        @Override
        public int hashCode() {
            return toString().hashCode();
        }

        @Override
        public String toString() {
            return "%s %s %s %d %s in %s".formatted(corners, texels, colors, texture, blend, describe(pass));
        }
    }

    /** The quads of the last frame, in the order in which they were drawn. */
    public final List<Quad> drawn = new ArrayList<>();

    /** The draws and clears of the last frame. */
    public final List<String> calls = new ArrayList<>();

    public final Set<Integer> liveTextures = new HashSet<>();
    public final List<Image> uploaded = new ArrayList<>();
    public final List<TextureFilter> filtersSet = new ArrayList<>();
    public final List<Float> rasterizedSizes = new ArrayList<>();
    public final Map<Integer, int[]> meshes = new HashMap<>();
    public final List<String> compiled = new ArrayList<>();
    public int openFonts;
    public int pixelsPerPoint = 1;
    public boolean glyphsDamaged;

    private final Platform headless = new HeadlessPlatform(new Size(200, 100));
    private int[] quads = {};
    private Pass pass = new Pass();
    private int meshesMade;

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
        if (x < 0 || y < 0 || x + image.getWidth() > whole.getWidth() || y + image.getHeight() > whole.getHeight()) {
            throw new AssertionError("a picture at (" + x + ", " + y + ") does not fit in texture " + texture);
        }
    }

    @Override
    public void setSampling(int texture, TextureFilter filter, boolean repeatingX, boolean repeatingY) {
        filtersSet.add(filter);
    }

    @Override
    public void deleteTexture(int texture) {
        checkLive(texture);
        liveTextures.remove(texture);
    }

    @Override
    public int createTarget(int width, int height) {
        return createTexture(new Image(width, height));
    }

    @Override
    public int createShader(String source) {
        compiled.add(source);
        if (!source.contains("shade")) {
            throw new IllegalStateException("0:1: no function");
        }
        return compiled.size();
    }

    @Override
    public int createMesh(int[] vertices, int count) {
        meshes.put(++meshesMade, Arrays.copyOf(vertices, count * Vertices.QUAD_INTS));
        return meshesMade;
    }

    @Override
    public void deleteMesh(int mesh) {
        if (meshes.remove(mesh) == null) {
            throw new AssertionError("mesh " + mesh + " does not exist");
        }
    }

    @Override
    public void beginFrame(Color background) {
        drawn.clear();
        calls.clear();
    }

    @Override
    public void stream(int[] vertices, int count) {
        quads = Arrays.copyOf(vertices, count * Vertices.QUAD_INTS);
    }

    @Override
    public void setPass(Pass next) {
        checkLive(next.target);
        pass = new Pass();
        pass.set(next);
    }

    @Override
    public void clear(int argb) {
        calls.add("clear " + Integer.toHexString(argb));
    }

    @Override
    public void draw(int first, int count, Material material) {
        calls.add("draw " + count);
        for (int quad = first; quad < first + count; quad++) {
            drawn.add(read(quads, quad, new Affine(), Argb.WHITE, material));
        }
    }

    @Override
    public void drawMesh(int mesh, Affine transform, int argb, Material material) {
        int count = meshes.get(mesh).length / Vertices.QUAD_INTS;
        calls.add("mesh " + count);
        for (int quad = 0; quad < count; quad++) {
            drawn.add(read(meshes.get(mesh), quad, transform, argb, material));
        }
    }

    /** Does what a vertex shader does. */
    private Quad read(int[] vertices, int quad, Affine transform, int argb, Material material) {
        checkLive(material.textures[0]);
        int at = quad * Vertices.QUAD_INTS;
        int used = vertices[at + Vertices.PART + 1] == 0 ? NO_TEXTURE : material.textures[0];
        Quad read = new Quad(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), used, material.blend, pass);
        for (int corner = 0; corner < 4; corner++, at += Vertices.INTS) {
            Vec2 texel = pointAt(vertices, at + Vertices.U);
            Image image = used == NO_TEXTURE ? null : uploaded.get(used - 1);
            read.corners.add(transform.map(pointAt(vertices, at)));
            read.texels.add(
                    image == null ? Vec2.ZERO : new Vec2(texel.x() / image.getWidth(), texel.y() / image.getHeight()));
            read.colors.add(Argb.multiply(vertices[at + Vertices.COLOR], argb));
        }
        return read;
    }

    static String describe(Pass pass) {
        return "target %d, pixels %d,%d to %d,%d, %s %d"
                .formatted(
                        pass.target,
                        pass.fromColumn,
                        pass.fromRow,
                        pass.toColumn,
                        pass.toRow,
                        pass.stencil,
                        pass.stencilLevel);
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

    private static Vec2 pointAt(int[] vertices, int at) {
        return new Vec2(Vertices.x(vertices, at), Vertices.y(vertices, at));
    }

    private void checkLive(int texture) {
        if (texture != NO_TEXTURE && !liveTextures.contains(texture)) {
            throw new AssertionError("texture " + texture + " does not exist");
        }
    }
}
