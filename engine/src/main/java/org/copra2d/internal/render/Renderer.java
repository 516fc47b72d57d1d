package org.copra2d.internal.render;

import java.util.List;
import java.util.Objects;
import org.copra2d.internal.font.TextLayout;
import org.copra2d.internal.math.Argb;
import org.copra2d.math.Affine;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.platform.Graphics;
import org.copra2d.platform.Platform;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Canvas;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.Texture;

/**
 * The canvas of one Director. It moves each quad into the world, drops it if it cannot be seen, tints it and queues
 * it; {@link #render} then draws the queue. A frame is {@link #clear}, {@link #setVisibleRegion}, a {@link #place} and
 * some drawing for each node, and {@link #render}. A quad costs constant time, and a steady frame allocates nothing.
 */
public final class Renderer implements Canvas, AutoCloseable {
    private static final int OPAQUE = 255;
    private static final int WHITE = 0xFFFFFFFF;

    /** A bound that lies beyond every texture. */
    private static final int FAR = 0xFFFF;

    private final Graphics graphics;
    private final CommandQueue queue = new CommandQueue();
    private final GlyphAtlas atlas;
    private final PixelGrid grid = new PixelGrid();
    private final FramePainter frames = new FramePainter(this);
    private Rect visible;

    // What can be seen of the current layer.
    private float minX;
    private float minY;
    private float maxX;
    private float maxY;

    // The node that is drawing.
    private final Affine toWorld = new Affine();
    private int tint = WHITE;
    private float globalZ;
    private BlendMode blend = BlendMode.NORMAL;

    // The corners of the quad that is being drawn, in the world and on its texture.
    private final float[] xs = new float[4];
    private final float[] ys = new float[4];
    private final float[] us = new float[4];
    private final float[] vs = new float[4];

    private int culledSoFar;
    private int drawCalls;
    private int quads;
    private int culled;

    /** Makes a renderer that draws on the platform's device. */
    public Renderer(Platform platform) {
        graphics = platform.graphics();
        atlas = new GlyphAtlas(graphics, platform.decoders());
        visible = platform.visibleRegion();
        cullOutside(visible);
    }

    /** Returns the renderer that a canvas is. */
    public static Renderer of(Canvas canvas) {
        if (canvas instanceof Renderer renderer) {
            return renderer;
        }
        throw new IllegalArgumentException("canvas must be the one that the Director gave to draw, but is " + canvas);
    }

    /** Starts a frame: fills it with {@code color}, and forgets whatever an unfinished frame left in the queue. */
    public void clear(Color color) {
        queue.reset();
        atlas.tidy();
        culledSoFar = 0;
        cullOutside(visible);
        graphics.clear(color);
    }

    /** Sets the part of the world that fills the frame. Quads wholly outside it are culled. */
    public void setVisibleRegion(Rect region) {
        visible = region;
        cullOutside(region);
    }

    /** Sets the transform, the tint and the global z of what is drawn next, and the normal blend mode. */
    public void place(Affine toWorld, int argb, float globalZ) {
        this.toWorld.set(toWorld);
        this.tint = argb;
        this.globalZ = globalZ;
        this.blend = BlendMode.NORMAL;
    }

    /** Tints what the node draws next with {@code argb} in place of its own colour, and keeps its opacity. */
    public void recolor(int argb) {
        tint = Argb.multiply(argb, tint | 0xFFFFFF);
    }

    /** Places what is drawn next at (x, y), in units of whole pixels, about {@code rows} to the frame's height. */
    void placeOnPixels(float x, float y, int rows) {
        int pixels = Math.max(1, graphics.frameHeight() / rows);
        float across = pixels * visible.width() / graphics.frameWidth();
        float up = pixels * visible.height() / graphics.frameHeight();
        place(toWorld.set(across, 0, 0, up, x, y), WHITE, 0);
    }

    /** Draws what follows above all that came before, whatever its global z. */
    public void beginLayer() {
        queue.beginLayer(OPAQUE, null);
        cullOutside(visible);
    }

