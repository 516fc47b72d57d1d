package org.copra2d.desktop.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.copra2d.desktop.audio.Mix.LEFT;
import static org.copra2d.desktop.audio.Mix.RIGHT;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.copra2d.audio.Audio;
import org.copra2d.audio.Playback;
import org.copra2d.platform.AudioDevice;
import org.copra2d.platform.SoundData;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What OpenAL mixes from the files that make-sounds describes. */
class LoopbackTest {
    private static final double SILENCE = 1e-4;

    private final Loopback out = new Loopback();
    private final Audio audio = out.audio;

    @AfterEach
    void close() {
        out.close();
    }

    @ParameterizedTest
    @CsvSource({
        "mono-8.wav, 0.2", "mono-16.wav, 0.1", "stereo-16.wav, 0.1", "stereo-24.wav, 0.1", "mono-float.wav, 0.1",
        "mono.ogg, 0.5", "stereo.ogg, 0.5", "long.ogg, 6.5", "mono.mp3, 0.5", "vbr-tagged.mp3, 0.5",
        "mpeg2.mp3, 0.5", "mpeg2.5.mp3, 0.5", "long.mp3, 6.5"
    })
    void eachFormatSoundsAtItsPitchAndLevelForItsLength(String file, double seconds) {
        boolean mono = file.startsWith("mono") || file.equals("mpeg2.5.mp3");

        Playback effect = audio.playEffect(file);
        Mix all = out.mix(seconds + 0.2);

        Mix steady = all.between(0.025, 0.075);
        assertThat(steady.level(LEFT, 440)).isCloseTo(0.5, within(0.03));
        assertThat(steady.level(RIGHT, mono ? 440 : 660)).isCloseTo(0.5, within(0.03));
        assertThat(steady.level(LEFT, 660)).isLessThan(0.01);
        assertThat(effect.getSound().getDuration()).isCloseTo(seconds, within(1e-9));
        assertThat(all.length()).isCloseTo(seconds, within(0.003));
        assertThat(out.warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "stereo-16.wav, 0.001", "mono-16.wav, 0.001", "stereo.ogg, 0.2", "long.ogg, 0.2",
        "mono.mp3, 0.2", "vbr-tagged.mp3, 0.2", "mpeg2.mp3, 0.2", "long.mp3, 0.2"
    })
    void aLoopIsOneUnbrokenToneAcrossItsSeams(String file, double codecError) {
        double seconds = audio.playMusic(file, true).getSound().getDuration();
        double end = Math.max(3, 2 * seconds + 0.5);

        assertThat(out.mix(end).between(0.05, end).worstError(LEFT, 440)).isLessThan(codecError);
    }

    @ParameterizedTest
    @CsvSource({"stereo.ogg", "long.ogg", "long.mp3"})
    void afterASeekOnlyTheRestIsHeard(String file) {
        Playback effect = audio.playEffect(file, true);
        effect.setCurrentTime(effect.getSound().getDuration() - 0.3);
        effect.setLooping(false);

        assertThat(out.mix(1).length()).isCloseTo(0.3, within(0.003));
        assertThat(out.warnings).isEmpty();
    }

    @Test
    void anMp3ThatDoesNotStateItsPaddingPlaysWholeButLoopsWithAGap() {
        audio.playMusic("no-summary.mp3", true);
        Mix mix = out.mix(1.5);

        assertThat(mix.between(0.05, 0.5).worstError(LEFT, 440)).isLessThan(0.1);
        assertThat(mix.between(0.54, 0.56).peak()).isLessThan(0.02);
        assertThat(mix.between(0.6, 1).level(LEFT, 440)).isGreaterThan(0.45);
    }

