package org.copra2d.text;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.copra2d.asset.AssetException;
import org.copra2d.asset.AssetFile;
import org.copra2d.asset.AssetType;
import org.copra2d.asset.Assets;
import org.copra2d.format.bmfont.BitmapFontFile;
import org.copra2d.format.bmfont.BitmapFontFile.Glyph;
import org.copra2d.format.bmfont.Channels;
import org.copra2d.format.plist.Plist;
import org.copra2d.internal.file.FileNames;
import org.copra2d.internal.file.TextDecoder;
import org.copra2d.math.Rect;
import org.copra2d.render.Font;
import org.copra2d.render.Image;
import org.copra2d.render.Texture;

/** A font whose glyphs are pictures: those that a BMFont file describes, or the cells of a grid. */
public sealed class BitmapFont implements Font {
    /** The kind of asset, for loading in the background. */
    public static final AssetType<BitmapFont> TYPE = AssetType.of("bitmap font", BitmapFont::read);

    private static final AssetType<BitmapFont> GRID_TYPE = AssetType.of("character map", BitmapFont::readGrid);
    private static final int MAX_CELLS = 100_000;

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

    /**
     * Makes a font of a texture that is cut into cells, which hold one character after another, row by row from the top
     * left. A printable ASCII character that has no cell is a blank of the same width. It does not own the texture.
     *
     * @param width of a cell, in pixels
     * @param height of a cell, in pixels, which is also the font's size
     * @param first the Unicode character in the first cell
     * @throws IllegalArgumentException unless the texture holds 1 to 100,000 cells
     */
    public static BitmapFont ofGrid(Texture texture, int width, int height, int first) {
        int columns = width > 0 ? texture.getWidth() / width : 0;
        int cells = height > 0 ? texture.getHeight() / height * columns : 0;
        if (cells < 1 || cells > MAX_CELLS) {
            throw new IllegalArgumentException(texture.getName() + " must hold 1 to " + MAX_CELLS + " cells of " + width
                    + " x " + height + " pixels, but holds " + cells);
        }
        List<Glyph> glyphs = new ArrayList<>();
        for (int cell = 0; cell < cells; cell++) {
            int x = cell % columns * width;
            glyphs.add(new Glyph(first + cell, x, cell / columns * height, width, height, 0, 0, width, 0));
        }
        for (int character = ' '; character <= '~'; character++) {
            if (character < first || character - first >= cells) {
                glyphs.add(new Glyph(character, 0, 0, 0, 0, 0, 0, width, 0));
            }
        }
        List<Texture> pages = List.of(texture);
        return new BitmapFont(
                new BitmapTypeface(texture.getName(), height, height, height, glyphs, List.of(), pages), height, pages);
    }

    /**
     * Returns the {@linkplain #ofGrid grid} that a cocos2d character map describes, the same one each time. That is a
     * property list with a {@code textureFilename}, an {@code itemWidth}, an {@code itemHeight} and a {@code firstChar}.
     *
     * @throws AssetException if the file or its texture is missing or damaged
     */
    public static BitmapFont loadGrid(Assets assets, String name) {
        return assets.load(GRID_TYPE, name);
    }

    /**
     * Returns this font for pages in which its pictures lie some pixels further right and down than its file says, as
     * when they were packed into a larger picture. It can be drawn until this one is released.
     *
     * @throws IllegalArgumentException if that puts a glyph outside its page
     */
    public BitmapFont withOffset(int right, int down) {
        return right == 0 && down == 0 ? this : new BitmapFont(face.shifted(right, down), size, pages);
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
        AssetType<Texture> pageType = AssetType.of("texture", page -> readPage(page, file.getChannels()));
        for (String page : file.getPages()) {
            loaded.add(source.require(pageType, page));
        }
        List<Texture> pages = List.copyOf(loaded);
        for (Glyph glyph : file.getGlyphs()) {
            checkInside(glyph, pages.get(glyph.page()), file.getPages().get(glyph.page()));
        }
        BitmapTypeface face = new BitmapTypeface(
                source.name(),
                file.getSize(),
                file.getLineHeight(),
                file.getBase(),
                file.getGlyphs(),
                file.getKernings(),
                pages);
        return new Loaded(face, file.getSize(), pages);
    }

    /** A page that is an ordinary picture is the texture that all else gets for its file. */
    private static Texture readPage(AssetFile page, Channels channels) throws IOException {
        Image image = page.image();
        return channels.toColors(image.getPixels())
                ? page.textureOf(image)
                : page.require(AssetType.TEXTURE, FileNames.last(page.location().name()));
    }

    private static BitmapFont readGrid(AssetFile source) throws IOException {
        if (!(Plist.parse(source.lenientText()) instanceof Map<?, ?> map
                && map.get("textureFilename") instanceof String picture
                && map.get("itemWidth") instanceof Number width
                && map.get("itemHeight") instanceof Number height
                && map.get("firstChar") instanceof Number first)) {
            throw new IOException("a character map needs a textureFilename, itemWidth, itemHeight and firstChar");
        }
        Texture texture = source.require(AssetType.TEXTURE, TextDecoder.checked("its textureFilename", picture));
        try {
            BitmapFont grid = ofGrid(texture, width.intValue(), height.intValue(), first.intValue());
            return new Loaded(grid.face, grid.size, grid.pages);
        } catch (IllegalArgumentException noGrid) {
            throw new IOException(noGrid.getMessage(), noGrid);
        }
    }

    private static void checkInside(Glyph glyph, Texture page, String pageName) throws IOException {
        Rect part = new Rect(glyph.x(), glyph.y(), glyph.width(), glyph.height());
        if (BitmapTypeface.hasInk(glyph) && !BitmapTypeface.isInside(part, page)) {
            throw new IOException("glyph " + glyph.codePoint() + " is outside its page: it is " + glyph.width() + " x "
                    + glyph.height() + " at (" + glyph.x() + ", " + glyph.y() + "), but " + pageName + " is "
                    + page.getWidth() + " x " + page.getHeight());
        }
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