    /**
     * Does the same, and makes what follows one solid picture: it covers the world rectangle {@code clip}, with the
     * clear colour where nothing is drawn, and fades as a whole. So a scene in such a layer over another scene is a
     * true cross-fade, even if neither has a background.
     *
     * @param opacity 0 to 255
     */
    public void beginLayer(int opacity, Rect clip) {
        if (opacity < 0 || opacity > OPAQUE) {
            throw new IllegalArgumentException("opacity must be 0 to 255, but is " + opacity);
        }
        queue.beginLayer(opacity, Objects.requireNonNull(clip, "clip"));
        cullOutside(clip);
    }

    /** Draws the queue, layer by layer and by global z within each, and finishes the frame. */
    public void render() {
        drawCalls = queue.submit(graphics, visible);
        quads = queue.quadCount();
        culled = culledSoFar;
        queue.reset();
        graphics.endFrame();
    }

    /** Returns the draw calls of the last rendered frame. Laying a faded layer over the frame is one. */
    public int drawCalls() {
        return drawCalls;
    }

    /** Returns the quads that the last rendered frame drew. A triangle counts as one. */
    public int quads() {
        return quads;
    }

    /** Returns the quads that the last rendered frame left out because they were out of sight. */
    public int culled() {
        return culled;
    }

    @Override
    public void setBlendMode(BlendMode mode) {
        blend = Objects.requireNonNull(mode, "mode");
    }

    @Override
    public void drawTexture(Texture texture, float x, float y, float width, float height) {
        setRect(x, y, width, height);
        addTextured(numberOf(texture), 0, 0, 1, 1);
    }

    @Override
    public void drawTexture(Texture texture, Rect source, float x, float y, float width, float height) {
        int number = numberOf(texture);
        float across = texture.getWidth();
        float down = texture.getHeight();
        setRect(x, y, width, height);
        setTexels(source.x() / across, source.y() / down, source.maxX() / across, source.maxY() / down);
        addBounded(number, source.x(), source.y(), source.maxX(), source.maxY());
    }

    @Override
    public void drawFrame(SpriteFrame frame, float x, float y, float width, float height) {
        frames.place(frame, x, y, width, height).drawWhole();
    }

    @Override
    public void drawFramePart(
            SpriteFrame frame,
            float x,
            float y,
            float width,
            float height,
            float left,
            float bottom,
            float right,
            float top) {
        frames.place(frame, x, y, width, height).drawPart(left, bottom, right, top);
    }

    @Override
    public void drawFrameTriangle(
            SpriteFrame frame,
            float x,
            float y,
            float width,
            float height,
            float u1,
            float v1,
            float u2,
            float v2,
            float u3,
            float v3) {
        frames.place(frame, x, y, width, height).drawTriangle(u1, v1, u2, v2, u3, v3);
    }

    @Override
    public void fillRect(float x, float y, float width, float height, Color color) {
        setRect(x, y, width, height);
        fill(color.toArgb());
    }

    @Override
    public void fillTriangle(float x1, float y1, float x2, float y2, float x3, float y3, Color color) {
        setCorner(0, x1, y1);
        setCorner(1, x2, y2);
        setCorner(2, x3, y3);
        setCorner(3, x3, y3);
        fill(color.toArgb());
    }

    /** Draws text with the lower left corner of its box at the origin. */
    public void drawText(TextLayout text) {
        if (measureGrid()) {
            TextPainter.draw(text, atlas, grid, this);
        }
    }

    /** Draws shapes, first to last. */
    public void drawShapes(List<Shape> shapes) {
        if (measureGrid()) {
            for (int i = 0; i < shapes.size(); i++) {
                shapes.get(i).draw(this, 0.5f / grid.scaleX, 0.5f / grid.scaleY);
            }
        }
    }

    /** Frees what the renderer holds on the device. Call it before the platform is closed. */
    @Override
    public void close() {
        atlas.empty();
    }

    int tint() {
        return tint;
    }

    void setTint(int argb) {
        tint = argb;
    }

    int numberOf(Texture texture) {
        if (texture instanceof DeviceTexture own) {
            return own.numberOn(graphics);
        }
        throw new IllegalArgumentException("texture must come from the Director's assets, but is " + texture);
    }

    private boolean measureGrid() {
        grid.measure(toWorld, visible, graphics.frameWidth(), graphics.frameHeight());
        return grid.isUsable();
    }

