package org.copra2d.scene;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A layer that keeps several nodes, such as the pages of a menu, and has one of them as its child at a time. */
public class LayerMultiplex extends Layer {
    private final List<@Nullable Node> layers = new ArrayList<>();
    private @Nullable Node shown;

    /** Makes one with no layers. */
    public LayerMultiplex() {}

    /** Keeps a layer under the next index, from 0, without showing it. */
    public void addLayer(Node layer) {
        checkThread();
        layers.add(requireNonNull(layer, "layer is null"));
    }

    /**
     * Removes the layer that is shown, with or without cleanup, and adds the one with this index.
     *
     * @throws IllegalArgumentException if there is none with this index, or it has another parent
     */
    public void switchTo(int index, boolean cleanup) {
        Node next = index >= 0 && index < layers.size() ? layers.get(index) : null;
        if (next == null) {
            throw new IllegalArgumentException(this + " has no layer with the index " + index);
        }
        if (next.getParent() != this) {
            Tree.checkAddable(this, next);
        }
        if (shown != null && shown.getParent() == this) {
            removeChild(shown, cleanup);
        }
        shown = next;
        addChild(next);
    }

    /** Like {@link #switchTo} with cleanup, and lets go of the layer that was shown. The others keep their indexes. */
    public void switchToAndRelease(int index) {
        Node before = shown;
        switchTo(index, true);
        layers.replaceAll(layer -> layer == before && layer != shown ? null : layer);
    }
}
