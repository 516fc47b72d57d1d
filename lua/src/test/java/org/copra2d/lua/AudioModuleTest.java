package org.copra2d.lua;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** {@code cc.SimpleAudioEngine} and {@code ccexp.AudioEngine}. */
class AudioModuleTest extends Rig {
    /** Saves half a second of silence. */
    @BeforeEach
    void saveSound() throws IOException {
        int bytes = 8000;
        ByteBuffer wav = ByteBuffer.allocate(44 + bytes).order(ByteOrder.LITTLE_ENDIAN);
        wav.put("RIFF".getBytes(US_ASCII))
                .putInt(36 + bytes)
                .put("WAVEfmt ".getBytes(US_ASCII))
                .putInt(16);
        wav.putShort((short) 1)
                .putShort((short) 1)
                .putInt(8000)
                .putInt(16_000)
                .putShort((short) 2)
                .putShort((short) 16);
        wav.put("data".getBytes(US_ASCII)).putInt(bytes);
        Files.write(folder.resolve("tone.wav"), wav.array());
        startScene();
        lua.eval("engine, simple = ccexp.AudioEngine, cc.SimpleAudioEngine:getInstance()");
    }

    @Test
    void bothEnginesControlOneSetOfEffects() {
        run("""
                engine:stop(engine:play2d("tone.wav"))
                local id = simple:playEffect("tone.wav", true, 2)
                print(id, engine:setVolume(id, 1.5):pause(id):getVolume(id), engine:getState(id), engine:getState(0))""");
        assertThat(printed).containsExactly("1\t1.0\t2\t-1");
        assertThat(director.getAudio().getPlaybacks())
                .singleElement()
                .matches(effect -> effect.isPaused() && effect.isLooping() && effect.getPitch() == 2);
    }

    @Test
    void eachEngineStopsAndPausesAllOfItsOwnSounds() {
        run("""
                local tune, shot = engine:play2d("tone.wav", true), simple:playEffect("tone.wav")
                engine:pauseAll()
                simple:resumeAllEffects()
                print(engine:getState(tune), engine:getState(shot))
                engine:resumeAll()
                simple:stopAllEffects()
                print(engine:getState(tune), engine:getState(shot))""");
        assertThat(printed).containsExactly("2\t1", "1\t-1");
    }

    @Test
    void onlyASoundThatReachesItsEndCallsBack() {
        run("""
                local function finished(id, file) print(id, file, engine:getState(id)) end
                for _, loop in ipairs({ false, false, true }) do
                  engine:setFinishCallback(engine:play2d("tone.wav", loop), finished)
                end
                engine:stop(1)""");
        frames(29);
        assertThat(printed).isEmpty();
        frames(2);
        assertThat(takePrinted()).containsExactly("0\ttone.wav\t-1");
        run("print(engine:setLoop(2, false):setCurrentTime(2, 0.4), engine:getCurrentTime(2), engine:getDuration(2))");
        frames(7);
        assertThat(printed).containsExactly("true\t0.4\t0.5", "2\ttone.wav\t-1");
    }

    @Test
    void anIdThatIsOverChangesNothing() {
        run("print(engine:setVolume(9, 1):setLoop(9, true):setCurrentTime(9, 1), engine:getDuration(9))");
        assertThat(printed).containsExactly("false\t-1.0");
    }

    @Test
    void uncachingStopsWhatPlaysTheFile() {
        run(
                "engine:play2d('tone.wav') print(engine:getPlayingAudioCount(), engine:uncache('tone.wav'):getPlayingAudioCount())");
        assertThat(printed).containsExactly("1\t0");
    }

    @Test
    void aProfileLimitsHowManyPlayAndHowSoon() {
        lua.eval("""
                profile = ccexp.AudioProfile:new()
                profile.name, profile.maxInstances, profile.minDelay = "shots", 2, 0.09""");
        for (int shot = 0; shot < 5; shot++) {
            run("print(engine:play2d('tone.wav', true, 1, profile))");
            frames(3);
        }
        assertThat(printed).containsExactly("0", "-1", "1", "-1", "-1");
    }

    @Test
    void musicHasItsOlderNamesAndCanBeRewound() {
        run("simple:playBackgroundMusic('tone.wav'):setBackgroundMusicVolume(-3)");
        frames(20);
        run("simple:rewindMusic()");
        frames(20);
        run(
                "print(simple:isBackgroundMusicPlaying(), simple:getMusicVolume(), simple:stopMusic(true):isMusicPlaying())");
        assertThat(printed).containsExactly("true\t0.0\tfalse");
    }

    @Test
    void aForgivenSoundThatCannotBePlayedIsOneWarningAndSilence() {
        save("bad.ogg", "not a sound");
        assertThat(errorOf("simple:playEffect('no.wav')")).contains("no.wav");
        forgive();
        run("""
                for i = 1, 3 do assert(simple:playEffect("no.wav", false, 1, 0, 1) == -1) end
                assert(engine:play2d("bad.ogg", true) == -1)
                simple:playMusic("tone.wav"):playMusic("bad.ogg", true)
                engine:preload("no.wav", print):preload("tone.wav", print)""");
        frames(1);
        assertThat(printed).containsExactly("false", "true");
        assertThat(takeWarnings()).hasSize(4);
        assertThat(director.getAudio().getPlaybacks()).isEmpty();
    }
}
