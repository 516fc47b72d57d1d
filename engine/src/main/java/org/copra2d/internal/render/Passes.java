package org.copra2d.internal.render;

import static org.copra2d.render.Vertices.INTS;
import static org.copra2d.render.Vertices.QUAD_INTS;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.internal.math.Argb;
import org.copra2d.internal.math.Bounds;
import org.copra2d.internal.render.Command.Kind;
import org.copra2d.math.Affine;
import org.copra2d.math.Color;
import org.copra2d.math.Rect;
import org.copra2d.render.BlendMode;
import org.copra2d.render.Canvas;
import org.copra2d.render.Shader;
import org.copra2d.render.Vertices;
import org.jspecify.annotations.Nullable;

/**
 * The stack of what a canvas has begun. Each level holds the state to go back to and, if it is a pass, has put a command
 * in the queue. While a node is measured, a pass is only a level.
 */
final class Passes {
    private static final class Level {
        final Affine toWorld = new Affine();
        final View view = new View();
        int tint;
        float globalZ;
        BlendMode blend = BlendMode.NORMAL;

        @Nullable
        Shader shader;

        /** Null if it is no pass. */
        @Nullable
        Kind kind;

        /** The index of its command, or -1. */
        int command;

        int opacity;
    }

    /** The levels below this belong to another node, or to the engine. */
    int floor;

    private final QuadWriter out;
    private final CommandQueue queue;
    private final List<Level> levels = new ArrayList<>();
    private final Bounds area = new Bounds();
    private int depth;

    Passes(QuadWriter out) {
        this.out = out;
        queue = out.queue;
    }

    int depth() {
        return depth;
    }

    /** Forgets what an unfinished frame left open. */
    void reset() {
        depth = 0;
        floor = 0;
    }

    void beginTransform(Affine transform) {
        push(null);
        out.toWorld.setProduct(out.toWorld, transform);
    }

    /** Begins a level that only saves the state. */
    void save() {
        push(null);
    }

    void beginLayer() {
        begin(push(Kind.LAYER), null);
    }

    void beginClip(float x, float y, float width, float height) {
        Affine toWorld = out.toWorld;
        if ((toWorld.b() != 0 || toWorld.c() != 0) && (toWorld.a() != 0 || toWorld.d() != 0)) {
            beginMask(0);
            out.tint = Argb.WHITE;
            out.setRect(x, y, width, height);
            out.fill(Argb.WHITE);
            clipToMask(false);
            return;
        }
        Level level = push(Kind.SCISSOR);
        area.clear();
        area.add(toWorld.mapX(x, y), toWorld.mapY(x, y));
        area.add(toWorld.mapX(x + width, y + height), toWorld.mapY(x + width, y + height));
        out.view.clip(area);
        setQuad(begin(level, null), out.view.visible);
    }

    void beginMask(float alphaThreshold) {
        Command command = begin(push(Kind.MASK), null);
        if (command != null) {
            command.alphaThreshold = alphaThreshold;
        }
        out.view.masking = true;
    }

    void clipToMask(boolean inverted) {
        if (depth == floor || levels.get(depth - 1).kind != Kind.MASK) {
            throw new IllegalStateException("clipToMask must follow beginMask, with all that was begun since ended");
        }
        Level level = levels.get(depth - 1);
        if (level.command >= 0) {
            Command mask = queue.get(level.command);
            mask.inverted = inverted;
            if (inverted) {
                area.setEndless();
            } else {
                enclose(level.command + 1);
            }
            keepVisiblePixels();
            setQuad(mask, area);
        }
        pop();
        begin(push(Kind.MASKED), null);
        out.view.clip(area);
    }

    void beginGroup(int opacity) {
        Level level = push(Kind.GROUP);
        level.opacity = opacity;
        begin(level, null);
        out.blend = BlendMode.NORMAL;
        out.shader = null;
    }

    void beginTarget(DeviceTexture target, Rect region, @Nullable Color background) {
        if (out.measured != null) {
            // What it draws there is needed wherever the node is.
            out.measured.setEndless();
            push(Kind.TARGET);
            return;
        }
        target.numberOn(out.textures);
        if (target == out.view.target) {
            throw new IllegalStateException(target + " is already being drawn into");
        }
        Command command = begin(push(Kind.TARGET), target);
        out.view.fill(target, region, target.getWidth(), target.getHeight());
        out.toWorld.set(1, 0, 0, 1, 0, 0);
        setQuad(command, out.view.visible);
        if (command != null) {
            command.clears = background != null;
            command.argb = background == null ? 0 : background.toArgb();
        }
    }

    void end() {
        if (depth == floor) {
            throw new IllegalStateException("there is nothing to end: each end needs a begin in the same method call");
        }
        if (levels.get(depth - 1).kind == Kind.MASK) {
            clipToMask(false);
        }
        Level level = levels.get(depth - 1);
        if (level.kind == Kind.GROUP && level.command >= 0) {
            Command group = queue.get(level.command);
            Affine map = level.toWorld;
            float scale = (float) Math.sqrt(Math.abs(map.a() * map.d() - map.b() * map.c()));
            group.density = (out.view.target == null ? scale : -scale) / out.view.pixelSize();
            enclose(level.command + 1);
            area.grow(level.shader == null ? 0 : level.shader.getMargin() * scale);
            keepVisiblePixels();
            showPicture(group, level.opacity);
        }
        pop();
    }

