package org.copra2d.internal.render;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.copra2d.platform.Graphics;
import org.copra2d.render.Mesh;
import org.copra2d.render.Vertices;

/** The copies that one device has of kept meshes. One that has not been drawn for a while is freed. */
final class DeviceMeshes {
    private static final class Copy {
        Mesh mesh;
        long version;
        int number;
        long lastDrawn;

        Copy(Mesh mesh) {
            this.mesh = mesh;
        }
    }

    private final Graphics graphics;
    private final IdentityHashMap<Mesh, Copy> byMesh = new IdentityHashMap<>();
    private final List<Copy> copies = new ArrayList<>();

    /** Freed copies, so that meshes which go out of sight and come back make no garbage. */
    private final List<Copy> spares = new ArrayList<>();

    private final Mesh none = Mesh.kept();
    private int[] vertices = {};

    DeviceMeshes(Graphics graphics) {
        this.graphics = graphics;
    }

    /** Returns the number of an up-to-date copy. */
    int numberOf(Mesh mesh, long frame) {
        Copy copy = byMesh.get(mesh);
        if (copy == null) {
            copy = spares.isEmpty() ? new Copy(mesh) : spares.remove(spares.size() - 1);
            copy.mesh = mesh;
            copy.number = send(mesh);
            byMesh.put(mesh, copy);
            copies.add(copy);
        } else if (copy.version != mesh.getVersion()) {
            int outdated = copy.number;
            copy.number = send(mesh);
            graphics.deleteMesh(outdated);
        }
        copy.version = mesh.getVersion();
        copy.lastDrawn = frame;
        return copy.number;
    }

    /** Frees the copies that were last drawn before a frame. */
    void freeBefore(long frame) {
        for (int i = copies.size() - 1; i >= 0; i--) {
            Copy copy = copies.get(i);
            if (copy.lastDrawn < frame) {
                copies.set(i, copies.get(copies.size() - 1));
                copies.remove(copies.size() - 1);
                byMesh.remove(copy.mesh);
                graphics.deleteMesh(copy.number);
                copy.mesh = none;
                spares.add(copy);
            }
        }
    }

    private int send(Mesh mesh) {
        if (vertices.length < mesh.getQuadCount() * Vertices.QUAD_INTS) {
            vertices = new int[mesh.getQuadCount() * Vertices.QUAD_INTS];
        }
        mesh.copyTo(vertices, 0);
        return graphics.createMesh(vertices, mesh.getQuadCount());
    }
}
