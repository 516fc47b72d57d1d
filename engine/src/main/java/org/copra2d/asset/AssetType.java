package org.copra2d.asset;

import java.io.IOException;
import java.util.Objects;
import org.copra2d.format.image.ImageFile;
import org.copra2d.internal.font.TrueTypeFont;
import org.copra2d.render.Font;
import org.copra2d.render.Shader;
import org.copra2d.render.Texture;

/** A kind of asset and the way to load it. A file is cached once for each type, so keep a type in a constant. */
public final class AssetType<T> {
    /** A PNG, JPEG or TGA file. */
    public static final AssetType<Texture> TEXTURE = of("texture", file -> file.textureOf(file.image()));

    /** A {@code .plist} or TexturePacker JSON file, with its texture. */
    public static final AssetType<SpriteSheet> SPRITE_SHEET = of("sprite sheet", SpriteSheet::load);

    /** A TrueType or OpenType file, or the first font of a collection. */
    public static final AssetType<Font> FONT = of("font", AssetType::loadFont);

    /**
     * A PNG file whose colours are already multiplied by their alpha. The device multiplies too, and doing so twice
     * would darken every soft edge, so they are divided again.
     */
    public static final AssetType<Texture> PREMULTIPLIED_TEXTURE =
            of("texture", file -> file.textureOf(ImageFile.straighten(file.image())));

    /** A shader's source, as text. {@link Assets#shader} returns copies, each of which has its own values. */
    public static final AssetType<Shader> SHADER = of("shader", file -> new Shader(file.name(), file.lenientText()));

    private final String name;
    final AssetLoader<? extends T> loader;

    private AssetType(String name, AssetLoader<? extends T> loader) {
        this.name = Objects.requireNonNull(name, "name is null");
        this.loader = Objects.requireNonNull(loader, "loader is null");
    }

    /** Makes a new kind of asset, which prints as {@code name}. */
    public static <T> AssetType<T> of(String name, AssetLoader<? extends T> loader) {
        return new AssetType<>(name, loader);
    }

    @Override
    public String toString() {
        return name;
    }

    private static Font loadFont(AssetFile file) throws IOException {
        TrueTypeFont font = new TrueTypeFont(file.name(), file.bytes());
        // What the back end objects to is better heard now than at the first draw.
        font.openWith(file.decoders()).close();
        return font;
    }
}