    /** Ends all that is above the floor. */
    void endAll() {
        while (depth > floor) {
            end();
        }
    }

    private Level push(@Nullable Kind kind) {
        if (depth == Canvas.MAX_NESTING) {
            throw new IllegalStateException("at most " + Canvas.MAX_NESTING + " begin calls can wait for their end");
        }
        if (kind != null) {
            checkPass(kind);
            out.recorder.fail();
        }
        if (depth == levels.size()) {
            levels.add(new Level());
        }
        Level level = levels.get(depth++);
        level.toWorld.set(out.toWorld);
        level.view.set(out.view);
        level.tint = out.tint;
        level.globalZ = out.globalZ;
        level.blend = out.blend;
        level.shader = out.shader;
        level.kind = kind;
        level.command = -1;
        return level;
    }

    private void checkPass(Kind kind) {
        if (out.view.masking) {
            throw new IllegalStateException("a clip, a view, a mask, a group or a target cannot begin inside a mask");
        }
        // A mask must be finished, and the engine's own layers begun, even in a frame that is full.
        if (kind != Kind.MASKED && kind != Kind.LAYER) {
            queue.quads.checkRoom(1);
        }
    }

    private void pop() {
        Level level = levels.get(--depth);
        if (level.command >= 0) {
            out.begin(Kind.END, null, 1);
        }
        out.toWorld.set(level.toWorld);
        out.view.set(level.view);
        out.tint = level.tint;
        out.globalZ = level.globalZ;
        out.blend = level.blend;
        out.shader = level.shader;
        level.shader = null;
        level.view.target = null;
    }

    /** Queues a level's command, unless a node is being measured. */
    private @Nullable Command begin(Level level, @Nullable DeviceTexture target) {
        if (out.measured != null || level.kind == null) {
            return null;
        }
        Command command = out.begin(level.kind, target, 1);
        level.command = queue.count() - 1;
        return command;
    }

    /** Cuts {@link #area} to what can be seen of it, and rounds that out to whole pixels. */
    private void keepVisiblePixels() {
        View view = out.view;
        area.intersect(view.visible);
        if (!area.isEmpty()) {
            Rect region = view.region;
            float across = region.width() / view.width;
            float up = region.height() / view.height;
            area.set(
                    region.x() + (float) Math.floor((area.minX - region.x()) / across) * across,
                    region.y() + (float) Math.floor((area.minY - region.y()) / up) * up,
                    region.x() + (float) Math.ceil((area.maxX - region.x()) / across) * across,
                    region.y() + (float) Math.ceil((area.maxY - region.y()) / up) * up);
        }
    }

    /** Sets {@link #area} around what the commands from one on draw. */
    private void enclose(int first) {
        area.clear();
        int[] vertices = queue.quads.vertices();
        for (int i = first; i < queue.count(); i++) {
            Kind kind = queue.get(i).kind;
            if (kind == Kind.DRAW || kind == Kind.MESH || kind == Kind.GROUP) {
                for (int at = queue.get(i).first * QUAD_INTS; at < queue.endOf(i) * QUAD_INTS; at += INTS) {
                    area.add(Vertices.x(vertices, at), Vertices.y(vertices, at));
                }
            }
        }
    }

    /** Has a group's quad show the {@link #area} of its picture, whose rows are in the same order as its target's. */
    private void showPicture(Command group, int opacity) {
        setQuad(group, area);
        View view = out.view;
        int[] vertices = queue.quads.vertices();
        int first = group.first * QUAD_INTS;
        float left = view.columnOf(Vertices.x(vertices, first));
        float right = view.columnOf(Vertices.x(vertices, first + 2 * INTS));
        float lower = view.rowOf(Vertices.y(vertices, first));
        float upper = view.rowOf(Vertices.y(vertices, first + 2 * INTS));
        int topLeft = Vertices.topLeft(left, Math.min(lower, upper));
        int bottomRight = Vertices.bottomRight(right, Math.max(lower, upper));
        for (int corner = 0, at = first; corner < 4; corner++, at += INTS) {
            Vertices.put(
                    vertices,
                    at,
                    Vertices.x(vertices, at),
                    Vertices.y(vertices, at),
                    corner == 0 || corner == 3 ? left : right,
                    corner < 2 ? lower : upper,
                    opacity << 24 | Argb.RGB,
                    topLeft,
                    bottomRight);
        }
    }

    /** Has a command's quad cover a box, or nothing. */
    void setQuad(@Nullable Command command, Bounds box) {
        for (int corner = 0; corner < 4 && command != null; corner++) {
            float x = box.isEmpty() ? 0 : corner == 0 || corner == 3 ? box.minX : box.maxX;
            float y = box.isEmpty() ? 0 : corner < 2 ? box.minY : box.maxY;
            Vertices.put(
                    queue.quads.vertices(), command.first * QUAD_INTS + corner * INTS, x, y, 0, 0, Argb.WHITE, 0, 0);
        }
    }
}
