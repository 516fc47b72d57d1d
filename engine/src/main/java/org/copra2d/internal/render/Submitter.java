package org.copra2d.internal.render;

import static java.util.Objects.requireNonNull;
import static org.copra2d.render.Vertices.INTS;
import static org.copra2d.render.Vertices.QUAD_INTS;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.internal.render.Command.Kind;
import org.copra2d.internal.render.DeviceTextures.Slot;
import org.copra2d.math.Rect;
import org.copra2d.platform.Graphics;
import org.copra2d.platform.Material;
import org.copra2d.platform.Pass;
import org.copra2d.platform.Pass.Stencil;
import org.copra2d.render.Mesh;
import org.copra2d.render.Shader;
import org.copra2d.render.Texture;
import org.copra2d.render.Vertices;
import org.jspecify.annotations.Nullable;

/**
 * Carries out a frame's commands on the device: it batches the draws, and turns nested passes into one flat
 * {@link Pass} after another, so that no back end has to.
 *
 * <p>Inside n masks, the stencil is n where all of them let a pixel through. A mask raises its part from n to n + 1, and
 * lowers it again when what it clips has been drawn.
 */
final class Submitter {
    /** Meshes and groups' textures that have not been needed for so many frames are freed. */
    private static final int IDLE_FRAMES = 300;

    int drawCalls;
    int quads;

    private final Graphics graphics;
    private final CommandQueue queue;
    private final DeviceTextures textures;
    private final DeviceShaders shaders;
    private final DeviceMeshes meshes;
    private final GroupTargets groupTargets;
    private final DrawOrder drawOrder = new DrawOrder();
    private final Material material = new Material();
    private final List<Pass> passes = new ArrayList<>(List.of(new Pass()));

    private long frame;
    private int[] order = {};
    private int[] sorted = {};

    /** The next place in the order, and the next quad of the stream. */
    private int cursor;

    private int quad;
    private int groupDepth;

    /** Whether the device has yet to be told of the innermost pass. */
    private boolean passChanged;

    Submitter(Graphics graphics, QuadWriter out, DeviceShaders shaders) {
        this.graphics = graphics;
        this.shaders = shaders;
        queue = out.queue;
        textures = out.textures;
        meshes = new DeviceMeshes(graphics);
        groupTargets = new GroupTargets(graphics);
    }

    void submit(Rect visible, long frameNumber) {
        frame = frameNumber;
        drawCalls = 0;
        quads = 0;
        cursor = 0;
        quad = 0;
        groupDepth = 0;
        order = drawOrder.of(queue);
        graphics.stream(quadsInOrder(), queue.size());
        Pass pass = passes.get(0);
        aim(pass, Graphics.FRAME, graphics.frameWidth(), graphics.frameHeight());
        setView(pass, visible.x(), visible.y(), visible.width(), visible.height());
        run(0);
        material.uniforms = List.of();
        freeBefore(frame - IDLE_FRAMES);
    }

    void freeBefore(long frameNumber) {
        meshes.freeBefore(frameNumber);
        groupTargets.freeBefore(frameNumber);
    }

    /** The queue's own quads stay as they are, for the next frame to keep. */
    private int[] quadsInOrder() {
        int[] vertices = queue.quads.vertices();
        int unmoved = 0;
        while (unmoved < queue.count() && order[unmoved] == unmoved) {
            unmoved++;
        }
        if (unmoved == queue.count()) {
            return vertices;
        }
        if (sorted.length < queue.size() * QUAD_INTS) {
            sorted = new int[vertices.length];
        }
        for (int i = 0, at = 0; i < queue.count(); i++) {
            int ints = lengthOf(order[i]) * QUAD_INTS;
            System.arraycopy(vertices, queue.get(order[i]).first * QUAD_INTS, sorted, at, ints);
            at += ints;
        }
        return sorted;
    }

    /** Carries out the commands up to the end of a pass. */
    private void run(int depth) {
        passChanged = true;
        while (cursor < queue.count()) {
            Command command = queue.get(order[cursor]);
            if (command.kind == Kind.DRAW) {
                drawBatch(command, depth);
                continue;
            }
            cursor++;
            int ownQuad = quad++;
            switch (command.kind) {
                case END -> {
                    passChanged = true;
                    return;
                }
                case MESH -> drawMesh(command, depth);
                case SCISSOR -> {
                    cutTo(command, inner(depth));
                    run(depth + 1);
                }
                case MASK -> mask(command, ownQuad, depth);
                case GROUP -> group(command, ownQuad, depth);
                case TARGET -> target(command, depth);
                default -> run(depth);
            }
        }
    }

    /** Draws a command, and those after it that can share its material. Quads with no texture can share any. */
    private void drawBatch(Command command, int depth) {
        Slot texture = null;
        int count = 0;
        for (; cursor < queue.count(); cursor++) {
            Command next = queue.get(order[cursor]);
            if (next.kind != Kind.DRAW
                    || next.blend != command.blend
                    || !next.isShadedLike(command)
                    || (texture != null && next.texture != null && next.texture != texture)) {
                break;
            }
            texture = texture == null ? next.texture : texture;
            count += lengthOf(order[cursor]);
        }
        draw(quad, count, materialOf(command, texture), depth);
        quad += count;
        quads += count;
    }

    private void drawMesh(Command command, int depth) {
        Mesh mesh = requireNonNull(command.mesh);
        if (mesh.getQuadCount() > 0) {
            int number = meshes.numberOf(mesh, frame);
            materialOf(command, command.texture);
            usePass(depth);
            graphics.drawMesh(number, requireNonNull(command.transform), command.argb, material);
            drawCalls++;
            quads += mesh.getQuadCount();
        }
    }

