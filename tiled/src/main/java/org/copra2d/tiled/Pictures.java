package org.copra2d.tiled;

import java.io.IOException;
import org.copra2d.asset.AssetFile;
import org.copra2d.asset.AssetType;
import org.copra2d.math.Color;
import org.copra2d.render.Image;
import org.copra2d.render.Texture;
import org.copra2d.render.TextureFilter;
import org.copra2d.tiled.internal.syntax.CellData;
import org.copra2d.tiled.internal.syntax.Element;
import org.jspecify.annotations.Nullable;

/** Loads the pictures that a file names or holds. Maps share them, but not with sprites, whose filter is another. */
final class Pictures {
    private static final AssetType<Texture> PLAIN = typeWith(null);

    private Pictures() {}

    /** Returns the picture of a tileset, a tile or an image layer, or null if it has none. */
    static @Nullable Texture of(Element owner, AssetFile file) throws IOException {
        Element image = owner.child("image");
        if (image == null) {
            return null;
        }
        Color clear = image.color("trans");
        Element data = image.child("data");
        String source = image.string("source", "");
        if (!source.isEmpty()) {
            return file.require(clear == null ? PLAIN : typeWith(clear), source);
        }
        return data == null
                ? null
                : crisp(file.embeddedTexture(
                        cleared(file.decoders().decodeImage(CellData.base64(data.text())), clear)));
    }

    private static AssetType<Texture> typeWith(@Nullable Color clear) {
        return AssetType.of("picture", file -> crisp(file.textureOf(cleared(file.image(), clear))));
    }

    /** Makes one colour transparent. */
    private static Image cleared(Image image, @Nullable Color clear) {
        if (clear != null) {
            int[] pixels = image.getPixels();
            int key = clear.withAlpha(255).toArgb();
            for (int i = 0; i < pixels.length; i++) {
                pixels[i] = pixels[i] == key ? 0 : pixels[i];
            }
        }
        return image;
    }

    private static Texture crisp(Texture texture) {
        texture.setFilter(TextureFilter.NEAREST);
        return texture;
    }
}
