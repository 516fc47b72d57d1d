package org.copra2d.internal.sound;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.copra2d.internal.sound.SampleWav.chunk;
import static org.copra2d.internal.sound.SampleWav.extensibleFormat;
import static org.copra2d.internal.sound.SampleWav.format;
import static org.copra2d.internal.sound.SampleWav.join;
import static org.copra2d.internal.sound.SampleWav.little;
import static org.copra2d.internal.sound.SampleWav.riff;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.copra2d.platform.SoundData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The Ogg and MP3 files are half a second at 44.1 kHz, from make-sounds among the desktop's test resources. */
class SoundFileTest {
    private static final int FRAMES = 22_050;
    private static final int FIRST_OGG_PAGE = 58;

    private final byte[] ogg = resource("stereo.ogg");
    private final byte[] mp3 = resource("vbr-tagged.mp3");
    private final byte[] bareMp3 = resource("no-summary.mp3");
    private final byte[] twoSamples = chunk("data", hex("0100 0200"));

    @ParameterizedTest
    @CsvSource({
        "1, 8, 00 c0",
        "1, 16, 0080 0040",
        "1, 24, 000080 7f0040",
        "1, 32, 00000080 7f7f0040",
        "3, 32, 000000c0 0000003f",
        "3, 64, 000000000000f0bf 000000000000e03f"
    })
    void everyWidthOfSampleBecomes16Bits(int tag, int bits, String lowestThenHalf) throws IOException {
        byte[] data = chunk("data", hex(lowestThenHalf));
        short[] expected = {tag == 3 ? -Short.MAX_VALUE : Short.MIN_VALUE, 16_384};

        assertThat(samples(riff(format(tag, 1, 8000, bits), data))).containsExactly(expected);
        assertThat(samples(riff(extensibleFormat(tag, 2, 8000, bits), data))).containsExactly(expected);
    }

    @Test
    void chunksMayBeOddUnpaddedOrInAnyOrder() throws IOException {
        byte[] format = format(1, 1, 8000, 16);
        byte[] odd = chunk("LIST", hex("010203"));

        assertThat(samples(riff(odd, new byte[1], format, twoSamples))).containsExactly(1, 2);
        assertThat(samples(riff(format, odd, twoSamples, odd))).containsExactly(1, 2);
        assertThat(samples(riff(twoSamples, format))).containsExactly(1, 2);
    }

    @Test
    void aWavFromAPipeRunsToTheEndOfTheFile() throws IOException {
        assertThat(samples(riff(format(1, 1, 8000, 16), hex("64617461 ffffffff 0100 0200 03"))))
                .containsExactly(1, 2);
    }

    @Test
    void aWholeWavPlaysWhateverSizeItsDataStates() throws IOException {
        assertThat(read(resource("data-size-is-file-size.wav")).frames()).isEqualTo(2000);
        assertThat(read(join(resource("rf64.wav"), chunk("LIST", new byte[8]))).frames())
                .isEqualTo(2000);
        byte[] unfinished = join(riff(format(1, 1, 8000, 16), chunk("data", new byte[0])), hex("0100 0200"));
        assertThat(samples(unfinished)).containsExactly(1, 2);
    }

    @Test
    void anOggLastsFromItsOwnStart() throws IOException {
        SoundData late = read(resource("starts-at-30s.ogg"));

        assertThat(late.frames() / (double) late.sampleRate()).isBetween(1.0, 1.03);
        assertThat(read(ogg).skippedFrames()).isZero();
    }

    @Test
    void otherStreamsInAnOggAreLeftOut() throws IOException {
        SoundData sound = read(resource("skeleton.ogg"));

        assertThat(sound.frames()).isEqualTo(2000);
        assertThat(US_ASCII.decode(sound.bytes()).toString()).contains("vorbis").doesNotContain("fishead", "fisbone");
    }

    @Test
    void tagsAtEitherEndLeaveTheLengthAlone() throws IOException {
        byte[] before = join(hex("494433 0400 10 00000100"), new byte[128 + 10]);
        byte[] after = Arrays.copyOf("TAG".getBytes(US_ASCII), 128);

        for (byte[] file : List.of(ogg, mp3, SampleWav.lasting(FRAMES / 8000.0))) {
            assertThat(read(file).frames()).isEqualTo(FRAMES);
            assertThat(read(join(before, before, file, after)).frames()).isEqualTo(FRAMES);
        }
    }

    @Test
    void anMp3IsFoundAfterJunkAcrossJunkAndInsideAWav() throws IOException {
        long frames = read(bareMp3).frames();

        assertThat(frames).isEqualTo(21 * 1152);
        assertThat(read(join(new byte[777], bareMp3, hex("ffff00ff"), bareMp3)).frames())
                .isEqualTo(2 * frames);
        assertThat(read(riff(format(0x55, 1, 44_100, 0), chunk("data", bareMp3)))
                        .frames())
                .isEqualTo(frames);
    }

    @Test
    void anMp3ThatStatesNoLengthLosesOnlyItsHalfFrame() throws IOException {
        assertThat(read(Arrays.copyOf(bareMp3, bareMp3.length - 50)).frames()).isEqualTo(20 * 1152);
    }

