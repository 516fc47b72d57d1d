package org.copra2d.internal.render;

import org.copra2d.internal.math.Argb;
import org.copra2d.internal.math.Bounds;
import org.copra2d.math.Affine;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.platform.Graphics;
import org.copra2d.platform.Platform;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Canvas;
import org.jspecify.annotations.Nullable;

/**
 * One Director's drawing, as the walk over its tree sees it. A frame is {@link #clear}, {@link #begin}, a {@link #place}
 * and some drawing on the {@link #canvas} for each node, and {@link #render}. A steady frame allocates nothing.
 *
 * <p>Quads go from the canvas through a {@link QuadWriter} into a {@link CommandQueue}, and a {@link Submitter} takes them
 * from there to the device.
 */
public final class Renderer implements AutoCloseable {
    final QuadWriter out;

    /** Stays the same from frame to frame for as long as the last frame's quads can be trusted. */
    Object token = new Object();

    final Platform platform;
    final Passes passes;
    final DeviceShaders shaders;
    final DeviceCanvas canvas;
    final Submitter submitter;

    private final Graphics graphics;
    private Color background = Color.BLACK;
    private Rect visible;
    private long frame;
    private boolean finished;
    private int culled;

    /** Makes a renderer that draws on the platform's device. */
    public Renderer(Platform platform) {
        this(platform, null);
    }

    /** Makes one that shares another's textures, shaders and count of frames. */
    Renderer(Platform platform, @Nullable Renderer main) {
        this.platform = platform;
        graphics = platform.graphics();
        out = new QuadWriter(main == null ? new DeviceTextures(graphics) : main.out.textures);
        passes = new Passes(out);
        shaders = main == null ? new DeviceShaders(graphics, out.textures) : main.shaders;
        canvas = new DeviceCanvas(platform, out, passes, shaders, (main == null ? this : main)::frame);
        submitter = new Submitter(graphics, out, shaders);
        visible = platform.initialLayout().visibleRegion();
    }

    /** Fills the frame with a colour. */
    public void clear(Color color) {
        background = color;
        graphics.beginFrame(color);
    }

    /** Returns that colour. */
    public Color background() {
        return background;
    }

    /** Starts an empty queue, for the part of the world that fills the frame. */
    public void begin(Rect region) {
        canvas.tidy();
        out.textures.deleteCollected();
        if (out.textures.takeChanged() || !finished) {
            token = new Object();
        }
        finished = false;
        frame++;
        visible = region;
        restart(region, graphics.frameWidth(), graphics.frameHeight());
    }

    void restart(Rect region, int width, int height) {
        passes.reset();
        out.queue.restart();
        out.view.fill(null, region, width, height);
        out.measured = null;
        out.offered = 0;
        out.toWorld.set(1, 0, 0, 1, 0, 0);
        place(Argb.WHITE, BlendMode.NORMAL, 0);
    }

    /** Returns a texture of the frame's size to draw into: {@code old} if it still has that size. */
    public DeviceTexture frameSized(@Nullable DeviceTexture old) {
        if (old != null && old.getWidth() == graphics.frameWidth() && old.getHeight() == graphics.frameHeight()) {
            return old;
        }
        if (old != null) {
            old.close();
        }
        return DeviceTexture.undefined("a scene", out.textures, graphics.frameWidth(), graphics.frameHeight());
    }

    /** Returns the canvas. */
    public Canvas canvas() {
        return canvas;
    }

    /** Returns the frame's queue. */
    public CommandQueue queue() {
        return out.queue;
    }

    /** Returns the canvas's own map to the world, which the walk sets for each node. */
    public Affine toWorld() {
        return out.toWorld;
    }

    /** Returns what can be seen of the world in this pass, with a margin for what may stick out of measured bounds. */
    public Bounds near() {
        return out.view.near;
    }

    /** Sets the rest of the state that a node starts with. */
    public void place(int argb, BlendMode blend, float globalZ) {
        out.tint = argb;
        out.globalZ = globalZ;
        if (out.blend != blend || out.shader != null) {
            out.blend = blend;
            out.shader = null;
        }
    }

    /**
     * Saves the canvas's state, and keeps what is drawn next from ending what has been begun so far.
     *
     * @return what {@link #leave} needs
     */
    public int enter() {
        int floor = passes.floor;
        passes.save();
        passes.floor = passes.depth();
        return floor;
    }

    /** Does the same in a pass, so that what follows is above all that came before, whatever its global z. */
    public int enterLayer() {
        int floor = passes.floor;
        passes.beginLayer();
        passes.floor = passes.depth();
        return floor;
    }

    /** Ends what was left open since {@link #enter}, and puts the canvas's state back. */
    public void leave(int entered) {
        passes.endAll();
        passes.floor = entered;
        passes.end();
    }

    /** Tells whether a mask is being made, in which no pass can begin. */
    public boolean isMasking() {
        return out.view.masking;
    }

    /** Ends what a node has left open. */
    public void endAll() {
        passes.endAll();
    }

    /** Puts the canvas out of sight, for {@link #measureInto}, until {@link #leaveMeasuring}. */
    public int enterMeasuring() {
        int entered = enter();
        out.view.visible.clear();
        out.view.near.clear();
        return entered;
    }

    /** Has what is drawn next, in its own coordinates, only add to {@code bounds} and to the {@link #recorder}. */
    public void measureInto(Bounds bounds) {
        out.measured = bounds;
        out.toWorld.set(1, 0, 0, 1, 0, 0);
        place(Argb.WHITE, BlendMode.NORMAL, 0);
    }

    /** Returns what caches the rectangles that are measured. */
    public QuadRecorder recorder() {
        return out.recorder;
    }

    /** Draws cached quads through {@link #toWorld}, or returns false, in which case their node must draw. */
    public boolean drawCached(CachedQuad list, int argb, BlendMode blend, float globalZ) {
        return out.addCached(list, argb, blend, globalZ);
    }

    /** Moves a run of the last frame's quads to where {@link #toWorld} puts their cached ones, or returns false. */
    public boolean moveKept(CachedQuad list, int from, int count) {
        return out.moveKept(list, from, count);
    }

    /** Returns the number of frames that have been begun. */
    public long frame() {
        return frame;
    }

    /** Goes back to real drawing. */
    public void leaveMeasuring(int entered) {
        leave(entered);
        out.measured = null;
    }

    /** Returns how many quads have been drawn in this frame, seen or not. */
    public int offered() {
        return out.offered;
    }

    /** Corrects that number, for quads that are known without being drawn. */
    public void setOffered(int quads) {
        out.offered = quads;
    }

    /** Draws the queue and finishes the frame. */
    public void render() {
        passes.floor = 0;
        passes.endAll();
        out.queue.forgetOld();
        canvas.forget();
        submitter.submit(visible, frame);
        culled = Math.max(0, out.offered - submitter.quads);
        graphics.endFrame();
        finished = true;
    }

    /** Returns the draw calls of the last rendered frame. */
    public int drawCalls() {
        return submitter.drawCalls;
    }

    /** Returns the quads that the last rendered frame drew. A triangle counts as one. */
    public int quads() {
        return submitter.quads;
    }

    /** Returns the quads that the last rendered frame left out because they could not be seen. */
    public int culled() {
        return culled;
    }

    /** Frees what the renderer holds on the device. Call it before the platform is closed. */
    @Override
    public void close() {
        canvas.empty();
        submitter.freeBefore(Long.MAX_VALUE);
        out.textures.deleteAll();
    }
}
