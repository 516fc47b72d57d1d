package org.copra2d.scene;

import static java.util.Objects.requireNonNull;

import org.copra2d.internal.math.Argb;
import org.copra2d.internal.render.Renderer;
import org.copra2d.internal.render.SideRenderer;
import org.copra2d.math.Affine;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.Image;
import org.copra2d.render.Texture;
import org.copra2d.scheduler.Scheduler;
import org.jspecify.annotations.Nullable;

/**
 * Draws nodes into textures at once, and not as part of a frame. {@code RenderTexture} is the usual way to use it.
 *
 * <p>A node is drawn with its own transform and not its ancestors', and may be in a scene or not. Each method throws
 * {@link IllegalStateException} on a thread that is not the Director's, after the Director has ended, or if it is called
 * by a node that is being drawn here.
 */
public final class TexturePainter {
    private final Scheduler scheduler;
    private final FrameLoop loop;
    private final SideRenderer side;
    private final Renderer renderer;
    private final Visitor visitor;
    private final Runnable walk = this::walk;
    private @Nullable Node root;

    TexturePainter(Scheduler scheduler, FrameLoop loop) {
        this.scheduler = scheduler;
        this.loop = loop;
        side = new SideRenderer(loop.renderer);
        renderer = side.renderer();
        visitor = new Visitor(renderer, scheduler.faults());
    }

    /** Sets all of a texture's pixels to a colour, alpha included. */
    public void clear(Texture target, Color color) {
        begin();
        renderer.canvas().beginTarget(target, new Rect(0, 0, 1, 1), requireNonNull(color, "color is null"));
        side.submit();
    }

    /**
     * Draws a node and all below it over what a texture has.
     *
     * @param region what fills the texture
     * @param placement maps the space of the node's parent to the region's
     */
    public void paint(Texture target, Rect region, Node node, Affine placement) {
        begin();
        renderer.canvas().beginTarget(target, region, null);
        draw(node, placement);
        side.submit();
    }

    /** Returns a copy of a texture's pixels. With no window it has the right size, and is transparent. */
    public Image read(Texture texture) {
        check();
        return side.read(requireNonNull(texture, "texture is null"));
    }

    /**
     * Tells whether a node or one below it draws at a point of its parent's space. Shapes count as they are, and a picture
     * or a letter as its whole rectangle, so the answer is the same with no window.
     */
    public boolean isDrawnAt(Node node, Vec2 point) {
        begin();
        renderer.canvas().beginMask(0);
        draw(node, new Affine().set(1, 0, 0, 1, -point.x(), -point.y()));
        return side.covers();
    }

    void close() {
        side.close();
    }

    private void check() {
        scheduler.checkThread();
        if (loop.ended) {
            throw new IllegalStateException("the Director has ended");
        }
        if (root != null) {
            throw new IllegalStateException("a texture cannot be used so while " + root + " is being drawn into one");
        }
    }

    private void begin() {
        check();
        side.begin();
    }

    private void draw(Node node, Affine placement) {
        requireNonNull(node, "node is null").checkThread();
        renderer.canvas().beginTransform(placement);
        root = node;
        try {
            scheduler.faults().guard(walk);
        } finally {
            root = null;
        }
    }

    private void walk() {
        int entered = renderer.enter();
        visitor.visitUntracked(requireNonNull(root), Argb.WHITE);
        renderer.leave(entered);
    }
}