    @Test
    void volumesMultiplyAndReachWhatIsAlreadyPlaying() {
        audio.playMusic("stereo-16.wav", true);
        Playback effect = audio.playEffect("stereo-16.wav", true, 2, 0, 0.5f);
        assertThat(steady().level(LEFT, 440)).isCloseTo(0.5, within(0.005));
        assertThat(steady().level(LEFT, 880)).isCloseTo(0.25, within(0.005));

        audio.setMasterVolume(0.5f);
        audio.setMusicVolume(0.4f);
        audio.setEffectsVolume(0.8f);
        effect.setVolume(0.75f);
        assertThat(steady().level(LEFT, 440)).isCloseTo(0.1, within(0.005));
        assertThat(steady().level(LEFT, 880)).isCloseTo(0.15, within(0.005));

        audio.setMasterVolume(0);
        assertThat(steady().peak()).isLessThan(SILENCE);
    }

    @Test
    void aPauseIsSilentAndTheRestFollowsIt() {
        audio.playMusic("stereo.ogg", false);
        out.mix(0.2);

        audio.pauseMusic();
        assertThat(out.mix(1).between(0.03, 1).peak()).isLessThan(SILENCE);

        audio.resumeMusic();
        assertThat(out.mix(1).length()).isCloseTo(0.3, within(0.003));
    }

    @Test
    void stoppingOneSoundLeavesTheOthers() {
        audio.playMusic("stereo-16.wav", true);
        audio.playEffect("stereo-16.wav", true, 2, 0, 1);
        out.mix(0.1);

        audio.stopAllEffects();
        assertThat(steady().worstError(LEFT, 440)).isLessThan(0.01);

        audio.stopMusic();
        assertThat(steady().peak()).isLessThan(SILENCE);
    }

    @Test
    void twiceThePitchIsAnOctaveUpAndHalfAsLong() {
        audio.playEffect("stereo.ogg", false, 2, 0, 1);
        Mix mix = out.mix(0.6);

        assertThat(mix.between(0.05, 0.2).level(LEFT, 880)).isCloseTo(0.5, within(0.03));
        assertThat(mix.length()).isCloseTo(0.25, within(0.003));
    }

    @ParameterizedTest
    @CsvSource({"mono-16.wav, 0.5", "stereo-16.wav, 0.25"})
    void panningMovesASoundToOneSpeaker(String file, double level) {
        Playback effect = audio.playEffect(file, true, 1, 1, 1);
        assertThat(steady().level(RIGHT, 440)).isCloseTo(level, within(0.01));
        assertThat(steady().level(LEFT, 440)).isLessThan(0.01);

        effect.setPan(-1);
        assertThat(steady().level(LEFT, 440)).isCloseTo(level, within(0.01));
        assertThat(steady().level(RIGHT, 440)).isLessThan(0.01);
    }

    @Test
    void musicGoesOnWithNoFramesAndThroughAStallOfTheWholeJvm() {
        audio.playMusic("long.ogg", true);
        out.mix(0.6);

        assertThat(out.mixUnfed(1.5).worstError(LEFT, 440)).isLessThan(0.1);
    }

    @Test
    void afterALongerStallMusicGoesOnFromWhereItRanDry() {
        audio.playMusic("long.ogg", false);
        double before = out.mixUnfed(3).length();

        assertThat(before).isCloseTo(2, within(0.01));
        assertThat(before + out.mix(5).length()).isCloseTo(6.5, within(0.01));
    }

    @Test
    void framesThatRunAheadDoNotCutASoundOff() {
        Playback effect = audio.playEffect("stereo.ogg");
        out.director.mainLoop(10);

        assertThat(effect.isPlaying()).isFalse();
        assertThat(out.mix(0.7).length()).isCloseTo(0.5, within(0.003));
    }

    @Test
    void aSoundThatHasBeenHeardOutStillPlaysUntilTheFramesSaySo() {
        Playback effect = audio.playEffect("stereo-16.wav");
        out.mix(0.5);
        out.director.mainLoop(0.05);

        assertThat(effect.isPlaying()).isTrue();
    }

    @Test
    void everyVoiceUpToTheLimitIsHeardAndNoMore() {
        for (int i = 0; i < 3 * Audio.MAX_EFFECTS; i++) {
            audio.playEffect("stereo.ogg", false, 1, 0, 0.5f / Audio.MAX_EFFECTS);
        }
        assertThat(steady().level(LEFT, 440)).isCloseTo(0.25, within(0.01));
    }

