package org.copra2d.launcher.view;

import java.util.ArrayList;
import java.util.List;
import org.copra2d.asset.Assets;
import org.copra2d.format.bmfont.BitmapFontFile;
import org.copra2d.math.Rect;
import org.copra2d.text.BitmapFont;
import org.copra2d.text.Label;

/** A BMFont file. */
final class BitmapFontSubject implements Subject {
    @Override
    public List<String> list(Assets assets, String file) {
        BitmapFontFile font = assets.load(BitmapFontFile.TYPE, file);
        List<String> lines = new ArrayList<>();
        lines.add("# bitmap font, " + font.getGlyphs().size() + " glyphs, "
                + font.getKernings().size() + " kerning pairs");
        lines.add("# size=" + font.getSize() + " lineHeight=" + font.getLineHeight() + " base=" + font.getBase());
        font.getPages().forEach(page -> lines.add("# texture " + page));
        for (BitmapFontFile.Glyph glyph : font.getGlyphs()) {
            lines.add("id=" + glyph.codePoint() + " x=" + glyph.x() + " y=" + glyph.y() + " width=" + glyph.width()
                    + " height=" + glyph.height() + " xoffset=" + glyph.xOffset() + " yoffset=" + glyph.yOffset()
                    + " xadvance=" + glyph.xAdvance() + " page=" + glyph.page() + Characters.letter(glyph.codePoint()));
        }
        for (BitmapFontFile.Kerning pair : font.getKernings()) {
            lines.add("# kerning first=" + pair.first() + " second=" + pair.second() + " amount=" + pair.amount());
        }
        return lines;
    }

    @Override
    public Exhibit exhibit(Assets assets, String file) {
        BitmapFont font = BitmapFont.load(assets, file);
        BitmapFontFile described = assets.load(BitmapFontFile.TYPE, file);
        return new Exhibit(
                "glyphs",
                described.getPages(),
                described.getGlyphs().stream()
                        .map(glyph -> new Exhibit.Item(
                                Characters.code(glyph.codePoint()),
                                () -> new Label(Characters.shown(glyph.codePoint()), font),
                                new Exhibit.Source(
                                        font.getPages().get(glyph.page()),
                                        new Rect(glyph.x(), glyph.y(), glyph.width(), glyph.height()))))
                        .toList());
    }
}
