package org.copra2d.internal.render;

import static org.copra2d.render.Vertices.INTS;
import static org.copra2d.render.Vertices.QUAD_INTS;

import org.copra2d.internal.render.Command.Kind;
import org.copra2d.math.Rect;
import org.copra2d.render.Image;
import org.copra2d.render.Texture;
import org.copra2d.render.Vertices;

/**
 * Draws apart from the frame, at any time. It has a queue and glyphs of its own, so the frame's quads stay as they are.
 * A drawing is {@link #begin}, some calls on the {@link #renderer}, and {@link #submit} or {@link #covers}.
 */
public final class SideRenderer {
    /** What is looked at to tell whether the origin is covered. It does not depend on the window. */
    private static final Rect AROUND_ORIGIN = new Rect(-1, -1, 2, 2);

    private final Renderer main;
    private final Renderer side;

    /** Makes one for the same device as {@code main}. */
    public SideRenderer(Renderer main) {
        this.main = main;
        side = new Renderer(main.platform, main);
    }

    /** Returns what to draw with. */
    public Renderer renderer() {
        return side;
    }

    /** Starts an empty queue. */
    public void begin() {
        side.canvas.tidy();
        side.restart(AROUND_ORIGIN, 2, 2);
        side.out.queue.release(Integer.MAX_VALUE);
    }

    /** Carries the queue out. All that is in it must be inside a pass into a texture. */
    public void submit() {
        finish();
        side.submitter.submit(AROUND_ORIGIN, main.frame());
    }

    /** Tells whether any quad of the queue lies over the origin. */
    public boolean covers() {
        finish();
        CommandQueue queue = side.out.queue;
        for (int i = 0; i < queue.count(); i++) {
            Kind kind = queue.get(i).kind;
            for (int quad = queue.get(i).first;
                    (kind == Kind.DRAW || kind == Kind.MESH) && quad < queue.endOf(i);
                    quad++) {
                if (isAroundOrigin(queue.quads.vertices(), quad * QUAD_INTS)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns a copy of a texture's pixels. */
    public Image read(Texture texture) {
        int number = QuadWriter.own(texture).numberOn(main.out.textures);
        Image image = new Image(texture.getWidth(), texture.getHeight());
        main.out.textures.graphics.readTexture(number, image);
        return image;
    }

    /** Counts the edges that cross the level line to the origin's right. */
    private static boolean isAroundOrigin(int[] vertices, int at) {
        boolean inside = false;
        for (int corner = 0; corner < 4; corner++) {
            int from = at + corner * INTS;
            int to = at + (corner + 1) % 4 * INTS;
            double fromY = Vertices.y(vertices, from);
            double toY = Vertices.y(vertices, to);
            double turn = Vertices.x(vertices, from) * toY - Vertices.x(vertices, to) * fromY;
            inside ^= (fromY > 0) != (toY > 0) && (toY > fromY ? turn > 0 : turn < 0);
        }
        return inside;
    }

    private void finish() {
        side.passes.floor = 0;
        side.passes.endAll();
        side.out.queue.forgetOld();
        side.canvas.forget();
    }

    /** Frees its glyphs and meshes. */
    public void close() {
        side.canvas.empty();
        side.submitter.freeBefore(Long.MAX_VALUE);
    }
}
