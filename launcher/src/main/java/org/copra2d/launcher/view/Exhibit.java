package org.copra2d.launcher.view;

import java.util.List;
import java.util.function.Supplier;
import org.copra2d.math.Rect;
import org.copra2d.render.Texture;
import org.copra2d.scene.Node;
import org.copra2d.scene.Scene;
import org.jspecify.annotations.Nullable;

/**
 * What the window shows of a sheet or a font.
 *
 * @param noun what its items are called, in the plural
 * @param textures the names of its textures, as the file writes them
 */
record Exhibit(String noun, List<String> textures, List<Item> items) implements Display {
    @Override
    public Scene scene(String title, Runnable quit) {
        return new Gallery(title, this, quit);
    }

    /**
     * A frame or a glyph.
     *
     * @param node makes its picture, which waits until it is on the page because a font may have thousands
     * @param source where it lies on a texture, if it does
     */
    record Item(
            String caption, Supplier<Node> node, @Nullable Source source) {}

    /** Pixels of a texture, from its top left corner. */
    record Source(Texture texture, Rect rect) {}
}
