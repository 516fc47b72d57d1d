package org.copra2d.internal.render;

import static java.util.Objects.requireNonNull;
import static org.copra2d.internal.math.Checks.finite;

import java.util.function.LongSupplier;
import org.copra2d.internal.font.PlacedGlyphs;
import org.copra2d.internal.math.Argb;
import org.copra2d.math.Affine;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.platform.Platform;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Canvas;
import org.copra2d.render.Mesh;
import org.copra2d.render.Shader;
import org.copra2d.render.ShapedText;
import org.copra2d.render.Shapes;
import org.copra2d.render.SpriteFrame;
import org.copra2d.render.TextPaint;
import org.copra2d.render.Texture;
import org.copra2d.render.VisibleBounds;
import org.jspecify.annotations.Nullable;

/** The one kind of {@link Canvas}. It checks each call's arguments, and hands it to the painter for its kind. */
final class DeviceCanvas implements Canvas {
    private final QuadWriter out;
    private final Passes passes;
    private final DeviceShaders shaders;
    private final FramePainter frames;
    private final PlacedFramePainter placedFrames;
    private final MeshPainter meshes;
    private final ShapePainter shapePainter;
    private final TextPainter texts;
    private final PixelGrid grid = new PixelGrid();
    private final Affine transform = new Affine();
    private final SeenBounds seen = new SeenBounds();
    private final LongSupplier frameNumber;

    DeviceCanvas(Platform platform, QuadWriter out, Passes passes, DeviceShaders shaders, LongSupplier frameNumber) {
        this.frameNumber = frameNumber;
        this.out = out;
        this.passes = passes;
        this.shaders = shaders;
        frames = new FramePainter(out);
        placedFrames = new PlacedFramePainter(out, frames);
        meshes = new MeshPainter(out, passes);
        texts = new TextPainter(platform.decoders(), out, this);
        shapePainter = new ShapePainter(out, passes);
    }

    /** Frees what is no longer needed. Only for between frames. */
    void tidy() {
        texts.tidy();
    }

    /** Lets go of what the game made, at the end of a frame. */
    void forget() {
        frames.forget();
        placedFrames.forget();
    }

    void empty() {
        texts.empty();
    }

    // State. A draw that reads or replaces any of its node's cannot be cached.

    @Override
    public void setBlendMode(BlendMode mode) {
        out.recorder.fail();
        out.blend = requireNonNull(mode, "mode is null");
    }

    @Override
    public void setGlobalZOrder(float z) {
        out.recorder.fail();
        out.globalZ = finite("z", z) + 0f;
    }

    @Override
    public void tint(int argb) {
        out.tint = Argb.multiply(argb, out.tint);
    }

    @Override
    public int getTint() {
        out.recorder.fail();
        return out.tint;
    }

    @Override
    public void setTint(int argb) {
        out.recorder.fail();
        out.tint = argb;
    }

    @Override
    public void setShader(@Nullable Shader shader) {
        out.recorder.fail();
        if (shader != null && shader.hasMargin()) {
            redrawEveryFrame();
        }
        out.shader = shader != null && (out.measured != null || shaders.prepare(shader)) ? shader : null;
    }

    @Override
    public void redrawEveryFrame() {
        if (out.measured != null) {
            out.measured.setEndless();
        }
    }

    @Override
    public VisibleBounds getVisibleBounds() {
        redrawEveryFrame();
        seen.set(out.view, out.toWorld);
        return seen;
    }

    @Override
    public long getFrameNumber() {
        redrawEveryFrame();
        return frameNumber.getAsLong();
    }

    // Drawing

    @Override
    public void drawTexture(Texture texture, float x, float y, float width, float height) {
        DeviceTexture own = QuadWriter.own(texture);
        out.addRect(own, x, y, width, height, 0, 0, own.getWidth(), own.getHeight(), false);
    }

    @Override
    public void drawTexture(Texture texture, Rect source, float x, float y, float width, float height) {
        DeviceTexture own = QuadWriter.own(texture);
        out.addRect(own, x, y, width, height, source.x(), source.y(), source.maxX(), source.maxY(), false);
    }

