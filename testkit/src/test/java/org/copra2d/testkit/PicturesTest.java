package org.copra2d.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import javax.imageio.ImageIO;
import org.copra2d.internal.platform.HeadlessPlatform;
import org.copra2d.math.Size;
import org.copra2d.platform.Graphics;
import org.copra2d.platform.OffscreenProvider;
import org.copra2d.platform.Platform;
import org.copra2d.render.Image;
import org.copra2d.testkit.Samples.Sample;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The frames here come from a stand-in, and are all grey. The shooter's tests compare real ones. */
class PicturesTest {
    private static final int GREY = 0x808080;

    private final Map<String, String> settings = new HashMap<>();

    @TempDir
    Path folder;

    private Path stored;
    private Path actual;
    private Path diff;

    public static final class GreyFrames implements OffscreenProvider {
        @Override
        public Platform open(int width, int height) {
            Platform headless = new HeadlessPlatform(new Size(width, height));
            Image frame = new Image(width, height);
            Arrays.fill(frame.getPixels(), 0xFF000000 | GREY);
            Graphics graphics = answering(Graphics.class, headless.graphics(), "readPixels", frame);
            return answering(Platform.class, headless, "graphics", graphics);
        }

        private static <T> T answering(Class<T> type, T real, String method, Object answer) {
            InvocationHandler handler = (proxy, called, arguments) ->
                    called.getName().equals(method) ? answer : called.invoke(real, arguments);
            return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
        }
    }

    public static final class NoOpenGl implements OffscreenProvider {
        @Override
        public Platform open(int width, int height) {
            throw new UnsupportedOperationException("There is no OpenGL");
        }
    }

    @Sample
    @GameTest(width = 4, height = 3)
    @WithPixels
    static class Looks {
        @Test
        void grey(GameDriver game) {
            game.advanceFrames(1);
            game.assertLooksLike("menus/grey.png");
        }
    }

    @Sample
    @GameTest(width = 4, height = 3)
    @WithPixels
    static class Lenient {
        @Test
        void grey(GameDriver game) {
            game.advanceFrames(1);
            game.assertLooksLike("menus/grey.png", 20, 1);
        }
    }

    @BeforeEach
    void chooseFolders() {
        settings.put("copra.test.pictures", folder.resolve("stored").toString());
        settings.put("copra.test.mismatches", folder.resolve("out").toString());
        stored = folder.resolve("stored/menus/grey.png");
        actual = folder.resolve("out/" + Looks.class.getName() + ".grey/menus/grey-at-60-Hz.actual.png");
        diff = actual.resolveSibling("grey-at-60-Hz.diff.png");
    }

    @Test
    void aMissingPictureFailsEveryTimeUntilItIsStoredOnPurpose() throws IOException {
        for (int time = 0; time < 2; time++) {
            assertThat(run(Looks.class, GreyFrames.class).onlyFailure())
                    .isInstanceOf(AssertionError.class)
                    .hasMessageContainingAll(
                            "no such picture", "stored: " + stored, "actual: " + actual, "updatePictures=true");
        }
        assertThat(stored).doesNotExist();

        settings.put("copra.test.updatePictures", "true");
        run(Looks.class, GreyFrames.class).allPassed();
        assertThat(stored).hasSameBinaryContentAs(actual);
        assertThat(stored.getParent().toFile().list()).containsExactly("grey.png");

        settings.remove("copra.test.updatePictures");
        run(Looks.class, GreyFrames.class).allPassed();
    }

    @Test
    void aMismatchSavesTheFrameAndMarksWhatDiffers() throws IOException {
        byte[] before = store(4, 3, GREY + 9, GREY - 0x080808, GREY + 0x300000);

        assertThat(run(Looks.class, GreyFrames.class).onlyFailure())
                .hasMessageContainingAll(
                        "2 pixels differ by more than 8 levels", "worst by 48", actual.toString(), diff.toString());
        assertThat(topRow(actual)).containsOnly(GREY);
        assertThat(topRow(diff)).containsExactly(0xFF0000, 0x3C3C3C, 0xFF0000, 0x404040);
        assertThat(stored).hasBinaryContent(before);
    }

    @Test
    void theToleranceIsInLevelsAndInPixels() throws IOException {
        store(4, 3, GREY + 20, GREY - 0x2000, GREY - 20);
        run(Lenient.class, GreyFrames.class).allPassed();
        assertThat(folder.resolve("out")).doesNotExist();

        store(4, 3, GREY + 21, GREY - 0x2000, GREY - 20);
        assertThat(run(Lenient.class, GreyFrames.class).onlyFailure())
                .hasMessageContaining("2 pixels differ by more than 20 levels, where 1 may");
    }

