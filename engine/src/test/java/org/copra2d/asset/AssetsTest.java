package org.copra2d.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.copra2d.internal.font.SampleFont;
import org.copra2d.internal.image.SampleImages;
import org.copra2d.internal.render.DrawingTestBase;
import org.copra2d.render.Canvas;
import org.copra2d.render.Font;
import org.copra2d.render.Image;
import org.copra2d.render.Texture;
import org.copra2d.scene.Director;
import org.copra2d.scene.Node;
import org.copra2d.sprite.Sprite;
import org.copra2d.text.Label;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetsTest extends DrawingTestBase {
    @TempDir
    Path folder;

    @Test
    void aFileIsLoadedOnceHoweverItsNameIsSpelled() throws IOException {
        String name = write("my ship.PNG", SampleImages.of("png", 30, 20));
        Texture texture = assets.texture(name);
        Files.delete(Path.of(name));

        assertThat(assets.texture(name.replace('/', '\\'))).isSameAs(texture);
        assertThat(assets.texture(folder + "/./my ship.PNG")).isSameAs(texture);
        assertThat(texture.getWidth()).isEqualTo(30);
        assertThat(texture.getHeight()).isEqualTo(20);
    }

    @Test
    void theContentDecidesTheFormat() throws IOException {
        assertThat(assets.texture(write("photo.png", SampleImages.of("jpeg", 7, 5)))
                        .getWidth())
                .isEqualTo(7);
    }

    @Test
    void aResourceInsideAJarIsFound() throws IOException {
        Path jar = folder.resolve("my game.jar");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new ZipEntry("art/飞船 1.png"));
            out.write(SampleImages.of("png", 3, 2));
        }
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()})) {
            Thread.currentThread().setContextClassLoader(loader);
            Assets inJar = Director.headless().getAssets();

            assertThat(inJar.texture("art/飞船 1.png").getWidth()).isEqualTo(3);
            assertThat(inJar.texture("\\art\\飞船 1.png").getHeight()).isEqualTo(2);
            assertThatThrownBy(() -> inJar.texture("Art/飞船 1.png"))
                    .hasMessageContainingAll("there is 'art/飞船 1.png'", "letter case");
        } finally {
            Thread.currentThread().setContextClassLoader(usual);
        }
    }

    @Test
    void whatIsPackedComesBeforeAFileOfItsNameInTheCurrentFolder() throws IOException {
        // Tests run in the module's folder.
        assertThat(Path.of("pom.xml")).isRegularFile();
        write("pom.xml", SampleImages.of("png", 3, 2));
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            Thread.currentThread().setContextClassLoader(loader);

            assertThat(Director.headless().getAssets().texture("pom.xml").getWidth())
                    .isEqualTo(3);
        } finally {
            Thread.currentThread().setContextClassLoader(usual);
        }
    }

    @Test
    void whatCannotBeLoadedIsNamedWithItsCause() throws IOException {
        assertRefused("no/such.png", "not found at " + Path.of("no/such.png").toAbsolutePath());
        assertRefused("nul\0.png", "not a file name");
        assertRefused(folder.toString(), "a folder");
        assertRefused(write("empty.png", new byte[0]), "empty");
        assertRefused(write("wide.png", SampleImages.of("png", 8193, 1)), "8193 x 1");
        assertRefused(
                Files.writeString(folder.resolve("lfs.png"), "version https://git-lfs.github.com/spec/v1\n")
                        .toString(),
                "git lfs pull");
        Path huge = folder.resolve("huge.png");
        try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
            sparse.setLength((256 << 20) + 1);
        }
        assertRefused(huge.toString(), "256 MB");
        String image = write("image.ttf", SampleImages.of("png", 1, 1));
        assertThatThrownBy(() -> assets.font(image))
                .isInstanceOf(AssetException.class)
                .hasMessage(image + ": not a TrueType or OpenType font");
    }

    @Test
    void aFailedLoadLeavesNothingBehind() throws IOException {
        byte[] good = SampleImages.of("png", 30, 20);
        assertRefused(write("ship.png", Arrays.copyOf(good, 100)), "truncated");

        assertThat(assets.texture(write("ship.png", good)).getWidth()).isEqualTo(30);
    }

    @Test
    void pixelsAreCopiedAndTheirSizeIsLimited() {
        Image image = new Image(2, 1);
        image.setPixel(1, 0, 0xFF123456);
        add(new Sprite(assets.createTexture(image)), 10, 10);
        image.setPixel(1, 0, 0);
        frame();

        assertThat(device.uploaded.get(0).getPixels()).containsExactly(0, 0xFF123456);
        assertThatThrownBy(() -> texture(1, 8193))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("1 x 8193");
    }

    @Test
    void loadingOnAnotherThreadLeavesTheDeviceAlone() throws IOException {
        String name = write("ship.png", SampleImages.of("png", 3, 2));
        frame();
        Sprite sprite = CompletableFuture.supplyAsync(() -> new Sprite(assets.texture(name)))
                .join();
        assertThat(device.uploaded).isEmpty();

        add(sprite, 10, 10);
        frame();
        assertThat(device.drawn).hasSize(1);
    }

    @Test
    void aTextureReleasedInMidFrameIsDrawnAndThenFreed() throws IOException {
        String name = write("ship.png", SampleImages.of("png", 3, 2));
        Texture texture = assets.texture(name);
        add(new Sprite(texture), 10, 10);
        scene.addChild(new Node() {
            @Override
            protected void draw(Canvas canvas) {
                assets.release(texture);
                assets.release(texture);
            }
        });
        add(new Sprite(texture), 10, 10);
        frame();

        assertThat(device.drawn).hasSize(2);
        assertThat(device.liveTextures).isEmpty();
        assertThat(texture.isClosed()).isTrue();
        assertThat(assets.texture(name)).isNotSameAs(texture);
        assertThatThrownBy(this::frame).hasMessageContainingAll("ship.png", "released");
    }

    @Test
    void aReleasedFontIsClosedAndCannotBeDrawn() throws IOException {
        Font font = assets.font(write("title.ttf", SampleFont.bytes()));
        add(new Label("Hi", font, 12), 50, 50);
        assets.release(font);
        frame();
        assertThat(device.drawn).hasSize(2);

        assertThatThrownBy(this::frame).hasMessageContainingAll("title.ttf", "released");
        assertThat(device.openFonts).isZero();
    }

    @Test
    void theBuiltInFontOutlivesItsRelease() {
        Font builtIn = new Label("", 12).getFont();
        assets.release(builtIn);
        frame();

        assertThat(builtIn.isClosed()).isFalse();
    }

    @Test
    void endingFreesEverythingAndRefusesMore() {
        add(new Sprite(texture(2, 2)), 10, 10);
        add(new Label("Hi", 12), 50, 50);
        frame();
        assertThat(device.liveTextures).hasSize(2);
        director.end();
        frame();

        assertThat(device.liveTextures).isEmpty();
        assertThat(device.openFonts).isZero();
        assertThatThrownBy(() -> texture(1, 1))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("ended");
    }

    private String write(String name, byte[] bytes) throws IOException {
        return Files.write(folder.resolve(name), bytes).toString();
    }

    private void assertRefused(String name, String cause) {
        assertThatThrownBy(() -> assets.texture(name))
                .isInstanceOf(AssetException.class)
                .hasMessageStartingWith(name + ": ")
                .hasMessageContaining(cause);
    }
}
