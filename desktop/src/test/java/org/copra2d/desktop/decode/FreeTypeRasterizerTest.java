package org.copra2d.desktop.decode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import org.copra2d.platform.GlyphRasterizer;
import org.copra2d.platform.GlyphRasterizer.Bitmap;
import org.copra2d.render.Image;
import org.junit.jupiter.api.Test;

class FreeTypeRasterizerTest {
    // Indices in Roboto Regular.
    private static final int SPACE = 3;
    private static final int EXCLAMATION_MARK = 4;
    private static final int SMALL_O = 82;

    @Test
    void anOffsetMovesTheInkByThatPartOfAPixel() throws IOException {
        try (GlyphRasterizer font = roboto()) {
            double moved = middle(font.rasterize(EXCLAMATION_MARK, 20, 0.5f, 0))
                    - middle(font.rasterize(EXCLAMATION_MARK, 20, 0, 0));

            assertThat(moved).isCloseTo(0.5, within(0.1));
            assertThat(font.rasterize(SPACE, 20, 0, 0)).isNull();
        }
    }

    @Test
    void aStrokeWiderThanTheEyeOfALetterLeavesNoHole() throws IOException {
        try (GlyphRasterizer font = roboto()) {
            Bitmap plain = font.rasterize(SMALL_O, 60, 0, 0);
            Image grown = font.rasterize(SMALL_O, 60, 0, 20).image();

            assertThat(grown.getWidth()).isCloseTo(plain.image().getWidth() + 40, within(1));
            for (int y = 2; y < grown.getHeight() - 2; y++) {
                assertThat(grown.getPixel(grown.getWidth() / 2, y))
                        .as("row %d", y)
                        .isEqualTo(0xFFFFFFFF);
            }
            assertThat(font.rasterize(SPACE, 20, 0, 2)).isNull();
        }
    }

    @Test
    void faultsAreExceptionsNotCrashes() throws IOException {
        assertThatIOException()
                .isThrownBy(() -> FreeTypeRasterizer.open(new byte[100]))
                .withMessageContaining("open the font");
        GlyphRasterizer font = roboto();
        assertThatIOException()
                .isThrownBy(() -> font.rasterize(60_000, 20, 0, 0))
                .withMessageContaining("glyph 60000");
        font.close();
        font.close();
        assertThatIllegalStateException().isThrownBy(() -> font.rasterize(EXCLAMATION_MARK, 20, 0, 0));
    }

    private static GlyphRasterizer roboto() throws IOException {
        return new NativeDecoders().openFont(HarfBuzzShaperTest.roboto());
    }

    private static double middle(Bitmap bitmap) {
        int[] pixels = bitmap.image().getPixels();
        double moment = 0;
        double ink = 0;
        for (int i = 0; i < pixels.length; i++) {
            moment += (pixels[i] >>> 24) * (double) (i % bitmap.image().getWidth());
            ink += pixels[i] >>> 24;
        }
        return bitmap.left() + moment / ink;
    }
}