    @Test
    void updatingReplacesOnlyAPictureThatDiffers() throws IOException {
        settings.put("copra.test.updatePictures", "true");
        byte[] nearEnough = store(4, 3, GREY + 1);
        run(Looks.class, GreyFrames.class).allPassed();
        assertThat(stored).hasBinaryContent(nearEnough);

        store(4, 3, 0);
        run(Looks.class, GreyFrames.class).allPassed();
        assertThat(topRow(stored)).containsOnly(GREY);
    }

    @Test
    void aPictureOfAnotherSizeOrABrokenFileFailsAndSaysWhich() throws IOException {
        byte[] whole = store(4, 3);
        store(3, 4);
        assertThat(run(Looks.class, GreyFrames.class).onlyFailure())
                .hasMessageContaining("the stored picture is 3 by 4 pixels, but the frame is 4 by 3");

        for (int length : new int[] {0, 10, whole.length - 25}) {
            Files.write(stored, Arrays.copyOf(whole, length));
            assertThat(run(Looks.class, GreyFrames.class).onlyFailure())
                    .hasMessageContainingAll("cannot be read as a PNG", stored.toString());
        }
    }

    @Test
    void withoutOpenGlTheTestIsSkippedUnlessPixelsAreRequired() throws IOException {
        settings.put("copra.test.requirePixels", "false");
        Samples skipped = run(Looks.class, NoOpenGl.class);
        assertThat(skipped.failures).isEmpty();
        assertThat(skipped.skips).map(Throwable::getMessage).containsExactly("There is no OpenGL");

        settings.put("copra.test.requirePixels", "true");
        assertThat(run(Looks.class, NoOpenGl.class).onlyFailure()).hasMessageEndingWith("There is no OpenGL");

        settings.remove("copra.test.requirePixels");
        assertThat(run(Looks.class, NoOpenGl.class).failures).hasSize(System.getenv("CI") == null ? 0 : 1);
    }

    @Test
    void withoutTheDesktopModuleTheTestFails() {
        assertThat(Samples.run(Looks.class).onlyFailure()).hasMessageContaining("add copra-desktop");
    }

    @Test
    @GameTest
    void aHeadlessTestIsToldHowToGetPixels(GameDriver game) {
        assertThatIllegalStateException()
                .isThrownBy(() -> game.assertLooksLike("grey.png"))
                .withMessageContaining("@WithPixels");
    }

    @Sample
    @WithPixels
    static class Misused {
        @Test
        void tooSoon(GameDriver game) {
            game.assertLooksLike("grey.png");
        }

        @Test
        void outsideTheFolder(GameDriver game) {
            game.advanceFrames(1);
            game.assertLooksLike("../grey.png");
        }

        @Test
        void cannotFail(GameDriver game) {
            game.assertLooksLike("grey.png", 255, 0);
        }
    }

    @Test
    void misuseIsRefusedAndStoresNothing() throws IOException {
        settings.put("copra.test.updatePictures", "true");
        assertThat(run(Misused.class, GreyFrames.class).failures)
                .map(Throwable::getMessage)
                .containsExactlyInAnyOrder(
                        "there is no frame to compare: none has run",
                        "name must be that of a .png file in " + folder.resolve("stored") + ", but is \"../grey.png\"",
                        "levels must be from 0 to 254, but is 255");
        assertThat(folder.toFile().list()).containsExactly("classes");
    }

    /** Runs the samples with a provider on their class path. */
    private Samples run(Class<?> samples, Class<? extends OffscreenProvider> provider) throws IOException {
        Path classes = folder.resolve("classes");
        Path services = Files.createDirectories(classes.resolve("META-INF/services"));
        Files.writeString(services.resolve(OffscreenProvider.class.getName()), provider.getName());
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {classes.toUri().toURL()}, usual)) {
            Thread.currentThread().setContextClassLoader(loader);
            return Samples.run(samples, settings);
        } finally {
            Thread.currentThread().setContextClassLoader(usual);
        }
    }

    /** Stores a picture that is grey after its first pixels, and returns the file's bytes. */
    private byte[] store(int width, int height, int... first) throws IOException {
        BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < width * height; i++) {
            picture.setRGB(i % width, i / width, i < first.length ? first[i] : GREY);
        }
        Files.createDirectories(stored.getParent());
        ImageIO.write(picture, "png", stored.toFile());
        return Files.readAllBytes(stored);
    }

    private static int[] topRow(Path file) throws IOException {
        return Arrays.stream(ImageIO.read(file.toFile()).getRGB(0, 0, 4, 1, null, 0, 4))
                .map(argb -> argb & 0xFFFFFF)
                .toArray();
    }
}
