package org.copra2d.format.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import org.copra2d.internal.image.SampleImages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImageFileTest {
    @ParameterizedTest
    @ValueSource(
            ints = {
                BufferedImage.TYPE_INT_ARGB,
                BufferedImage.TYPE_INT_RGB,
                BufferedImage.TYPE_BYTE_GRAY,
                BufferedImage.TYPE_USHORT_GRAY,
                BufferedImage.TYPE_BYTE_INDEXED,
                BufferedImage.TYPE_BYTE_BINARY
            })
    void everyKindOfPngIsAcceptedInterlacedOrNot(int type) throws IOException {
        for (int width = 1; width <= 10; width++) {
            for (int height : new int[] {1, 2, 5, 9}) {
                assertThat(sizeOf(SampleImages.of("png", width, height, type, false)))
                        .isEqualTo(List.of(width, height));
                assertThat(sizeOf(SampleImages.of("png", width, height, type, true)))
                        .isEqualTo(List.of(width, height));
            }
        }
    }

    @Test
    void aPngWithManyDataChunksIsAccepted() throws IOException {
        assertThat(sizeOf(SampleImages.of("png", 300, 200))).isEqualTo(List.of(300, 200));
    }

    @ParameterizedTest
    @ValueSource(ints = {BufferedImage.TYPE_INT_RGB, BufferedImage.TYPE_BYTE_GRAY})
    void baselineAndProgressiveJpegsAreAccepted(int type) throws IOException {
        assertThat(sizeOf(SampleImages.of("jpeg", 33, 17, type, false))).isEqualTo(List.of(33, 17));
        assertThat(sizeOf(SampleImages.of("jpeg", 33, 17, type, true))).isEqualTo(List.of(33, 17));
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg"})
    void bytesAfterTheEndAreIgnoredAndEveryTruncationIsRefused(String format) throws IOException {
        byte[] file = SampleImages.of(format, 12, 9);
        assertThat(sizeOf(Arrays.copyOf(file, file.length + 50))).isEqualTo(List.of(12, 9));
        for (int length = 4; length < file.length; length++) {
            byte[] cut = Arrays.copyOf(file, length);
            assertThatIOException().isThrownBy(() -> ImageFile.check(cut)).withMessageContaining("truncated");
        }
    }

    @Test
    void anyChangedByteOfAPngIsNoticed() throws IOException {
        byte[] file = SampleImages.of("png", 12, 9);
        for (int at = 0; at < file.length; at++) {
            byte[] changed = file.clone();
            changed[at] ^= 0x10;
            assertThatIOException().as("byte %d", at).isThrownBy(() -> ImageFile.check(changed));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "8193, 1, too large: 8193 x 1",
        "1, -1, too large: 1 x 4294967295",
        "0, 5, its size is 0 x 5",
        "1000, 2000, ends early",
        "1, 1, far more pixels"
    })
    void aPngWhoseHeaderIsWrongIsRefused(int width, int height, String cause) throws IOException {
        byte[] file = SampleImages.of("png", 1000, 600);
        ByteBuffer.wrap(file).putInt(16, width).putInt(20, height);
        mendChecksums(file);

        assertThatIOException().isThrownBy(() -> ImageFile.check(file)).withMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({
        "1, C9, not supported",
        "4, 0C, not supported",
        "5, FF, too large",
        "7, 1F, pixel data is missing",
        "1, E5, missing"
    })
    void aJpegWhoseFrameHeaderIsWrongIsRefused(int offset, String value, String cause) throws IOException {
        byte[] file = SampleImages.of("jpeg", 1, 1000);
        int header = new String(file, StandardCharsets.ISO_8859_1).indexOf("\u00FF\u00C0");
        file[header + offset] = (byte) Integer.parseInt(value, 16);

        assertThatIOException().isThrownBy(() -> ImageFile.check(file)).withMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({"gif, GIF", "bmp, BMP", "tiff, not a PNG"})
    void otherFormatsAreNamed(String format, String cause) throws IOException {
        byte[] file = SampleImages.of(format, 4, 4);

        assertThatIOException().isThrownBy(() -> ImageFile.check(file)).withMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg"})
    void randomDamageIsAcceptedWithinTheLimitsOrRefusedWithACause(String format) throws IOException {
        byte[] original = SampleImages.of(format, 12, 9, BufferedImage.TYPE_INT_RGB, true);
        Random random = new Random(7);
        int refused = 0;
        for (int round = 0; round < 5000; round++) {
            byte[] file = original.clone();
            for (int hits = 1 + random.nextInt(4); hits > 0; hits--) {
                file[random.nextInt(file.length)] = (byte) (random.nextBoolean() ? 0xFF : random.nextInt());
            }
            if (format.equals("png")) {
                mendChecksums(file);
            }
            try {
                ImageFile image = ImageFile.check(file);
                assertThat(new int[] {image.getWidth(), image.getHeight()})
                        .matches(sides -> Arrays.stream(sides).allMatch(side -> side >= 1 && side <= 8192));
            } catch (IOException expected) {
                assertThat(expected.getMessage()).isNotBlank();
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(500);
    }

    @Test
    void aTgaThatIsCutAnywhereIsRefused() throws IOException {
        for (String hex : List.of("000003%s0200020008000a0b0c0d", "00000b%s020002000800820a000b")) {
            byte[] file = HexFormat.of().parseHex(hex.formatted("00".repeat(9)));
            assertThat(sizeOf(file)).containsExactly(2, 2);
            for (int length = 18; length < file.length; length++) {
                byte[] cut = Arrays.copyOf(file, length);
                assertThatIOException()
                        .isThrownBy(() -> ImageFile.check(cut))
                        .withMessageContaining("TGA is truncated");
            }
        }
    }

    private static List<Integer> sizeOf(byte[] file) throws IOException {
        ImageFile image = ImageFile.check(file);
        return List.of(image.getWidth(), image.getHeight());
    }

    /** Lets damage past the checksums, to the checks behind them. */
    private static void mendChecksums(byte[] png) {
        ByteBuffer bytes = ByteBuffer.wrap(png);
        for (int at = 8; at + 12 <= png.length; ) {
            int length = bytes.getInt(at);
            if (length < 0 || length > png.length - at - 12) {
                return;
            }
            CRC32 crc = new CRC32();
            crc.update(png, at + 4, length + 4);
            bytes.putInt(at + 8 + length, (int) crc.getValue());
            at += length + 12;
        }
    }
}