    @Test
    void manyLoudSoundsAreTurnedDownInsteadOfClipped() {
        for (int i = 0; i < 8; i++) {
            audio.playEffect("stereo-16.wav", true);
        }
        assertThat(out.mix(0.5).peak()).isBetween(0.8, 1.001);
    }

    @Test
    void sourcesAreGivenBackWhenTheirSoundsEnd() {
        SoundData click = new SoundData("click", SoundData.Encoding.PCM, ByteBuffer.allocate(20), 1, 44_100, 0, 10);
        List<AudioDevice.Voice> voices = new ArrayList<>();
        // More than the 256 that an OpenAL context has.
        for (int i = 0; i < 400; i++) {
            voices.add(out.device.play(click, 0, false, 1, 1, 0));
            out.mix(0.001);
        }
        audio.playEffect("stereo-16.wav", true);

        assertThat(steady().level(LEFT, 440)).isCloseTo(0.5, within(0.005));
        assertThat(voices).allMatch(AudioDevice.Voice::isDone);
    }

    @Test
    void twoDevicesDoNotHearOrEndEachOther() {
        audio.playMusic("stereo-16.wav", true);
        try (Loopback other = new Loopback()) {
            other.audio.setMasterVolume(0.5f);
            other.audio.playEffect("stereo-16.wav", true, 2, 0, 1);
            Mix heard = other.mix(0.3).between(0.1, 0.3);

            assertThat(heard.level(LEFT, 880)).isCloseTo(0.25, within(0.005));
            assertThat(heard.level(LEFT, 440)).isLessThan(0.001);
        }
        assertThat(out.mix(3).between(0.1, 3).worstError(LEFT, 440)).isLessThan(0.001);
    }

    @Test
    void theDeviceOpensForTheFirstSoundAndItsThreadEndsWithIt() {
        audio.setMasterVolume(0.5f);
        out.director.mainLoop(1);
        assertThat(out.soundThread).isNotDone();

        audio.preload("mono.mp3");
        assertThat(out.mix(0.1).peak()).isLessThan(SILENCE);
        out.close();

        assertThat(out.soundThread.join().isAlive()).isFalse();
    }

    @Test
    void aSoundThatItsDecoderRefusesIsReportedOnceAndSparesTheRest() {
        SoundData bad = new SoundData("bad.ogg", SoundData.Encoding.VORBIS, ByteBuffer.allocate(99), 1, 44_100, 0, 10);
        SoundData empty = new SoundData("empty.mp3", SoundData.Encoding.MP3, ByteBuffer.allocate(99), 1, 44_100, 0, 10);
        audio.playMusic("stereo-16.wav", true);
        for (SoundData sound : List.of(bad, bad, empty, empty)) {
            out.device.play(sound, 0, true, 1, 1, 0);
        }

        assertThat(steady().worstError(LEFT, 440)).isLessThan(0.001);
        assertThat(out.warnings).hasSize(2);
        assertThat(out.warnings.get(0)).startsWith("bad.ogg cannot be played: the Vorbis decoder refuses");
        assertThat(out.warnings.get(1)).startsWith("empty.mp3 cannot be played: ");
    }

    @Test
    void noiseInsideMp3FramesNeverStopsTheMusic(@TempDir Path folder) throws IOException {
        byte[] whole;
        try (InputStream in = getClass().getResourceAsStream("no-summary.mp3")) {
            whole = in.readAllBytes();
        }
        audio.playMusic("stereo-16.wav", true);
        audio.setEffectsVolume(0);
        Random random = new Random(5);
        for (int round = 0; round < 40; round++) {
            byte[] noisy = whole.clone();
            for (int i = 0; i < 40; i++) {
                noisy[1000 + random.nextInt(noisy.length - 1000)] = (byte) random.nextInt();
            }
            audio.playEffect(Files.write(folder.resolve(round + ".mp3"), noisy).toString());
        }

        assertThat(out.mix(3).between(0.1, 3).worstError(LEFT, 440)).isLessThan(0.001);
    }

    /** Skips the moment in which a change fades in. */
    private Mix steady() {
        return out.mix(0.15).between(0.05, 0.15);
    }
}
