package org.copra2d.examples.art;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.copra2d.asset.Assets;
import org.copra2d.asset.SpriteSheet;
import org.copra2d.math.Rect;
import org.copra2d.math.Vec2;
import org.copra2d.render.SpriteFrame;
import org.copra2d.scene.Director;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArtToolsTest {
    @Test
    void theEngineFindsEachTrimmedFrameWhereItWasPacked(@TempDir Path folder) throws IOException {
        new SheetPacker(4)
                .add("red", dot(0xFFFF0000))
                .add("<green> & co", dot(0x8000FF00))
                .save(folder, "dots");
        Assets assets = Director.headless().getAssets();
        assets.addSearchPath(folder.toString());
        SpriteSheet sheet = assets.spriteSheet("dots.plist");

        SpriteFrame green = sheet.frame("<green> & co");
        assertThat(sheet.frame("red").getRect()).isEqualTo(new Rect(0, 0, 3, 3));
        assertThat(green.getRect()).isEqualTo(new Rect(0, 5, 3, 3));
        assertThat(green.getOffset()).isEqualTo(new Vec2(-6.5f, 2.5f));
        assertThat(green.getWidth()).isEqualTo(20);
        assertThat(ImageIO.read(folder.resolve("dots.png").toFile()).getRGB(1, 6))
                .isEqualTo(0x8000FF00);
    }

    @Test
    void aNoteThatRunsPastTheEndGoesOnAtTheStartWithNoJump() throws Exception {
        byte[] wav = new Synth(1).swell(Wave.SINE, 0.8, 0.6, 101, 1).toWav(0.5);
        AudioInputStream stream = AudioSystem.getAudioInputStream(new ByteArrayInputStream(wav));
        ShortBuffer samples = ByteBuffer.wrap(stream.readAllBytes())
                .order(ByteOrder.LITTLE_ENDIAN)
                .asShortBuffer();

        assertThat(stream.getFormat().getSampleRate()).isEqualTo(Synth.RATE);
        assertThat(samples.limit()).isEqualTo(Synth.RATE);
        int last = samples.get(samples.limit() - 1);
        assertThat(last).isGreaterThan(10_000);
        assertThat(samples.get(0) - last).isBetween(-500, 500);
    }

    private static BufferedImage dot(int argb) {
        BufferedImage image = new BufferedImage(20, 10, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(3, 2, argb);
        return image;
    }
}