    private void mask(Command command, int cover, int depth) {
        Pass pass = inner(depth);
        cutTo(command, pass);
        int outside = pass.stencilLevel;
        if (command.inverted) {
            setStencil(pass, Stencil.RAISE, outside, 0);
            draw(cover, 1, plainMaterial(), depth + 1);
            setStencil(pass, Stencil.LOWER, outside + 1, command.alphaThreshold);
        } else {
            setStencil(pass, Stencil.RAISE, outside, command.alphaThreshold);
        }
        run(depth + 1);

        // The masked pass begins.
        cursor++;
        quad++;
        setStencil(pass, Stencil.TEST, outside + 1, 0);
        run(depth + 1);

        setStencil(pass, Stencil.LOWER, outside + 1, 0);
        draw(cover, 1, plainMaterial(), depth + 1);
        passChanged = true;
    }

    private void group(Command command, int picture, int depth) {
        Pass pass = inner(depth);
        int texture = groupTargets.textureFor(groupDepth, pass.width, pass.height, frame);
        aim(pass, texture, pass.width, pass.height);
        cutTo(command, pass);
        clear(0, depth + 1);
        groupDepth++;
        run(depth + 1);
        groupDepth--;
        draw(picture, 1, materialOf(command, texture, command.density), depth);
    }

    /** A texture's first row is its top one. */
    private void target(Command command, int depth) {
        Slot texture = requireNonNull(command.texture);
        Pass pass = inner(depth);
        aim(pass, texture.number, texture.width, texture.height);
        setView(pass, x(command, 0), y(command, 2), x(command, 2) - x(command, 0), y(command, 0) - y(command, 2));
        if (command.clears) {
            clear(command.argb, depth + 1);
        }
        run(depth + 1);
    }

    /** Returns the pass inside another, at first a copy of it. */
    private Pass inner(int depth) {
        if (depth + 1 == passes.size()) {
            passes.add(new Pass());
        }
        passes.get(depth + 1).set(passes.get(depth));
        passChanged = true;
        return passes.get(depth + 1);
    }

    private void aim(Pass pass, int target, int width, int height) {
        pass.target = target;
        pass.width = width;
        pass.height = height;
        pass.fromColumn = 0;
        pass.fromRow = 0;
        pass.toColumn = width;
        pass.toRow = height;
        setStencil(pass, Stencil.TEST, 0, 0);
    }

    private static void setView(Pass pass, float x, float y, float width, float height) {
        pass.viewX = x;
        pass.viewY = y;
        pass.viewWidth = width;
        pass.viewHeight = height;
    }

    private void setStencil(Pass pass, Stencil stencil, int level, float alphaThreshold) {
        pass.stencil = stencil;
        pass.stencilLevel = level;
        pass.alphaThreshold = alphaThreshold;
        passChanged = true;
    }

    /** Narrows a pass's scissor to a command's quad. */
    private void cutTo(Command command, Pass pass) {
        int left = Math.round((x(command, 0) - pass.viewX) / pass.viewWidth * pass.width);
        int right = Math.round((x(command, 2) - pass.viewX) / pass.viewWidth * pass.width);
        int lower = Math.round((y(command, 0) - pass.viewY) / pass.viewHeight * pass.height);
        int upper = Math.round((y(command, 2) - pass.viewY) / pass.viewHeight * pass.height);
        pass.fromColumn = Math.max(pass.fromColumn, left);
        pass.fromRow = Math.max(pass.fromRow, Math.min(lower, upper));
        pass.toColumn = Math.max(pass.fromColumn, Math.min(pass.toColumn, right));
        pass.toRow = Math.max(pass.fromRow, Math.min(pass.toRow, Math.max(lower, upper)));
    }

    private void clear(int argb, int depth) {
        usePass(depth);
        graphics.clear(argb);
    }

    private void draw(int first, int count, Material with, int depth) {
        usePass(depth);
        graphics.draw(first, count, with);
        drawCalls++;
    }

    private void usePass(int depth) {
        if (passChanged) {
            graphics.setPass(passes.get(depth));
            passChanged = false;
        }
    }

    private Material plainMaterial() {
        material.textures[0] = Graphics.NO_TEXTURE;
        material.shader = Graphics.PLAIN_SHADER;
        material.uniforms = List.of();
        return material;
    }

    private Material materialOf(Command command, @Nullable Slot slot) {
        DeviceTexture texture = slot == null || command.shader == null ? null : slot.get();
        int number = slot == null ? Graphics.NO_TEXTURE : slot.current();
        return materialOf(command, number, texture == null ? -1 : -texture.getDensity());
    }

    private Material materialOf(Command command, int texture, float rowsPerPoint) {
        plainMaterial().textures[0] = texture;
        material.blend = command.blend;
        Shader shader = command.shader;
        if (shader != null) {
            material.shader = shaders.numberOf(shader);
            material.uniforms = shader.getUniforms();
            material.hasMargin = shader.hasMargin();
            material.columnsPerPoint = Math.abs(rowsPerPoint);
            material.rowsPerPoint = rowsPerPoint;
            for (int i = 0, unit = 1; i < material.uniforms.size(); i++) {
                Texture further = material.uniforms.get(i).texture();
                if (further != null) {
                    material.textures[unit++] = further.isClosed()
                            ? Graphics.NO_TEXTURE
                            : QuadWriter.own(further).numberOn(textures);
                }
            }
        }
        return material;
    }

    private int lengthOf(int command) {
        return queue.endOf(command) - queue.get(command).first;
    }

    private float x(Command command, int corner) {
        return Vertices.x(queue.quads.vertices(), command.first * QUAD_INTS + corner * INTS);
    }

    private float y(Command command, int corner) {
        return Vertices.y(queue.quads.vertices(), command.first * QUAD_INTS + corner * INTS);
    }
}
