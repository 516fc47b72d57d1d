package org.copra2d.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.copra2d.desktop.decode.ColorFonts;
import org.copra2d.math.Color;
import org.copra2d.render.Font;
import org.copra2d.text.Fonts;
import org.copra2d.text.Label;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EmojiPixelsTest extends PixelTestBase {
    @TempDir
    Path folder;

    @Test
    void layersKeepTheirColoursWhateverTheLabelsAndFadeWithIt() throws IOException {
        Label label = add(new Label(ColorFonts.TARGET, load(ColorFonts.layers()), 64), 100, 50);
        label.setColor(Color.rgb(0x0000FF));
        draw();
        assertPixel(100, 52, 0xFFFFFF);
        assertPixel(75, 52, 0xFF0000);

        label.setOpacity(128);
        draw();
        assertPixel(100, 52, 0x808080);
        assertPixel(75, 52, 0x800000);
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 60})
    void aFallbacksPictureIsScaledToTheFontSize(int size) throws IOException {
        Font fonts = Fonts.withFallbacks(Fonts.builtIn(), load(ColorFonts.pictures()));
        add(new Label(ColorFonts.TARGET, fonts, size), 100, 50);
        draw();

        assertPixel(100, 50 + size / 4, 0xFF0000);
        assertPixel(100, 50 - size / 4, 0x00FF00);
        double red =
                Arrays.stream(frame.getPixels()).map(argb -> (argb >> 16) & 255).sum();
        assertThat(red / 255).isCloseTo(size * size / 2.0, withinPercentage(2));
    }

    @Test
    void anOutlineGoesRoundAnEmoji() throws IOException {
        Label label = add(new Label(ColorFonts.TARGET, load(ColorFonts.pictures()), 60), 100, 50);
        label.enableOutline(Color.rgb(0x0000FF), 5);
        draw();

        assertPixel(100, 65, 0xFF0000);
        assertPixel(67, 50, 0x0000FF);
        assertPixel(63, 50, 0);
    }

    @Test
    void aFontWhoseEmojiWouldBeBlankIsRefusedWithTheCause() {
        assertThatThrownBy(() -> load(ColorFonts.painted())).hasMessageContainingAll("emoji.ttf", "COLR version 1");
    }

    private Font load(byte[] font) throws IOException {
        return director.getAssets()
                .font(Files.write(folder.resolve("emoji.ttf"), font).toString());
    }
}