    /** Queues the corners that were set, with a part of a texture whose edges are given from 0 to 1. */
    void addTextured(int texture, float left, float top, float right, float bottom) {
        setTexels(left, top, right, bottom);
        addBounded(texture, 0, 0, FAR, FAR);
    }

    /** Queues the corners and texels that were set, to read only the pixels between two opposite corners. */
    void addBounded(int texture, float x1, float y1, float x2, float y2) {
        if (inSight()) {
            int topLeft = lowBound(y1, y2) << 16 | lowBound(x1, x2);
            int bottomRight = highBound(y1, y2) << 16 | highBound(x1, x2);
            int at = queue.addQuad(globalZ, texture, blend);
            for (int corner = 0; corner < 4; corner++) {
                write(at, corner, tint, topLeft, bottomRight);
            }
        }
    }

    private static int lowBound(float edge, float other) {
        return Math.max(0, Math.min(FAR - 1, (int) Math.min(edge, other)));
    }

    private static int highBound(float edge, float other) {
        return Math.max(lowBound(edge, other) + 1, Math.min(FAR, (int) Math.ceil(Math.max(edge, other))));
    }

    /** Queues the corners that were set, each with its own colour. */
    void addShaded(int argb0, int argb1, int argb2, int argb3) {
        if (inSight()) {
            int at = queue.addQuad(globalZ, Graphics.NO_TEXTURE, blend);
            write(at, 0, Argb.multiply(argb0, tint), 0, 0);
            write(at, 1, Argb.multiply(argb1, tint), 0, 0);
            write(at, 2, Argb.multiply(argb2, tint), 0, 0);
            write(at, 3, Argb.multiply(argb3, tint), 0, 0);
        }
    }

    private void fill(int argb) {
        addShaded(argb, argb, argb, argb);
    }

    void setRect(float x, float y, float width, float height) {
        setCorner(0, x, y);
        setCorner(1, x + width, y);
        setCorner(2, x + width, y + height);
        setCorner(3, x, y + height);
    }

    private void setTexels(float left, float top, float right, float bottom) {
        setTexel(0, left, bottom);
        setTexel(1, right, bottom);
        setTexel(2, right, top);
        setTexel(3, left, top);
    }

    void setTexel(int corner, float u, float v) {
        us[corner] = u;
        vs[corner] = v;
    }

    void setCorner(int corner, float x, float y) {
        xs[corner] = toWorld.mapX(x, y);
        ys[corner] = toWorld.mapY(x, y);
    }

    /** Counts the quad as culled if it is not. A transparent one is neither drawn nor counted. */
    boolean inSight() {
        if (tint >>> 24 == 0) {
            return false;
        }
        if (reaches(xs, minX, maxX) && reaches(ys, minY, maxY)) {
            return true;
        }
        culledSoFar++;
        return false;
    }

    /** Also false if a coordinate is not finite, since drivers differ on what they make of that. */
    private static boolean reaches(float[] at, float min, float max) {
        return (at[0] > min || at[1] > min || at[2] > min || at[3] > min)
                && (at[0] < max || at[1] < max || at[2] < max || at[3] < max)
                && Float.isFinite(at[0] + at[1] + at[2] + at[3]);
    }

    private void write(int quad, int corner, int argb, int topLeft, int bottomRight) {
        int[] out = queue.quads();
        int at = quad + corner * (Graphics.QUAD_INTS / 4);
        out[at] = Float.floatToRawIntBits(xs[corner]);
        out[at + 1] = Float.floatToRawIntBits(ys[corner]);
        out[at + 2] = Float.floatToRawIntBits(us[corner]);
        out[at + 3] = Float.floatToRawIntBits(vs[corner]);
        out[at + 4] = argb;
        out[at + 5] = topLeft;
        out[at + 6] = bottomRight;
    }

    private void cullOutside(Rect clip) {
        minX = Math.max(visible.x(), clip.x());
        minY = Math.max(visible.y(), clip.y());
        maxX = Math.min(visible.maxX(), clip.maxX());
        maxY = Math.min(visible.maxY(), clip.maxY());
    }
}
