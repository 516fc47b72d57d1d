package org.copra2d.internal.render;

import static org.copra2d.render.Vertices.COLOR;
import static org.copra2d.render.Vertices.INTS;
import static org.copra2d.render.Vertices.PART;

import org.copra2d.internal.math.Argb;
import org.copra2d.internal.math.Bounds;
import org.copra2d.internal.render.Command.Kind;
import org.copra2d.math.PointSink;
import org.copra2d.render.Mesh;
import org.copra2d.render.Vertices;
import org.jspecify.annotations.Nullable;

/** Queues a mesh, which is culled as a whole: a kept one as a command, and a streamed one as its quads. */
final class MeshPainter {
    private final QuadWriter out;
    private final Passes passes;
    private final Bounds area = new Bounds();
    private final PointSink areaCorners = area::add;

    MeshPainter(QuadWriter out, Passes passes) {
        this.out = out;
        this.passes = passes;
    }

    void draw(Mesh mesh, @Nullable DeviceTexture texture) {
        int quads = mesh.getQuadCount();
        area.clear();
        mesh.getBounds(areaCorners);
        if (quads == 0 || !out.mayShow(area.minX, area.minY, area.maxX - area.minX, area.maxY - area.minY, quads)) {
            return;
        }
        out.offered += quads;
        if (mesh.isKept()) {
            Command command = out.begin(Kind.MESH, texture, 1);
            command.mesh = mesh;
            command.argb = out.tint;
            command.setTransform(out.toWorld);
            area.setMapped(area, out.toWorld);
            passes.setQuad(command, area);
        } else {
            stream(mesh, texture);
        }
    }

    private void stream(Mesh mesh, @Nullable DeviceTexture texture) {
        int first = out.reserve(texture, mesh.getQuadCount());
        int[] vertices = out.queue.quads.vertices();
        mesh.copyTo(vertices, first);
        int parts = texture == null ? 0 : -1;
        for (int at = first, end = first + mesh.getQuadCount() * Vertices.QUAD_INTS; at < end; at += INTS) {
            float x = Vertices.x(vertices, at);
            float y = Vertices.y(vertices, at);
            Vertices.move(vertices, at, out.toWorld.mapX(x, y), out.toWorld.mapY(x, y));
            vertices[at + COLOR] = Argb.multiply(vertices[at + COLOR], out.tint);
            vertices[at + PART] &= parts;
            vertices[at + PART + 1] &= parts;
        }
    }
}
