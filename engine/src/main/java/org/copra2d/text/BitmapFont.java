package org.copra2d.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.copra2d.asset.AssetException;
import org.copra2d.asset.AssetFile;
import org.copra2d.asset.AssetType;
import org.copra2d.asset.Assets;
import org.copra2d.format.bmfont.BitmapFontFile;
import org.copra2d.render.Font;
import org.copra2d.render.Texture;

/** A font whose glyphs are pictures: a BMFont file in its text, XML or binary form, and the textures that it names. */
public sealed class BitmapFont implements Font {
    /** The kind of asset, for loading in the background. */
    public static final AssetType<BitmapFont> TYPE = AssetType.of("bitmap font", BitmapFont::read);

    final BitmapTypeface face;
    private final int size;
    private final List<Texture> pages;

    private BitmapFont(BitmapTypeface face, int size, List<Texture> pages) {
        this.face = face;
        this.size = size;
        this.pages = pages;
    }

    /**
     * Returns the font of a {@code .fnt} file, the same one each time. Its pages are kept until it is released.
     *
     * @throws AssetException if the file or one of its pages is missing or damaged, or a glyph is outside its page
     */
    public static BitmapFont load(Assets assets, String name) {
        return assets.load(TYPE, name);
    }

    /** Returns the font size at which one of its pixels is one point. */
    public int getSize() {
        return size;
    }

    /** Returns the textures. For pixel art, give each the nearest filter. */
    public List<Texture> getPages() {
        return pages;
    }

    @Override
    public boolean hasGlyph(int codePoint) {
        return face.hasGlyph(codePoint);
    }

    @Override
    public boolean isClosed() {
        return face.isClosed();
    }

    @Override
    public String toString() {
        return face.toString();
    }

    private static BitmapFont read(AssetFile source) throws IOException {
        BitmapFontFile file = BitmapFontFile.read(source);
        if (file.isPacked()) {
            throw new IOException("its glyphs are packed into colour channels, which is not supported;"
                    + " export it without that option");
        }
        List<Texture> loaded = new ArrayList<>();
        for (String page : file.getPages()) {
            loaded.add(source.require(AssetType.TEXTURE, page));
        }
        List<Texture> pages = List.copyOf(loaded);
        return new Loaded(new BitmapTypeface(source.name(), file, pages), file.getSize(), pages);
    }

    /** The assets close what is closeable when it is released. A game must not, so it never sees this type. */
    private static final class Loaded extends BitmapFont implements AutoCloseable {
        Loaded(BitmapTypeface face, int size, List<Texture> pages) {
            super(face, size, pages);
        }

        @Override
        public void close() {
            face.close();
        }
    }
}
