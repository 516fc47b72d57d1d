package org.copra2d.examples.shooter;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.copra2d.internal.platform.HeadlessPlatform;
import org.copra2d.math.Size;
import org.copra2d.platform.AudioDevice;
import org.copra2d.platform.Platform;
import org.copra2d.platform.SoundData;
import org.copra2d.scene.Director;
import org.junit.jupiter.api.Test;

class SoundTest {
    private final Speaker speaker = new Speaker();
    private final Director director = new Director(speaker.plugInto(new HeadlessPlatform(new Size(540, 720))));

    @Test
    void theAutopilotHearsTheTuneLoopAndEveryEffectButTheMenus() {
        director.setSeed(1);
        new Shooter().start(director, true);
        for (int frame = 0; frame < 600 * 30 && speaker.looped.size() < Cue.values().length; frame++) {
            director.mainLoop(1 / 30.0);
        }
        Map<String, Boolean> expected = new LinkedHashMap<>(Map.of(Cue.TUNE, true));
        Stream.of(Cue.values()).filter(cue -> cue != Cue.CLICK).forEach(cue -> expected.put(cue.file, false));
        assertThat(speaker.looped).isEqualTo(expected);
    }

    @Test
    void everyEffectIsQuietAndStartsAndEndsWithoutAClick() {
        Cue.preload(director.getAudio());
        assertThat(speaker.prepared).hasSize(Cue.values().length).allSatisfy((name, sound) -> {
            ShortBuffer samples = sound.bytes().order(ByteOrder.LITTLE_ENDIAN).asShortBuffer();
            int peak = IntStream.range(0, samples.limit())
                    .map(i -> Math.abs(samples.get(i)))
                    .max()
                    .orElse(0);
            assertThat(peak / 32768.0).as(name).isBetween(0.05, 0.35);
            assertThat(new short[] {samples.get(0), samples.get(samples.limit() - 1)})
                    .as(name)
                    .containsOnly(0);
        });
    }

    /** Notes what it is given. */
    private static final class Speaker implements AudioDevice {
        final Map<String, SoundData> prepared = new LinkedHashMap<>();
        final Map<String, Boolean> looped = new LinkedHashMap<>();

        Platform plugInto(Platform platform) {
            return (Platform) Proxy.newProxyInstance(
                    Platform.class.getClassLoader(),
                    new Class<?>[] {Platform.class},
                    (proxy, method, arguments) ->
                            method.getName().equals("audio") ? this : method.invoke(platform, arguments));
        }

        @Override
        public void prepare(SoundData sound) {
            prepared.put(sound.name(), sound);
        }

        @Override
        public Voice play(SoundData sound, long firstFrame, boolean loop, float volume, float pitch, float pan) {
            looped.put(sound.name(), loop);
            return Voice.NONE;
        }

        @Override
        public void close() {}
    }
}
