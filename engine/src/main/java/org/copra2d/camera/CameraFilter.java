package org.copra2d.camera;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.scene.Node;
import org.copra2d.scene.ViewFilter;
import org.jspecify.annotations.Nullable;

/**
 * The cameras that show a node.
 *
 * @param usually whether a camera shows it, unless it is one of the exceptions
 */
record CameraFilter(boolean usually, List<Camera> exceptions) implements ViewFilter {
    /** Changes whether one camera shows a node, and leaves the others as they are. */
    static void set(Node node, Camera camera, boolean shown) {
        CameraFilter old = ViewFilter.of(node) instanceof CameraFilter own ? own : new CameraFilter(true, List.of());
        if (old.isShownIn(camera) != shown) {
            List<Camera> exceptions = new ArrayList<>(old.exceptions);
            if (!exceptions.remove(camera)) {
                exceptions.add(camera);
            }
            ViewFilter.set(
                    node, old.usually && exceptions.isEmpty() ? null : new CameraFilter(old.usually, exceptions));
        }
    }

    @Override
    public boolean isShownIn(@Nullable Object view) {
        return usually != (view instanceof Camera camera && exceptions.contains(camera));
    }
}
