package org.copra2d.scene;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.copra2d.internal.math.Bounds;
import org.copra2d.internal.math.BoxGrid;
import org.copra2d.internal.math.BoxGrid.Box;
import org.copra2d.math.Affine;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the bounding boxes of a parent's children in a grid, from its first {@link NodeFinder} on. A child that changes is
 * only noted, once, through {@link Flags#UNFILED}, and the next search files it again.
 */
final class ChildGrid {
    private final BoxGrid<Node> grid = new BoxGrid<>();
    private final IdentityHashMap<Node, Box<Node>> boxes = new IdentityHashMap<>();
    private final List<Box<Node>> changed = new ArrayList<>();
    private final Affine toParent = new Affine();

    static ChildGrid of(Node parent) {
        Extras extras = Extras.of(parent);
        if (extras.grid == null) {
            extras.grid = new ChildGrid();
            Tree.childrenOf(parent).forEach(child -> added(parent, child));
        }
        return extras.grid;
    }

    static void added(Node parent, Node child) {
        ChildGrid own = gridOf(parent);
        if (own != null) {
            Box<Node> box = own.grid.newBox(child);
            own.boxes.put(child, box);
            own.changed.add(box);
            FoundNodes.markFound(child);
        }
    }

    static void removed(Node parent, Node child) {
        ChildGrid own = gridOf(parent);
        if (own != null) {
            if ((child.flags & Flags.UNFILED) != 0) {
                // That empties the notes, which must not keep it alive. Each was paid for by a change.
                own.fileChanged();
            }
            own.grid.remove(requireNonNull(own.boxes.remove(child)));
            child.flags |= Flags.UNFILED;
        }
    }

    /** Follows the first change of a child's box since it was filed. */
    static void changed(Node child) {
        ChildGrid own = gridOf(child.parent);
        if (own != null) {
            own.changed.add(requireNonNull(own.boxes.get(child)));
        }
    }

    private static @Nullable ChildGrid gridOf(@Nullable Node parent) {
        return parent == null || parent.extras == null ? null : parent.extras.grid;
    }

    /** Replaces what {@code found} holds with the boxes that overlap or touch an area, oldest first. */
    void search(Bounds area, List<Box<Node>> found) {
        fileChanged();
        grid.search(area, found);
    }

    private void fileChanged() {
        for (int i = 0; i < changed.size(); i++) {
            Box<Node> box = changed.get(i);
            Node child = box.item;
            child.flags &= ~Flags.UNFILED;
            // Step for step as getBoundingBox does it, so that edges which touch there touch here.
            Affine map = Transform.toParent(child, toParent);
            float left = map.tx() + Math.min(0, map.a() * child.width) + Math.min(0, map.c() * child.height);
            float bottom = map.ty() + Math.min(0, map.b() * child.width) + Math.min(0, map.d() * child.height);
            float width = Math.abs(map.a() * child.width) + Math.abs(map.c() * child.height);
            float height = Math.abs(map.b() * child.width) + Math.abs(map.d() * child.height);
            grid.file(box, left, bottom, left + width, bottom + height);
        }
        changed.clear();
    }
}
