package org.copra2d.desktop.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.copra2d.asset.AssetException;
import org.copra2d.math.Color;
import org.copra2d.scene.Director;
import org.copra2d.sprite.Sprite;
import org.copra2d.text.BitmapFont;
import org.copra2d.text.Label;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ImageFilePixelsTest extends PixelTestBase {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "png, " + BufferedImage.TYPE_INT_ARGB + ", 0x000080",
        "png, " + BufferedImage.TYPE_INT_RGB + ", 0x0000FF",
        "jpeg, " + BufferedImage.TYPE_INT_RGB + ", 0x0000FF"
    })
    void aFileIsDrawnUprightAtTheSizeThatItHasHeadless(String format, int type, int lowerHalf) throws IOException {
        String name = write(format, type).toString();
        Sprite sprite = add(new Sprite(director.getAssets().texture(name)), 100, 50);
        draw();

        assertPixel(100, 65, 0xFF8000);
        assertPixel(100, 35, lowerHalf);
        assertThat(sprite.getContentSize())
                .isEqualTo(new Sprite(Director.headless().getAssets().texture(name)).getContentSize());
    }

    @Test
    void whatOnlyTheDecoderFindsIsNamedToo() throws IOException {
        Path file = write("jpeg", BufferedImage.TYPE_INT_RGB);
        byte[] bytes = Files.readAllBytes(file);
        // A quantisation table of a precision that does not exist.
        bytes[new String(bytes, StandardCharsets.ISO_8859_1).indexOf("\u00FF\u00DB") + 4] = 0x70;
        Files.write(file, bytes);

        assertThatThrownBy(() -> director.getAssets().texture(file.toString()))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll(file.toString(), "damaged", "the decoder");
    }

    @Test
    void aFontWhosePageHasNoAlphaShowsTheSameLetters() {
        director.getAssets().addSearchPath("org/copra2d/desktop/decode");
        Label behind = add(new Label("T", BitmapFont.load(director.getAssets(), "std.fnt")), 100, 50);
        behind.setColor(Color.rgb(0xFF0000));
        behind.setScale(20);
        behind.setAnchorPoint(0.45f, 0.8f);
        add(new Label("L", BitmapFont.load(director.getAssets(), "grey.fnt")), 100, 50);
        draw();

        assertPixel(93, 50, 0xFFFFFF);
        assertPixel(104, 55, 0xFF0000);
    }

    private Path write(String format, int type) throws IOException {
        BufferedImage image = new BufferedImage(31, 64, type);
        for (int i = 0; i < 31 * 64; i++) {
            image.setRGB(i % 31, i / 31, i / 31 < 32 ? 0xFFFF8000 : 0x800000FF);
        }
        Path file = folder.resolve("picture." + format);
        ImageIO.write(image, format, file.toFile());
        return file;
    }
}
