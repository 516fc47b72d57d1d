package org.copra2d.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SavePngTest {
    private static final int[] PIXELS = {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFF123456, 0xFF000000, 0xFFFFFFFF};

    @TempDir
    Path folder;

    @Test
    void anotherDecoderReadsTheSamePixelsAndNoOtherFileIsLeft() throws IOException {
        Path file = Files.writeString(folder.resolve("a shot.png"), "older");

        image().savePng(file);

        assertThat(read(file)).isEqualTo(PIXELS);
        assertThat(folder.toFile().list()).containsExactly("a shot.png");
    }

    @Test
    void alphaIsKept() throws IOException {
        Image image = image();
        image.setPixel(1, 0, 0x80102030);
        image.setPixel(0, 1, 0x00FFFFFF);

        image.savePng(folder.resolve("soft.png"));

        assertThat(read(folder.resolve("soft.png"))).isEqualTo(image.getPixels());
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "making a link needs a privilege")
    void aLinkStaysALink() throws IOException {
        Path target = Files.writeString(folder.resolve("target.png"), "older");
        Path link = Files.createSymbolicLink(folder.resolve("link.png"), target);

        image().savePng(link);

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
        assertThatExceptionOfType(IOException.class)
                .isThrownBy(() -> image().savePng(file))
                .withMessageStartingWith("cannot save the picture " + file + ": " + cause);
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