    @Override
    public void drawFrame(SpriteFrame frame, float x, float y, float width, float height) {
        frames.drawWhole(frame, x, y, width, height);
    }

    @Override
    public void drawFrame(
            SpriteFrame frame,
            float x,
            float y,
            float width,
            float height,
            int lowerLeft,
            int lowerRight,
            int upperRight,
            int upperLeft) {
        frames.place(frame, x, y, width, height).drawShaded(lowerLeft, lowerRight, upperRight, upperLeft);
    }

    @Override
    public void drawFrame(SpriteFrame frame, Affine placement, int argb) {
        placedFrames.draw(frame, placement, argb);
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
    public void fillGradient(
            float x, float y, float width, float height, int lowerLeft, int lowerRight, int upperRight, int upperLeft) {
        out.setRect(x, y, width, height);
        out.addShaded(lowerLeft, lowerRight, upperRight, upperLeft);
    }

    @Override
    public void fillTriangle(float x1, float y1, float x2, float y2, float x3, float y3, Color color) {
        out.setCorner(0, x1, y1);
        out.setCorner(1, x2, y2);
        out.setCorner(2, x3, y3);
        out.setCorner(3, x3, y3);
        out.fill(color.toArgb());
    }

    @Override
    public void drawShapes(Shapes shapes) {
        shapePainter.draw(requireNonNull(shapes, "shapes is null").geometry());
    }

    @Override
    public void drawMesh(Mesh mesh, @Nullable Texture texture) {
        meshes.draw(requireNonNull(mesh, "mesh is null"), texture == null ? null : QuadWriter.own(texture));
    }

    @Override
    public void drawText(ShapedText text, float x, float y, TextPaint paint) {
        if (!(text instanceof PlacedGlyphs glyphs)) {
            throw new IllegalArgumentException("text must come from a TextBlock, but is " + text);
        }
        requireNonNull(paint, "paint is null");
        if (out.measured != null) {
            texts.mayShow(glyphs, x, y, paint);
        } else if (measureGrid()) {
            texts.draw(glyphs, x, y, paint, grid);
        }
    }

    private boolean measureGrid() {
        grid.measure(out.toWorld, out.view.region, out.view.width, out.view.height);
        return grid.isUsable();
    }

    // Passes

    @Override
    public void beginTransform(Affine inner) {
        passes.beginTransform(requireNonNull(inner, "transform is null"));
    }

    @Override
    public void beginClip(float x, float y, float width, float height) {
        passes.beginClip(finite("x", x), finite("y", y), finite("width", width), finite("height", height));
    }

    @Override
    public void beginView(Rect viewport, Rect region) {
        checkRegion(region);
        beginClip(viewport.x(), viewport.y(), viewport.width(), viewport.height());
        float across = viewport.width() / region.width();
        float up = viewport.height() / region.height();
        transform.set(across, 0, 0, up, viewport.x() - across * region.x(), viewport.y() - up * region.y());
        out.toWorld.setProduct(out.toWorld, transform);
    }

    @Override
    public void beginMask(float alphaThreshold) {
        if (!(alphaThreshold >= 0 && alphaThreshold <= 1)) {
            throw new IllegalArgumentException("alphaThreshold must be 0 to 1, but is " + alphaThreshold);
        }
        passes.beginMask(alphaThreshold);
    }

    @Override
    public void clipToMask(boolean inverted) {
        passes.clipToMask(inverted);
    }

    @Override
    public void beginGroup(int opacity) {
        if (opacity < 0 || opacity > 255) {
            throw new IllegalArgumentException("opacity must be 0 to 255, but is " + opacity);
        }
        passes.beginGroup(opacity);
    }

    @Override
    public void beginTarget(Texture target, Rect region, @Nullable Color background) {
        checkRegion(region);
        passes.beginTarget(QuadWriter.own(target), region, background);
    }

    @Override
    public void end() {
        passes.end();
    }

    private static void checkRegion(Rect region) {
        requireNonNull(region, "region is null");
        if (!(region.maxX() > region.x()
                && region.maxY() > region.y()
                && Float.isFinite(region.maxX() + region.maxY()))) {
            throw new IllegalArgumentException("region must be finite and its size above 0, but is " + region);
        }
    }
}
