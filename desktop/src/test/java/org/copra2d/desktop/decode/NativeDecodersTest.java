package org.copra2d.desktop.decode;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.copra2d.format.image.ImageFile;
import org.copra2d.render.Image;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NativeDecodersTest {
    private static final int[] CORNERS = {0xFF0000, 0x00FF00, 0x0000FF, 0xFFFFFF};
    private static final String TGA = "00000a" + "00".repeat(9) + "020002001800" + "810000ff" + "0100ff00ff0000";

    private final NativeDecoders decoders = new NativeDecoders();

    @Test
    void strayBytesBetweenSegmentsChangeNothing() throws IOException {
        assertThat(pixels(resource("before-huffman.jpg"))).isEqualTo(pixels(resource("clean.jpg")));
    }

    @Test
    void aJpegOnWhichTheDecoderGivesUpIsRefused() throws IOException {
        byte[] file = jpeg(true);
        // The last Huffman table gets a class that does not exist.
        file[new String(file, ISO_8859_1).lastIndexOf("\u00FF\u00C4") + 4] = 0x70;

        assertThatIOException().isThrownBy(() -> pixels(file)).withMessageContaining("JPEG is damaged");
    }

    @Test
    void whatAJpegLeavesUnpaintedIsGrey() throws IOException {
        // It promises a restart marker after each block, and has none.
        int[] pixels = pixels(withSegment(jpeg(false), "ffdd 0004 0001"));

        assertThat(pixels[pixels.length - 1]).isEqualTo(0xFF808080);
    }

    @Test
    void aColourPastThePalettesEndIsBlack() throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        png.writeBytes(hex("89504e470d0a1a0a"));
        for (String chunk : List.of(
                "49484452 00000002 00000001 0803000000",
                "504c5445 ff0000",
                "49444154 789c636038010000cb00c9",
                "49454e44")) {
            byte[] body = hex(chunk);
            CRC32 crc = new CRC32();
            crc.update(body);
            png.writeBytes(ByteBuffer.allocate(body.length + 8)
                    .putInt(body.length - 4)
                    .put(body)
                    .putInt((int) crc.getValue())
                    .array());
        }

        assertThat(pixels(png.toByteArray())).containsExactly(0xFFFF0000, 0xFF000000);
    }

    /** Each row has the stored corners that come to the top left and the top right. */
    @ParameterizedTest
    @CsvSource({"1,0,1", "2,1,0", "3,3,2", "4,2,3", "5,0,2", "6,2,0", "7,3,1", "8,1,3", "9,0,1"})
    void aPhotoStandsAsItsCameraNoted(int orientation, int left, int right) throws IOException {
        for (String tiff : List.of(
                "4d4d002a 00000008 0001 0112 0003 00000001 000%d0000",
                "49492a00 08000000 0100 1201 0300 01000000 0%d000000")) {
            byte[] file = withSegment(jpeg(false), "ffe1 001e 457869660000" + tiff.formatted(orientation));
            Image image = decoders.decodeImage(file);

            assertThat(image.getWidth())
                    .isEqualTo(orientation >= 5 && orientation <= 8 ? 32 : 64)
                    .isEqualTo(ImageFile.check(file).getWidth());
            assertThat(pure(image.getPixel(0, 0))).isEqualTo(CORNERS[left]);
            assertThat(pure(image.getPixel(image.getWidth() - 1, 0))).isEqualTo(CORNERS[right]);
        }
    }

    @Test
    void aTgaStartsInTheCornerThatItNames() throws IOException {
        byte[] file = hex(TGA);
        assertThat(pixels(file)).containsExactly(0xFF00FF00, 0xFF0000FF, 0xFFFF0000, 0xFFFF0000);

        file[17] = 0x30;
        assertThat(pixels(file)).containsExactly(0xFFFF0000, 0xFFFF0000, 0xFF0000FF, 0xFF00FF00);
    }

    @Test
    void aDamagedFileIsRefusedOrGivesTheSamePixelsEachTime() throws IOException {
        Random random = new Random(13);
        byte[] other = resource("clean.jpg");
        for (byte[] whole : List.of(jpeg(false), jpeg(true), hex(TGA))) {
            int refused = 0;
            for (int round = 0; round < 300; round++) {
                byte[] file = whole.clone();
                for (int hits = 1 + random.nextInt(3); hits > 0; hits--) {
                    file[random.nextInt(file.length)] = (byte) (random.nextBoolean() ? 0xFF : random.nextInt());
                }
                try {
                    int[] first = pixels(file);
                    // This leaves something else in the memory that the next one gets.
                    pixels(other);
                    assertThat(Arrays.mismatch(first, pixels(file)))
                            .as("round %d", round)
                            .isEqualTo(-1);
                } catch (IOException expected) {
                    assertThat(expected.getMessage()).isNotBlank();
                    refused++;
                }
            }
            assertThat(refused).isBetween(30, 280);
        }
    }

    private int[] pixels(byte[] file) throws IOException {
        return decoders.decodeImage(file).getPixels();
    }

    private static int pure(int pixel) {
        return ((pixel >> 7) & 0x010101) * 255;
    }

    private static byte[] withSegment(byte[] jpeg, String digits) {
        byte[] segment = hex(digits);
        return ByteBuffer.allocate(jpeg.length + segment.length)
                .put(jpeg, 0, 2)
                .put(segment)
                .put(jpeg, 2, jpeg.length - 2)
                .array();
    }

    private static byte[] jpeg(boolean progressive) throws IOException {
        BufferedImage image = new BufferedImage(64, 32, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < 64 * 32; i++) {
            image.setRGB(i % 64, i / 64, CORNERS[i % 64 / 32 + 2 * (i / 64 / 16)]);
        }
        ImageWriter writer = ImageIO.getImageWritersByFormatName("jpeg").next();
        ImageWriteParam options = writer.getDefaultWriteParam();
        options.setProgressiveMode(progressive ? ImageWriteParam.MODE_DEFAULT : ImageWriteParam.MODE_DISABLED);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), options);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    private static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits.replace(" ", ""));
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream in = NativeDecodersTest.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }
}
