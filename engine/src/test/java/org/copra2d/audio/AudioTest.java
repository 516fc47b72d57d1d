package org.copra2d.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.copra2d.asset.AssetException;
import org.copra2d.asset.Assets;
import org.copra2d.internal.director.DirectorHooks;
import org.copra2d.internal.sound.SampleWav;
import org.copra2d.platform.AudioDevice;
import org.copra2d.platform.SoundData;
import org.copra2d.scene.Director;
import org.copra2d.scheduler.Scheduler;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AudioTest {
    private static final String HALF_SECOND = "half.wav";

    private final Assets assets = Director.headless().getAssets();
    private final DirectorHooks hooks = new DirectorHooks();
    private final Audio audio = new Audio(assets, AudioDevice.SILENT, new Scheduler(), hooks);

    @TempDir
    Path folder;

    @BeforeEach
    void writeSound() throws IOException {
        Files.write(folder.resolve(HALF_SECOND), SampleWav.lasting(0.5));
        assets.addSearchPath(folder.toString());
    }

    @Test
    void halfASecondEndsOnTheThirtiethFrameAndAtTwiceThePitchOnTheFifteenth() {
        assertThat(framesUntilEnd(audio.playEffect(HALF_SECOND))).isEqualTo(30);
        assertThat(framesUntilEnd(audio.playMusic(HALF_SECOND, false))).isEqualTo(30);
        assertThat(framesUntilEnd(audio.playEffect(HALF_SECOND, false, 2, 0, 1)))
                .isEqualTo(15);
        assertThat(audio.isMusicPlaying()).isFalse();
    }

    @Test
    void aPlaybackGoesOnFromWhereItIsPutAndSaysWhenItHasFinished() {
        Director director = Director.headless();
        director.getAssets().addSearchPath(folder.toString());
        Playback effect = director.getAudio().playEffect(HALF_SECOND, true);
        Playback stopped = director.getAudio().playEffect(HALF_SECOND);
        List<Playback> finished = new ArrayList<>();
        effect.onFinish(() -> finished.add(effect));
        stopped.onFinish(() -> finished.add(stopped));
        stopped.stop();
        director.mainLoop(1);
        effect.setLooping(false);
        effect.setCurrentTime(0.4);
        director.mainLoop(0.09);
        assertThat(finished).isEmpty();
        director.mainLoop(0.01);
        director.mainLoop(1);
        assertThat(finished).containsExactly(effect);
    }

    @Test
    void aDirectorsSoundGoesOnWhileItIsPausedAndEndsWithIt() {
        Director director = Director.headless();
        director.getAssets().addSearchPath(folder.toString());
        Playback effect = director.getAudio().playEffect(HALF_SECOND);
        Playback music = director.getAudio().playMusic(HALF_SECOND, true);
        assertThat(director.getAudio().getPlaybacks()).containsExactly(music, effect);

        director.pause();
        director.mainLoop(0.5);
        assertThat(director.getAudio().getPlaybacks()).containsExactly(music);

        for (Runnable change :
                List.<Runnable>of(music::stop, () -> director.getAudio().playEffect(HALF_SECOND))) {
            assertThatThrownBy(CompletableFuture.runAsync(change, task -> new Thread(task).start())::join)
                    .hasMessageContaining("post");
        }
        assertThat(director.getAudio().getPlaybacks()).containsExactly(music);

        director.end();
        director.mainLoop(0);
        assertThat(music.isPlaying()).isFalse();
    }

    @Test
    void aLoopGoesRoundAndAPauseHoldsIt() {
        Playback music = audio.playMusic(HALF_SECOND, true);
        hooks.advance(1.2);
        audio.pauseMusic();
        hooks.advance(0.1);

        assertThat(music.getCurrentTime()).isEqualTo(0.2);
        assertThat(music.isPaused()).isTrue();
        assertThat(audio.isMusicPlaying()).isFalse();

        audio.resumeMusic();
        assertThat(audio.isMusicPlaying()).isTrue();
    }

    @Test
    void pausingAllEffectsSparesTheMusicAndLaterEffects() {
        Playback earlier = audio.playEffect(HALF_SECOND);
        audio.playMusic(HALF_SECOND, true);
        audio.pauseAllEffects();

        assertThat(earlier.isPaused()).isTrue();
        assertThat(audio.isMusicPlaying()).isTrue();
        assertThat(framesUntilEnd(audio.playEffect(HALF_SECOND))).isEqualTo(30);

        audio.resumeAllEffects();
        assertThat(framesUntilEnd(earlier)).isEqualTo(30);
    }

    @Test
    void newMusicReplacesTheOldUnlessItsFileIsBad() {
        Playback first = audio.playMusic(HALF_SECOND, true);
        assertThatThrownBy(() -> audio.playMusic("missing.ogg", true)).isInstanceOf(AssetException.class);
        assertThat(first.isPlaying()).isTrue();

        audio.playMusic(HALF_SECOND, true);
        first.resume();
        assertThat(first.isPlaying()).isFalse();

        first.stop();
        assertThat(audio.isMusicPlaying()).isTrue();
    }

    @Test
    void pastTheLimitTheOldestEffectThatDoesNotLoopGivesWay() {
        Playback engine = audio.playEffect(HALF_SECOND, true);
        List<Playback> shots = play(Audio.MAX_EFFECTS, false);

        assertThat(engine.isPlaying()).isTrue();
        assertThat(shots.get(0).isPlaying()).isFalse();
        assertThat(shots.subList(1, shots.size())).allMatch(Playback::isPlaying);
    }

    @Test
    void whenEveryEffectLoopsOneMoreIsNotPlayedUntilOneStops() {
        List<Playback> loops = play(Audio.MAX_EFFECTS, true);

        assertThat(audio.playEffect(HALF_SECOND).isPlaying()).isFalse();
        assertThat(loops).allMatch(Playback::isPlaying);

        loops.get(7).stop();
        assertThat(audio.playEffect(HALF_SECOND).isPlaying()).isTrue();
    }

    @Test
    void valuesAreKeptInRangeAndNanIsRefused() {
        Playback effect = audio.playEffect(HALF_SECOND, false, 0, -3, 1.01f);
        audio.setMusicVolume(-0.1f);

        assertThat(List.of(effect.getPitch(), effect.getPan(), effect.getVolume(), audio.getMusicVolume()))
                .containsExactly(0.25f, -1f, 1f, 0f);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> effect.setPitch(Float.NaN))
                .withMessage("pitch must be a number, but is NaN");
        assertThat(effect.getPitch()).isEqualTo(0.25f);
    }

    @Test
    void aBadFileIsNamedWithItsCauseEvenWithNoDevice() throws IOException {
        Files.writeString(folder.resolve("words.mp3"), "not a sound");
        try (RandomAccessFile huge =
                new RandomAccessFile(folder.resolve("huge.wav").toFile(), "rw")) {
            huge.setLength(257L << 20);
        }

        assertThatThrownBy(() -> audio.playEffect("words.mp3"))
                .isInstanceOf(AssetException.class)
                .hasMessage("words.mp3: it is not a WAV, Ogg Vorbis or MP3 file");
        assertThatThrownBy(() -> audio.preload("huge.wav")).hasMessageContainingAll("huge.wav", "256 MB");
    }

    @Test
    void theContentDecidesTheFormatAndAReleasedSoundPlaysOn() throws IOException {
        Files.move(folder.resolve(HALF_SECOND), folder.resolve("big bang.MP3"));
        Playback effect = audio.playEffect("big bang.MP3");
        assets.release(effect.getSound());

        assertThat(framesUntilEnd(effect)).isEqualTo(30);
    }

    @Test
    void nothingPlaysAfterClosing() {
        Playback before = audio.playEffect(HALF_SECOND, true);
        hooks.end();

        assertThat(List.of(before, audio.playEffect(HALF_SECOND), audio.playMusic(HALF_SECOND, true)))
                .noneMatch(Playback::isPlaying);
    }

    @Test
    void aGameSeesTheSameWithADeviceThatNeverFinishesAsWithNone() {
        Stuck stuck = new Stuck();

        assertThat(randomGame(new Audio(assets, stuck, new Scheduler(), hooks))).isEqualTo(randomGame(audio));
        assertThat(stuck.most).isEqualTo(Audio.MAX_EFFECTS);
    }

    private List<String> randomGame(Audio audio) {
        Random random = new Random(3);
        List<Playback> all = new ArrayList<>(List.of(audio.playEffect(HALF_SECOND)));
        for (int i = 0; i < 3000; i++) {
            Playback recent = all.get(Math.max(0, all.size() - 1 - random.nextInt(80)));
            switch (random.nextInt(12)) {
                case 0 -> recent.pause();
                case 1 -> recent.resume();
                case 2 -> recent.stop();
                case 3 -> hooks.advance(random.nextDouble() / 15);
                default -> all.add(audio.playEffect(HALF_SECOND, random.nextInt(40) == 0, 1 + random.nextInt(3), 0, 1));
            }
        }
        return all.stream()
                .map(one -> one.isPlaying() + " " + one.isPaused() + " " + one.getCurrentTime())
                .toList();
    }

    private List<Playback> play(int count, boolean loop) {
        return Stream.generate(() -> audio.playEffect(HALF_SECOND, loop))
                .limit(count)
                .toList();
    }

    private int framesUntilEnd(Playback playback) {
        int frames = 0;
        while (playback.isPlaying() && frames < 1000) {
            hooks.advance(1 / 60f);
            frames++;
        }
        return frames;
    }

    /** Its voices end only when they are stopped. */
    private static final class Stuck implements AudioDevice {
        private int sounding;
        private int most;

        @Override
        public void prepare(SoundData sound) {}

        @Override
        public Voice play(SoundData sound, long firstFrame, boolean loop, float volume, float pitch, float pan) {
            most = Math.max(most, ++sounding);
            return new Voice() {
                private boolean stopped;

                @Override
                public void adjust(float volume, float pitch, float pan) {}

                @Override
                public void setPaused(boolean paused) {}

                @Override
                public void stop() {
                    sounding -= stopped ? 0 : 1;
                    stopped = true;
                }

                @Override
                public boolean isDone() {
                    return stopped;
                }
            };
        }

        @Override
        public void close() {}
    }
}
