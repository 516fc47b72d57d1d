package org.copra2d.internal.render;

import static java.util.Objects.requireNonNull;
import static org.copra2d.render.Vertices.INTS;

import org.copra2d.internal.math.Argb;
import org.copra2d.internal.math.Bounds;
import org.copra2d.internal.render.Command.Kind;
import org.copra2d.internal.render.DeviceTextures.Slot;
import org.copra2d.math.Affine;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Shader;
import org.copra2d.render.Texture;
import org.copra2d.render.Vertices;
import org.jspecify.annotations.Nullable;

/**
 * Moves each quad of the node that is drawing into the world, drops it if it cannot be seen, tints it and queues it.
 * That costs constant time and allocates nothing. Places on a texture are in pixels.
 *
 * <p>While a node is {@linkplain #measured measured} nothing can be seen, and what is dropped adds to its bounds.
 */
final class QuadWriter {
    final CommandQueue queue = new CommandQueue();
    final DeviceTextures textures;
    final View view = new View();

    // The node that is drawing.
    final Affine toWorld = new Affine();
    int tint = Argb.WHITE;
    float globalZ;
    BlendMode blend = BlendMode.NORMAL;

    @Nullable
    Shader shader;

    /** The bounds of the node that is being measured, or null while nodes really draw. */
    @Nullable
    Bounds measured;

    /** Takes its rectangles meanwhile, so that they can be cached. */
    final QuadRecorder recorder = new QuadRecorder();

    /** Counts the quads that nodes have drawn, seen or not. */
    int offered;

    private final CachedQuad rect = new CachedQuad();

    // The corners of a quad that is not a rectangle, in the world and on its texture.
    private final float[] xs = new float[4];
    private final float[] ys = new float[4];
    private final float[] us = new float[4];
    private final float[] vs = new float[4];

    QuadWriter(DeviceTextures textures) {
        this.textures = textures;
    }

    static DeviceTexture own(Texture texture) {
        if (texture instanceof DeviceTexture own) {
            return own;
        }
        throw new IllegalArgumentException("texture must come from the Director's assets, but is " + texture);
    }

    /**
     * Queues a rectangle that shows the part of a texture between two opposite corners, and reads no pixel outside it.
     *
     * @param turned whether the part lies a quarter turn clockwise
     */
    void addRect(
            DeviceTexture texture,
            float x,
            float y,
            float width,
            float height,
            float left,
            float top,
            float right,
            float bottom,
            boolean turned) {
        if (shader != null && shader.getMargin() > 0) {
            rect.setPart(left, top, right, bottom, turned);
            addWithMargin(texture, x, y, width, height, shader.getMargin() * texture.getDensity());
            return;
        }
        float x0 = toWorld.mapX(x, y);
        float y0 = toWorld.mapY(x, y);
        float x1 = toWorld.mapX(x + width, y);
        float y1 = toWorld.mapY(x + width, y);
        float x2 = toWorld.mapX(x + width, y + height);
        float y2 = toWorld.mapY(x + width, y + height);
        float x3 = toWorld.mapX(x, y + height);
        float y3 = toWorld.mapY(x, y + height);
        if (offer(x0, y0, x1, y1, x2, y2, x3, y3)) {
            int at = reserve(texture, 1);
            rect.setPart(left, top, right, bottom, turned);
            rect.write(queue.quads.vertices(), at, tint, x0, y0, x1, y1, x2, y2, x3, y3);
        } else if (measured != null) {
            CachedQuad cached = recorder.add(texture.slotOn(textures));
            if (cached != null) {
                cached.setCorners(x0, y0, x1, y1, x2, y2, x3, y3);
                cached.setPart(left, top, right, bottom, turned);
                cached.argb = tint;
            }
        }
    }

    /** Queues the part that {@link #rect} has, with some more of the texture's pixels around it that it may not read. */
    private void addWithMargin(DeviceTexture texture, float x, float y, float width, float height, float pixels) {
        float spanU = rect.right - rect.left;
        float spanV = rect.thirdV - rect.firstV;
        float across = width * pixels / Math.abs(rect.turned ? spanV : spanU);
        float up = height * pixels / Math.abs(rect.turned ? spanU : spanV);
        setRect(x - across, y - up, width + 2 * across, height + 2 * up);
        float firstU = rect.left - Math.copySign(pixels, spanU);
        float thirdU = rect.right + Math.copySign(pixels, spanU);
        float firstV = rect.firstV - Math.copySign(pixels, spanV);
        float thirdV = rect.thirdV + Math.copySign(pixels, spanV);
        setTexel(0, firstU, firstV);
        setTexel(rect.turned ? 3 : 1, thirdU, firstV);
        setTexel(2, thirdU, thirdV);
        setTexel(rect.turned ? 1 : 3, firstU, thirdV);
        add(texture, tint, tint, tint, tint, rect.topLeft, rect.bottomRight);
    }

