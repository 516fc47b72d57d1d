package org.copra2d.internal.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32;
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
                assertThat(ImageFile.check(SampleImages.of("png", width, height, type, false)))
                        .isEqualTo(new ImageFile(width, height));
                assertThat(ImageFile.check(SampleImages.of("png", width, height, type, true)))
                        .isEqualTo(new ImageFile(width, height));
            }
        }
    }

    @Test
    void aPngWithManyDataChunksIsAccepted() throws IOException {
        assertThat(ImageFile.check(SampleImages.of("png", 300, 200))).isEqualTo(new ImageFile(300, 200));
    }

    @ParameterizedTest
    @ValueSource(ints = {BufferedImage.TYPE_INT_RGB, BufferedImage.TYPE_BYTE_GRAY})
    void baselineAndProgressiveJpegsAreAccepted(int type) throws IOException {
        assertThat(ImageFile.check(SampleImages.of("jpeg", 33, 17, type, false)))
                .isEqualTo(new ImageFile(33, 17));
        assertThat(ImageFile.check(SampleImages.of("jpeg", 33, 17, type, true))).isEqualTo(new ImageFile(33, 17));
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg"})
    void bytesAfterTheEndAreIgnoredAndEveryTruncationIsRefused(String format) throws IOException {
        byte[] file = SampleImages.of(format, 12, 9);
        assertThat(ImageFile.check(Arrays.copyOf(file, file.length + 50))).isEqualTo(new ImageFile(12, 9));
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
        "1000, 601, ends early",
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
        "9, 02, 2 channels",
        "1, E5, missing"
    })
    void aJpegWhoseFrameHeaderIsWrongIsRefused(int offset, String value, String cause) throws IOException {
        byte[] file = SampleImages.of("jpeg", 12, 9);
        int header = new String(file, StandardCharsets.ISO_8859_1).indexOf("\u00FF\u00C0");
        file[header + offset] = (byte) Integer.parseInt(value, 16);

        assertThatIOException().isThrownBy(() -> ImageFile.check(file)).withMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({"gif, GIF", "bmp, BMP", "tiff, not a PNG or JPEG"})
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
                assertThat(new int[] {image.width(), image.height()})
                        .matches(sides -> Arrays.stream(sides).allMatch(side -> side >= 1 && side <= 8192));
            } catch (IOException expected) {
                assertThat(expected.getMessage()).isNotBlank();
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(500);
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
