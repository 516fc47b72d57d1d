package org.copra2d.internal.render;

import java.util.List;
import java.util.Objects;
import org.copra2d.internal.font.PlacedGlyphs;
import org.copra2d.internal.font.TextPaint;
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
 * The canvas of one Director. It turns what is drawn into quads for a {@link QuadWriter}, and {@link #render} then draws
 * their queue. A frame is {@link #clear}, {@link #setVisibleRegion}, a {@link #place} and some drawing for each node,
 * and {@link #render}. A steady frame allocates nothing.
 */
public final class Renderer implements Canvas, AutoCloseable {
    private static final int OPAQUE = 255;
    private static final int WHITE = 0xFFFFFFFF;

    final CommandQueue queue = new CommandQueue();
    final QuadWriter out;
    final FramePainter frames;

    /** The number of frames that have been started. */
    long frameNumber;

    private final Graphics graphics;
    private final TextPainter texts;
    private final PixelGrid grid = new PixelGrid();
    private final Coverage coverage = new Coverage(grid);
    private Rect visible;

    private int drawCalls;
    private int quads;
    private int culled;

    /** Makes a renderer that draws on the platform's device. */
    public Renderer(Platform platform) {
        graphics = platform.graphics();
        out = new QuadWriter(graphics, queue);
        frames = new FramePainter(out);
        texts = new TextPainter(platform, grid, out);
        visible = platform.initialLayout().visibleRegion();
        out.cullOutside(visible, visible);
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
        frameNumber++;
        queue.reset();
        texts.tidy();
        out.textures.deleteCollected();
        out.takeCulled();
        out.cullOutside(visible, visible);
        graphics.clear(color);
    }

    /** Sets the part of the world that fills the frame. Quads wholly outside it are culled. */
    public void setVisibleRegion(Rect region) {
        visible = region;
        out.cullOutside(visible, region);
    }

    /** Sets the transform, the tint and the global z of what is drawn next, and the normal blend mode. */
    public void place(Affine toWorld, int argb, float globalZ) {
        out.place(toWorld, argb, globalZ);
    }

    /** Tints what the node draws next with {@code argb} in place of its own colour, and keeps its opacity. */
    public void recolor(int argb) {
        out.recolor(argb);
    }

    /** Places what is drawn next at (x, y), in units of whole pixels, about {@code rows} to the frame's height. */
    void placeOnPixels(float x, float y, int rows) {
        int pixels = Math.max(1, graphics.frameHeight() / rows);
        float across = pixels * visible.width() / graphics.frameWidth();
        float up = pixels * visible.height() / graphics.frameHeight();
        place(out.toWorld.set(across, 0, 0, up, x, y), WHITE, 0);
    }

    /** Draws what follows above all that came before, whatever its global z. */
    public void beginLayer() {
        queue.beginLayer(OPAQUE, null);
        out.cullOutside(visible, visible);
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
        out.cullOutside(visible, clip);
    }

    /** Draws the queue, layer by layer and by global z within each, and finishes the frame. */
    public void render() {
        drawCalls = queue.submit(graphics, visible);
        quads = queue.count();
        culled = out.takeCulled();
        queue.reset();
        frames.forget();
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
        out.setBlendMode(Objects.requireNonNull(mode, "mode is null"));
    }

    @Override
    public void tint(int argb) {
        out.setTint(Argb.multiply(argb, out.tint()));
    }

    @Override
    public void drawTexture(Texture texture, float x, float y, float width, float height) {
        out.setRect(x, y, width, height);
        out.addTextured(out.numberOf(texture), 0, 0, 1, 1);
    }

    @Override
    public void drawTexture(Texture texture, Rect source, float x, float y, float width, float height) {
        int number = out.numberOf(texture);
        float across = texture.getWidth();
        float down = texture.getHeight();
        out.setRect(x, y, width, height);
        out.setTexels(source.x() / across, source.y() / down, source.maxX() / across, source.maxY() / down);
        out.addBounded(number, source.x(), source.y(), source.maxX(), source.maxY());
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
        out.setRect(x, y, width, height);
        out.fill(color.toArgb());
    }

    @Override
    public void fillTriangle(float x1, float y1, float x2, float y2, float x3, float y3, Color color) {
        out.setCorner(0, x1, y1);
        out.setCorner(1, x2, y2);
        out.setCorner(2, x3, y3);
        out.setCorner(3, x3, y3);
        out.fill(color.toArgb());
    }

    /** Draws text with the lower left corner of its box at the origin. */
    public void drawText(PlacedGlyphs text, TextPaint paint) {
        if (measureGrid()) {
            texts.draw(text, paint, this);
        }
    }

    /** Draws shapes, first to last. */
    public void drawShapes(List<Shape> shapes) {
        if (measureGrid()) {
            for (int i = 0; i < shapes.size(); i++) {
                shapes.get(i).draw(out, 0.5f / grid.scaleX, 0.5f / grid.scaleY, coverage);
            }
        }
    }

    /** Draws lines, first to last, at a width in the world's points, however the node is scaled. */
    public void drawLines(List<Stroke> lines, float width) {
        if (!lines.isEmpty() && measureGrid()) {
            float pixels = width * graphics.frameHeight() / visible.height();
            for (int i = 0; i < lines.size(); i++) {
                lines.get(i).drawInPixels(out, pixels, 0.5f / grid.scaleX, 0.5f / grid.scaleY);
            }
        }
    }

    /** Frees what the renderer holds on the device. Call it before the platform is closed. */
    @Override
    public void close() {
        texts.empty();
        out.textures.deleteAll();
    }

    private boolean measureGrid() {
        grid.measure(out.toWorld, visible, graphics.frameWidth(), graphics.frameHeight());
        return grid.isUsable();
    }
}