    /**
     * Queues a list of cached quads, through {@link #toWorld} but with none of the other state.
     *
     * @return false, having queued nothing, if that could go wrong: the node must then draw, and take the blame
     */
    boolean addCached(CachedQuad list, int argb, BlendMode mode, float z) {
        QuadBuffer quads = queue.quads;
        Bounds area = view.visible;
        boolean joined = false;
        for (CachedQuad quad = argb >>> 24 == 0 && !view.masking ? null : list; quad != null; quad = quad.following()) {
            float x0 = toWorld.mapX(quad.x0, quad.y0);
            float y0 = toWorld.mapY(quad.x0, quad.y0);
            float x1 = toWorld.mapX(quad.x1, quad.y1);
            float y1 = toWorld.mapY(quad.x1, quad.y1);
            float x2 = toWorld.mapX(quad.x2, quad.y2);
            float y2 = toWorld.mapY(quad.x2, quad.y2);
            float x3 = toWorld.mapX(quad.x3, quad.y3);
            float y3 = toWorld.mapY(quad.x3, quad.y3);
            if (overlaps(area, x0, y0, x1, y1, x2, y2, x3, y3)) {
                if (!joined && !join(requireNonNull(list.texture), mode, z)) {
                    return false;
                }
                joined = true;
                int at = quads.addAnyway(1);
                quad.write(quads.vertices(), at, Argb.multiply(argb, quad.argb), x0, y0, x1, y1, x2, y2, x3, y3);
            }
        }
        return true;
    }

    /**
     * Gives some of the last frame's quads the corners of the list that they came from, through {@link #toWorld}.
     *
     * @return false if one was or now is out of sight, in which case they must not be kept
     */
    boolean moveKept(CachedQuad list, int from, int count) {
        int[] to = queue.quads.oldVertices();
        int at = queue.quads.oldOffset(from);
        int end = at + count * Vertices.QUAD_INTS;
        for (CachedQuad quad = list; at != end; quad = requireNonNull(quad.next)) {
            float x0 = toWorld.mapX(quad.x0, quad.y0);
            float y0 = toWorld.mapY(quad.x0, quad.y0);
            float x1 = toWorld.mapX(quad.x1, quad.y1);
            float y1 = toWorld.mapY(quad.x1, quad.y1);
            float x2 = toWorld.mapX(quad.x2, quad.y2);
            float y2 = toWorld.mapY(quad.x2, quad.y2);
            float x3 = toWorld.mapX(quad.x3, quad.y3);
            float y3 = toWorld.mapY(quad.x3, quad.y3);
            Vertices.move(to, at, x0, y0);
            Vertices.move(to, at + 3 * INTS, x3, y3);
            Vertices.move(to, at + INTS, x1, y1);
            Vertices.move(to, at + 2 * INTS, x2, y2);
            if (!overlaps(view.visible, x0, y0, x1, y1, x2, y2, x3, y3)) {
                return false;
            }
            at += Vertices.QUAD_INTS;
            if (quad.last) {
                return at == end;
            }
        }
        return false;
    }

    /** Has the next quads drawn with a material, and tells whether they safely can be. */
    private boolean join(Slot slot, BlendMode mode, float z) {
        if (queue.quads.isFull()) {
            return false;
        }
        if (!queue.last().draws(slot, null, mode, z)) {
            if (!slot.isReadyOn(textures) || (view.target != null && view.target.slot == slot)) {
                return false;
            }
            queue.append(Kind.DRAW, queue.size(), slot, null, mode, z);
        }
        return true;
    }

    /** Queues the corners that were set, each with its own colour. */
    void addShaded(int argb0, int argb1, int argb2, int argb3) {
        add(
                null,
                Argb.multiply(argb0, tint),
                Argb.multiply(argb1, tint),
                Argb.multiply(argb2, tint),
                Argb.multiply(argb3, tint),
                0,
                0);
    }

    /** Queues the corners that were set, in one colour. */
    void fill(int argb) {
        int tinted = Argb.multiply(argb, tint);
        add(null, tinted, tinted, tinted, tinted, 0, 0);
    }

    void setRect(float x, float y, float width, float height) {
        setCorner(0, x, y);
        setCorner(1, x + width, y);
        setCorner(2, x + width, y + height);
        setCorner(3, x, y + height);
    }

