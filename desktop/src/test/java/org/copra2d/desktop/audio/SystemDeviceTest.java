package org.copra2d.desktop.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.copra2d.desktop.testing.Program;
import org.copra2d.platform.AudioDevice;
import org.copra2d.platform.SoundData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** All that a process prints, native libraries included, when it opens the default device. */
class SystemDeviceTest {
    @TempDir
    Path folder;

    @Test
    void withADeviceSoundsPlayToTheirEndWithoutAWord() {
        // OpenAL's null driver mixes in real time, into nothing.
        assertThat(outputWith(Map.of("ALSOFT_DRIVERS", "null"))).containsExactly("played");
    }

    @Test
    void withNoDriverTheGameSaysSoOnceAndGoesOn() {
        assertSaysOnce(outputWith(Map.of("ALSOFT_DRIVERS", "none")));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoSoundCardAlsaPrintsNothingOfItsOwn() throws IOException {
        Path noCards = Files.writeString(folder.resolve("asound.conf"), "");

        assertSaysOnce(outputWith(Map.of("ALSOFT_DRIVERS", "alsa", "ALSA_CONFIG_PATH", noCards.toString())));
    }

    private static void assertSaysOnce(List<String> lines) {
        assertThat(lines).containsExactly("The game runs without sound: no sound device was found", "played");
    }

    private List<String> outputWith(Map<String, String> variables) {
        ProcessBuilder builder = Program.java(Game.class);
        builder.environment().keySet().removeIf(name -> name.startsWith("ALSOFT_"));
        builder.environment().put("HOME", folder.toString());
        builder.environment().put("XDG_CONFIG_HOME", folder.toString());
        builder.environment().putAll(variables);
        try (Program game = Program.start(builder)) {
            assertThat(game.awaitExit()).as(game.output()).isZero();
            return game.lines();
        }
    }

    static final class Game {
        private Game() {}

        public static void main(String[] arguments) {
            System.setProperty("java.util.logging.SimpleFormatter.format", "%5$s%n");
            SoundData click = new SoundData("click", SoundData.Encoding.PCM, ByteBuffer.allocate(20), 1, 8000, 0, 10);
            try (AudioDevice device = new OpenAlDevice()) {
                for (int i = 0; i < 3; i++) {
                    AudioDevice.Voice voice = device.play(click, 0, false, 1, 1, 0);
                    while (!voice.isDone()) {
                        Thread.onSpinWait();
                    }
                }
            }
            System.out.println("played");
        }
    }
}
