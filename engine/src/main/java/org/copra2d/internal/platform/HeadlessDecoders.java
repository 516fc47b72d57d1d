package org.copra2d.internal.platform;

import java.io.IOException;
import org.copra2d.format.image.ImageFile;
import org.copra2d.platform.Decoders;
import org.copra2d.platform.GlyphRasterizer;
import org.copra2d.render.Image;

/** Gives blank pictures in place of real ones, so that the same commands are queued as in a window. */
final class HeadlessDecoders implements Decoders {
    @Override
    public Image decodeImage(byte[] file) throws IOException {
        ImageFile checked = ImageFile.check(file);
        return new Image(checked.getWidth(), checked.getHeight());
    }

    @Override
    public GlyphRasterizer openFont(byte[] file) {
        return new GlyphRasterizer() {
            @Override
            public Bitmap rasterize(int glyph, float size, float offset, float spread) {
                int side = (int) Math.ceil(size / 2);
                int grown = (int) Math.ceil(spread);
                return new Bitmap(new Image(side + 2 * grown, side + 2 * grown), -grown, side + grown, false);
            }

            @Override
            public void close() {}
        };
    }
}