    /** Sets the corners in the world's points, wherever the node is. */
    void setWorldBox(float left, float bottom, float right, float top) {
        for (int corner = 0; corner < 4; corner++) {
            xs[corner] = corner == 0 || corner == 3 ? left : right;
            ys[corner] = corner < 2 ? bottom : top;
        }
    }

    void setCorner(int corner, float x, float y) {
        xs[corner] = toWorld.mapX(x, y);
        ys[corner] = toWorld.mapY(x, y);
    }

    void setTexel(int corner, float u, float v) {
        us[corner] = u;
        vs[corner] = v;
    }

    /**
     * Tells whether a rectangle may be seen, before so many quads are drawn inside it. If not, they count as drawn, and
     * the caller leaves them out. That is how what depends on the pixel grid is measured.
     */
    boolean mayShow(float x, float y, float width, float height, int quads) {
        recorder.fail();
        setRect(x, y, width, height);
        boolean shows = isIn(view.near, xs[0], ys[0], xs[1], ys[1], xs[2], ys[2], xs[3], ys[3]);
        offered += shows ? 0 : quads;
        return shows;
    }

    /** Adds quads with this node's material, and returns the offset at which the caller must write them. */
    int reserve(@Nullable DeviceTexture texture, int count) {
        Slot slot = texture == null ? null : texture.slot;
        if (queue.last().draws(slot, shader, blend, globalZ) && (texture == null || slot != null)) {
            return queue.quads.add(count);
        }
        return begin(Kind.DRAW, texture, count).first * Vertices.QUAD_INTS;
    }

    /** Adds a command with this node's material, and room for its first quads. */
    Command begin(Kind kind, @Nullable DeviceTexture texture, int count) {
        if (texture != null) {
            texture.numberOn(textures);
            if (texture == view.target) {
                throw new IllegalStateException(texture + " cannot be drawn into itself");
            }
        }
        if (kind == Kind.DRAW || kind == Kind.MESH) {
            queue.quads.checkRoom(count);
        }
        queue.quads.addAnyway(count);
        return queue.append(kind, queue.size() - count, texture == null ? null : texture.slot, shader, blend, globalZ);
    }

    /** Queues the corners and texels that were set, in tinted colours, to read only a packed part. */
    void add(
            @Nullable DeviceTexture texture, int argb0, int argb1, int argb2, int argb3, int topLeft, int bottomRight) {
        if (offer(xs[0], ys[0], xs[1], ys[1], xs[2], ys[2], xs[3], ys[3])) {
            int at = reserve(texture, 1);
            int[] to = queue.quads.vertices();
            Vertices.put(to, at, xs[0], ys[0], us[0], vs[0], argb0, topLeft, bottomRight);
            Vertices.put(to, at + INTS, xs[1], ys[1], us[1], vs[1], argb1, topLeft, bottomRight);
            Vertices.put(to, at + 2 * INTS, xs[2], ys[2], us[2], vs[2], argb2, topLeft, bottomRight);
            Vertices.put(to, at + 3 * INTS, xs[3], ys[3], us[3], vs[3], argb3, topLeft, bottomRight);
        }
    }

    /** Counts a quad whose corners are in the world, and tells whether it can be seen. */
    boolean offer(float x0, float y0, float x1, float y1, float x2, float y2, float x3, float y3) {
        offered++;
        return isIn(view.visible, x0, y0, x1, y1, x2, y2, x3, y3);
    }

    private boolean isIn(Bounds area, float x0, float y0, float x1, float y1, float x2, float y2, float x3, float y3) {
        if (overlaps(area, x0, y0, x1, y1, x2, y2, x3, y3) && Float.isFinite(x1 + x3 + (y1 + y3))) {
            return tint >>> 24 != 0 || view.masking;
        }
        if (measured != null) {
            measured.add(x0, y0);
            measured.add(x1, y1);
            measured.add(x2, y2);
            measured.add(x3, y3);
        }
        return false;
    }

    private static boolean overlaps(
            Bounds area, float x0, float y0, float x1, float y1, float x2, float y2, float x3, float y3) {
        // Drivers differ on what they make of a coordinate that is not finite. Two corners tell for a rectangle.
        return reaches(x0, x1, x2, x3, area.minX, area.maxX)
                && reaches(y0, y1, y2, y3, area.minY, area.maxY)
                && Float.isFinite(x0 + x2 + (y0 + y2));
    }

    /** Tells whether four corners overlap a range along one axis. */
    private static boolean reaches(float at0, float at1, float at2, float at3, float min, float max) {
        return (at0 > min || at1 > min || at2 > min || at3 > min) && (at0 < max || at1 < max || at2 < max || at3 < max);
    }
}
