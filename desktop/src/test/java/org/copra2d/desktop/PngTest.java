package org.copra2d.desktop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.copra2d.render.Image;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class PngTest {
    private static final int[] PIXELS = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFF123456, 0xFF000000, 0xFFFFFFFF};

    @TempDir
    Path folder;

    @Test
    void anotherDecoderReadsTheSamePixelsAndNoOtherFileIsLeft() throws IOException {
        Path file = Files.writeString(folder.resolve("a shot.png"), "older");

        Png.save(image(), file);

        assertThat(read(file)).isEqualTo(PIXELS);
        assertThat(folder.toFile().list()).containsExactly("a shot.png");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "making a link needs a privilege")
    void aLinkStaysALink() throws IOException {
        Path target = Files.writeString(folder.resolve("target.png"), "older");
        Path link = Files.createSymbolicLink(folder.resolve("link.png"), target);

        Png.save(image(), link);

        assertThat(link).isSymbolicLink();
        assertThat(read(target)).isEqualTo(PIXELS);
    }

    @Test
    void aBadPathIsNamedWithTheCauseAndLeavesNothing() {
        assertRefused(folder, "it is a folder");
        assertRefused(folder.resolve("absent/shot.png"), "there is no folder " + folder.resolve("absent"));
        assertRefused(folder.resolve("x".repeat(300)), "");
    }

    private void assertRefused(Path file, String cause) {
        assertThatExceptionOfType(UncheckedIOException.class)
                .isThrownBy(() -> Png.save(image(), file))
                .withMessageStartingWith("Cannot save the screenshot " + file + ": " + cause);
        assertThat(folder).isEmptyDirectory();
    }

    private static Image image() {
        Image image = new Image(3, 2);
        System.arraycopy(PIXELS, 0, image.getPixels(), 0, PIXELS.length);
        return image;
    }

    private static int[] read(Path file) throws IOException {
        return ImageIO.read(file.toFile()).getRGB(0, 0, 3, 2, null, 0, 3);
    }
}
