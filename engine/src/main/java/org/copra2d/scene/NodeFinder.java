package org.copra2d.scene;

import static java.util.Objects.requireNonNull;
import static org.copra2d.internal.math.Checks.finite;
import static org.copra2d.internal.math.Checks.length;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.internal.math.Bounds;
import org.copra2d.internal.math.BoxGrid.Box;
import org.copra2d.math.Rect;
import org.jspecify.annotations.Nullable;

/**
 * Finds the children of one parent, of one type, that are near a point or in a rectangle. It goes by their {@linkplain
 * Node#getBoundingBox bounding boxes}, in the parent's points, whether they are visible or not. Edges that touch count.
 *
 * <p>An answer is right after any change, with nothing to update. Its nodes are in the order in which they were added,
 * except that those which the parent had before its first finder are in their drawing order of that time. A search costs
 * time for the children that are near it and for those that have changed since the last, and not for the rest.
 *
 * <p>The forms that are given a list empty it, fill it and return it, and make no garbage. A number that is not finite, or
 * a negative size, is refused with {@link IllegalArgumentException}.
 *
 * @param <T> the type of the children that it finds
 */
public final class NodeFinder<T> {
    private final Node parent;
    private final Class<T> type;
    private final ChildGrid grid;
    private final Bounds area = new Bounds();

    /** Empty between searches, so that it keeps no removed child alive. */
    private final List<Box<Node>> found = new ArrayList<>();

    /** Makes a finder. All those of one parent share an index, so any after the first cost nothing. */
    public NodeFinder(Node parent, Class<T> type) {
        this.parent = requireNonNull(parent, "parent is null");
        this.type = requireNonNull(type, "type is null");
        parent.checkThread();
        grid = ChildGrid.of(parent);
    }

    /** Returns a new list of the children that come within {@code radius} of a point. With 0, they are those on it. */
    public List<T> near(float x, float y, float radius) {
        return near(x, y, radius, new ArrayList<>());
    }

    /** Like {@link #near(float, float, float)}, into a list. */
    public List<T> near(float x, float y, float radius, List<T> result) {
        requireNonNull(result, "result is null");
        searchAround(x, y, radius);
        result.clear();
        for (int i = 0; i < found.size(); i++) {
            Box<Node> box = found.get(i);
            if (box.squaredDistance(x, y) <= (double) radius * radius) {
                offer(box.item, result);
            }
        }
        found.clear();
        return result;
    }

    /** Returns the nearest of the children within {@code radius} of a point, the first if several are as near, or null. */
    public @Nullable T nearest(float x, float y, float radius) {
        return nearest(x, y, radius, null);
    }

    /** Like {@link #nearest(float, float, float)}, but passes over one child, such as the one that asks. */
    public @Nullable T nearest(float x, float y, float radius, @Nullable Node except) {
        searchAround(x, y, radius);
        Node nearest = null;
        double shortest = Math.nextUp((double) radius * radius);
        for (int i = 0; i < found.size(); i++) {
            Box<Node> box = found.get(i);
            double distance = box.squaredDistance(x, y);
            if (distance < shortest && box.item != except && type.isInstance(box.item)) {
                nearest = box.item;
                shortest = distance;
            }
        }
        found.clear();
        return type.cast(nearest);
    }

    /** Returns a new list of the children that are wholly or partly in a rectangle. */
    public List<T> inRect(Rect rect) {
        requireNonNull(rect, "rect is null");
        return inRect(rect.x(), rect.y(), rect.width(), rect.height(), new ArrayList<>());
    }

    /** Like {@link #inRect(Rect)}, for the rectangle whose lower left corner is (x, y), into a list. */
    public List<T> inRect(float x, float y, float width, float height, List<T> result) {
        requireNonNull(result, "result is null");
        search(finite("x", x), finite("y", y), x + length("width", width), y + length("height", height));
        result.clear();
        for (int i = 0; i < found.size(); i++) {
            offer(found.get(i).item, result);
        }
        found.clear();
        return result;
    }

    private void searchAround(float x, float y, float radius) {
        length("radius", radius);
        search(finite("x", x) - radius, finite("y", y) - radius, x + radius, y + radius);
    }

    private void search(float left, float bottom, float right, float top) {
        parent.checkThread();
        // A sum may have overflowed.
        area.set(
                Math.max(left, -Float.MAX_VALUE),
                Math.max(bottom, -Float.MAX_VALUE),
                Math.min(right, Float.MAX_VALUE),
                Math.min(top, Float.MAX_VALUE));
        grid.search(area, found);
    }

    private void offer(Node child, List<T> result) {
        if (type.isInstance(child)) {
            result.add(type.cast(child));
        }
    }
}