    @Test
    void aFileThatIsCutShortSaysSo() {
        for (byte[] file : List.of(ogg, mp3, SampleWav.lasting(0.5))) {
            for (int length : new int[] {9, 30, file.length / 2, file.length * 3 / 4}) {
                assertRefused(Arrays.copyOf(file, length), "cut short");
            }
        }
    }

    @Test
    void oneWrongBitInAnOggFileIsFound() {
        ogg[ogg.length - 100] ^= 4;

        assertRefused(ogg, "fails its checksum");
    }

    @Test
    void whatCannotBePlayedIsNamed() {
        assertRefused("just some words".getBytes(US_ASCII), "not a WAV, Ogg Vorbis or MP3 file");
        assertRefused(resource("free-format.mp3"), "free-format MP3");
        assertRefused(hex("fffd9000 0000"), "Layer I or II");
        assertRefused(hex("fff15080 0000"), "AAC");
        assertRefused("fLaC....".getBytes(US_ASCII), "FLAC");
        assertRefused("....ftypM4A ".getBytes(US_ASCII), "MPEG-4");
        assertRefused(riff(format(0x11, 1, 8000, 4), twoSamples), "ADPCM");
        assertRefused(riff(format(1, 6, 8000, 16), twoSamples), "6 channels");
        assertRefused(riff(format(1, 1, 0, 16), twoSamples), "sample rate is 0 Hz");
        assertRefused(riff(format(3, 1, 8000, 16), twoSamples), "16 bits");
        assertRefused(SampleWav.lasting(0), "no samples");
        assertRefused(join(ogg, ogg), "several streams");
        assertRefused(join(mp3, bareMp3), "channels change");
        System.arraycopy("OpusHead".getBytes(US_ASCII), 0, ogg, 28, 8);
        assertRefused(withChecksum(ogg, 0, FIRST_OGG_PAGE), "Opus");
    }

    @Test
    void statedSizesAreNotBelieved() {
        byte[] wav = riff(format(1, 1, 8000, 8), hex("64617461 000000f0 0000"));
        assertRefused(Arrays.copyOf(wav, wav.length - 1), "1 of its 4026531840 bytes");

        int lastPage = new String(ogg, US_ASCII).lastIndexOf("OggS");
        byte[] more = Arrays.copyOfRange(ogg, lastPage, ogg.length);
        more[18]++;
        ByteBuffer.wrap(more).order(ByteOrder.LITTLE_ENDIAN).putLong(6, Long.MAX_VALUE);
        assertRefused(join(ogg, withChecksum(more, 0, more.length)), "longer than 24 hours");
    }

    @Test
    void mangledFilesAreReadWithinTheirLimitsOrRefusedWithACause() {
        Random random = new Random(11);
        byte[] wav = riff(chunk("LIST", new byte[4]), extensibleFormat(1, 2, 8000, 24), chunk("data", new byte[60]));
        List<byte[]> files = List.of(wav, ogg, mp3, bareMp3, resource("rf64.wav"), resource("skeleton.ogg"));
        int accepted = 0;
        for (int round = 0; round < 8000; round++) {
            byte[] whole = files.get(round % files.size());
            byte[] file =
                    Arrays.copyOf(whole, random.nextInt(4) == 0 ? 1 + random.nextInt(whole.length) : whole.length);
            for (int edits = random.nextInt(4); edits > 0; edits--) {
                int at = random.nextInt(Math.min(file.length, 16 << random.nextInt(10)));
                file[at] = (byte) (random.nextBoolean() ? random.nextInt() : -random.nextInt(2));
            }
            if (round % files.size() == 1 && file.length >= FIRST_OGG_PAGE) {
                withChecksum(file, 0, FIRST_OGG_PAGE);
            }
            try {
                SoundData sound = read(file);
                assertThat(sound.channels()).isBetween(1, 2);
                assertThat(sound.sampleRate()).isBetween(1000, 384_000);
                assertThat(sound.frames()).isPositive();
                assertThat(sound.bytes().remaining()).isLessThanOrEqualTo(2 * file.length);
                accepted++;
            } catch (IOException refused) {
                assertThat(refused).hasMessageStartingWith("it");
            }
        }
        assertThat(accepted).isBetween(1000, 7000);
    }

    private static byte[] withChecksum(byte[] file, int page, int size) {
        int checksum = OggFile.checksum(ByteBuffer.wrap(file).slice(page, size));
        System.arraycopy(little(4).putInt(checksum).array(), 0, file, page + 22, 4);
        return file;
    }

    private static void assertRefused(byte[] file, String cause) {
        assertThatIOException().isThrownBy(() -> read(file)).withMessageContaining(cause);
    }

    private static SoundData read(byte[] file) throws IOException {
        return SoundFile.read("sound", file);
    }

    private static short[] samples(byte[] file) throws IOException {
        SoundData sound = read(file);
        short[] samples = new short[(int) sound.frames() * sound.channels()];
        sound.bytes().order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().get(samples);
        return samples;
    }

    private static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits.replace(" ", ""));
    }

    private static byte[] resource(String name) {
        try (InputStream in = SoundFileTest.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }
}
